"""Add finished games up. Each row class is a table of the database, with its key first."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from typing import NamedTuple

from bot.features.records.rules.ratings import PROVISIONAL_GAMES, Skill, Stake, rate
from bot.games.registry import PARTS
from bot.games.stats import HEADLINES, Counts, Stats
from bot.tables.results import headlined
from bot.tables.table import Presence, Table

PEOPLE = "people"
"""Who a game was against, when it was not a level of computer."""
ALL_GAMES = ""
CURVE_GAMES = 200
FEWEST_MOVES = 4
"""Someone who forfeits after fewer moves of their own has hardly played."""


class Finisher(NamedTuple):
    """A person in a finished game. One who has erased their data has no id."""

    user_id: int | None
    name: str
    place: int | None
    stats: Counts
    stake: Stake = Stake.PLAYED


class Outcome(NamedTuple):
    table_id: str
    scope_id: int
    game: str
    ended_at: float
    rated: bool
    level: str
    places: Sequence[int | None]
    """Every seat's, computers too."""
    people: Sequence[Finisher]
    stats: Stats

    @property
    def against(self) -> str:
        return PEOPLE if sum(person.place is not None for person in self.people) > 1 else self.level


def outcome_of(table: Table) -> Outcome:
    view, stats = table.view(None), PARTS[table.game].stats
    people = [
        Finisher(
            seat.user_id,
            seat.name,
            seat.place,
            {**stats.of_game(view, table.moves, n), **({HEADLINES: 1} if n in headlined(table) else {})},
            _stake(table, n),
        )
        for n, seat in enumerate(table.seats)
        if seat.presence is not Presence.COMPUTER
    ]
    which, places = (table.id, table.scope_id, table.game), [seat.place for seat in table.seats]
    return Outcome(*which, table.ended_at or 0.0, table.rated, table.options.level, places, people, stats)


def _stake(table: Table, number: int) -> Stake:
    if not table.forfeits(number):
        return Stake.PLAYED
    if table.moves_by_hand(number) < FEWEST_MOVES:
        return Stake.HARDLY_PLAYED
    return Stake.QUIT


@dataclass(kw_only=True)
class Score:
    games: int = 0
    wins: int = 0
    losses: int = 0

    @property
    def ties(self) -> int:
        return self.games - self.wins - self.losses

    def note(self, won: bool, lost: bool) -> None:
        self.games, self.wins, self.losses = self.games + 1, self.wins + won, self.losses + lost


@dataclass
class Tally(Score):
    """A person's games against people, or against one level of computer."""

    user_id: int
    scope_id: int
    game: str
    against: str
    name: str = ""
    streak: int = 0
    """Wins in a row, or losses in a row as a negative number."""
    best_streak: int = 0
    stats: Counts = field(default_factory=dict)


@dataclass
class HeadToHead(Score):
    """How often a person has finished above and below another, at one game or at `ALL_GAMES`."""

    user_id: int
    scope_id: int
    game: str
    other_id: int
    other_name: str = ""


@dataclass
class Rating:
    user_id: int
    scope_id: int
    game: str
    name: str = ""
    mu: float = Skill().mu
    sigma: float = Skill().sigma
    rating: int = Skill().rating
    games: int = 0
    curve: list[int] = field(default_factory=lambda: [Skill().rating])
    """The latest ratings, oldest first."""

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


@dataclass
class Result:
    """One person's finished game, counted or not. A rated one has their new rating, and its change."""

    user_id: int
    scope_id: int
    ended_at: float
    table_id: str
    rating: int | None = None
    change: int | None = None


class Ledger:
    """Rows in memory. Fill it with those that a game's players already have, then `add` the game."""

    def __init__(self) -> None:
        self.tallies: dict[tuple[int, int, str, str], Tally] = {}
        self.head_to_heads: dict[tuple[int, int, str, int], HeadToHead] = {}
        self.ratings: dict[tuple[int, int, str], Rating] = {}
        self.results: list[Result] = []

    def rows(self) -> dict[str, list[dict[str, object]]]:
        """Give every row, by the name of its table."""
        tables: dict[str, Collection[object]] = {
            "tallies": self.tallies.values(),
            "head_to_heads": self.head_to_heads.values(),
            "ratings": self.ratings.values(),
            "results": self.results,
        }
        return {name: [vars(row) for row in rows] for name, rows in tables.items() if rows}

    def add(self, outcome: Outcome) -> None:
        """Count a game. Streaks and ratings depend on the order."""
        everyone, people = outcome.people, [person for person in outcome.people if person.place]
        outcome = outcome._replace(people=people)
        changes = self._rate(outcome) if outcome.rated and len(outcome.people) > 1 else {}
        for person in everyone:
            if (user_id := person.user_id) is not None:
                key = user_id, outcome.scope_id, outcome.ended_at, outcome.table_id
                self.results.append(Result(*key, *changes.get(user_id, (None, None))))
                if person.place:
                    self._tally(outcome, user_id, person)
        for person, other in permutations(people, 2):
            self._compare(outcome, person, other)

    def _tally(self, outcome: Outcome, user_id: int, person: Finisher) -> None:
        """A shared first place is a tie, which ends any streak."""
        key = user_id, outcome.scope_id, outcome.game, outcome.against
        tally = self.tallies.get(key) or self.tallies.setdefault(key, Tally(*key))
        lost = person.place != 1
        won = not lost and outcome.places.count(1) == 1
        tally.note(won, lost)
        tally.name = person.name
        tally.streak = max(tally.streak, 0) + 1 if won else min(tally.streak, 0) - 1 if lost else 0
        tally.best_streak = max(tally.best_streak, tally.streak)
        tally.stats = outcome.stats.add(tally.stats, person.stats)

    def _compare(self, outcome: Outcome, person: Finisher, other: Finisher) -> None:
        if person.user_id is None or other.user_id is None:
            return
        lead = (other.place or 0) - (person.place or 0)
        for game in (outcome.game, ALL_GAMES):
            key = person.user_id, outcome.scope_id, game, other.user_id
            pair = self.head_to_heads.get(key) or self.head_to_heads.setdefault(key, HeadToHead(*key))
            pair.note(lead > 0, lead < 0)
            pair.other_name = other.name

    def _rate(self, outcome: Outcome) -> dict[int, tuple[int, int]]:
        """Rank the people among themselves. Someone erased in mid-game is rated as a newcomer."""
        keys = [(person.user_id or 0, outcome.scope_id, outcome.game) for person in outcome.people]
        rows = [self.ratings.get(key) or Rating(*key) for key in keys]
        places, stakes = [p.place or 0 for p in outcome.people], [p.stake for p in outcome.people]
        skills = rate([Skill(row.mu, row.sigma) for row in rows], places, stakes)
        changes = {}
        for key, row, person, skill in zip(keys, rows, outcome.people, skills, strict=True):
            if skill and person.user_id is not None:
                changes[row.user_id] = skill.rating, skill.rating - row.rating
                row.mu, row.sigma, row.rating, row.games = skill.mu, skill.sigma, skill.rating, row.games + 1
                row.name, row.curve = person.name, [*row.curve[-CURVE_GAMES:], row.rating]
                self.ratings[key] = row
        return changes
