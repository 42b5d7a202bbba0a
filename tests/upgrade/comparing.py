"""What an upgrade must keep, and the changes that are meant.

A migration or a change of the API that alters anything else on purpose states it here.
"""

RENAMED_MODELS = {"tally": "statistic"}
RENAMED_TABLES = {"games_tally": "games_statistic"}
RENAMED_COLUMNS = {"games_seek": {"wish": "setup"}}

# Answers that are meant to differ, by what `lost_answers` says of them.
MEANT = {
    "A banned player is not named, and cannot be answered": (
        "was 'mallory', and is 'Anonymous'",
        "games[23].players.X.kind was 'account', and is 'deleted'",
        "4466xsiij3awn2 .json.players.X.kind was 'account', and is 'deleted'",
        "4466xsiij3awn2 .json.can has lost react",
        "4466xsiij3awn2 .json.can has lost rematch",
        "4466xsiij3awn2 .json.can has lost reset_tally",
    ),
    "A deleted player is sent no reactions or offers": (
        "l4tcngfqbrtet4 .json.can has lost react",
        "l4tcngfqbrtet4 .json.can has lost reset_tally",
    ),
    "A voided game is not rated": (
        "alice: GET /accounts/data/ .json.games[24].rated was True, and is False",
        "carol: GET /accounts/data/ .json.games[13].rated was True, and is False",
        "carol: GET /api/v1/history .json.games[4].rated was True, and is False",
        "pt6f2b5yuz4rfm .json.rated was True, and is False",
        "pt6f2b5yuz4rfm .json.unrated was None, and is 'An admin has voided this game.'",
    ),
    "An offer that was declined is not on offer": ("nrb5djrr3k55wp .json.can has lost draw",),
    "The tally counts a game that was played on after an undo": (
        "bkn6lkpartyrl7/actions .json.tally.X was 1, and is 2",
    ),
}
# A variant's note is now worded for its reader, from the events since their last move.
REWORDED = ".cues.note "

# The Learner's progress has a new measure, and the old one's points are stored but not plotted.
MEASURED_ANEW = ("/api/v1/learner .json.curve", "/api/v1/learner .json.trained")

# A running server rewrites this.
HEARTBEAT = "games_pulse"
# Django's own lists of the models, which name them in words.
MODEL_LISTS = ("django_content_type", "auth_permission")

# The wording of a refusal, the state of the process, and a date that `make_recent` moves.
UNSTABLE_FIELDS = ("message", "warming_up", "last_seen")
# A clock that was running runs on during the test.
CLOCK_SLACK = 300


def lost_rows(before, after):
    """A sentence for each table, row or value that is gone or changed. More may be added."""
    expected = {
        RENAMED_TABLES.get(table, table): with_columns_renamed(rows, RENAMED_COLUMNS.get(table, {}))
        for table, rows in before.items()
        if table != HEARTBEAT
    }
    return list(differences(with_models_renamed(expected), with_models_renamed(after), "database"))


def with_columns_renamed(rows, names):
    return {
        key: {names.get(column, column): value for column, value in row.items()}
        for key, row in rows.items()
    }


def with_models_renamed(tables):
    def renamed(value):
        for old, new in RENAMED_MODELS.items():
            value = value.replace(old, new) if isinstance(value, str) else value
        return value

    return tables | {
        table: {
            key: {column: renamed(value) for column, value in row.items()}
            for key, row in tables[table].items()
        }
        for table in MODEL_LISTS
    }


def answer_in(reply):
    """All of a reply that should last. Pages are redesigned, so only their status counts."""
    is_json = reply.headers.get("Content-Type", "").startswith("application/json")
    body = reply.json(object_hook=without_unstable_fields) if is_json else None
    return {"status": reply.status_code, "json": body}


def without_unstable_fields(fields):
    return {name: value for name, value in fields.items() if name not in UNSTABLE_FIELDS}


def lost_answers(recorded, answers):
    """A sentence for each part of an answer that is gone or changed.

    Fields may be added, and so may entries of `can`.
    """
    meant = tuple(ending for endings in MEANT.values() for ending in endings)
    return [
        difference
        for then, now in zip(recorded, answers, strict=True)
        for difference in differences(
            then["answer"], now, "{who}: {method} {path} ".format_map(then)
        )
        if not difference.endswith(meant)
        and not any(part in difference for part in (REWORDED, *MEASURED_ANEW))
    ]


def differences(old, new, where):
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from differences(value, new[key], f"{where}.{key}")
            else:
                yield f"{where}.{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and where.endswith(".can"):
        yield from (f"{where} has lost {entry}" for entry in old if entry not in new)
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{where}[{index}]")
    elif old != new and not has_only_run_on(old, new, where):
        yield f"{where} was {old!r}, and is {new!r}"


def has_only_run_on(old, new, where):
    is_clock = where.endswith((".clock.X", ".clock.O", ".countdown"))
    return is_clock and None not in (old, new) and abs(old - new) < CLOCK_SLACK
