"""What a player does in the browser, and a network that can be made to misbehave."""

import json
import re
from urllib.parse import urlsplit
from uuid import uuid4

from playwright.sync_api import expect

from tests.cast import PASSWORD
from tests.chromium import csrf_token
from tests.server import wait_until

PHONE = {"width": 360, "height": 640}
LAPTOP = {"width": 1280, "height": 720}
SETTLED = """(target) => new Promise((resolve) => {
    const settling = () => [...document.querySelectorAll("[data-settling]")];
    const look = () => {
        if (settling().some((each) => !target || each.contains(target))) return;
        observer.disconnect();
        resolve();
    };
    const observer = new MutationObserver(look);
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    look();
})"""
GAME_URL = re.compile(r"/games/\w+/$")


def cell(page, number):
    return page.locator(f'#board [data-cell="{number}"]')


def marks(page, side):
    return page.locator(f'#board [data-content="{side}"]')


def headline(page):
    return page.locator("#headline")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def settled(page):
    """Waits until no control ignores taps and keys for having just changed."""
    page.evaluate(SETTLED)


def press(page, name):
    """A click would wait by itself for a button that has just changed, but in longer strides."""
    button(page, name).evaluate(SETTLED)
    button(page, name).click()


def play(page, *cells):
    """A click waits until its cell is legal, and so until the move before it is answered."""
    for number in cells:
        cell(page, number).click()


def take_turns(x, o, *cells):
    for turn, number in enumerate(cells):
        play((x, o)[turn % 2], number)


def same_device(page):
    page.goto("/")
    press(page, "Same device")
    expect(headline(page)).to_have_text("X to move")


def sign_up(page):
    # Digits only, so that no two names look alike.
    name = f"player{uuid4().int % 10**12}"
    page.goto("/accounts/signup/")
    page.locator("[name=username]").fill(name)
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url(lambda url: "/signup/" not in url)
    return name


def api(page, path, body=None):
    """Calls the API as this browser's player: a GET, or a POST if there is a body."""
    if body is None:
        return page.request.get(f"/api/v1{path}").json()
    if not page.context.cookies():
        page.request.get("/")
    token = csrf_token(page.context)
    reply = page.request.post(f"/api/v1{path}", data=body, headers={"X-CSRFToken": token})
    assert reply.ok, reply.text()
    return reply.json()


def game_id(page):
    page.wait_for_url(GAME_URL)
    return page.url.split("/")[-2]


def stored(page):
    return api(page, f"/games/{game_id(page)}")


def online_game(x, o, **spec):
    """Seats two browsers at a casual game, and opens it in both."""
    game = api(x, "/games", {"opponent": "friend", "rated": False, **spec})["id"]
    api(o, f"/games/{game}/join", {})
    for page in (x, o):
        page.goto(f"/games/{game}/")
    expect(headline(x)).to_have_text("Your turn")
    return game


class Rival:
    """An opponent that plays through the API, where a second browser would add nothing."""

    def __init__(self, server, game):
        with server.client() as client:
            self.headers = {
                "Authorization": f"Bearer {client.post('/api/v1/guests').json()['token']}"
            }
        self.server, self.path = server, f"/api/v1/games/{game}"
        self._call("POST", "/join")

    def play(self, number):
        self.act("move", cell=number)

    def act(self, kind, **fields):
        state = wait_until(lambda: (now := self._call("GET"))["legal"] and now)
        self._call("POST", "/actions", {"type": kind, "version": state["version"], **fields})

    def _call(self, method, path="", body=None):
        with self.server.client(headers=self.headers) as client:
            return client.request(method, self.path + path, json=body).raise_for_status().json()


def against_a_rival(page, server, **spec):
    """Opens an online game in which the page plays X."""
    game = api(page, "/games", {"opponent": "friend", **spec})["id"]
    rival = Rival(server, game)
    page.goto(f"/games/{game}/")
    expect(headline(page)).to_have_text("Your turn")
    return rival


class Wire:
    """Stands between a page and its sockets. `up` and `down` may change a message, or lose it."""

    def __init__(self, page, path="/ws/games/"):
        self.up = self.down = lambda message: message
        self.is_cut = False
        self.attempts = 0
        self.sent = []
        self._open = []
        page.route_web_socket(re.compile(path), self._connect)

    def cut(self):
        self.is_cut = True
        for browser_end, server_end in self._open:
            browser_end.close()
            server_end.close()
        self._open.clear()

    def send_down(self, message):
        """Gives the page a message that the server did not send."""
        self._open[-1][0].send(json.dumps(message))

    def mend(self):
        self.up = self.down = lambda message: message
        self.is_cut = False

    def _connect(self, browser_end):
        self.attempts += 1
        if self.is_cut:
            browser_end.on_message(lambda text: browser_end.close())
            return
        server_end = browser_end.connect_to_server()
        self._open.append((browser_end, server_end))

        def send_up(text):
            self.sent.append(json.loads(text))
            if message := self.up(json.loads(text)):
                server_end.send(json.dumps(message))

        def send_down(text):
            if message := self.down(json.loads(text)):
                browser_end.send(json.dumps(message))

        browser_end.on_message(send_up)
        server_end.on_message(send_down)


def losing(kind):
    return lambda message: None if message["type"] == kind else message


def until(page, condition):
    """Waits for something outside the page, while letting the browser's events through."""
    for _ in range(1000):
        if condition():
            return
        page.wait_for_timeout(20)
    raise AssertionError("The condition never held")


def control(page, name):
    return page.locator(f"[data-control={name}]")


def middle_of(target):
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def posts_of(page):
    """A list that fills with the paths that the page posts to."""
    paths = []
    page.on("request", lambda sent: sent.method == "POST" and paths.append(urlsplit(sent.url).path))
    return paths


def open_game(page, *cells, **spec):
    """Opens a new game, by default on one device, after these moves."""
    state = api(page, "/games", {"opponent": "local", **spec})
    for number in cells:
        state = act(page, state["id"], "move", cell=number)
    page.goto(f"/games/{state['id']}/")
    return state["id"]


def act(page, game, kind, **fields):
    """Acts as this browser's player, behind the page's back."""
    action = {"type": kind, "version": api(page, f"/games/{game}")["version"], **fields}
    return api(page, f"/games/{game}/actions", action)
