"""Components' custom ids: `1:<table>:<prompt>:<action>[:<argument>]`. Posted buttons depend on it."""

import re
from typing import NamedTuple

_PATTERN = re.compile(r"1:([\w-]+):([0-9]{1,20}):([\w-]+)(?::(.*))?", re.ASCII | re.DOTALL)


class NotUnderstood(Exception):
    """A click that this release cannot read. It gets a fresh screen."""


class Ids(NamedTuple):
    """Makes the ids of one message. Components that belong to no table use "-"."""

    table: str = "-"
    prompt: int = 0
    """How far the seat's choices had got, as `Table.prompt` counts."""

    def __call__(self, action: str, *arguments: object) -> str:
        start, argument = f"1:{self.table}:{self.prompt}:{action}", " ".join(map(str, arguments)).strip()
        return f"{start}:{argument}" if argument else start


class Click(NamedTuple):
    """What an id says. It names a table, but never decides who may act there."""

    table: str
    prompt: int
    action: str
    argument: str

    def word(self, index: int) -> str:
        """Give one word of the argument, or nothing if it has too few."""
        return "".join(self.argument.split()[index : index + 1])


def number(word: str) -> int:
    """Read a count or a Discord id from a click. No word is 0."""
    if not re.fullmatch("[0-9]{0,19}", word) or int(word or 0) >= 2**63:
        raise NotUnderstood
    return int(word or 0)


def parse(custom_id: str) -> Click | None:
    found = _PATTERN.fullmatch(custom_id)
    return Click(found[1], int(found[2]), found[3], found[4] or "") if found else None
