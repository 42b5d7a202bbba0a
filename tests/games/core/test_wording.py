"""Each viewer gets a game's words in their own language, here a made-up one in capitals."""

import gettext
import pickle

import pytest
from django.utils import translation
from django.utils.translation import trans_real

from games.core.wording import translated
from games.engine import InvalidRules, Rules
from games.engine.text import plural
from tests import plays
from tests.games.sockets import running_site

LOUD = "eo"


class Capitals(gettext.NullTranslations):
    """It leaves placeholders alone, and has a plural rule of its own."""

    def gettext(self, message):
        parts = message.replace("}", "{").split("{")
        return "".join(f"{{{part}}}" if n % 2 else part.upper() for n, part in enumerate(parts))

    def ngettext(self, one, many, count):
        return self.gettext(one if count < 5 else many)

    def to_language(self):
        return LOUD


@pytest.fixture(autouse=True)
def loud_language(settings, monkeypatch):
    settings.LANGUAGES = [*settings.LANGUAGES, (LOUD, "Loud")]
    monkeypatch.setitem(trans_real._translations, LOUD, Capitals())
    yield
    translation.deactivate()


def test_the_engines_sentences_are_english_strings_that_can_be_translated():
    with pytest.raises(InvalidRules) as refusal:
        Rules(3, variant="unfair")
    message = pickle.loads(pickle.dumps(refusal.value.message))
    assert message == "The board size for Unfair must be 5, 6, 7, 8 or 9."
    with translation.override(LOUD):
        assert translated(message) == "THE BOARD SIZE FOR UNFAIR MUST BE 5, 6, 7, 8 OR 9."
        counts = [translated(plural("{count} mark", "{count} marks", n)) for n in (4, 5)]
    assert counts == ["4 MARK", "5 MARKS"]


@pytest.mark.usefixtures("committed_database")
async def test_players_and_spectators_of_one_game_each_get_their_own_language(alice, bob):
    async with running_site() as site:
        state = await site.casual_game(alice, bob, variant="blind")
        viewers = [(alice, LOUD), (bob, "en"), (None, LOUD), (None, "fi")]
        peers = [await site.watch(state, user, language=code) for user, code in viewers]
        await peers[0].say("move", cell=0, version=state.version)
        states = [await peer.hear("state", version=state.version + 1) for peer in peers]
        words = [(seen["title"], seen["unrated"], seen["cues"]["note"]) for seen in states]
        english = (
            "Blind 5×5, 4 in a row",
            "Fun modes are not rated.",
            "Only the last mark shows during play.",
        )
        assert words == [tuple(map(str.upper, english)), english] * 2
        await peers[0].say("move", cell=1, version=state.version + 1)
        assert (await peers[0].hear("error"))["message"] == "IT IS NOT YOUR TURN."


@pytest.mark.usefixtures("committed_database")
def test_a_refusal_from_the_writer_thread_is_in_the_callers_language(client, alice):
    client.force_login(alice)
    body = {"opponent": "friend", "challenge": "nobody"}
    messages = [
        client.post("/api/v1/games", body, "application/json", headers=headers).json()["message"]
        for headers in ({"Accept-Language": LOUD}, {})
    ]
    assert messages == ["NOBODY HERE HAS THAT NAME.", "Nobody here has that name."]
    game = plays.create(alice, "local", size=9).game.id
    state = client.get(f"/api/v1/games/{game}", headers={"Accept-Language": LOUD}).json()
    assert state["title"] == "9×9, 6 IN A ROW"
