"""Keeps secrets out of the log, and players' text from posing as a line of it."""

import logging
import re

SECRETS = re.compile(
    r"""
      (?<=/password/reset/key/) \S+
    | (?<=/confirm-email/) \S+
    | (?<=bearer\s) \S+
    | (?<=://) [^\s/@]* : [^\s/]* (?=@)
    | (?<=token=) [^\s&]+
    | (?<=password=) [^\s&]+
    """,
    re.VERBOSE | re.IGNORECASE,
)
CONTROL_CHARACTERS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029]")


class SafeFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        text = SECRETS.sub("[hidden]", super().format(record))
        text = CONTROL_CHARACTERS.sub(lambda found: ascii(found[0])[1:-1], text)
        return text.replace("\n", "\n    ")
