"""Play on a bad network."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    Wire,
    against_a_rival,
    api,
    cell,
    headline,
    losing,
    marks,
    open_game,
    play,
    stored,
    until,
)


@pytest.fixture
def wire(page):
    """The wire of `page`, which has a same-device game open."""
    wire = Wire(page)
    heard = []
    wire.down = lambda message: heard.append(message) or message
    game = api(page, "/games", {"opponent": "local"})["id"]
    page.goto(f"/games/{game}/")
    until(page, lambda: heard)
    return wire


def moves_sent(wire):
    return [message["cell"] for message in wire.sent if message["type"] == "move"]


def test_a_move_made_while_disconnected_shows_at_once_and_is_applied_once(page, wire):
    wire.cut()
    expect(page.locator("#toasts")).to_contain_text("Reconnecting")
    in_the_same_frame = "cell => { cell.click(); return cell.dataset.content; }"
    assert cell(page, 4).evaluate(in_the_same_frame) == "X"
    assert stored(page)["moves"] == []
    wire.mend()
    expect(headline(page)).to_have_text("O to move")
    expect(page.locator("#toasts")).to_be_empty()
    assert stored(page)["moves"] == moves_sent(wire) == [4]


def test_a_move_or_its_reply_lost_in_a_drop_is_applied_once(page, wire):
    def drop_and_return():
        wire.cut()
        expect(page.locator("#toasts")).to_contain_text("Reconnecting")
        wire.mend()
        expect(page.locator("#toasts")).to_be_empty()

    wire.up = losing("move")
    play(page, 4)
    until(page, lambda: moves_sent(wire))
    drop_and_return()
    expect(headline(page)).to_have_text("O to move")

    wire.down = losing("state")
    play(page, 0)
    until(page, lambda: 0 in stored(page)["moves"])
    drop_and_return()
    expect(headline(page)).to_have_text("X to move")
    assert stored(page)["moves"] == [4, 0]


def test_a_refused_mark_is_taken_back_with_the_reason(page, wire):
    wire.up = lambda message: message | {"cell": 99} if message["type"] == "move" else message
    play(page, 4)
    expect(page.locator("#toasts")).to_contain_text("from 0 to 8")
    expect(marks(page, "X")).to_have_count(0)
    wire.mend()
    play(page, 4)
    expect(headline(page)).to_have_text("O to move")


def test_a_lost_broadcast_is_noticed_at_the_next_ping(page, wire):
    def lose_one_state(message):
        if message["type"] != "state":
            return message
        wire.mend()
        wire.sent.clear()
        return None

    wire.down = lose_one_state
    state = stored(page)
    move = {"type": "move", "cell": 4, "version": state["version"]}
    api(page, f"/games/{state['id']}/actions", move)
    expect(marks(page, "X")).to_have_count(1)
    assert {"type": "sync"} in wire.sent
    assert wire.attempts == 1


def test_reconnecting_backs_off_and_a_silent_socket_is_given_up(page):
    page.clock.install()
    page.add_init_script("""
        Math.random = () => 1;
        window.attempts = [];
        window.fetch = async () => ({ status: 200 }); // the site is up, and refuses the socket
        window.WebSocket = class {
          constructor(url) {
            if (!url.includes("/games/")) return;
            attempts.push(performance.now());
            if (attempts.length > 1) setTimeout(() => this.onclose?.({ code: 1006 }));
          }
          send() {}
          close() {}
        };
    """)
    page.goto(f"/games/{api(page, '/games', {'opponent': 'local'})['id']}/")
    page.clock.run_for(35_000)
    expect(page.locator("#toasts")).to_contain_text("Reconnecting")
    times = page.evaluate("attempts")[1:]
    waits = [(later - earlier) / 1000 for earlier, later in pairwise(times)]
    assert waits[:6] == pytest.approx([0.5, 1, 2, 4, 8, 8], abs=0.1)


def test_after_logging_out_the_open_page_asks_to_log_in(new_page, server):
    x = new_page("bob")
    against_a_rival(x, server)
    tab = x.context.new_page()
    tab.goto("/accounts/logout/")
    tab.get_by_role("button", name="Log out").click()
    expect(x.get_by_role("dialog").get_by_role("link", name="Log in")).to_be_visible()
    expect(x.locator("#detail")).to_be_hidden()
    expect(cell(x, 4)).to_be_disabled()


def test_play_goes_on_after_the_server_is_killed(new_page, new_server):
    server = new_server().start()
    page = new_page(base_url=server.url)
    page.goto("/")
    play(page, 4)
    expect(marks(page, "O")).to_have_count(1)
    server.kill()
    expect(page.locator("#toasts")).to_contain_text("Reconnecting")
    page.locator("#board .legal").first.click()
    server.start()
    expect(marks(page, "O")).to_have_count(2)
    assert len(stored(page)["moves"]) == 4


def test_undo_while_the_computer_thinks_and_warms_up_returns_to_my_turn(page):
    def still_thinking(message):
        if message["type"] != "state" or len(message["moves"]) == 0:
            return message
        return message | {"warming_up": True} if message["thinking"] else None

    Wire(page).down = still_thinking
    page.goto("/")
    play(page, 4)
    expect(headline(page)).to_have_text("Medium is thinking…")
    expect(page.locator("#detail")).to_contain_text("warming up")
    until(page, lambda: len(stored(page)["moves"]) == 2)
    page.keyboard.press("u")  # crosses the reply, which the page has not heard of
    expect(marks(page, ".")).to_have_count(9)
    expect(headline(page)).to_have_text("Your turn")
    expect(page.locator("#toasts")).to_be_empty()


def test_the_clock_stands_still_in_an_outage_and_the_page_is_back_within_a_second(page):
    page.clock.install()
    page.add_init_script("""
        window.isDown = false;
        window.sockets = [];
        const [realFetch, RealSocket] = [fetch, WebSocket];
        window.fetch = async (url, options) =>
          options.method === "HEAD" ? { status: isDown ? 502 : 200 } : realFetch(url, options);
        window.WebSocket = function (url) {
          const socket = isDown ? { close() {} } : new RealSocket(url);
          if (isDown) setTimeout(() => socket.onclose?.({ code: 1006 }));
          else if (url.includes("/games/")) sockets.push(socket);
          return socket;
        };
        WebSocket.OPEN = RealSocket.OPEN;
    """)
    open_game(page, 4, 0, clock={"initial": 600})
    mine = page.get_by_role("timer", name="X’s clock")
    expect(mine).to_contain_text("9:")
    page.evaluate("isDown = true; sockets.splice(0).forEach((socket) => socket.close())")
    expect(page.locator("#toasts")).to_contain_text("Reconnecting")
    stopped_at = mine.inner_text()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.clock.run_for(20_000)
    assert mine.inner_text() == stopped_at
    page.evaluate("isDown = false")
    page.clock.run_for(900)
    assert page.evaluate("sockets.filter((socket) => socket.readyState <= 1).length") == 1


def test_a_clock_that_is_held_after_an_outage_runs_on_afterwards(page, wire):
    wire.down = lambda message: None
    clock = {"initial": 600, "increment": 0, "X": 300, "O": 300, "running": "X"}
    page.clock.install()
    wire.send_down(stored(page) | {"clock": clock, "paused": 120})
    mine = page.get_by_role("timer", name="X’s clock")
    expect(mine).to_have_text("5:00")
    page.clock.fast_forward(150_000)
    wire.send_down({"type": "presence", "X": True, "O": True, "spectators": 0, "claim_in": None})
    expect(mine).to_contain_text("4:")
