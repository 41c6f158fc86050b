"""Games against a rival, and what they add up to."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.features.records.rules.ledger import Score
from bot.language.translator import LANGUAGES, translator_for
from bot.tables import dealing
from bot.tables.errors import Refusal
from bot.tables.options import NO_CLOCK, TableOptions
from bot.tables.table import Permit, Presence, Seat, Table
from engines.registry import GAMES
from engines.rivals import RIVALS, Rival
from engines.text import msg

RIVAL = "rival"
BADGE_WINS, BADGE_GAMES = 2, 3
_TO_KATAKANA = {code: code + ord("ァ") - ord("ぁ") for code in range(ord("ぁ"), ord("ゖ") + 1)}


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

    @property
    def counts(self) -> bool:
        """Whether it is a win toward the badge."""
        return self.won and not self.helped


@dataclass
class RivalScore(Score):
    meetings: Sequence[Meeting] = ()

    @property
    def badge(self) -> bool:
        return has_badge(self.meetings)

    @property
    def unfinished_id(self) -> str | None:
        return next((each.table_id for each in reversed(self.meetings) if each.unfinished), None)


def has_badge(meetings: Sequence[Meeting]) -> bool:
    """`meetings` are in the order of their deals. One that is left unfinished is no win."""
    wins = [each.counts for each in meetings]
    return any(sum(wins[first : first + BADGE_GAMES]) >= BADGE_WINS for first in range(len(wins)))


def earned_badge(meetings: Sequence[Meeting], table_id: str) -> bool:
    """Say whether there would be no badge but for one game's win."""
    without = [each._replace(place=None) if each.table_id == table_id else each for each in meetings]
    return has_badge(meetings) and not has_badge(without)


def record_of(meetings: Sequence[Meeting]) -> RivalScore:
    record = RivalScore(meetings=meetings)
    for each in meetings:
        if each.place:
            record.note(each.won, each.place > 1)
    return record


def letters(name: str) -> str:
    """Reduce a name to what counts: not its case, accents or spacing, nor which kana it is written in."""
    plain = unicodedata.normalize("NFKD", name).casefold().translate(_TO_KATAKANA)
    return "".join(filter(str.isalnum, plain))


def spellings(rival: Rival) -> set[str]:
    """Give the `letters` of a rival's key, and of its name in every language."""
    return {letters(rival.key), *(letters(translator_for(each).say(rival.name)) for each in LANGUAGES)}


def rival_at(game: str, name: str) -> Rival:
    if all(each.game != game for each in RIVALS.values()):
        raise Refusal(msg("That game has no rivals."))
    wanted = letters(name)
    rival = next((each for each in RIVALS.values() if each.game == game and wanted in spellings(each)), None)
    if rival is None:
        raise Refusal(msg("{game} has no rival by that name. `/rivals` lists them.", game=GAMES[game].title))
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
