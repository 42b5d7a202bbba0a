"""Fixtures that drive the Chromium or Chrome installed on this machine."""

import asyncio
import os
import shutil
import warnings

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.cast import PASSWORD
from tests.server import cookie

BROWSERS = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
]
NO_BROWSER = "Browser tests need Chromium or Chrome on PATH, and there is none."
PATIENCE_MS = 20_000

# Pages are laid out in the widest common font, whichever others this machine has.
WIDE_FONT = '"DejaVu Sans", Verdana'
NO_FONT = "Browser tests need DejaVu Sans or Verdana to show that layouts hold, and have neither."
USE_WIDE_FONT = f"""{{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(':root {{ --font: {WIDE_FONT}, sans-serif !important }}');
    document.adoptedStyleSheets = [sheet];
}}"""
HAS_FONT = """(font) => {
    const pen = document.createElement("canvas").getContext("2d");
    pen.font = `20px ${font}, monospace`;
    return pen.measureText("i").width < pen.measureText("m").width;
}"""
# Hinting would make the width of text depend on the machine's font settings.
FLAGS = ["--disable-gpu", "--disable-quic", "--font-render-hinting=none"]
# Dates and numbers must not depend on the machine either.
PLACE = {"locale": "en-US", "timezone_id": "UTC"}


@pytest.fixture(scope="session")
def chromium():
    """The browser, and the event loop that Playwright leaves marked as running in this thread.

    That mark stops Django's ORM and async tests, so it is set only during a browser test.
    """
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        check_font(browser)
        loop = asyncio.get_running_loop()
        asyncio._set_running_loop(None)
        yield browser, loop
        asyncio._set_running_loop(loop)
        browser.close()


@pytest.fixture
def browser(chromium):
    browser, loop = chromium
    asyncio._set_running_loop(loop)
    yield browser
    for context in browser.contexts:
        context.close()
    asyncio._set_running_loop(None)


@pytest.fixture
def new_page(server, browser):
    """Opens a page with its own cookies. An uncaught JavaScript error fails the test."""
    errors = []

    def open_page(user=None, **options):
        # Once a service worker has taken over, a test's routes no longer see the page's requests.
        defaults = {"base_url": server.url, "service_workers": "block", **PLACE}
        context = browser.new_context(**defaults | options)
        context.add_init_script(USE_WIDE_FONT)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: errors.append(event.error))
        if user:
            log_in(context, user)
        return context.new_page()

    yield open_page
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()


def check_font(browser):
    with browser.new_page() as page:
        if not page.evaluate(HAS_FONT, WIDE_FONT):
            (pytest.fail if os.environ.get("CI") else warnings.warn)(NO_FONT)


def csrf_token(context):
    return cookie({each["name"]: each["value"] for each in context.cookies()}, "csrftoken")


def log_in(context, name):
    context.request.get("/accounts/login/")
    token = csrf_token(context)
    form = {"login": name, "password": PASSWORD, "csrfmiddlewaretoken": token}
    reply = context.request.post("/accounts/login/", form=form, max_redirects=0)
    assert reply.status == 302, f"{name} could not log in"
