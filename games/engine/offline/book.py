"""Make the opening books, or check every line of them again.

python -m games.engine.offline.book make    carries on from what the folder holds
python -m games.engine.offline.book check
"""

import argparse
import sys
from pathlib import Path

from tqdm import tqdm

from games.engine.book import BOARDS, FOLDER, Book, file_name
from games.engine.offline import proving
from games.engine.rules import Rules


def make(rules: Rules, path: Path) -> None:
    book = _read(path)
    saved = str(book)
    progress = tqdm(proving.grow(book, rules), path.name, unit=" positions")
    for _ in progress:
        if str(book) != saved:
            saved = _save(book, path)
            progress.set_postfix(lines=len(book.starred))
    _save(book, path)


def check(rules: Rules, path: Path) -> list[str]:
    """The faults, as sentences."""
    book = _read(path)
    faults = [] if proving.is_complete(book, rules) else [f"{path.name} is unfinished."]
    for number, board in enumerate(tqdm(book.starred, path.name, unit=" lines"), 1):
        if fault := proving.fault(book, rules, board):
            faults.append(f"{path.name}, line {number}: {fault}.")
    return faults


def _read(path: Path) -> Book:
    return Book(path.read_text() if path.exists() else "")


def _save(book: Book, path: Path) -> str:
    draft = path.with_suffix(".part")  # so that an interruption leaves no half of a line
    draft.write_text(str(book))
    draft.replace(path)
    return str(book)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("task", choices=["make", "check"])
    parser.add_argument("--folder", type=Path, default=FOLDER, help="where the books are")
    given = parser.parse_args()
    books = [(Rules(*board), given.folder / file_name(*board)) for board in BOARDS]
    if given.task == "make":
        given.folder.mkdir(parents=True, exist_ok=True)
        for rules, path in books:
            make(rules, path)
    elif faults := [fault for rules, path in books for fault in check(rules, path)]:
        sys.exit("\n".join(faults))
    else:
        print("Every line is proven.")


if __name__ == "__main__":
    main()
