"""A Pusoy Dos position, hidden cards included."""

from dataclasses import KW_ONLY, dataclass

from engines.dealing import DeckSource
from engines.french import Card
from engines.pusoy.combinations import Combination
from engines.pusoy.rules import Rules


@dataclass(frozen=True, slots=True)
class State:
    rules: Rules
    source: DeckSource
    _: KW_ONLY
    deal: int
    points: tuple[int, ...]
    turn: int | None
    hands: tuple[tuple[Card, ...], ...]
    dealt: tuple[int, ...]
    """How many cards each seat began the deal with."""
    stock: tuple[Card, ...]
    """Outside the draw game these cards are never used."""
    played: tuple[Card, ...] = ()
    to_beat: Combination | None = None
    last_player: int | None = None
    passed: frozenset[int] = frozenset()
    out: tuple[int, ...] = ()

    @property
    def opening(self) -> bool:
        """Whether the next play must keep to the opening rule."""
        return not self.played and not self.rules.winner_opens(self.deal)
