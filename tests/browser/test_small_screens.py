"""On a small screen nothing covers the game, and focus stays in view."""

from playwright.sync_api import expect

from tests.browser.proofreading import cut_text
from tests.browser.steps import (
    Wire,
    against_a_rival,
    api,
    button,
    open_game,
    play,
    press,
    stored,
)

NARROW = {"width": 320, "height": 568}
ZOOMED = {"width": 640, "height": 360}  # a laptop at 200%


def bottom_of(target):
    box = target.bounding_box()
    return box["y"] + box["height"]


def test_challenges_and_three_buttons_leave_a_live_game_readable(new_page, server):
    page = new_page(viewport=NARROW)
    wire = Wire(page)
    rival = against_a_rival(page, server, clock={"initial": 600})
    play(page, 0)
    rival.play(4)
    spec = {"opponent": "friend", "challenge": api(page, "/session", {})["name"]}
    for _ in range(2):
        api(new_page(), "/games", spec)
    expect(button(page, "2 challenges")).to_be_visible()
    assert bottom_of(page.locator("#toasts")) <= page.locator("#players").bounding_box()["y"]
    press(page, "2 challenges")
    expect(button(page, "Decline")).to_have_count(2)
    press(page, "2 challenges")

    wire.down = lambda message: None
    wire.send_down(stored(page) | {"offers": {"draw": "O"}, "can": ["decline"]})
    wire.send_down({"type": "presence", "X": True, "O": False, "spectators": 0, "claim_in": 0})
    expect(button(page, "Claim the win")).to_be_visible()
    for width in (320, 360, 390, 430):
        page.set_viewport_size({"width": width, "height": 700})
        assert page.locator("#detail").bounding_box()["width"] > 100
        assert cut_text(page) == []


def test_the_ladder_fits_the_narrowest_phone(new_page):
    page = new_page("alice", viewport=NARROW)
    for path in ("/leaderboard/?pool=ladder", "/players/alice/"):
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") <= NARROW["width"]
        assert cut_text(page) == []


def test_focus_stays_on_the_screen(new_page):
    page = new_page(viewport=ZOOMED)
    page.goto("/")
    page.locator("#modes button").last.focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#board :focus")).to_be_in_viewport(ratio=0.9)

    open_game(page, 4)
    page.locator("#links").get_by_role("button", name="Resign").click()
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(page.locator("#status")).to_be_focused()
    expect(page.locator("#status")).to_be_in_viewport(ratio=0.9)
