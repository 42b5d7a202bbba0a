"""What happens in a variant is shown, stays, and is spoken once."""

import re
from itertools import count, pairwise

from playwright.sync_api import expect

from tests.browser.steps import (
    PHONE,
    Wire,
    against_a_rival,
    api,
    cell,
    game_id,
    headline,
    play,
    press,
    stored,
    until,
)

CAUGHT = "O caught your cheat, and it is undone."
HONEST = "O moved twice: two new marks are honest."
WATCH_DETAIL = """() => {
    const detail = document.querySelector("#detail");
    window.details = [];
    const note = () => details.push([detail.textContent, performance.now()]);
    new MutationObserver(note).observe(detail, { childList: true });
}"""
WATCH_ANIMATIONS = """() => {
    window.animations = [];
    addEventListener("animationstart", (event) => animations.push(event.animationName));
}"""


def open_game(page, **spec):
    page.goto(f"/games/{api(page, '/games', {'opponent': 'local', **spec})['id']}/")


def move(page, number, **more):
    action = {"type": "move", "cell": number, "version": stored(page)["version"], **more}
    return api(page, f"/games/{game_id(page)}/actions", action)


def places(page):
    return [page.locator(part).bounding_box() for part in ("#board", "#status", "#controls")]


def as_the_computer(message):
    return message | {"thinking": message["turn"] == "O"} if "turn" in message else message


def test_a_caught_cheat_is_shown_step_by_step_and_stays_until_the_next_move(new_page, server):
    page = new_page(viewport=PHONE)
    wire = Wire(page)
    rival = against_a_rival(page, server, variant="cheater", size=9, win_length=9)
    for number in count(0, 2):
        if "cheat" in stored(page)["can"]:
            break
        move(page, number)
        rival.play(number + 1)
    expect(page.get_by_role("button", name="Cheat", exact=True)).to_be_visible()
    before = places(page)

    # The three replies arrive together, as the computer's do.
    held = []
    wire.down = lambda message: held.append(as_the_computer(message))
    move(page, 76, cheat=77)
    rival.act("call")
    rival.play(78)
    rival.play(79)
    last = stored(page)["version"]
    until(page, lambda: any(message.get("version") == last for message in held))
    page.evaluate(WATCH_DETAIL)
    for message in held:
        wire.send_down(message)
    wire.mend()

    expect(page.locator("#detail.event")).to_have_text(f"{CAUGHT} {HONEST}")
    steps = page.evaluate("details")
    assert [text for text, _at in steps[:2]] == [CAUGHT, f"{CAUGHT} O has one more move."]
    assert all(later - at > 900 for (_, at), (_, later) in pairwise(steps))
    spoken = page.get_by_role("log").inner_text()
    assert (spoken.count(CAUGHT), spoken.count(HONEST)) == (1, 1)
    assert "At row 9, column 6: empty." in spoken
    assert places(page) == before
    expect(page.locator("#controls")).to_be_in_viewport(ratio=1)

    page.reload()
    expect(page.locator("#detail")).to_have_text(f"{CAUGHT} {HONEST}")
    expect(cell(page, 77)).to_have_attribute("data-event", "caught")
    play(page, 80)
    expect(page.locator("#detail")).to_contain_text("Watch the board")
    expect(cell(page, 77)).to_have_attribute("data-event", "")


def test_a_miss_stays_although_the_computer_answers_at_once(page):
    open_game(page, opponent="medium", variant="blind")
    play(page, 0)
    expect(page.locator("#board .o.last")).to_be_visible()
    play(page, 0)
    expect(page.locator("#detail")).to_contain_text("You hit a taken cell: miss 1 of 3.")
    expect(headline(page)).to_have_text("Your turn")
    expect(page.locator("#detail")).to_contain_text("You hit a taken cell")
    assert page.get_by_role("log").inner_text().count("You hit a taken cell") == 1


def test_an_undo_does_not_announce_old_events(page):
    open_game(page, variant="decay")
    play(page, 0, 4, 1, 2, 6, 3, 5, 8)
    expect(page.locator("#detail")).to_have_text("O’s oldest mark has gone.")
    press(page, "Undo")
    expect(page.locator("#detail")).to_have_text("X’s oldest mark has gone.")
    expect(page.get_by_role("log").locator("p").last).to_have_text("Move taken back. O to move.")


def test_a_strike_is_animated_unless_motion_is_reduced(new_page):
    page = new_page(reduced_motion="no-preference")
    open_game(page, variant="sabotage")
    page.evaluate(WATCH_ANIMATIONS)
    for _ in range(5):
        page.locator("#board .legal:not(.warning)").first.click()
    struck = page.locator("#board :is([data-event=bomb], [data-event=frost])").first
    expect(struck).to_be_visible()
    page.wait_for_function("() => animations.includes('blast') || animations.includes('freeze')")

    page.emulate_media(reduced_motion="reduce")
    page.reload()
    expect(struck).to_be_visible()
    assert page.evaluate("document.getAnimations().length") == 0


def test_the_goal_tells_each_side_the_length_that_it_needs(page):
    for spec, goal in [
        ({"opponent": "easy", "seat": "O"}, "You need 4 in a row, X needs 5"),
        ({"opponent": "easy"}, "You need 5 in a row, O needs 4"),
        ({}, "X needs 5 in a row, O needs 4"),
    ]:
        open_game(page, variant="unfair", options={"edge": "line"}, **spec)
        expect(page.locator("#goal")).to_have_text(goal)


def test_the_rules_are_reached_at_the_variant_on_show(page):
    link = page.get_by_role("link", name="Read the rules")
    page.goto("/")
    page.locator("#modes [value=decay]").click()
    expect(link).to_have_attribute("href", re.compile("/rules/#decay$"))
    open_game(page, variant="ultimate")
    link.click()
    expect(page.locator("#ultimate h2")).to_be_in_viewport()
    expect(page.locator("#ultimate .board-drawn")).to_have_count(1)
    expect(page.locator(".board:empty")).to_have_count(0)
