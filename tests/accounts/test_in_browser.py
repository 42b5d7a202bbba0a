from playwright.sync_api import expect

from tests.cast import PASSWORD


def choose(page, control):
    with page.expect_response("**/api/v1/preferences"):
        control.click()


def own_x(page):
    return page.evaluate("getComputedStyle(document.documentElement).getPropertyValue('--own-x')")


def test_preferences_apply_at_once_follow_the_account_and_need_no_script_to_show(page, new_page):
    page.goto("/accounts/settings/")
    choose(page, page.get_by_label("Dark"))
    choose(page, page.get_by_label("Neon"))
    choose(page, page.get_by_role("group", name="Colour of X").get_by_label("Green"))
    choose(page, page.get_by_label("Tap to confirm"))
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    assert own_x(page) == "#2f9e44"

    page.goto("/accounts/signup/?next=/accounts/settings/")
    page.get_by_label("Name").fill("painter")
    for field in page.get_by_label("Password").all():
        field.fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    expect(page.get_by_text("follow you to any device")).to_be_visible()

    phone = new_page("painter", java_script_enabled=False)
    phone.goto("/accounts/settings/")
    expect(phone.locator("html")).to_have_css("color-scheme", "dark")
    expect(phone.get_by_label("Neon")).to_be_checked()
    expect(phone.get_by_label("Tap to confirm")).to_be_checked()
    assert own_x(phone) == "#2f9e44"

    choose(page, page.get_by_label("Usual colour for X"))
    assert own_x(page) == ""


def test_a_choice_that_cannot_be_saved_says_so_and_goes_with_the_next(page):
    page.goto("/accounts/settings/")
    page.route("**/api/v1/preferences", lambda route: route.abort(), times=1)
    page.get_by_label("Dark").click()
    expect(page.get_by_text("could not be saved")).to_be_visible()
    choose(page, page.get_by_label("Lines"))
    page.reload()
    expect(page.get_by_label("Dark")).to_be_checked()


def test_reloading_after_a_new_token_neither_shows_it_nor_makes_another(new_page):
    page = new_page("carol")
    page.goto("/accounts/tokens/")
    page.get_by_label("Name of the new token").fill("reloaded")
    page.get_by_role("button", name="Create token").click()
    expect(page.locator("#secret")).to_be_focused()
    page.reload()
    expect(page.locator("#secret")).to_have_count(0)
    expect(page.get_by_label("Revoke reloaded")).to_have_count(1)


def test_offline_there_is_a_styled_page_and_nothing_of_the_players_is_cached(new_page):
    page = new_page("alice", service_workers="allow")
    page.goto("/accounts/settings/")
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    page.reload()
    cached = page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys()).join());
        const entry = async (key) => [key.url, await (await cache.match(key)).text()];
        return Promise.all((await cache.keys()).map(entry));
    }""")
    assert cached
    for url, text in cached:
        assert url.endswith(("/offline/", ".css?offline", ".svg?offline"))
        assert "alice" not in text

    page.context.set_offline(True)
    page.goto("/accounts/tokens/")
    expect(page.get_by_role("heading")).to_have_text("You are offline")
    expect(page.locator("main")).to_have_css("text-align", "center")
    page.context.set_offline(False)
    page.get_by_role("link", name="Try again").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("API tokens")


def test_chromium_takes_the_manifest_and_its_icons(page):
    page.goto("/accounts/login/")
    report = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert report["errors"] == []
    icons = page.request.get(report["url"]).json()["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    assert all(page.request.get(icon["src"]).ok for icon in icons)
