import re

import pytest
from playwright.sync_api import expect

from tests.browser.steps import PHONE, api, game_id, play, same_device
from tests.games.programs import Program
from tests.server import wait_until


def cell(page, number):
    return page.locator(f'#board [data-cell="{number}"]')


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def play_out(program, state):
    """Takes the first legal cell each time."""

    def my_turn():
        now = program.get(state)
        return now if now["legal"] or now["status"] == "over" else None

    while (state := wait_until(my_turn))["legal"]:
        program.act(state, "move", cell=state["legal"][0])
    return state


def test_the_learner_learns_from_a_game_once(server):
    program = Program(server)
    state = play_out(program, program.post("/games", opponent="learner"))
    play_out(program, program.act(state, "undo"))  # carries on in a game that is not scored
    known = program.call("GET", "/learner").json()
    assert known["wins"] + known["draws"] + known["losses"] == 1
    assert known["positions_met"] == len(state["moves"])
    assert known["beliefs"]["0"]["tries"] == 1


@pytest.mark.parametrize("variant", ["classic", "decay"])
def test_adaptive_moves_and_shows_its_step(server, variant):
    program = Program(server)
    state = program.post("/games", opponent="adaptive", variant=variant, seat="O")
    wait_until(lambda: program.get(state)["moves"])
    assert state["step"] == 5


def test_lose_review_play_on_and_open_the_tree(page):
    page.goto("/")
    state = page.evaluate("""async () => {
        const script = document.querySelector('script[src$="site.js"]').src;
        const { api } = await import(new URL("api.js", script));
        return api("POST", "/games", { opponent: "unbeatable", seat: "O" });
    }""")
    page.goto(f"/games/{state['id']}/")
    for marks in range(1, 6):
        expect(page.locator('#board [data-content="X"]')).to_have_count(marks)
        board = page.request.get(f"/api/v1/games/{state['id']}").json()["board"]
        verdicts = page.request.get(f"/api/v1/analysis?board={board}").json().get("verdicts")
        if not verdicts:
            break
        cell(page, min(verdicts, key=lambda move: verdicts[move]["value"])).click()

    press(page, "Review")
    page.get_by_role("button", name="lost a draw").click()
    expect(page.locator("#verdict")).to_contain_text("Move 2 threw away a draw")
    expect(page.locator("#board .cell-label")).to_have_count(2)
    explore = page.get_by_role("link", name="Explore this position").get_attribute("href")

    press(page, "Play on from here")
    expect(page.locator("#board .legal")).to_have_count(8)
    assert state["id"] not in page.url
    press(page, "Thinking")
    expect(page.locator("#thinking")).to_contain_text("A draw with best play")
    page.get_by_role("link", name="Explore this position").click()
    assert explore.split("&")[0] in page.url
    expect(page.locator(".level").nth(1)).to_contain_text("minimises")
    expect(page.locator(".level").nth(1).locator(".node")).to_have_count(8)


def test_a_hint_asks_before_it_takes_the_game_off_the_ladder(page):
    page.goto("/")
    cell(page, 0).click()
    expect(page.locator("#board .legal")).to_have_count(7)
    press(page, "Hint")
    expect(page.get_by_role("dialog")).to_contain_text("off the ladder")
    press(page, "Cancel")
    expect(page.locator("#notes")).to_contain_text("Counts on the ladder")
    press(page, "Hint")
    press(page, "Show the hint")
    expect(page.locator("#hint")).to_contain_text("Play row")
    expect(page.locator("#board .cell-label.hint")).to_have_count(1)
    expect(page.locator("#notes")).not_to_contain_text("Counts on the ladder")


def test_help_against_adaptive_asks_first_and_only_once(page):
    page.goto(f"/games/{api(page, '/games', {'opponent': 'adaptive'})['id']}/")
    press(page, "Thinking")
    expect(page.get_by_role("dialog")).to_contain_text("Adaptive will not go up a step")
    press(page, "Cancel")
    press_twice(page, "Hint")
    press(page, "Show the hint")
    expect(page.locator("#hint")).to_contain_text("Play row")
    press(page, "Thinking")
    expect(page.locator("#thinking")).to_be_visible()


def test_setting_up_a_position_and_stepping_through_its_search(page):
    page.goto("/learn/")
    count = page.locator("#count")
    expect(count).to_have_text("18,297 nodes")
    page.get_by_label("Pruning").uncheck()
    expect(count).to_have_text("549,946 nodes")
    page.get_by_label("Pruning").check()

    page.goto("/learn/?board=XO.XO....&turn=X")
    expect(cell(page, 6)).to_contain_text("Wins in 1")
    expect(cell(page, 8)).to_contain_text("Loses in 1")
    page.get_by_label("Adds O").check(force=True)
    cell(page, 6).click()
    expect(page).to_have_url("/learn/?board=XO.XO.O..&turn=X&win_length=3")
    expect(page.locator("#findings")).to_contain_text("O wins within 1 move")
    expect(page.locator(".level").nth(1).locator(".node")).to_have_count(4)
    page.locator(".level").nth(1).get_by_role("button").nth(1).click()
    expect(page.locator(".node.pruned")).to_have_count(2)

    total = count.inner_text()
    for visited in (1, 2):
        press(page, "Step")
        expect(count).to_have_text(f"{visited} of {total}")
    press(page, "Skip")
    expect(page.locator("#story")).to_contain_text("−1 is backed up")
    page.get_by_label("Fast").check()
    press(page, "Play")
    expect(count).to_have_text(total)
    press(page, "Take back")
    expect(cell(page, 6)).to_contain_text("Wins in 1")


