"""The table that someone asked for. It fits in a button, for when the channel is taken."""

import re
from dataclasses import dataclass

from bot.blocks.ids import NotUnderstood
from engines.registry import GAMES

_PATTERN = re.compile(r"(\w+),([01])/(\d),([\w ]+),([01]),(.*)", re.DOTALL)


@dataclass(frozen=True)
class TableRequest:
    game: str
    solo: bool
    choice: str
    """A solo game's level or other opponent, or a shared table's pace."""
    sharps: bool
    preset: str
    seats: int = 0
    """0 for the usual number."""

    def __str__(self) -> str:
        return f"{self.game},{self.solo:d}/{self.seats},{self.choice},{self.sharps:d},{self.preset}"

    @classmethod
    def parse(cls, text: str) -> "TableRequest":
        if not (found := _PATTERN.fullmatch(text)) or found[1] not in GAMES:
            raise NotUnderstood
        game, solo, seats, choice, sharps, preset = found.groups()
        return cls(game, solo == "1", choice, sharps == "1", preset, int(seats))
