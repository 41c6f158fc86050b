"""What a picture shows."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from engines.drama import Headline, Honour, Moment
from engines.reactions import Reaction
from engines.registry import GAMES
from engines.text import Text, UserText
from engines.view import RoundResult, View
from engines.words import Players, numbered_player
from rendering.faces import Face, Person, portrait_of

V_co = TypeVar("V_co", bound=View, covariant=True)


@dataclass(frozen=True)
class Scene(Generic[V_co]):
    """A seat's view draws its private frame, and a spectator's the public table.

    Cards may be the engine's or their notation. A name that is a string is raw user text.
    """

    view: V_co
    names: Sequence[Text]
    staged: Collection[object] = frozenset()
    """The cards in hand that glow."""
    open_hands: Sequence[Sequence[object]] | None = None
    """Every seat's cards, to show face up in the result or the replay of a finished game."""
    ended: Text | None = None
    """Why the table was ended early, such as "Conceded"."""
    counted: Sequence[int] | None = None
    """The places that count, in place of the view's. Someone who left is last, however their cards fared."""
    result: RoundResult | None = None
    """A finished round, to draw in place of the table."""
    characters: Sequence[str | None] = ()
    """The key of each seat's character, if it has one."""
    faces: Sequence[Face | None] = ()
    """Each seat's face. Without one, it has its character's portrait, or else its initial."""
    reactions: Mapping[int, Reaction] = field(default_factory=dict)
    """What to show at some of the seats."""
    crowd: Sequence[Reaction] = ()
    """The spectators' reactions, oldest first. The public table shows the last few."""
    moments_since: int | None = None
    """The first step of the history whose moment may still show. By default, one lasts a few moves."""

    def __post_init__(self) -> None:
        for what, values in (
            ("names", self.names),
            ("open hands", self.open_hands),
            ("faces", self.faces or None),
        ):
            if values is not None and len(values) != self.view.seats:
                raise ValueError(f"A table of {self.view.seats} seats cannot have {len(values)} {what}.")

    @property
    def turn(self) -> int | None:
        """The seat to mark as moving. A table that was ended early has none."""
        return None if self.ended else self.view.turn

    @property
    def my_turn(self) -> bool:
        return self.turn is not None and self.turn == self.view.seat

    @property
    def places(self) -> Sequence[int]:
        return self.counted or self.view.places

    @property
    def winners(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place == 1 and self.view.over]

    @property
    def players(self) -> Players:
        """A picture names everyone, its reader too."""
        return Players([self.name(seat) for seat in range(self.view.seats)])

    @property
    def moment(self) -> Moment | None:
        if self.ended or self.view.over:
            return None
        return GAMES[self.view.game].moment(self.view, self.players, self.moments_since)

    @property
    def headline(self) -> Headline | None:
        """Whom a game that was played out is about, if not its winner."""
        played_out = self.view.over and not self.ended
        return GAMES[self.view.game].headline(self.places, self.players) if played_out else None

    @property
    def honours(self) -> list[Honour]:
        return GAMES[self.view.game].honours(self.view)

    def name(self, seat: int) -> Text:
        name = self.names[seat]
        return UserText(name, numbered_player(seat)) if isinstance(name, str) else name

    def person(self, seat: int) -> Person:
        face = self.faces[seat] if self.faces else None
        character = self.characters[seat] if self.characters else None
        crowded = self.view.seats > (4 if self.view.seat is None or self.view.over else 2)
        return Person(self.name(seat), face or portrait_of(character), seat, crowded)

    def open_hand(self, seat: int) -> list[str]:
        """Return a seat's cards, if hands are open."""
        return [] if self.open_hands is None else [str(card) for card in self.open_hands[seat]]
