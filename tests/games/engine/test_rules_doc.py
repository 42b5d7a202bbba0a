import doctest
from pathlib import Path

RULES = Path(__file__).parents[3] / "docs" / "rules.md"


def test_the_example_in_the_rules_runs():
    failed, attempted = doctest.testfile(str(RULES), module_relative=False, encoding="utf-8")
    assert attempted > failed == 0
