"""Every page in a made-up, longer language: no English is left, and no text is cut off."""

import re

import pytest
from playwright.sync_api import expect

from games.engine import VARIANTS
from tests.browser.proofreading import Proofreader
from tests.browser.steps import PHONE, Wire, api, cell, control, game_id, marks, play, stored, until
from tests.browser.test_every_page import FOR_PLAYERS, FOR_VISITORS, PAGE_BYTES, bytes_loaded
from tests.made_up.language import CODE, translate
from tests.server import ROOT, Server

pytestmark = pytest.mark.tour

LONGEST_NAME = "Wolfgang_Amadeus_Mozart1"
USERS_TEXT = rf"alice|bob|carol|admin|{LONGEST_NAME}|Guest-\d+"
RECORDS = f"""
from tests.cast import make_everyone, make_user
from tests.games.records.results import DRAWN, O_WINS, begin, finish, rated
alice, bob, carol, _ = make_everyone()
mozart = make_user("{LONGEST_NAME}")
rated(alice, mozart, DRAWN), rated(alice, mozart, O_WINS), rated(bob, alice)
finish(alice, None, opponent="hard"), finish(alice, None, DRAWN, opponent="easy")
finish(alice, alice, opponent="local"), begin(alice, alice, [4], opponent="local")
begin(alice, mozart, [4, 0], size=9, win_length=5), begin(alice, carol, [4])
print(rated(alice, mozart).id)
"""
SELDOM_SEEN = [
    *(f"{status}.html" for status in (400, 403, "403_csrf", 429, 500)),
    "account/account_inactive.html",
    "account/password_reset_by_operator.html",
    "account/password_reset_done.html",
    "account/password_reset_from_key.html",
    "account/signup_closed.html",
]
ENDINGS = ["timeout", "abandoned", "missed_turns", "aborted", "expired"]
DRAWS = ["full", "agreed", "repetition", "move_limit", "blocked", "timeout", "abandoned"]


@pytest.fixture(scope="module")
def server(tmp_path_factory, made_up_locale):
    with Server(
        tmp_path_factory.mktemp("made-up"),
        DJANGO_SETTINGS_MODULE="tests.made_up.settings",
        PYTHONPATH=ROOT,
        MADE_UP_LOCALE=made_up_locale,
        EMAIL_URL="consolemail://",
    ) as running:
        running.finished_game = running.python(RECORDS)
        yield running


@pytest.fixture
def new_page(new_page):
    return lambda user=None: new_page(user, locale=CODE, viewport=PHONE)


@pytest.fixture
def reader():
    return Proofreader(USERS_TEXT)


def says(page, selector, english):
    expect(page.locator(selector)).to_contain_text(translate(english))


def visit(reader, page, *paths):
    for path in paths:
        page.goto(path)
        reader.read(page, path)


def submit(reader, page, path, **fields):
    page.goto(path)
    for name, value in fields.items():
        page.locator(f"[name={name}]").fill(value)
    with page.expect_navigation():
        page.locator("main form").last.evaluate("form => form.submit()")
    reader.read(page, f"{path} sent with {fields}")


def answer(reader, page, scene, yes=True):
    dialog = page.locator("dialog[open]")
    expect(dialog).to_be_visible()
    reader.read(page, scene)
    dialog.locator("button").nth(-1 if yes else 0).click()


