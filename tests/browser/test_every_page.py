"""What must hold on every page of the site, and in every state of the game page."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.proofreading import cut_text
from tests.browser.steps import (
    LAPTOP,
    PHONE,
    api,
    headline,
    play,
    press,
    take_turns,
)

FOR_VISITORS = [
    "/",
    "/lobby/",
    "/leaderboard/",
    "/learn/",
    "/rules/",
    "/accounts/signup/",
    "/accounts/login/",
    "/accounts/password/reset/",
    "/offline/",
    "/no-such-page/",
]
FOR_PLAYERS = [
    "/history/",
    "/players/alice/",
    "/players/alice/games/",
    "/blocked/",
    "/learn/learner/",
    "/games/{game}/review/",
    "/accounts/settings/",
    "/accounts/password/change/",
    "/accounts/email/",
    "/accounts/tokens/",
    "/accounts/delete/",
    "/accounts/logout/",
]
PAGE_BYTES = 100_000
CONTRAST = "axe.run({runOnly: 'color-contrast', resultTypes: ['violations']})"
LAYOUT_SHIFT = """() => new Promise((resolve) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    resolve(observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0));
})"""


def bytes_loaded(page):
    entries = "performance.getEntries().filter((entry) => 'encodedBodySize' in entry)"
    return sum(page.evaluate(f"{entries}.map((entry) => entry.encodedBodySize)"))


class Inspector:
    def __init__(self, page, server):
        self.page, self.faults = page, []
        page.on("console", self._on_console)
        page.on("request", lambda request: self._on_request(request, server.url))

    def _on_console(self, message):
        if message.type == "error" and "no-such-page" not in message.location["url"]:
            self.faults.append(f"{self.page.url}: {message.text}")

    def _on_request(self, request, own):
        if not request.url.startswith((own, "data:")):
            self.faults.append(f"{self.page.url} asked another host for {request.url}")

    def inspect(self):
        """Everything in light on a phone, then the contrast again in dark on a laptop."""
        page = self.page
        expect(page.locator("h1")).to_have_count(1)
        page.set_viewport_size(PHONE)
        page.emulate_media(color_scheme="light", reduced_motion="reduce")
        self._check(Axe().run(page).response)
        page.set_viewport_size(LAPTOP)
        page.emulate_media(color_scheme="dark")
        self._check(page.evaluate(CONTRAST))

    def _check(self, results):
        for violation in results["violations"]:
            places = [node["html"][:120] for node in violation["nodes"][:3]]
            self.faults.append(f"{self.page.url}: {violation['id']} at {places}")
        if self.page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            self.faults.append(f"{self.page.url} scrolls sideways at {self.page.viewport_size}")
        self.faults += [f"{self.page.url}: {fault}" for fault in cut_text(self.page)]


def test_pages_for_visitors(page, server):
    inspector = Inspector(page, server)
    for path in FOR_VISITORS:
        assert page.goto(path).ok or path == "/no-such-page/"
        inspector.inspect()
    assert inspector.faults == []


def test_every_state_of_a_game_and_then_the_pages_for_players(new_page, server):
    alice, bob = new_page("alice"), new_page("bob")
    inspector = Inspector(alice, server)
    game = api(alice, "/games", {"opponent": "friend", "clock": {"initial": 600}})["id"]
    alice.goto(f"/games/{game}/")
    inspector.inspect()

    bob.goto(f"/games/{game}/")
    press(bob, "Accept and play")
    seats = api(bob, f"/games/{game}/join", {})["seats"]
    x, o = (bob, alice) if seats == ["X"] else (alice, bob)
    take_turns(x, o, 0, 3, 1, 4)
    press(bob, "Offer draw")
    expect(alice.locator("#detail")).to_contain_text("offers a draw")
    inspector.inspect()
    play(x, 2)
    expect(alice.locator("#status")).to_contain_class("result")
    inspector.inspect()

    for path in FOR_PLAYERS:
        assert alice.goto(path.format(game=game)).ok, path
        inspector.inspect()
    assert inspector.faults == []


@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_the_game_page_is_light_steady_and_fits_the_screen(new_page, screen):
    page = new_page(viewport=screen, reduced_motion="no-preference")
    game = api(page, "/games", {"opponent": "medium", "size": 9, "win_length": 5})["id"]
    page.goto(f"/games/{game}/")
    expect(page.get_by_role("button", name="Hint")).to_be_visible()
    assert 10_000 < bytes_loaded(page) < PAGE_BYTES
    assert page.evaluate(LAYOUT_SHIFT) == 0
    for part in ("#players", "#board", "#status", "#controls"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    board = page.locator("#board").bounding_box()
    assert board["width"] > 0.8 * min(screen.values())

    page.goto("/")
    expect(headline(page)).to_have_text("Your move")
    assert page.evaluate(LAYOUT_SHIFT) == 0
    assert page.locator("#board").bounding_box() == board
