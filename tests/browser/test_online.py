from playwright.sync_api import expect

from tests.browser.steps import (
    Wire,
    against_a_rival,
    button,
    game_id,
    headline,
    marks,
    online_game,
    play,
    press,
    take_turns,
    until,
)


def test_offers_reactions_and_a_rematch(new_page):
    x, o = new_page(), new_page()
    game = online_game(x, o)
    take_turns(x, o, 0, 4, 8)
    press(x, "Take back")
    expect(o.locator("#detail")).to_have_text("Your opponent asks for a takeback.")
    press(o, "Accept")
    expect(marks(x, "X")).to_have_count(1)
    press(o, "Offer draw")
    press(x, "Decline")
    expect(o.locator("#toasts")).to_have_text("Your offer was declined.")

    press(o, "React")
    o.get_by_label("Mute reactions").check()
    press(o, "Oops")
    expect(x.locator("#announcer")).to_contain_text("says: Oops")
    press(x, "React")
    press(x, "Thanks")
    expect(x.locator("#announcer")).to_contain_text("says: Thanks")

    press(o, "Resign")
    o.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(o.locator("#detail")).to_have_text("You resigned.")
    expect(o.locator("#announcer")).not_to_contain_text("says: Thanks")
    press(x, "Rematch")
    press(o, "Accept")
    expect(headline(o)).to_have_text("Your turn")
    expect(x.locator("#tally dd")).to_have_text(["0", "0", "1"])
    assert game_id(x) == game_id(o) != game


def test_the_clock_is_right_despite_a_wrong_date_and_missed_ticks(new_page, server):
    x = new_page()
    x.clock.install(time="1999-01-01")
    rival = against_a_rival(x, server, clock={"initial": 600})
    expect(x.locator("#countdown")).to_be_visible()
    play(x, 0)
    rival.play(4)
    mine = x.get_by_role("timer", name="X’s clock")
    expect(mine).to_contain_text("9:")
    x.clock.fast_forward(5 * 60_000)  # each timer fires once, as in a background tab
    expect(mine).to_contain_text("4:")
    expect(x.get_by_role("timer", name="O’s clock")).to_have_text("10:00")


def test_a_player_who_leaves_starts_a_countdown_and_coming_back_ends_it(new_page):
    x, o = new_page(), new_page()
    x.clock.install()
    online_game(x, o, clock={"initial": 600, "increment": 0})
    take_turns(x, o, 0, 4)
    expect(marks(x, "O")).to_have_count(1)
    o.goto("about:blank")
    expect(x.locator("#detail")).to_contain_text("Claim the win in")
    x.clock.fast_forward(31_000)
    expect(button(x, "Claim the win")).to_be_visible()
    o.go_back()
    expect(button(x, "Claim the win")).to_be_hidden()


def test_closing_one_of_two_tabs_starts_no_countdown(new_page):
    x, o = new_page(), new_page()
    wire = Wire(x)
    reports = []

    def note_presence(message):
        if message["type"] == "presence":
            reports.append(message)
        return message

    wire.down = note_presence
    online_game(x, o, clock={"initial": 600, "increment": 0})
    take_turns(x, o, 0, 4)
    until(x, lambda: reports and reports[-1]["O"])
    reports.clear()
    tab = o.context.new_page()
    tab.goto(o.url)
    until(x, lambda: reports)
    reports.clear()
    o.close()
    until(x, lambda: reports)
    assert (reports[-1]["O"], reports[-1]["claim_in"]) == (True, None)
    take_turns(x, tab, 1, 5)
    expect(marks(x, "O")).to_have_count(2)
    expect(x.locator("#detail")).to_be_empty()
