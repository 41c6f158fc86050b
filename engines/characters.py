"""The computer players' names, and how each likes to play."""

from dataclasses import dataclass, field

from engines.text import Text, msg


@dataclass(frozen=True)
class Style:
    """Leanings, each from -1 to 1. A game describes each of its moves in the same three terms."""

    daring: float = 0
    """For gambles over safe moves."""
    spending: float = 0
    """For using strong cards now over keeping them."""
    greed: float = 0
    """For moves of many cards over moves of few."""

    def liking(self, move: "Style") -> float:
        return self.daring * move.daring + self.spending * move.spending + self.greed * move.greed


@dataclass(frozen=True)
class Character:
    key: str
    """It is stored with games, so it never changes."""
    name: Text
    blurb: Text
    style: Style = field(default=Style(), repr=False)
    cheats: bool = field(default=False, repr=False)


CHARACTERS = {
    character.key: character
    for character in (
        Character("tortoise", msg("Tortoise"), msg("cautious"), Style(daring=-1)),
        Character("hare", msg("Hare"), msg("reckless"), Style(daring=1)),
        Character("magpie", msg("Magpie"), msg("hoards its best"), Style(spending=-1)),
        Character("falcon", msg("Falcon"), msg("strikes early"), Style(spending=1)),
        Character("pelican", msg("Pelican"), msg("greedy"), Style(greed=1)),
        Character("wren", msg("Wren"), msg("dainty"), Style(greed=-1)),
    )
}
"""The honest characters. Each can sit at any game."""

SHARP = Character("sharp", msg("Cheat"), msg("Rigs the stock in Paskahousu."), cheats=True)
"""It sits under another character's name, so that nothing gives it away."""

EVERYONE = {**CHARACTERS, SHARP.key: SHARP}
