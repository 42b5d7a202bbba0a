import pytest
from playwright.sync_api import expect

from games.engine import VARIANTS
from tests.browser.steps import button, cell, headline, marks, play, press, same_device, stored

pytestmark = pytest.mark.tour

# What must appear at some point of a game, for the player to see that the mode is on.
CUES = {
    "clock": "#countdown:not([hidden])",
    "decay": "#board .faded",
    "blind": "#board .revealed",
    "portal": "#board .board-wraps",
    "unfair": "#detail:text('started with two marks')",
    "sabotage": "#board .warning",
    "cheater": "[data-control=call]:not([hidden])",
    "ultimate": "#board .board-capture",
}


CLICK_FIRST_CELL = """() => {
    const cell = document.querySelector("#board .legal");
    cell?.click();
    return Boolean(cell);
}"""


def choose(page, variant):
    page.locator(f"#modes [value={variant}]").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text(VARIANTS[variant].title)


def set_board(page, size, win_length):
    page.locator("[name=size]").select_option(str(size))
    expect(marks(page, ".")).to_have_count(size * size)
    page.locator("[name=win_length]").select_option(str(win_length))
    expect(page.locator("#goal")).to_have_text(f"{win_length} in a row wins")


def play_first_cells(page):
    """Plays the first legal cell again and again, pausing when each move has been answered."""
    while True:
        page.wait_for_selector("#board .legal, #status.result")
        yield
        if not page.evaluate(CLICK_FIRST_CELL):
            return


def test_each_variant_is_played_to_its_end_and_replayed(page):
    same_device(page)
    for variant in [name for name in VARIANTS if name != "classic"]:
        choose(page, variant)
        if variant in ("sabotage", "cheater"):
            set_board(page, 5, 5 if variant == "sabotage" else 3)  # time for a hazard; a short game
        assert sum(page.locator(CUES[variant]).count() for _ in play_first_cells(page)), variant
        state = stored(page)
        assert (state["variant"], state["status"]) == (variant, "over")
        expect(marks(page, "X")).to_have_count(state["board"].count("X"))
        press(page, "First move")
        expect(page.locator("#replay-place")).to_have_text("Start")
        page.keyboard.press("o")


def test_a_peek_shows_the_hidden_marks_for_a_moment(page):
    page.clock.install()
    same_device(page)
    choose(page, "blind")
    play(page, 0, 1, 2)
    expect(headline(page)).to_have_text("O to move")
    expect(marks(page, "X")).to_have_count(1)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    page.keyboard.press("p")
    expect(marks(page, "X")).to_have_count(2)
    expect(page.get_by_role("log")).to_contain_text("Row 1: X, O, X")
    page.clock.run_for(2000)
    expect(marks(page, "X")).to_have_count(1)
    expect(button(page, "Peek")).to_be_disabled()


def test_cheating_and_calling_by_keyboard(page):
    same_device(page)
    choose(page, "cheater")
    set_board(page, 9, 9)
    next(_ for _ in play_first_cells(page) if button(page, "Cheat").is_visible())
    cheat = stored(page)["turn"]

    page.keyboard.press("c")
    cell(page, 79).press("Enter")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(headline(page)).not_to_contain_text(cheat)
    expect(cell(page, 80)).to_have_attribute("data-content", cheat)
    expect(page.locator("#board .last")).to_have_count(0)

    page.keyboard.press("a")
    expect(page.locator("#detail")).to_contain_text("caught a cheat")
    expect(cell(page, 79)).to_have_attribute("data-content", cheat)
    expect(cell(page, 80)).to_have_attribute("data-content", ".")


def test_a_winning_line_is_drawn_across_the_portal(page):
    same_device(page)
    choose(page, "portal")
    set_board(page, 5, 4)
    play(page, 3, 10, 4, 11, 0, 17, 1)
    strokes = page.locator("#board .strike .core")
    expect(strokes).to_have_count(2)
    paths = {stroke.get_attribute("d") for stroke in strokes.all()}
    assert paths == {"M3.2 0.5L5 0.5", "M0 0.5L1.8 0.5"}
