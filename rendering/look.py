"""How a picture looks: a server's theme and a player's preferences."""

from dataclasses import dataclass, field

from engines.text import ENGLISH, Translator
from rendering.hanafuda import Deck

Colour = tuple[int, int, int]

INK: Colour = (28, 24, 26)
WHITE: Colour = (255, 255, 255)
GOLD: Colour = (255, 203, 71)
RED: Colour = (200, 42, 48)
PURPLE: Colour = (122, 62, 190)
BLUE: Colour = (38, 104, 200)
BROWN: Colour = (108, 64, 36)


@dataclass(frozen=True)
class Theme:
    """The colours of everything but the cards."""

    felt: Colour
    room: Colour  # Lies round the public table.
    rail: Colour
    panel: Colour
    chip: Colour
    shadow: Colour
    text: Colour
    muted: Colour
    accent: Colour  # Reads as text on the felt and on a panel.
    glow: Colour
    drawn: Colour  # Rings the card that has just arrived.


THEMES = {
    "dark": Theme(
        felt=(23, 84, 72),
        room=(17, 24, 28),
        rail=(124, 82, 52),
        panel=(14, 44, 42),
        chip=(38, 78, 73),
        shadow=(9, 34, 32),
        text=(246, 243, 232),
        muted=(166, 200, 189),
        accent=GOLD,
        glow=GOLD,
        drawn=(112, 214, 255),
    ),
    "light": Theme(
        felt=(196, 222, 202),
        room=(233, 224, 206),
        rail=(176, 126, 82),
        panel=(251, 248, 238),
        chip=(228, 224, 208),
        shadow=(112, 142, 124),
        text=(27, 42, 39),
        muted=(70, 94, 86),
        accent=(164, 72, 0),
        glow=(255, 166, 0),
        drawn=BLUE,
    ),
}


@dataclass(frozen=True)
class Look:
    """Every choice that changes a picture without changing the game."""

    theme: str = "dark"
    four_colour: bool = False
    month_numbers: bool = True
    deck: Deck = field(default_factory=Deck.builtin)
    translator: Translator = ENGLISH

    def __post_init__(self) -> None:
        if self.theme not in THEMES:
            raise ValueError(f"There is no {self.theme!r} theme. Choose {' or '.join(THEMES)}.")
