from playwright.sync_api import expect

from tests.browser.steps import button, cell, headline, marks


def tab_to(page, target):
    for _ in range(30):
        page.keyboard.press("Tab")
        if target.evaluate("element => element === document.activeElement"):
            return
    raise AssertionError("Tab never got there")


def move(page, *arrows):
    for arrow in arrows:
        page.keyboard.press(f"Arrow{arrow}")
    expect(page.locator("#board :focus")).to_be_enabled()
    page.keyboard.press("Enter")


def test_a_whole_game_by_keyboard_is_spoken_and_never_loses_focus(page):
    spoken = page.get_by_role("log").locator("p").last
    page.goto("/")
    tab_to(page, button(page, "Same device"))
    page.keyboard.press("Enter")
    expect(cell(page, 4)).to_be_focused()
    expect(cell(page, 4)).to_have_accessible_name("row 2, column 2, empty")

    move(page)
    expect(spoken).to_have_text("X played row 2, column 2. O to move.")
    expect(cell(page, 4)).to_have_accessible_name("row 2, column 2, X, last move")
    move(page, "Up")
    expect(spoken).to_have_text("O played row 1, column 2. X to move.")
    page.keyboard.press("u")
    expect(spoken).to_have_text("Move taken back. O to move.")
    page.keyboard.press("r")
    expect(marks(page, "O")).to_have_count(1)
    page.keyboard.press("s")
    expect(spoken).to_have_text("Row 1: empty, O, empty. Row 2: empty, X, empty. Row 3: empty.")

    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keyboard shortcuts")).to_contain_text("Undo")
    page.keyboard.press("Escape")
    expect(cell(page, 1)).to_be_focused()

    move(page, "Left", "Left")  # the edge stops the second
    move(page, "Right", "Right")
    move(page, "Down", "Down")
    expect(spoken).to_have_text("X played row 3, column 3. X wins. 3 in a row.")
    expect(page.locator("#status")).to_be_focused()
    page.keyboard.press("Tab")
    expect(button(page, "New game")).to_be_focused()
    page.keyboard.press("Enter")
    expect(headline(page)).to_have_text("X to move")
    expect(page.locator("#board :focus")).to_be_visible()
