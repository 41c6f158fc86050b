"""Check for a message by its key. A key that the catalogue lacks fails, so no rewording mutes a test."""

import re
from functools import cache

from babel.messages.pofile import read_po

from bot import create_bot
from bot.language.__main__ import TEMPLATE


@cache
def catalogue():
    with TEMPLATE.open("rb") as file:
        messages = [message.id for message in read_po(file) if message.id]
    return {form for each in messages for form in ((each,) if isinstance(each, str) else each)}


def key(english):
    assert english in catalogue(), f"{english!r} is no message's key"
    return english


def says(text, english, **values):
    """Say whether some text holds a message. Arguments that are not given may be anything."""
    parts = re.split(r"\{(\w+)\}", key(english))
    assert values.keys() <= set(parts[1::2])
    parts[::2] = map(re.escape, parts[::2])
    parts[1::2] = [re.escape(str(values[name])) if name in values else ".+" for name in parts[1::2]]
    return bool(re.search("".join(parts), text))


@cache
def commands():
    """The bot's slash commands. Building the client opens no file."""
    return create_bot({"CARDNIGHT_DATA_DIR": "unused"}).tree.get_commands()
