import logging

import pytest

from tictactoe.logs import SafeFormatter


def logged(text):
    error = ValueError(text)
    record = logging.LogRecord("site", logging.ERROR, "", 0, text, (), (ValueError, error, None))
    return SafeFormatter().format(record)


@pytest.mark.parametrize(
    "text",
    [
        "Failed: /accounts/password/reset/key/1-hunter2/",
        "Failed: /accounts/confirm-email/hunter2/",
        "Failed: Authorization: Bearer hunter2",
        "Failed: redis://:hunter2@localhost",
        "Failed: /ws/lobby/?token=hunter2",
        "Failed: host=localhost password=hunter2",
    ],
)
def test_a_secret_is_hidden_in_the_message_and_the_traceback(text):
    assert "hunter2" not in logged(text)
    assert logged(text).count("Failed") == 2


def test_text_cannot_start_a_line_or_steer_the_terminal():
    first, *rest = logged("name\nERROR forged\r\x1b[2J").splitlines()
    assert first == "name"
    assert all(line.startswith("    ") and line.isprintable() for line in rest)
