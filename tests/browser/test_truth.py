"""What the game page says is so."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    Wire,
    act,
    api,
    button,
    game_id,
    headline,
    marks,
    open_game,
    play,
    press,
    stored,
    until,
)
from tests.cast import PASSWORD


@pytest.fixture
def show(page):
    """Shows the page an Adaptive game with some fields changed, as if the server had sent it."""
    wire, heard = Wire(page), []
    wire.down = heard.append
    open_game(page, opponent="adaptive")
    until(page, lambda: heard)
    return lambda **fields: wire.send_down(heard[0] | fields)


def test_endings_say_what_happened_and_what_they_count_for(page, show):
    over = {"status": "over", "turn": None, "can": []}
    you = stored(page)["players"]["X"]
    online = {"opponent": "friend", "step": None, "players": {"X": you, "O": you | {"name": "Bo"}}}
    unanswered = online | {"players": {"X": you, "O": None}}

    def off(why, by, game=online):
        return game | {"reason": "aborted", "called_off": {"why": why, "by": by}}

    for fields, words in [
        ({"reason": "blocked"}, "Draw Neither side can complete a line."),
        ({"reason": "timeout"}, "Draw Time ran out, but the other side had no line left"),
        ({"reason": "abandoned"}, "Draw A player left, but the other had no line left"),
        (off("no_show", "X"), "Called off You did not make your first move in time."),
        (off("no_show", "O"), "Called off Bo did not make a first move in time."),
        (off("withdrawn", "O"), "Called off Bo called it off."),
        (off("left", "O"), "Called off A player has left the site."),
        (off("withdrawn", "X", unanswered), "Invite closed You cancelled it."),
        (off("declined", None, unanswered), "Invite closed Your challenge was declined."),
        ({"reason": "line", "winner": "X", "voided": True}, "Game voided"),
    ]:
        show(**over | fields)
        expect(page.locator("#status")).to_contain_text(words)
    expect(page.locator("#notes")).to_contain_text("counts in no rating or statistic")
    show(**over, reason="line", winner="X", step=3, next_step=4)
    expect(page.locator("#notes")).to_contain_text("from step 3 to step 4")
    show(assisted=True)
    expect(page.locator("#notes")).to_contain_text("does not make it stronger")
    show(scored=False)
    expect(page.locator("#notes")).to_contain_text("This game does not change its strength.")


def test_a_game_resumed_after_its_end_does_not_claim_to_count(page):
    game = open_game(page, 4, opponent="learner")
    expect(marks(page, "O")).to_have_count(1)
    act(page, game, "resign")
    expect(headline(page)).to_have_text("Learner wins")
    expect(page.locator("#notes")).to_contain_text("learns from every game")
    press(page, "Undo")
    expect(page.locator("#notes")).to_contain_text("Not scored")
    expect(page.locator("#notes")).not_to_contain_text("learns from every game")


def test_the_tally_follows_an_undo_after_the_end(page):
    open_game(page, 0, 3, 1, 4, 2)
    press(page, "Undo")
    expect(page.locator("#tally dd")).to_have_text(["0", "0", "0"])
    expect(button(page, "Redo")).to_be_enabled()
    play(page, 8, 5)
    expect(headline(page)).to_have_text("O wins")
    expect(page.locator("#tally dd")).to_have_text(["0", "0", "1"])


def test_the_form_says_when_the_learner_gives_way_and_keeps_a_random_side(page):
    page.goto("/")
    page.get_by_label("Learner").check()
    page.get_by_label("9×9, five in a row").check()
    expect(page.locator("#toasts")).to_have_text(
        "Learner cannot play on this board, so you play Medium."
    )
    page.get_by_label("Random").check()
    press(page, "Start")
    first = game_id(page)
    press(page, "New game")
    expect(page).not_to_have_url(f"/games/{first}/")
    assert stored(page)["seat"] == "random"
    press(page, "Options")
    expect(page.get_by_label("Random")).to_be_checked()


def test_every_page_asks_the_server_whether_a_game_is_rated(new_page):
    host, guest = new_page("carol"), new_page()
    name = api(guest, "/session", {})["name"]
    host.goto(f"/?challenge={name}")
    expect(host.locator("#proposal")).to_contain_text("· unrated")
    expect(host.locator("#proposal")).to_contain_text("a guest")
    press(host, "Cancel")
    expect(host.locator("#online-summary")).to_have_text("· no clock · rated")

    wire = Wire(host, "/ws/lobby/")
    host.goto("/")
    host.locator("#online-options summary").click()
    host.get_by_label("Casual").check()
    press(host, "Quick match")
    expect(host.locator("#toasts")).to_contain_text("no clock · unrated")
    until(host, lambda: any(sent.get("rated") is False for sent in wire.sent))
    press(host, "Cancel")

    game = api(host, "/games", {"opponent": "friend", "listed": True})["id"]
    guest.goto("/lobby/")
    card = guest.locator(f'a[href="/games/{game}/"]')
    expect(card).to_contain_text("· unrated")
    card.click()
    expect(guest.locator("#invite-text")).to_contain_text("· unrated")
    guest.get_by_role("link", name="Log in to play rated").click()
    guest.locator("[name=login]").fill("bob")
    guest.locator("[name=password]").fill(PASSWORD)
    guest.keyboard.press("Enter")
    expect(guest.locator("#invite-text")).to_contain_text("· rated")
    assert game_id(guest) == game
    expect(marks(guest, ".")).to_have_count(9)
    act(host, game, "abort")
    expect(guest.locator("#detail")).to_have_text("Its sender cancelled it.")
