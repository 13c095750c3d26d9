"""Logging that cannot give a token or an order away."""

import logging
import re

from bot.config import Settings

# An interaction's token is in the address of every reply to it.
_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")
# pydantic's errors quote what they refused, and that may be a draft.
_REFUSED_VALUE = re.compile(r"input_value=.*(?=, input_type=)")


class _Redacting(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record).replace(self._token, "[token]")
        line = _REFUSED_VALUE.sub("input_value=[hidden]", line)
        return _INTERACTION_TOKEN.sub(r"\1[token]", line)


def configure(settings: Settings, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    # The libraries never go below info: their debug lines hold whole payloads, drafts included.
    logging.basicConfig(level=max(level, logging.INFO), handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