def test_the_proofreader_finds_english_and_cut_text(page, reader):
    page.goto("/accounts/login/")
    reader.read(page, "as it is")
    reader.check()
    page.evaluate("""() => {
        const add = (text, style) => {
            const element = document.querySelector("main").appendChild(document.createElement("p"));
            element.append(text);
            element.style.cssText = style;
            return element;
        };
        add("Never marked", "").ariaLabel = "Only spoken";
        add("çĺíṕṕéđ", "width: 2em; overflow: hidden; white-space: nowrap");
        add("šṕĺíţţíñğ", "width: 2em");
        add("ţóó ţáĺĺ", "width: 2.5em; height: 1em");
        add("úñđéŕ", ""), add("óṽéŕ", "margin-top: -3em");
        const menu = add("", "width: 4em").appendChild(document.createElement("select"));
        menu.add(new Option("óṕţíóñ"));
    }""")
    reader.read(page, "spoilt")
    for fault in [
        "English: 'Never marked'",
        "English: 'Only spoken'",
        '"çĺíṕṕéđ" does not fit',
        '"šṕĺíţţíñğ" is split',
        '"ţóó ţáĺĺ" does not fit',
        '"úñđéŕ" overlaps',
        '"óṕţíóñ" does not fit',
    ]:
        assert fault in reader.report()


def test_pages_and_forms_for_visitors(page, reader):
    visit(reader, page, *FOR_VISITORS, *(f"/templates/{name}" for name in SELDOM_SEEN))
    expect(page.locator("html")).to_have_attribute("lang", CODE)
    visit(reader, page, "/join/?code=123456", "/learn/?board=XXXX", "/accounts/settings/")
    page.locator(".nav-item.account").click()
    reader.read(page, "the account menu")
    submit(reader, page, "/accounts/login/", login="alice", password="1")
    submit(reader, page, "/accounts/signup/", username="alice", password1="1", password2="2")
    submit(reader, page, "/accounts/signup/", username="?", email="?")
    submit(reader, page, "/accounts/password/reset/", email="?")
    api(page, "/games", {"opponent": "easy"})
    visit(reader, page, "/history/", "/leaderboard/", "/accounts/logout/", "/accounts/signup/")
    reader.check()


def test_pages_and_forms_for_players(new_page, server, reader):
    page = new_page("alice")
    visit(reader, page, *(path.format(game=server.finished_game) for path in FOR_PLAYERS))
    visit(reader, page, "/", "/leaderboard/?pool=ladder", "/history/?against=nobody")
    visit(reader, page, "/players/carol/", f"/players/{LONGEST_NAME}/games/")
    visit(reader, page, f"/players/{LONGEST_NAME}/")
    page.locator("[data-block]").click()
    with page.expect_navigation():
        answer(reader, page, "blocking")
    reader.read(page, "a blocked player")
    visit(reader, page, "/blocked/")
    submit(reader, page, "/accounts/password/change/", oldpassword="1", password1="1")
    submit(reader, page, "/accounts/email/", email="?")
    submit(reader, page, "/accounts/tokens/", name="bob")
    submit(reader, page, "/accounts/delete/")

    admin = new_page("admin")
    admin.goto("/admin/")
    reader.read_words(admin, "the admin's overview", root=":is(.overview, .days)")
    reader.check()


def test_choosing_and_playing_each_variant(page, reader):
    page.goto("/")
    page.locator("#online-options summary").click()
    for level in page.locator("[name=level]").all():
        level.check()
        reader.read_words(page, "a level")
    page.locator("[name=level][value=unbeatable]").check()
    page.locator("[name=seat][value=O]").check()
    expect(control(page, "start")).to_be_visible()
    reader.read(page, "a draft in which the computer starts")
    page.locator("#show-keys").click()
    answer(reader, page, "the shortcuts")

    page.locator("#ways [value=local]").click()
    for name, variant in VARIANTS.items():
        page.locator(f"#modes [value={name}]").click()
        expect(page.locator(f"#modes [value={name}]")).to_have_attribute("aria-pressed", "true")
        reader.read(page, f"a draft of {name}")
        for _ in range(3):
            page.locator("#board .legal").first.click()
        page.wait_for_selector("#board .legal")
        page.keyboard.press("p" if variant.hides_marks else "s")
        reader.read(page, f"a game of {name}")
        control(page, "setup").click()
        if name == "clock":
            answer(reader, page, "calling off a game against the clock")
    reader.read(page, "the options beside a game")
    page.locator("#ways [value=computer]").click()
    page.locator("[name=preset]").first.check()
    page.locator("[name=level][value=learner]").check()
    page.locator("[name=preset]").last.check()
    expect(page.locator("#toasts .toast")).to_be_visible()
    reader.read(page, "a board that the Learner cannot play, and the way back to a game")
    reader.check()


