from uuid import uuid4

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PLAYERS = """
from tests.cast import make_user
from tests.games.records.results import begin, finish, rated
me, rival = make_user("{me}"), make_user("{rival}")
rated(me, rival), finish(me, None, opponent="hard"), begin(me, me, [4], opponent="local")
"""


def check_access(page):
    assert Axe().run(page).response["violations"] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_history_leaderboard_profile_and_blocking_on_a_phone(server, new_page):
    me, rival = (f"p{uuid4().hex[:20]}" for _ in range(2))
    server.python(PLAYERS.format(me=me, rival=rival))
    page = new_page(me, viewport={"width": 360, "height": 640})

    page.goto("/history/")
    expect(page.locator(".game-card")).to_have_count(3)
    page.get_by_label("Opponent").select_option("Hard")
    page.get_by_role("button", name="Filter").click()
    expect(page.locator(".game-card")).to_have_count(1)
    check_access(page)

    page.goto("/leaderboard/?pool=ladder")
    expect(page.locator("tr.me")).to_contain_text(me)
    check_access(page)

    page.goto(f"/players/{rival}/")
    check_access(page)
    challenge = page.get_by_role("link", name="Challenge")
    expect(challenge).to_have_attribute("href", f"/?challenge={rival}")
    page.get_by_role("button", name="Block").click()
    page.get_by_role("dialog").get_by_role("button", name="Block").click()
    expect(page.get_by_text(f"You have blocked {rival}")).to_be_visible()
    expect(challenge).to_have_count(0)

    page.goto("/blocked/")
    page.get_by_role("button", name=f"Unblock {rival}").click()
    expect(page.get_by_text("You have blocked nobody")).to_be_visible()
