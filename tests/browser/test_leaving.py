"""Neither a game nor its tally is lost without a word."""

from playwright.sync_api import expect

from tests.browser.steps import (
    Rival,
    Wire,
    against_a_rival,
    api,
    button,
    game_id,
    headline,
    marks,
    open_game,
    play,
    press,
    until,
)


def test_options_and_play_keep_the_game_until_something_is_changed(page):
    open_game(page, 0, 3, 1, 4, 2)
    press(page, "New game")
    expect(marks(page, "X")).to_have_count(0)
    play(page, 4)
    game = game_id(page)

    def is_kept():
        expect(page.locator("#setup")).to_be_visible()
        expect(marks(page, "X")).to_have_count(1)
        expect(page.locator("#tally dd")).to_have_text(["1", "0", "0"])
        assert game_id(page) == game

    press(page, "Options")
    press(page, "Same device")
    page.locator("#modes [value=classic]").click()
    page.locator("#online-options summary").click()
    page.locator("[name=initial]").select_option("60")
    expect(page.locator("#online-summary")).to_contain_text("1 min")
    is_kept()
    page.get_by_role("link", name="Play", exact=True).click()
    is_kept()
    page.get_by_role("link", name="History").click()
    page.get_by_role("navigation", name="Site").get_by_role("link", name="Play").click()
    is_kept()

    page.get_by_label("5×5", exact=True).check()
    expect(marks(page, ".")).to_have_count(25)
    press(page, "Back to your game")
    expect(page).to_have_url(f"/games/{game}/")


def test_beat_the_clock_is_called_off_and_not_lost(page):
    game = open_game(page, 4, variant="clock", options={"seconds": 10})
    press(page, "Options")
    press(page, "Call it off")
    expect(page.locator("#setup")).to_be_visible()
    assert api(page, f"/games/{game}")["reason"] == "aborted"

    press(page, "New game")
    play(page, 4)
    expect(page.locator("#countdown")).to_be_visible()
    page.get_by_role("link", name="Lobby").click()
    press(page, "Call it off")
    expect(page).to_have_url("/lobby/")


def test_a_match_calls_off_the_game_against_the_clock_that_it_replaces(page, server):
    wire = Wire(page, "/ws/lobby/")
    match = api(page, "/games", {"opponent": "friend"})["id"]
    Rival(server, match)
    game = open_game(page, 4, variant="clock", options={"seconds": 10})
    until(page, lambda: wire.attempts)
    wire.send_down({"type": "matched", "game": match})
    expect(page.locator("#toasts")).to_contain_text("it is not a loss")
    assert api(page, f"/games/{game}")["reason"] == "aborted"


def test_a_timed_online_game_asks_before_a_link_is_followed(page, server):
    rival = against_a_rival(page, server, clock={"initial": 600})
    play(page, 0)
    rival.play(4)
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.get_by_role("dialog")).to_contain_text("The clock keeps running.")
    press(page, "Cancel")
    expect(headline(page)).to_have_text("Your turn")
    expect(button(page, "Resign")).to_be_visible()


def test_back_calls_off_a_game_against_the_clock(page):
    page.goto("/")
    page.locator("select[name=variant]").select_option("clock")
    expect(page.locator("#title")).to_contain_text("Beat the Clock")
    play(page, 4)
    expect(marks(page, "O")).to_have_count(1)
    game = game_id(page)
    page.go_back()
    expect(page.locator("#toasts")).to_contain_text("it is not a loss")
    assert api(page, f"/games/{game}")["reason"] == "aborted"