def test_events_and_an_unequal_goal(page, reader):
    for variant, options, cells in [
        ("unfair", {"edge": "line"}, [0]),
        ("blind", {}, [0, 0]),
        ("decay", {}, [0, 4, 1, 2, 6, 3, 5]),
        ("sabotage", {}, [0, 1, 2]),
    ]:
        spec = {"opponent": "local", "variant": variant, "options": options}
        page.goto(f"/games/{api(page, '/games', spec)['id']}/")
        for number in cells:
            move = {"type": "move", "cell": number, "version": stored(page)["version"]}
            api(page, f"/games/{game_id(page)}/actions", move)
        page.wait_for_selector("#detail.event" if len(cells) > 1 else "#board .last")
        reader.read(page, f"an event in {variant}")
    reader.check()


def test_a_game_against_the_computer(page, reader):
    spec = {"opponent": "unbeatable", "size": 9, "win_length": 5}
    page.goto(f"/games/{api(page, '/games', spec)['id']}/")
    reader.read(page, "the largest board")
    assert bytes_loaded(page) < PAGE_BYTES
    for part in ("#players", "#board", "#status", "#controls"):
        page.set_viewport_size(PHONE)
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    for opponent in ("learner", "adaptive", "medium"):
        page.goto(f"/games/{api(page, '/games', {'opponent': opponent})['id']}/")
        reader.read(page, f"a game against {opponent}")
    play(page, 0)
    expect(marks(page, "O")).to_have_count(1)
    cell(page, 0).click(force=True)
    control(page, "hint").click()
    answer(reader, page, "leaving the ladder")
    expect(page.locator("#board .cell-label.hint")).to_be_visible()
    reader.read(page, "a hint")
    control(page, "thinking").click()
    expect(page.locator("#thinking .expected li").first).to_be_visible()
    page.keyboard.press("[")
    says(page, "#detail", "You are looking at an earlier move.")
    reader.read(page, "the thinking panel and a replay")
    control(page, "give-up").click()
    answer(reader, page, "resigning")
    expect(page.locator("#status")).to_contain_class("result")
    reader.read(page, "a lost game")
    control(page, "undo").click()
    expect(page.locator("main")).to_have_attribute("data-phase", "playing")
    reader.read(page, "a game that is not scored")
    reader.check()


