"""Words that every game needs."""

from collections.abc import Sequence
from dataclasses import dataclass

from engines.text import Argument, Message, Ordinal, Text, msg, plural, term

YOU = term("label of the reader's seat", "You")


@dataclass(frozen=True)
class Players:
    """Each seat's name, and the seat of whoever is reading."""

    names: Sequence[Text]
    reader: int | None = None

    def label(self, seat: int) -> Text:
        """Head a line about a seat. It is never part of a sentence."""
        return YOU if seat == self.reader else self.names[seat]

    def tell(self, seat: int, own: Message, other: Message, **args: Argument) -> Message:
        """Say `own` of the reader's seat, and `other`, which has a `{name}`, of anyone else's."""
        return own.given(**args) if seat == self.reader else other.given(name=self.names[seat], **args)


def n_cards(count: int) -> Message:
    return plural("{n} card", "{n} cards", count)


def n_points(count: int) -> Message:
    return plural("{n} point", "{n} points", count)


def n_games(count: int) -> Message:
    return plural("{n} game", "{n} games", count)


def percent(number: int) -> Message:
    return msg("{number}%", number=number)


def numbered_player(seat: int) -> Message:
    return msg("Player {number}", number=seat + 1)


def went_out(players: Players, seat: int, place: int) -> Message:
    own, other = msg("You went out {place}."), msg("{name} went out {place}.")
    return players.tell(seat, own, other, place=Ordinal(place))


def out_in(place: int) -> Message:
    return term("after a name", "out {place}", place=Ordinal(place))


def remarked(text: Text, remark: Argument) -> Text:
    """Say "Ann (away)"."""
    return text if remark == "" else msg("{text} ({remark})", text=text, remark=remark)


def signed(points: int) -> str:
    """Write a gain or a loss, with a true minus sign."""
    return "+" * (points > 0) + minus_signed(points)


def minus_signed(points: int) -> str:
    return str(points).replace("-", "−")
