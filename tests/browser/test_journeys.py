from playwright.sync_api import expect

from tests.browser.steps import (
    GAME_URL,
    PHONE,
    button,
    cell,
    game_id,
    headline,
    marks,
    play,
    press,
    same_device,
    sign_up,
    stored,
    take_turns,
)


def test_two_players_sign_up_play_a_rated_game_by_link_and_find_it_everywhere(new_page):
    host, friend = new_page(), new_page()
    names = {host: sign_up(host), friend: sign_up(friend)}
    host.goto("/")
    press(host, "Friend")
    game = game_id(host)
    friend.goto(host.get_by_label("Invite link", exact=True).input_value())
    assert stored(friend)["status"] == "waiting"
    press(friend, "Accept and play")
    for page in names:
        expect(page.locator("main")).to_have_attribute("data-phase", "playing")
    expect(host.locator("#notes")).to_contain_text("Rated game")

    x, o = (host, friend) if stored(host)["seats"] == ["X"] else (friend, host)
    expect(x).to_have_title(f"Your turn · {names[x]} vs {names[o]} · Tic-tac-toe")
    take_turns(x, o, 0, 3, 1, 4, 2)
    expect(headline(x)).to_have_text("You win!")
    expect(headline(o)).to_have_text("You lose")
    expect(marks(o, "X")).to_have_count(3)
    expect(marks(x, "O")).to_have_count(2)
    expect(x.locator("[data-side=X] .gain")).to_contain_text("+")

    for page, name in names.items():
        page.goto("/history/")
        expect(page.locator(f'a[href="/games/{game}/"]')).to_be_visible()
        page.goto("/leaderboard/")
        expect(page.locator("tr.me").first).to_contain_text(name)
    admin = new_page("admin")
    admin.goto(f"/admin/games/game/?q={names[x]}")
    expect(admin.locator("#result_list")).to_contain_text(names[o])


def test_a_guest_plays_the_computer_signs_up_and_still_has_the_game(new_page):
    page = new_page(reduced_motion="no-preference", service_workers="allow")
    page.goto("/")
    expect(headline(page)).to_have_text("Your move")
    assert not any("sessionid" in cookie["name"] for cookie in page.context.cookies())
    play(page, 4)
    expect(marks(page, "O")).to_have_count(1)
    game = game_id(page)

    name = sign_up(page)
    page.goto("/history/")
    page.locator(f'a[href="/games/{game}/"]').click()
    expect(page.locator("[data-side=X]")).to_contain_text(name)
    expect(headline(page)).to_have_text("Your turn")
    press(page, "Undo")
    expect(marks(page, ".")).to_have_count(9)


def test_a_series_on_one_device_needs_no_page_load(page):
    same_device(page)
    page.evaluate("window.loadedOnce = true")
    play(page, 0, 3, 1)
    press(page, "Undo")
    expect(marks(page, "X")).to_have_count(1)
    press(page, "Redo")
    expect(marks(page, "X")).to_have_count(2)
    play(page, 4, 2)
    expect(headline(page)).to_have_text("X wins")
    expect(page.locator("#board .strike")).to_be_attached()
    first = game_id(page)

    page.keyboard.press("ArrowLeft")
    expect(page.locator("#replay-place")).to_have_text("Move 4 of 5")
    press(page, "First move")
    expect(marks(page, ".")).to_have_count(9)
    press(page, "Latest move")
    expect(marks(page, "X")).to_have_count(3)

    press(page, "New game")
    expect(marks(page, ".")).to_have_count(9)
    expect(page.locator("#tally dd")).to_have_text(["1", "0", "0"])
    press(page, "Reset tally")
    expect(page.locator("#tally dd")).to_have_text(["0", "0", "0"])

    page.go_back()
    expect(headline(page)).to_have_text("X wins")
    press(page, "Undo")
    expect(headline(page)).to_have_text("X to move")
    assert game_id(page) != first
    assert page.evaluate("window.loadedOnce")
    page.reload()
    expect(marks(page, "X")).to_have_count(2)


def test_choices_are_explained_and_remembered(page):
    page.goto("/")
    page.get_by_label("Unbeatable").check()
    expect(page.locator("#level-note")).to_contain_text("proven never to lose")
    page.locator("[name=size]").select_option("4")
    expect(page.locator("#board-note")).to_contain_text("X wins by force")
    page.get_by_label("9×9, five in a row").check()
    expect(page.locator("#level-note")).to_contain_text("no proof")
    page.get_by_label("Easy").check()
    page.get_by_role("radio", name="O second").check()
    expect(button(page, "Start")).to_be_visible()

    page.reload()
    expect(page.locator("#goal")).to_have_text("5 in a row wins")
    press(page, "Start")
    expect(page).to_have_url(GAME_URL)
    expect(marks(page, "X")).to_have_count(1)
    expect(headline(page)).to_have_text("Your turn")
    assert stored(page)["opponent"] == "easy"


def test_small_cells_can_ask_for_a_second_tap(new_page):
    page = new_page(has_touch=True, is_mobile=True)
    same_device(page)
    page.get_by_label("9×9, five in a row").check()
    page.get_by_label("Tap twice to confirm").check()
    cell(page, 40).tap()
    cell(page, 41).tap()
    expect(page.locator("#detail")).to_contain_text("again")
    expect(marks(page, "X")).to_have_count(0)
    cell(page, 41).tap()
    expect(headline(page)).to_have_text("O to move")
    assert stored(page)["moves"] == [41]


def test_moves_and_results_sound_unless_muted(page):
    page.add_init_script("""
        window.notes = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
    """)
    same_device(page)
    play(page, 0, 3, 1, 4)
    expect(headline(page)).to_have_text("X to move")
    before = page.evaluate("notes")
    play(page, 2)
    expect(headline(page)).to_have_text("X wins")
    assert page.evaluate("notes") == before + 1 + 4  # the move, then the fanfare

    press(page, "Mute sound")
    press(page, "New game")
    play(page, 0)
    expect(headline(page)).to_have_text("O to move")
    assert page.evaluate("notes") == before + 5


def test_the_tree_keeps_the_search_in_view_on_a_phone(new_page):
    page = new_page(viewport=PHONE)
    page.goto("/learn/")
    for _ in range(5):
        press(page, "Step")
    expect(page.locator(".level")).to_have_count(6)
    expect(page.locator(".in-hand")).to_be_in_viewport()
