"""Events reach each viewer in the state, so a reload shows what the socket did."""

import pytest

from games.core.present import replay_for, state_for
from tests import plays

pytestmark = pytest.mark.usefixtures("committed_database")


def test_each_viewer_gets_their_own_note_and_events(alice, bob):
    state = plays.stored(plays.play(plays.online(alice, bob, variant="blind"), 0, 1, 0, 2))
    cues = [state_for(state, pk)["cues"] for pk in (alice.pk, bob.pk, None)]
    assert [each["note"] for each in cues] == [
        "You hit a taken cell: miss 1 of 3.",
        "Only the last mark shows during play.",
        "X hit a taken cell: miss 1 of 3.",
    ]
    assert cues[0]["events"] == [
        {"ply": 3, "kind": "miss", "side": "X", "cells": (0,), "text": cues[0]["note"]}
    ]


def test_at_one_device_nobody_is_you(alice):
    state = plays.play(plays.create(alice, "local", variant="blind"), 0, 0)
    assert state_for(state, alice.pk)["cues"]["note"] == "O hit a taken cell: miss 1 of 3."


def test_a_frame_of_a_replay_has_only_its_own_events(alice):
    state = plays.play(plays.create(alice, "local", variant="decay"), 0, 4, 1, 2, 6, 3, 5, 8)
    frames = replay_for(state, alice.pk)["frames"]
    assert [frame["cues"].get("note") for frame in frames[-3:]] == [
        None,
        "X’s oldest mark has gone.",
        "O’s oldest mark has gone.",
    ]
