"""Check a night's scoring, by simulating evenings with the real seating and players of known strength.

Run `python -m benchmarks.scoring`. A game's places are drawn from its players' strengths and luck.
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import mean

from bot.features.night.rules import seating, steps
from bot.features.night.rules.night import Night, NightGame
from bot.features.night.rules.scoring import standings
from bot.tables.table import Person, Status
from engines.registry import GAMES

GAME_SECONDS = 420
PLAYERS = 12
HABITS = ("none", "plays twice as fast", "stops when first", "comes a game late", "is stronger")
EDGE = 1.0
"""In standard deviations of luck. It wins 76 games in 100 against one other."""


class Evening:
    """Player 0 has the habit."""

    def __init__(
        self, strengths: Sequence[float], game: str, dice: Random, habit: str = "none", minutes: int = 90
    ):
        self.strengths, self.dice, self.habit = strengths, dice, habit
        self.arrivals = dict.fromkeys(range(len(strengths)), 0.0)
        self.arrivals[0] = GAME_SECONDS * (habit == "comes a game late")
        self.passed_over: list[set[int]] = []
        """At each seating."""
        self._most = min(seating.LARGEST_TABLE, GAMES[game].seats[-1])
        night = steps.new_night(1, 1, 0, {game: {}}, minutes, None, 0)
        self._night = steps.begin(night, 0)
        self._ends: dict[int, float] = {}

    def run(self) -> Night:
        now = 0.0
        while True:
            due = seating.due_at(seating.pool(self._night), bool(self._ends))
            events = [*self._ends.values(), *self.arrivals.values()]
            events += [max(due, now)] if due is not None and max(due, now) < self._night.closes_at else []
            if not events:
                return self._night
            now = min(events)
            if arriving := [user for user, at in self.arrivals.items() if at <= now]:
                for user in arriving:
                    self._night = steps.join(self._night, Person(user, ""), self.arrivals.pop(user))
            elif ending := [number for number, at in self._ends.items() if at <= now]:
                self._finish(ending[0], now)
            else:
                self._seat(now)

    def _seat(self, now: float) -> None:
        ready = [each for each in seating.pool(self._night) if each.ready_at <= now]
        tables = seating.seat(ready, self._most, seating.meetings(self._night)) or [[ready[0].user_id, None]]
        self.passed_over.append({each.user_id for each in ready}.difference(*tables))
        for users in tables:
            quick = 0 in users and self.habit == "plays twice as fast"
            self._ends[len(self._night.games)] = now + GAME_SECONDS * self.dice.uniform(0.6, 1.4) * (
                1 - quick / 2
            )
            game = NightGame("", Status.PLAYING, 0, now, None, tuple(users), (None,) * len(users))
            self._night = replace(self._night, games=(*self._night.games, game))

    def _finish(self, number: int, now: float) -> None:
        del self._ends[number]
        games = list(self._night.games)
        form = [
            self.dice.gauss(0 if user is None else self.strengths[user]) for user in games[number].user_ids
        ]
        places = tuple(1 + sum(other > own for other in form) for own in form)
        games[number] = games[number]._replace(status=Status.FINISHED, ended_at=now, places=places)
        self._night = replace(self._night, games=tuple(games))
        if self.habit == "stops when first" and 0 in games[number].user_ids:
            own = next(row for row in standings(self._night) if row.user_id == 0)
            if own.place == 1 and own.games >= 4:
                self._night = steps.leave(self._night, Person(0, ""), now)


def share_won(game: str, habit: str, nights: int) -> float:
    strengths, dice = [EDGE * (habit == "is stronger"), *[0.0] * (PLAYERS - 1)], Random(1)
    results = (standings(Evening(strengths, game, dice, habit).run()) for _ in range(nights))
    winners = [[row.user_id for row in rows if row.place == 1] for rows in results]
    return mean((0 in each) / len(each) for each in winners)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.scoring", description=__doc__)
    parser.add_argument("--nights", type=int, default=300, metavar="N", help="for each habit (default 300)")
    nights = parser.parse_args().nights
    print(f"The share of nights won by one player of {PLAYERS}. An even share is {1 / PLAYERS:.0%}.")
    for habit in HABITS:
        print(
            f"{habit:<22}", *(f"{game} {share_won(game, habit, nights):4.0%}" for game in ("koikoi", "pusoy"))
        )


if __name__ == "__main__":
    main()
