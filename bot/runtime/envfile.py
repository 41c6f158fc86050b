"""Read and change the `.env` file in the current folder."""

import os
import re
from contextlib import suppress
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values
from dotenv.parser import parse_stream

from bot.runtime.errors import UserError
from bot.runtime.privatefiles import replacing
from bot.runtime.textfiles import read_text

ENV_FILE = Path(".env")


def read_env() -> dict[str, str]:
    """Give the values that are not empty, with `${NAME}` expanded, by their names in capitals."""
    text, known = _text(), set(os.environ)
    # dotenv would skip a line that it cannot read, and expand an unknown name to nothing.
    for name, value, (source, start), failed in parse_stream(StringIO(text)):
        line = start + source.removesuffix(source.lstrip()).count("\n")
        if failed or (name and (value is None or not re.fullmatch(r"[\w.-]+", name))):
            raise UserError(f"Line {line} of {ENV_FILE} is not of the form NAME=value.")
        if not known.issuperset(re.findall(r"\$\{([^}:]*)\}", value or "")):
            raise UserError(f"{name}, on line {line} of {ENV_FILE}, uses a ${{NAME}} that is not yet set.")
        known.add(name or "")
    return {name.upper(): value for name, value in dotenv_values(stream=StringIO(text)).items() if value}


def misnamed() -> str:
    """Tell of a file that was meant to be `.env`. Editors add an ending, and Windows hides it."""
    with suppress(OSError):
        for path in sorted(Path.cwd().iterdir()):
            alike = re.fullmatch(r"(?i)\.?env(\.(env|txt|rtf))* *", path.name) and path.is_file()
            if alike and not (ENV_FILE.exists() and path.samefile(ENV_FILE)):
                return f"The bot does not read {path.name!r}. Name that file exactly {ENV_FILE}."
    return ""


def save_token(token: str) -> None:
    """Put the token in `.env`, keep its other lines, and make the file private."""
    lines = parse_stream(StringIO(_text()))
    others = "".join(line.original.string for line in lines if (line.key or "").upper() != "DISCORD_TOKEN")
    with replacing(ENV_FILE) as scratch:
        scratch.write_text(f"{others.rstrip()}\nDISCORD_TOKEN={token}\n".lstrip(), encoding="utf-8")


def _text() -> str:
    # Unlike Path.is_file, this does not raise where the current folder is another user's.
    return read_text(ENV_FILE) if os.path.isfile(ENV_FILE) else ""  # noqa: PTH113