def test_training_and_resetting_the_learner(page):
    page.goto("/learn/learner/")
    press(page, "Train")
    expect(page.locator("#practice")).not_to_have_text("0")
    press(page, "Stop")
    expect(cell(page, 4)).not_to_contain_text("?")
    press(page, "Reset")
    page.get_by_role("dialog").get_by_role("button", name="Reset").click()
    expect(page.locator("#practice")).to_have_text("0")
    expect(cell(page, 4)).to_contain_text("?")


def posts_to(page, ending):
    sent = []
    page.on("request", lambda request: request.url.endswith(ending) and sent.append(request))
    return sent


def press_twice(page, name):
    page.get_by_role("button", name=name, exact=True).evaluate("b => { b.click(); b.click(); }")


def test_hint_and_panel_agree_and_follow_a_replay(page):
    same_device(page)
    play(page, 0, 1)
    expect(page.locator("#board .legal")).to_have_count(7)
    hints = posts_to(page, "/hint")
    press_twice(page, "Hint")
    expect(page.locator("#hint")).to_contain_text("Play row")
    press(page, "Thinking")
    best = page.locator("#hint").inner_text().split(".")[0].removeprefix("Play ")
    expect(page.locator("#thinking")).to_contain_text(f"X wins within 3 moves. Best: {best}.")
    expect(page.locator('[data-finding="depth"]')).to_have_text("Full")
    expect(page.locator("#board .cell-label.hint")).to_have_text("★")

    page.keyboard.press("[")
    expect(page.locator("#thinking")).to_contain_text(
        "A draw with best play. Best: row 2, column 2"
    )
    expect(cell(page, 1)).to_contain_text("Loses in 3")
    expect(page.locator("#hint")).to_be_hidden()
    expect(page.get_by_role("button", name="Hint")).to_be_disabled()
    page.keyboard.press("]")
    expect(page.locator("#board .cell-label.hint")).to_have_text("★")
    assert len(hints) == 1


def test_playing_on_names_the_side_and_starts_one_game(page):
    same_device(page)
    play(page, 0, 3, 1, 4, 2)
    press(page, "Review")
    page.locator("#moves button").last.click()
    press(page, "Next")
    expect(page.get_by_role("button", name="Play on from here")).to_be_disabled()
    page.locator("#moves button").nth(1).click()
    expect(page.locator("#offer")).to_have_text("You play both sides, and O moves first.")
    page.get_by_label("Against").select_option("easy")
    expect(page.locator("#offer")).to_have_text("You play O, and move first.")
    forks = posts_to(page, "/fork")
    press_twice(page, "Play on from here")
    expect(page.locator("#board .legal")).to_have_count(8)
    assert len(forks) == 1


def test_pruning_is_in_the_address(page):
    page.goto("/learn/?board=XO.XO.O..&turn=X")
    page.get_by_label("Pruning").uncheck()
    cell(page, 2).click()
    expect(page).to_have_url("/learn/?board=XOXXO.O..&turn=O&win_length=3&prune=false")
    page.get_by_role("link", name="Your Learner").click()
    page.go_back()
    expect(page.locator("#count")).to_have_text("12 nodes")
    expect(page.get_by_label("Pruning")).not_to_be_checked()


def test_the_trees_sentences_keep_a_bound(page):
    page.goto("/learn/")
    page.locator(".level").nth(1).get_by_role("button").nth(1).click()
    expect(page.locator("#story")).to_contain_text("lowest value below it, ≤ 0, after")
    expect(page.locator("#story")).to_contain_text("≤ means at most 0")
    for name in ("Step", "Step", "Skip", "Step", "Skip"):
        press(page, name)
    expect(page.locator("#story")).to_contain_text("≤ 0 is backed up. The best for X so far is 0.")


def test_after_back_the_learners_page_has_the_last_game(page):
    page.goto("/learn/learner/")
    press_twice(page, "Play it")
    expect(page.locator("#board .legal")).to_have_count(9)
    api(page, f"/games/{game_id(page)}/actions", {"type": "resign", "version": 0})
    page.go_back()
    expect(page.locator("#wins")).to_have_text("1")


def test_verdicts_on_9x9_can_be_read_on_a_phone(new_page):
    page = new_page(viewport=PHONE)
    page.goto("/learn/?size=9&win_length=5&moves=40")
    expect(page.locator("#board .cell-label").first).to_have_css("font-size", "12px")


def test_ultimate_has_hints_the_panel_and_a_review(page):
    game = api(page, "/games", {"opponent": "local", "variant": "ultimate"})["id"]
    page.goto(f"/games/{game}/")
    play(page, 40, 30)
    expect(page.locator("#board .legal")).to_have_count(9)
    press(page, "Hint")
    expect(page.locator("#hint")).to_contain_text("It sends O to the")
    press(page, "Thinking")
    expect(page.locator("#thinking")).to_contain_text("No proof")
    expect(page.locator("#board .legal .cell-label")).to_have_count(9)

    api(page, f"/games/{game}/actions", {"type": "resign", "version": 2})
    press(page, "Review")
    press(page, "Next")
    page.get_by_role("link", name="Explore this position").click()
    expect(page.locator("#board .cell-label")).to_have_count(8)
    page.get_by_label("Sends there").check(force=True)
    cell(page, 0).click()
    expect(page).to_have_url(re.compile("variant=ultimate&active=0$"))
    expect(page.locator("#board .cell-label")).to_have_count(9)
