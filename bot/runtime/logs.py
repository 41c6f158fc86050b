"""Log to standard error, with every secret blanked out."""

import logging
import os
import re
import sys
import threading
from collections import deque
from collections.abc import Collection, Iterable

BLANK = "[secret]"
_SHORTEST_SECRET = 8
"""A shorter secret may be an ordinary word. Blanking that everywhere would reveal it, and garble the log."""
_SHAPES = re.compile(
    r"""
      (?P<route> /(?:webhooks|interactions)/\d+/ ) [^/?\s'"]+   # an interaction's token in a URL
    | (?P<user> ://[^:/\s]*: ) \S+ (?=@)                        # a password in a URL
    | (?P<option> password= ) [^&\s]+
    | aW50ZXJhY3Rpb246 [\w=-]+                                  # "interaction:" in base64: a token by itself
    | (?<![\w-]) [\w-]{23,}\.[\w-]{6}\.[\w-]{27,}               # a bot's token
    | \b [0-9a-f]{64} \b                                        # a seed
    """,
    re.VERBOSE,
)


class RedactingFormatter(logging.Formatter):
    """Works on the finished text, so that it covers tracebacks and other libraries' messages too."""

    def __init__(self, layout: str, secrets: Iterable[str]) -> None:
        super().__init__(layout, "%Y-%m-%d %H:%M:%S")
        self._secrets = [secret for secret in secrets if len(secret) >= _SHORTEST_SECRET]

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for secret in self._secrets:
            text = text.replace(secret, BLANK)
        return _SHAPES.sub(lambda m: (m["route"] or m["user"] or m["option"] or "") + BLANK, text)


class RecentErrors(logging.Handler):
    """Keeps the first line of each of the latest errors."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.lines: deque[str] = deque(maxlen=5)

    def emit(self, record: logging.LogRecord) -> None:
        self.lines.append(self.format(record).partition("\n")[0][:300])


recent_errors = RecentErrors()


def start_logging(secrets: Collection[str]) -> None:
    """Send logs, warnings and uncaught exceptions through one redacting handler."""
    clock = "" if "JOURNAL_STREAM" in os.environ else "%(asctime)s "  # journald adds the time itself.
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(f"{clock}%(levelname)s %(name)s: %(message)s", secrets))
    recent_errors.setFormatter(RedactingFormatter("%(asctime)s %(message)s", secrets))
    logging.basicConfig(level=logging.INFO, handlers=[handler, recent_errors], force=True)
    logging.captureWarnings(True)
    logging.getLogger("alembic").setLevel(logging.WARNING)
    logging.getLogger("discord.client").addFilter(_tidy)
    crashes = logging.getLogger("bot")
    sys.excepthook = lambda *info: crashes.critical("The bot crashed", exc_info=info)
    threading.excepthook = lambda info: crashes.error("A thread crashed", exc_info=info.exc_value)


def _tidy(record: logging.LogRecord) -> bool:
    """Drop discord.py's warnings about voice, and tell a lost connection in one line."""
    message = record.getMessage()
    if message.startswith("Attempting a reconnect") and record.exc_info:
        error = record.exc_info[1]
        record.msg, record.args = "%s (%s)", (message, str(error) or type(error).__name__)
        record.exc_info = None
    return "voice will NOT be supported" not in message
