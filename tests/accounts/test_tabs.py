"""Double clicks, Back, and tabs that outlive their login."""

from playwright.sync_api import expect

from tests.browser import steps
from tests.cast import PASSWORD


def log_in(page, name):
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    with page.expect_navigation():
        steps.press(page, "Log in")


def from_the_header(page, link):
    steps.press(page, "Account")
    page.locator("#account-menu").get_by_role("link", name=link).click()


def log_out(page):
    page.goto("/accounts/logout/")
    with page.expect_navigation():
        steps.press(page, "Log out")


def test_a_form_is_sent_once_and_works_again_after_back(page):
    steps.sign_up(page)
    page.goto("/accounts/email/")
    page.evaluate("""addEventListener("submit", (event) => {
        sessionStorage.sent = Number(sessionStorage.sent ?? 0) + !event.defaultPrevented;
    })""")
    for address in ("one@example.com", "two@example.com"):
        page.get_by_label("Email", exact=True).fill(address)
        page.get_by_label("Your password").fill(PASSWORD)
        steps.button(page, "Save").evaluate("(save) => { save.click(); save.click(); }")
        expect(page.get_by_text(address)).to_be_visible()
        assert page.evaluate("sessionStorage.sent") == "1"
        page.go_back()


def test_a_login_returns_to_a_game_that_began_without_a_load(page):
    page.goto("/")
    steps.play(page, 4)
    game = steps.game_id(page)
    from_the_header(page, "Sign up")
    page.locator("main").get_by_role("link", name="Log in").click()
    log_in(page, "carol")
    assert steps.game_id(page) == game
    expect(steps.marks(page, "X")).to_have_count(1)


def test_a_tab_asks_to_log_in_and_carries_on_once_its_player_is_back(new_page):
    page = new_page("carol")
    page.goto("/history/")
    tab = page.context.new_page()
    log_out(tab)
    expect(page.get_by_role("dialog")).to_contain_text("Log in to carry on")
    tab.goto("/accounts/login/")
    log_in(tab, "bob")
    expect(page.get_by_role("dialog")).to_contain_text("this browser is now bob")
    page.get_by_role("dialog").get_by_role("link", name="Log in").click()
    steps.press(page, "Log out")
    expect(tab.get_by_role("dialog")).to_contain_text("opened as bob")
    log_in(page, "carol")
    assert page.url.endswith("/history/")


def test_a_choice_is_not_called_saved_when_the_login_ended_unnoticed(new_page):
    page = new_page("carol")
    page.goto("/accounts/settings/")
    page.context.clear_cookies()
    with page.expect_response("**/api/v1/preferences") as reply:
        page.get_by_label("Dark").click()
    assert reply.value.status == 401
    expect(page.get_by_role("dialog")).to_contain_text("Your login has ended")
    expect(page.get_by_text("Saved.", exact=True)).to_have_count(0)
    steps.press(page, "Not now")
    expect(page.locator("main").get_by_role("link", name="Log in")).to_be_visible()


def test_a_guests_game_goes_on_when_they_sign_up_in_another_tab(page):
    steps.same_device(page)
    steps.play(page, 4)
    steps.game_id(page)
    name = steps.sign_up(page.context.new_page())
    expect(page.locator(".account-name")).to_have_text(name)
    steps.play(page, 0)
    expect(steps.marks(page, "O")).to_have_count(1)


def test_back_shows_the_theme_that_was_chosen_since(page):
    page.goto("/leaderboard/")
    from_the_header(page, "Settings")
    page.get_by_label("Dark").click()
    expect(page.get_by_text("Saved.", exact=True)).to_be_visible()
    page.go_back()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    with page.expect_navigation():  # as in a browser that kept the page alive
        page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
