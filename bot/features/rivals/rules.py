"""Games against a rival, and what they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.features.records.rules.ledger import Score
from bot.tables import dealing
from bot.tables.errors import Refusal
from bot.tables.options import NO_CLOCK, TableOptions
from bot.tables.table import Permit, Presence, Seat, Table
from engines.registry import GAMES
from engines.rivals import RIVALS, Rival
from engines.text import msg

RIVAL = "rival"
BADGE_WINS, BADGE_GAMES = 2, 3


class Meeting(NamedTuple):
    """One game against a rival. It has no places until it ends, nor if it counted for nobody."""

    table_id: str
    unfinished: bool
    place: int | None
    rival_place: int | None
    helped: bool

    @property
    def won(self) -> bool:
        return (self.place, self.rival_place) == (1, 2)


@dataclass
class RivalScore(Score):
    badge: bool = False
    unfinished_id: str | None = None


def record_of(meetings: Sequence[Meeting]) -> RivalScore:
    """Add up games, in the order of their deals. One that is left unfinished is no win toward the badge."""
    clean = [each.won and not each.helped for each in meetings]
    record = RivalScore(
        badge=any(sum(clean[first : first + BADGE_GAMES]) >= BADGE_WINS for first in range(len(clean))),
        unfinished_id=next((each.table_id for each in reversed(meetings) if each.unfinished), None),
    )
    for each in meetings:
        if each.place:
            record.note(each.won, each.place > 1)
    return record


def rival_at(game: str, key: str) -> Rival:
    if (rival := RIVALS.get(key.strip().casefold())) is None or rival.game != game:
        raise Refusal(msg("{game} has no such rival. `/rivals` lists them.", game=GAMES[game].title))
    return rival


def deal(key: str, table: Table, now: float) -> Table | None:
    """Deal a new table against a rival, by the default rules, so that a badge means the same everywhere."""
    if key not in RIVALS:
        return None
    options = TableOptions(NO_CLOCK, rival_at(table.game, key).level, hints=True)
    seats = (*table.seats, Seat("", Presence.COMPUTER, character=key))
    table = replace(
        table, seats=seats, options=options, rules=table.engine.rulebook.resolve({}, 0), solo=True
    )
    return dealing.deal(replace(table, occasion=RIVAL, permits=Permit.USUAL ^ Permit.DECLINE), now)