def test_finding_a_player_and_playing_online(new_page, reader):
    host, rival, watcher = new_page("bob"), new_page(LONGEST_NAME), new_page()
    wire = Wire(host)
    host.goto("/")
    host.locator("#ways [value=quick]").click()
    reader.read(host, "quick match")
    host.locator("#ways [value=friend]").click()
    expect(host.locator("#invite-code")).to_be_visible()
    host.locator("#invite-copy").click()
    reader.read(host, "an invite")
    visit(reader, watcher, host.url)

    listed = {"opponent": "friend", "listed": True, "clock": {"initial": 15, "increment": 2}}
    visit(reader, watcher, f"/games/{api(rival, '/games', listed)['id']}/")
    rival.goto("/lobby/")
    visit(reader, host, f"/?challenge={LONGEST_NAME}")
    host.locator("[name=initial]").select_option("600")
    host.locator("#proposal-send").click()
    expect(rival.locator("#toasts .primary")).to_be_visible()
    reader.read(host, "a challenge that was sent")
    reader.read(rival, "the lobby, and a challenge")
    with rival.expect_navigation():
        rival.locator("#toasts .primary").click()
    expect(host.locator("main")).to_have_attribute("data-phase", "playing")
    reader.read(host, "before the first moves")
    x, o = (host, rival) if stored(host)["seats"] == ["X"] else (rival, host)
    play(x, 0)
    play(o, 4)
    visit(reader, watcher, host.url)

    control(rival, "react").click()
    reader.read(rival, "the reactions")
    rival.locator("#reaction-list button").last.click()
    control(rival, "draw").click()
    expect(control(host, "accept")).to_be_visible()
    reader.read(host, "a draw on offer")
    reader.read(rival, "having offered a draw")
    control(host, "decline").click()
    says(rival, "#toasts", "Your offer was declined.")

    # Endings and waits that take too long to bring about are put on the wire.
    wire.down = lambda message: None
    state = stored(host)
    mine, theirs = ("X", "O") if x is host else ("O", "X")

    def show(scene, message):
        wire.send_down(message)
        host.wait_for_timeout(30)
        reader.read(host, scene)

    away = {"type": "presence", mine: True, theirs: False, "spectators": 2}
    show("an absence", away | {"claim_in": 20})
    show("a claim", away | {"claim_in": 0})
    show("a takeback", state | {"offers": {"takeback": theirs}, "can": ["decline"]})
    show("a tally", state | {"offers": {"reset_tally": theirs}, "can": ["decline"]})
    show("warming up", state | {"warming_up": True})
    over = state | {"status": "over", "turn": None, "can": ["rematch"]}
    for winner, reasons in ((mine, ENDINGS), (None, DRAWS)):
        for reason in reasons:
            show(reason, over | {"reason": reason, "winner": winner})
    for why in ("withdrawn", "no_show", "left"):
        show(why, over | {"reason": "aborted", "called_off": {"why": why, "by": theirs}})
    show("a voided game", over | {"reason": "line", "winner": mine, "voided": True})
    show("a declined rematch", over | {"reason": "full", "declined": ["rematch"]})

    wire.cut()
    says(host, "#toasts", "Connection lost. Reconnecting…")
    reader.read(host, "a lost connection")
    wire.mend()
    until(host, lambda: not host.locator("#toasts .toast").count())
    api(watcher, "/games", {"opponent": "friend", "challenge": "bob"})
    expect(host.locator("#toasts .challenges")).to_be_visible()
    reader.read(host, "a challenge during a game")
    host.locator(".brand").dispatch_event("click")
    answer(reader, host, "leaving a timed game", yes=False)
    control(host, "resign").click()
    answer(reader, host, "resigning online")
    control(rival, "again").click()
    expect(control(host, "accept")).to_be_visible()
    for page in (host, rival, watcher):
        reader.read(page, "a rated result, and a rematch on offer")
    reader.check()


def test_analysis_review_and_the_learner(new_page, server, reader):
    page = new_page("alice")
    boards = "size=4&win_length=3", "size=5&win_length=4", "variant=ultimate&moves=40"
    for position in ("board=XO.XO....&turn=X", *boards):
        page.goto(f"/learn/?{position}")
        expect(page.locator("#board .cell-label").first).to_be_visible()
        expect(page.locator(".level, #no-tree:not([hidden])").first).to_be_visible()
        reader.read(page, position)
    page.goto("/learn/?board=XO.XO.O..&turn=X")
    page.locator(".level").nth(1).get_by_role("button").nth(1).click()
    expect(page.locator(".node.pruned").first).to_be_visible()
    reader.read(page, "a pruned branch")
    for name in ("step", "step", "step", "skip", "skip"):
        story = page.locator("#story").inner_text()
        page.locator(f"#{name}").click()
        expect(page.locator("#story")).not_to_have_text(story)
        reader.read_words(page, "stepping through the search")
    reader.read(page, "stepping through the search")
    visit(reader, page, "/learn/?board=XXXOO....")

    page.goto(f"/games/{server.finished_game}/review/")
    expect(page.locator("#report")).to_be_visible()
    for move in page.locator("#moves button").all():
        move.click()
        reader.read(page, "a review")

    page.goto("/learn/learner/")
    page.locator("#train").click()
    expect(page.locator("#practice")).not_to_have_text(re.compile("^0$"))
    page.locator("#train").click()
    page.locator("#reset").click()
    answer(reader, page, "a Learner in training")
    reader.check()
