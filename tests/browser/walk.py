"""Two players who tap at random, and a check that their pages tell the truth."""

import random
from contextlib import contextmanager

from playwright.sync_api import Error

from tests.browser.steps import GAME_URL, act, api, settled, until

# Controls that lead away from the table, or would keep the two players apart, are left alone.
CONTROLS = """[data-control]:not([data-control=review], [data-control=explore],
    [data-control=block], [data-control=share], [data-control=react]),
    #invite-accept, #ways button, #resume, .toast button, [name=preset]"""
ANSWERS = "#next-steps button:not([hidden])"
PLACES = """(selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility() && each.ariaDisabled !== "true")
    .map((each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        const name = each.dataset.control ?? each.dataset.cell ?? (each.value || each.textContent);
        return { name, x: x + width / 2, y: y + height / 2 };
    })"""
SHOWN = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const phase = document.querySelector("main")?.dataset.phase;
    return phase && {
        path: location.pathname,
        status: phase,
        board: all("#board [data-cell]").map((cell) => cell.dataset.content).join(""),
        turn: all(".player.to-move")[0]?.dataset.side ?? null,
        winner: phase === "over" ? document.body.dataset.turn || null : null,
        result: phase === "over" ? all("#headline")[0].textContent : null,
        tally: all("#tally dd").map((count) => Number(count.textContent)),
        rated: /Rated (game|between)/.test(all("#notes")[0].textContent),
        may_accept: all("[data-control=accept]:not([hidden])").length > 0,
    };
}"""


def result_of(state):
    winner, seats = state["winner"], state["seats"]
    if state["status"] != "over":
        return None
    if state["called_off"]:
        return "Called off" if all(state["players"].values()) else "Invite closed"
    if not winner:
        return "Draw"
    if seats == [winner]:
        return "You win!"
    if state["opponent"] == "local":
        return f"{winner} wins"
    online = state["opponent"] == "friend" and seats
    return "You lose" if online else f"{state['players'][winner]['name']} wins"


def truth_for(page, shown):
    """What the page should show, by the API."""
    if not GAME_URL.search(shown["path"]):
        return shown | {"path": "/", "status": "draft", "board": "." * len(shown["board"])}
    state = api(page, shown["path"].rstrip("/"))
    waiting = state["status"] == "waiting"
    stakes = api(page, f"/stakes?game={state['id']}") if waiting else state
    return {
        "path": shown["path"],
        **{field: state[field] for field in ("status", "board", "turn", "winner")},
        "result": result_of(state),
        "tally": [state["tally"][each] for each in ("X", "draw", "O")],
        "rated": stakes["rated"],
        "may_accept": "decline" in state["can"] and not state["next"],
    }


class Walk:
    def __init__(self, seed, pages, names):
        self.seed, self.random, self.log = seed, random.Random(seed), []
        self.names = {page.context: name for page, name in zip(pages, names, strict=True)}
        self.weights = {
            self.play: 14,
            self.tap: 6,
            self.double_tap: 5,
            self.answer: 4,
            self.back: 2,
            self.reload: 1,
            self.second_tab: 1,
            self.drop_network: 2,
            self.meet: 1.5,
            self.go_home: 0.5,
        }

    @property
    def pages(self):
        return [page for context in self.names for page in context.pages]

    def run(self, steps):
        self.meet(self.pages[0])
        for _ in range(steps):
            [step] = self.random.choices(list(self.weights), list(self.weights.values()))
            page = self.random.choice(self.pages)
            self.log.append(f"page {self.pages.index(page)}: {step.__name__}")
            step(page)
            for each in self.pages:
                self.check(each)

    def check(self, page):
        seen = {}

        def agrees():
            try:
                seen["shown"] = shown = page.evaluate(SHOWN)
            except Error:  # between two documents
                return False
            seen["truth"] = shown and truth_for(page, shown)
            return shown and shown == seen["truth"]

        with self.explained(lambda: f"page {self.pages.index(page)} at {page.url}: {seen}"):
            until(page, agrees)

    @contextmanager
    def explained(self, details):
        try:
            yield
        except AssertionError:
            steps = "\n".join(self.log[-15:])
            message = f"WALK_SEED={self.seed}, step {len(self.log)}\n{steps}\n{details()}"
            raise AssertionError(message) from None

    def aim(self, page, selector):
        """A dialog's buttons if one is open. Not every tap waits for the page to settle."""
        if self.random.random() < (0.2 if "#board" in selector else 0.8):
            settled(page)
        places = page.evaluate(PLACES, "dialog[open] button") or page.evaluate(PLACES, selector)
        height = page.viewport_size["height"]
        places = [place for place in places if 0 < place["y"] < height]
        place = self.random.choice(places) if places else None
        self.log[-1] += f" {place and place['name']}"
        return place

    def play(self, _page):
        ready = [page for page in self.pages if page.locator("#board:not([inert]) .legal").count()]
        if ready:
            self.tap(self.random.choice(ready), "#board .legal")

    def answer(self, _page):
        """Offers lapse with the next move, so chance alone would seldom answer one."""
        if asked := [page for page in self.pages if page.locator(ANSWERS).count()]:
            self.random.choice([self.tap, self.double_tap])(self.random.choice(asked), ANSWERS)

    def tap(self, page, selector=CONTROLS):
        if place := self.aim(page, selector):
            page.mouse.click(place["x"], place["y"])

    def double_tap(self, page, selector=None):
        selector = selector or self.random.choice([CONTROLS, CONTROLS, "#board .cell"])
        if not (place := self.aim(page, selector)):
            return
        page.mouse.click(place["x"], place["y"])
        page.wait_for_timeout(self.random.choice([0, 40, 150]))
        page.mouse.click(place["x"], place["y"])

    def back(self, page):
        (page.go_back if self.random.random() < 0.7 else page.go_forward)()
        if page.url == "about:blank":
            page.go_forward()

    def reload(self, page):
        page.reload()

    def go_home(self, page):
        page.goto("/")

    def second_tab(self, page):
        if len(page.context.pages) > 1:
            page.close()
        else:
            page.context.new_page().goto(page.url)

    def drop_network(self, page):
        page.context.set_offline(True)
        for _ in range(2):
            self.tap(
                self.random.choice(self.pages), self.random.choice([CONTROLS, "#board .legal"])
            )
        page.context.set_offline(False)

    def meet(self, page):
        [other] = [context for context in self.names if context != page.context]
        rated = self.random.choice([None, False])
        spec = {"opponent": "friend", "challenge": self.names[other], "rated": rated}
        game = api(page, "/games", spec)["id"]
        path = f"/games/{game}"
        page.goto(f"{path}/")
        other.pages[0].goto(f"{path}/")
        other.pages[0].locator("#invite-accept").click()
        if self.random.random() < 0.8:  # past the moves in which Abort is nearly the only button
            until(page, lambda: api(page, path)["turn"])
            players = (page, other.pages[0])
            x, o = players if api(page, path)["seats"] == ["X"] else players[::-1]
            for player, number in zip((x, o), self.random.sample(range(9), 2), strict=True):
                act(player, game, "move", cell=number)
