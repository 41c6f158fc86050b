"""What is worth telling of a game: its moments as they come, and its headline and highlights at the end.

All of it is worked out from what everyone saw, so it is the same from every seat.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from engines.text import Text, msg
from engines.view import View
from engines.words import Players, went_out

MOST_HIGHLIGHTS = 3


class Mood(Enum):
    WIN = auto()
    FEAT = auto()
    BLOW = auto()
    WARNING = auto()


@dataclass(frozen=True)
class Moment:
    """Something that a seat did, which the table goes on showing for a while."""

    mood: Mood
    seat: int | None
    title: Text
    words: Text
    """A whole sentence, which needs neither the title nor the cards."""
    target: int | None = None
    """The seat that it was done to."""
    cards: tuple[Any, ...] = ()
    weight: int = 1
    """For one turn of the table, a moment does not give way to a lighter one."""


def last_card(players: Players, seat: int) -> Moment:
    words = players.tell(seat, msg("You are down to one card."), msg("{name} is down to one card."))
    return Moment(Mood.WARNING, seat, msg("Last card!"), words, weight=3)


def out_moment(players: Players, seat: int, place: int, played: tuple[Any, ...] = ()) -> Moment:
    return Moment(Mood.WIN, seat, msg("Out!"), went_out(players, seat, place), None, played, 3)


def lasts(view: View) -> int:
    """Count the later moves that a moment stays for: two turns of the table, and six at least."""
    return max(6, 2 * view.seats)


def standing(view: View, moments: Iterable[tuple[int, Moment]]) -> Moment | None:
    """Choose what to show now, from moments and their steps, oldest first."""
    shown, fresh = None, False
    for step, moment in moments:
        if shown is None or not fresh or moment.weight >= shown.weight:
            shown, fresh = moment, len(view.history) - 1 - step <= lasts(view) // 2
    return shown


class Headline(NamedTuple):
    """Whom a finished game is about, where that is not its winner."""

    seats: tuple[int, ...]
    words: Text


Feat = tuple[int, str]
"""A size, and a key that says what it was. A night stores both."""


class Highlight(NamedTuple):
    key: str
    feats: Callable[[Any, int], Iterable[Feat]]
    """List a seat's feats, from a finished game's public view."""
    title: Callable[[int, str], Text]
    adds_up: bool = False

    def combined(self, feats: Iterable[Feat]) -> Feat:
        feats = [(0, ""), *feats]
        return (sum(size for size, _ in feats), "") if self.adds_up else max(feats)


class Honour(NamedTuple):
    """A highlight of one game, and who shares it."""

    title: Text
    seats: tuple[int, ...]


def honours(view: View, highlights: Iterable[Highlight]) -> Iterator[Honour]:
    """Leave out a highlight that more than half the table shares, and a count of only one."""
    for highlight in highlights:
        feats = [highlight.combined(highlight.feats(view, seat)) for seat in range(view.seats)]
        best = max(feats)
        if best[0] > highlight.adds_up and 2 * feats.count(best) <= view.seats:
            yield Honour(highlight.title(*best), tuple(s for s, feat in enumerate(feats) if feat == best))
