"""What players and spectators can show of their feelings, without a word in the chat."""

from enum import Enum

from engines.text import Text, msg, term
from engines.words import Players


class Reaction(Enum):
    """A value names its picture, and is safe in a button's id."""

    NICE = "nice"
    LAUGH = "laugh"
    WOW = "wow"
    CRY = "cry"
    FIRE = "fire"

    @property
    def emoji(self) -> str:
        return _SHOWN[self][0]

    @property
    def title(self) -> Text:
        return _SHOWN[self][1]

    def told(self, players: Players, seat: int | None) -> Text:
        """Say who reacted. A spectator has no seat."""
        name = msg("A spectator") if seat is None else players.label(seat)
        return msg("{name}: “{words}”", name=name, words=self.title)


_SHOWN = {
    Reaction.NICE: ("👍", term("reaction", "Nice!")),
    Reaction.LAUGH: ("😂", term("reaction", "Ha ha!")),
    Reaction.WOW: ("😮", term("reaction", "Wow!")),
    Reaction.CRY: ("😭", term("reaction", "Oh no!")),
    Reaction.FIRE: ("🔥", term("reaction", "On fire!")),
}
