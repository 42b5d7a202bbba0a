"""A tap acts once, and only on what the player saw."""

from playwright.sync_api import expect

from tests.browser.steps import (
    PHONE,
    act,
    api,
    button,
    cell,
    control,
    game_id,
    headline,
    marks,
    middle_of,
    online_game,
    open_game,
    play,
    posts_of,
    press,
    settled,
    stored,
    take_turns,
    until,
)

# Says whether a tap would reach a button at the very moment that it appears, however slow the test.
WATCH_FOR = """(selector) => {
    window.reached = new Promise((resolve) => {
        const look = () => {
            const target = document.querySelector(selector);
            if (!target?.checkVisibility()) return requestAnimationFrame(look);
            resolve(getComputedStyle(target).pointerEvents !== "none");
        };
        look();
    });
}"""


def double_tap(page, target):
    expect(target).to_be_visible()
    settled(page)
    page.mouse.dblclick(*middle_of(target))


def test_a_match_closes_the_dialog_of_the_game_that_it_replaces(new_page):
    first, second = new_page(), new_page()
    first.goto("/")
    press(first, "Quick match")
    play(first, 4)
    expect(marks(first, "O")).to_have_count(1)
    first.keyboard.press("q")
    expect(first.get_by_role("dialog", name="Resign this game?")).to_be_visible()
    first.evaluate(WATCH_FOR, "main:has([data-control=react]:not([hidden])) #board .cell")

    second.goto("/")
    press(second, "Quick match")
    expect(first).to_have_url(f"/games/{game_id(second)}/")
    expect(first.get_by_role("dialog")).to_have_count(0)
    assert not first.evaluate("reached")
    assert stored(first)["status"] == "playing"


def test_offers_are_answered_once_and_only_when_seen(new_page):
    x, o = new_page(), new_page()
    game = online_game(x, o)
    take_turns(x, o, 0, 4, 8, 2)
    expect(marks(x, "O")).to_have_count(2)
    posts = posts_of(x)
    act(o, game, "takeback")
    double_tap(x, button(x, "Accept"))
    expect(marks(x, "O")).to_have_count(1)
    assert (len(posts), stored(x)["offers"]) == (1, {})

    # The offer lapses while the answer is on its way.
    held = []
    act(o, game, "draw")
    x.route("**/actions", lambda route: held.append(route), times=1)
    press(x, "Accept")
    until(x, lambda: held)
    act(o, game, "move", cell=2)
    held[0].continue_()
    expect(x.locator("#toasts")).not_to_be_empty()
    assert (stored(x)["status"], stored(x)["offers"]) == ("playing", {})

    act(o, game, "resign")
    expect(button(x, "Rematch")).to_be_visible()
    rematch = middle_of(button(x, "Rematch"))
    x.evaluate(WATCH_FOR, "[data-control=decline]")
    press(o, "Rematch")
    assert not x.evaluate("reached")
    under = "([x, y]) => document.elementFromPoint(x, y).closest('button').dataset.control"
    settled(x)
    assert x.evaluate(under, rematch) == "accept"
    press(x, "Decline")
    expect(o.locator("#detail")).to_have_text("Your opponent declined a rematch.")
    expect(control(o, "again")).to_be_hidden()

    press(x, "Reset tally")
    expect(o.locator("#detail")).to_have_text("Your opponent asks to reset the tally.")
    expect(o.locator("#tally dd")).to_have_text(["1", "0", "0"])
    press(o, "Accept")
    expect(x.locator("#tally dd")).to_have_text(["0", "0", "0"])

    press(x, "Block player")
    press(x, "Block")
    for page in (x, o):
        for name in ("block", "react", "again"):
            expect(control(page, name)).to_be_hidden()


def test_new_game_hint_and_a_dialog_run_once(page):
    first = open_game(page, 4)
    posts = posts_of(page)
    double_tap(page, button(page, "Hint"))
    expect(page.locator("#board .cell-label.hint")).to_be_visible()
    page.keyboard.press("n")
    page.keyboard.press("n")
    expect(marks(page, "X")).to_have_count(0)
    settled(page)
    assert posts == [f"/api/v1/games/{first}/{call}" for call in ("hint", "actions")]

    open_game(page, opponent="easy")
    page.evaluate(WATCH_FOR, "dialog[open] .primary")
    press(page, "Hint")
    assert not page.evaluate("reached")
    double_tap(page, page.locator("dialog[open] .primary"))  # which stands over the board
    expect(page.locator("#board .cell-label.hint")).to_be_visible()
    assert stored(page)["moves"] == []


def test_a_double_tap_on_an_invite_or_in_the_lobby_acts_once(new_page):
    host, friend = new_page(), new_page()
    host.goto("/lobby/")
    posts = posts_of(host)
    double_tap(host, button(host, "Post one"))
    game_id(host)
    assert posts == ["/api/v1/games"]
    press(host, "Cancel invite")

    game = api(host, "/games", {"opponent": "friend", "seat": "O"})["id"]
    friend.goto(f"/games/{game}/")
    friend.evaluate(WATCH_FOR, "[data-phase=playing] #board .cell")
    press(friend, "Accept and play")
    assert not friend.evaluate("reached")


def test_what_the_page_scrolls_under_the_finger_ignores_it(new_page):
    page = new_page(viewport=PHONE)
    open_game(page, 4)
    press(page, "Options")
    settled(page)
    button(page, "Friend").evaluate("way => way.scrollIntoView()")
    page.evaluate(WATCH_FOR, "body:has([data-phase=waiting]) .site-nav a")
    press(page, "Friend")
    assert not page.evaluate("reached")


def test_a_tap_waits_for_rules_that_were_just_changed(page):
    page.goto("/")
    page.get_by_label("9×9, five in a row").check()
    expect(page.locator("#goal")).to_have_text("5 in a row wins")
    held = []
    page.route(lambda url: "setup=" in url and "stakes" not in url, lambda r: held.append(r))
    page.locator("[name=win_length]").select_option("6")
    cell(page, 40).click()
    until(page, lambda: held)
    held[0].continue_()
    expect(headline(page)).to_have_text("Your turn")
    expect(marks(page, "O")).to_have_count(1)
    assert (stored(page)["win_length"], stored(page)["moves"][0]) == (6, 40)


def test_a_double_tap_on_a_hidden_mark_is_one_move(page):
    open_game(page, variant="blind")
    double_tap(page, cell(page, 4))
    expect(headline(page)).to_have_text("O to move")
    settled(page)
    assert stored(page)["version"] == 1
