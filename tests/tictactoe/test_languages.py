import re

import pytest
from django.template.loader import render_to_string
from django.utils import translation

from tests.browser.proofreading import ENGLISH_WORD
from tests.made_up.language import CODE, translate
from tictactoe import extraction, languages

pytestmark = pytest.mark.django_db

CALL = re.compile(r"(?<!function )(?<![\w.])[np]?gettext\(")


@pytest.fixture
def made_up(settings, made_up_locale):
    settings.LANGUAGES = [("en", "English"), (CODE, "Made-up"), ("ar", "Arabic")]
    settings.LOCALE_PATHS = [made_up_locale]
    yield
    translation.deactivate()


def page_in(client, language):
    return client.get("/accounts/login/", headers={"Accept-Language": language}).text


def test_every_call_in_a_script_is_extracted():
    """Babel passes over a call inside another, and one whose sentence is not a literal."""
    for path in extraction.sources("djangojs"):
        code = re.sub(r"/\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
        assert len(CALL.findall(code)) == len(list(extraction.found_in(path))), path


def test_the_engines_sentences_are_extracted(tmp_path):
    source = tmp_path / "rules.py"
    source.write_text('Text("{a} won", a=1), plural("a move", "{count} moves", 2)')
    found = [message for _, message, _, _ in extraction.found_in(source)]
    assert found == ["{a} won", ("a move", "{count} moves")]


def test_the_made_up_language_is_longer_and_keeps_placeholders_and_markup():
    text = '<a href="%(url)s">Hello</a>&nbsp;{name} %s %(count)d'
    assert translate(text) == text.replace("Hello", "Ĥéĺĺóĥé")


def test_an_english_page_waits_for_no_catalogue(client, made_up):
    page = page_in(client, "en")
    assert '<html lang="en" dir="ltr"' in page
    assert "/languages/" not in page


def test_a_page_loads_its_own_catalogue_before_its_modules(client, made_up):
    page = page_in(client, CODE)
    assert re.findall(r'<script defer src="(.*?)"', page) == [languages.catalogue_url(CODE)]
    assert page.index("<script defer") < page.index('<script type="module"')
    assert '<html lang="ar" dir="rtl"' in page_in(client, "ar")


def test_a_catalogue_depends_only_on_its_address_and_is_kept_for_ever(client, made_up):
    url = languages.catalogue_url(CODE)
    reply = client.get(url, headers={"Accept-Language": "en"})
    assert '"Your turn"' in reply.text
    assert '"Tomorrow"' not in reply.text  # the admin's
    assert "immutable" in reply["Cache-Control"]
    assert not reply.cookies
    assert client.get(url.replace(f"{CODE}.js", "fr.js")).status_code == 404
    assert client.get(f"/languages/old/{CODE}.js").status_code == 404


def test_the_manifest_and_the_mail_are_translated(client, made_up):
    manifest = client.get("/manifest.webmanifest", headers={"Accept-Language": CODE}).json()
    assert manifest["lang"] == CODE
    texts = [manifest[field] for field in ("name", "short_name", "description")]
    with translation.override(CODE):
        for part in ("subject", "message"):
            texts.append(render_to_string(f"account/email/password_reset_key_{part}.txt"))
        texts.append(render_to_string("account/messages/password_changed.txt"))
    assert not ENGLISH_WORD.findall(" ".join(texts))
