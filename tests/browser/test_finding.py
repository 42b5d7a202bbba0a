"""Invites, challenges, the lobby and quick match."""

from playwright.sync_api import expect

from tests.browser.steps import (
    Rival,
    Wire,
    api,
    button,
    game_id,
    headline,
    marks,
    play,
    press,
    stored,
    until,
)


def test_an_invite_travels_by_code_and_is_copied_without_https(new_page):
    host, friend = new_page(), new_page()
    host.add_init_script("delete Navigator.prototype.clipboard; delete Navigator.prototype.share")
    host.goto("/")
    press(host, "Friend")
    press(host, "Copy link")
    expect(host.locator("#toasts")).to_have_text("Link copied.")
    code = host.locator("#invite-code").inner_text()
    until(host, lambda: host.locator("#invite-qr").evaluate("qr => qr.naturalWidth"))

    friend.goto("/lobby/")
    field = friend.get_by_label("Have an invite code?")
    field.fill(f" {code[:3]} {code[3:]} ".lower())
    field.press("Enter")
    press(friend, "Accept and play")
    expect(headline(host)).to_have_text("Your turn")
    expect(host.locator("#notes")).to_contain_text("a guest is playing")

    host.goto("/lobby/")
    host.get_by_label("Have an invite code?").focus()
    host.keyboard.press("ControlOrMeta+v")
    expect(host.get_by_label("Have an invite code?")).to_have_value(friend.url[:20])


def test_a_challenge_reaches_its_player_on_any_page(new_page):
    challenger, player = new_page(), new_page()
    name = api(player, "/session", {})["name"]
    player.goto("/leaderboard/")
    challenger.goto(f"/?challenge={name}")
    expect(challenger.get_by_role("heading", name=f"Challenge {name}")).to_be_in_viewport()
    press(challenger, "Send")
    expect(headline(challenger)).to_have_text(f"Waiting for {name}…")
    expect(player.locator("#toasts")).to_contain_text("challenges you")
    press(player, "Decline")
    expect(headline(challenger)).to_have_text("Invite closed")
    expect(player.locator("#toasts")).to_be_empty()

    press(challenger, "New game")
    challenger.get_by_label("Challenge a player by name").fill(name)
    press(challenger, "Challenge")
    press(player, "Accept")
    expect(headline(challenger)).to_have_text("Your turn")
    assert game_id(player) == game_id(challenger)


def test_a_challenger_can_be_blocked_from_the_challenge(new_page):
    challenger, player = new_page(), new_page()
    spec = {"opponent": "friend", "challenge": api(player, "/session", {})["name"]}
    player.goto(f"/games/{api(challenger, '/games', spec)['id']}/")
    press(player, "Block player")
    press(player, "Block")
    expect(player.locator("#toasts")).to_contain_text("is blocked.")


def test_the_lobby_lists_a_challenge_and_then_its_game(new_page, server):
    host, watcher = new_page(), new_page()
    for page in (host, watcher):
        page.goto("/lobby/")
    press(host, "Post one")
    card = f'a[href="/games/{game_id(host)}/"]'
    expect(watcher.locator(f"#challenges {card}")).to_contain_text("Play")
    rival = Rival(server, game_id(host))
    watcher.locator(f"#games {card}").click()
    expect(watcher.locator("#detail")).to_have_text("You are watching.")
    expect(host.locator("#notes")).to_contain_text("1 watching")
    if stored(host)["seats"] == ["X"]:
        play(host, 4)
    else:
        rival.play(4)
    expect(marks(watcher, "X")).to_have_count(1)


def test_quick_match_offers_the_computer_and_goes_on_waiting(new_page):
    first, second = new_page(), new_page()
    wire = Wire(first, "/ws/lobby/")
    first.goto("/")
    press(first, "Quick match")
    until(first, lambda: {"type": "ping"} in wire.sent)
    offer = button(first, "Play the computer meanwhile")
    expect(offer).to_have_count(0)
    wire.down = lambda message: message | {"waited": 15}
    offer.click()
    expect(first.locator("[data-side=O]")).to_contain_text("Medium")

    second.goto("/lobby/")
    second.get_by_role("group", name="3×3").get_by_role("button", name="No clock").click()
    expect(first).to_have_url(f"/games/{game_id(second)}/")
    expect(first.locator("#toasts")).to_be_empty()


def test_games_that_wait_for_me_are_on_the_home_page(page, server):
    mine, theirs = (
        api(page, "/games", {"opponent": "friend", "seat": seat})["id"] for seat in "XO"
    )
    for game in (mine, theirs):
        Rival(server, game)
    page.goto("/")
    waiting = page.get_by_role("region", name="Your turn").get_by_role("link")
    expect(waiting).to_have_attribute("href", f"/games/{mine}/")
