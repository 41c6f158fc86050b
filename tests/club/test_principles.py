"""Results follow the principles in docs/club.md, whatever people do and in whatever order.

`tests/playing/test_waiting.py` checks the clocks, from the players' side.
"""

from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from bot.features.records.rules.ledger import FEWEST_MOVES, Ledger, outcome_of
from bot.features.records.rules.ratings import Skill, Stake, rate
from bot.storage import migrate
from bot.storage.database import Database
from bot.storage.tables import TableStore
from bot.tables import clock, leaving, timekeeper, turns, wishes
from bot.tables.errors import Refusal
from bot.tables.options import TURN_SECONDS
from bot.tables.table import QUIT, Ending, MoveSource, Person, Presence, Status, Wish
from engines import opponent
from tests.club.games import dealt

DAY = 24 * 3600
PEOPLE = [Person(number, name) for number, name in enumerate(("Ann", "Ben", "Cho", "Dev"), 1)]
GAMES = [
    ("koikoi", {"rounds": 1}, [2]),
    ("pusoy", {"preset": "classic", "play_for_places": True}, [2, 3, 4]),
    ("paskahousu", {"play_to_loser": True}, [2, 3, 4]),
]
ACTIONS = {
    "play": 30,
    "wait": 12,
    "look": 4,
    "leave": 1,
    "concede": 1,
    "propose": 2,
    "pause": 4,
    "shelve": 2,
    "resume": 4,
    "play_on": 3,
    "restart": 1,
}


class Evening:
    """A table, and a witness's own notes on what its players knew and did."""

    def __init__(self, seed, store):
        self.dice, self.store = Random(seed), store
        game, rules, sizes = self.dice.choice(GAMES)
        self.people = PEOPLE[: self.dice.choice(sizes)]
        pace = self.dice.choice(list(TURN_SECONDS))
        self.table = dealt(1, game, *self.people, seed=str(seed), rules=rules, pace=pace)
        self.stored, self.now = None, self.table.turn_began
        self.quitters, self.earned = [], {}

    def become(self, table):
        old, self.table = self.table, table
        for number, seat in enumerate(table.seats):
            if place := table.view(None).earned_place(number):
                lost_the_seat = seat.presence is Presence.AWAY  # By the timeout whose move went out.
                if old.seats[number].presence is Presence.HERE and not lost_the_seat:
                    self.earned.setdefault(number, place)
            elif seat.presence in QUIT and number not in self.quitters:
                self.quitters.append(number)

    def choice(self):
        return str(opponent("casual", self.dice.random()).choose(self.table.view(self.table.turn)))

    def click(self, person, step):
        """Do what a handler does."""
        with suppress(Refusal):
            self.become(step(self.table, person, self.now))

    def wait(self, seconds):
        """Do what the timekeeper does."""
        end = self.now + seconds
        while (table := self.table).wake_at and table.wake_at <= end:
            self.now = max(table.wake_at, self.now)
            if table.computer_to_move:
                self.become(turns.computer_moves(table, [self.choice()], self.now))
            else:
                self.become(timekeeper.act_on_time(table, self.choice, self.now))
            assert self.table != table, "a table that wakes does something"
        self.now = end

    async def restart(self):
        await self.store.save(
            self.stored, table := replace(self.table, version=self.table.version + 1), self.now
        )
        self.stored = self.table = await self.store.load(table.id)
        assert self.table == table

    async def act(self):
        person, table = self.dice.choice(self.people), self.table
        match self.dice.choices(list(ACTIONS), list(ACTIONS.values()))[0]:
            case "play" if table.turn is not None:
                prompt, move = table.prompt(table.turn), self.choice()
                self.click(
                    self.people[table.turn],
                    lambda t, p, now: turns.person_moves(t, p, prompt, move, False, now),
                )
            case "wait":
                self.wait(self.dice.choice([5, 130, 700, 6 * 3600, DAY, DAY, 15 * DAY]))
            case "look" if table.status is Status.PLAYING:
                self.click(person, clock.come_back)
            case "leave":
                self.click(person, leaving.leave)
            case "concede":
                self.click(person, leaving.end)
            case "propose" | "pause" | "play_on" as action:
                wish = {"propose": Wish.END, "pause": Wish.PAUSE, "play_on": Wish.PLAY_ON}[action]
                self.click(person, lambda t, p, now: wishes.ask(t, p, wish, now))
            case "shelve" if table.is_idle(self.now):
                self.become(leaving.shelve(table, self.now))
            case "resume":
                self.click(person, lambda t, p, now: leaving.resume(t, p, t.channel_id, now))
            case "restart":
                await self.restart()

    def check_result(self):
        table, ledger = self.table, Ledger()
        places = [seat.place for seat in table.seats]
        counted = [number for number, seat in enumerate(table.seats) if not seat.excused]
        self.quitters = [number for number in self.quitters if number in counted]
        if not any(places):
            assert len(counted) < 2 or not (self.quitters or self.earned.keys() & set(counted))
            return
        assert [number for number, place in enumerate(places) if place] == counted
        stayed = [number for number in counted if number not in self.quitters]
        order = [max([0, *(places[n] for n in stayed)]), *(places[n] for n in reversed(self.quitters))]
        assert order == sorted(set(order)), "whoever quits first is last"
        assert all(places[number] <= place for number, place in self.earned.items() if number in counted)

        ledger.add(outcome_of(table))
        gains = [result.change or 0 for result in ledger.results]
        assert all(gains[n] <= 0 for n in range(len(places)) if table.forfeits(n) or n in self.quitters)
        assert all(gains[number] == 0 for number in range(len(places)) if number not in counted)
        rated = [number for number, result in enumerate(ledger.results) if result.change is not None]
        for better, worse in combinations(sorted(rated, key=places.__getitem__), 2):
            assert gains[better] >= gains[worse] or places[better] == places[worse]
        if len(stayed) == 1 and all(table.moves_by_hand(number) < FEWEST_MOVES for number in self.quitters):
            assert max(gains) <= 0, "a game that was hardly played gives nothing"


async def test_no_order_of_events_breaks_a_principle(tmp_path):
    endings, sources = set(), set()
    async with Database(f"sqlite:///{tmp_path}/club.db") as database:
        await migrate.prepare(database)
        for seed in range(250):
            evening = Evening(seed, TableStore(database))
            while evening.table.status is not Status.FINISHED:
                await evening.act()
                playing = sum(seat.is_playing for seat in evening.table.seats)
                assert playing > 1 or evening.table.status is Status.FINISHED, "the last player has won"
            evening.check_result()
            endings.add(evening.table.ending)
            sources |= {move.source for move in evening.table.moves}
    assert endings >= {Ending.PLAYED, Ending.CONCEDED, Ending.WALKOVER, Ending.AGREED, Ending.LAPSED}
    assert MoveSource.STAND_IN in sources


def test_a_tie_for_first_earns_more_than_third():
    gains = [skill.rating - 1000 for skill in rate([Skill()] * 4, [1, 1, 3, 4], [Stake.PLAYED] * 4)]
    assert gains[0] == gains[1] > gains[2] > gains[3]


def test_a_win_never_lowers_a_rating_a_better_place_never_earns_less_and_seats_do_not_matter():
    random, skills = Random(1), [Skill()] * 8
    for _ in range(300):
        seated = random.sample(range(8), random.randint(2, 6))
        places = [1, *(random.randint(2, len(seated)) for _ in seated[1:])]
        before, stakes = [skills[player] for player in seated], [Stake.PLAYED] * len(seated)
        after = rate(before, places, stakes)
        assert after[0].rating >= before[0].rating
        assert rate(before, [*places[:-1], 1], stakes)[-1].rating >= after[-1].rating
        backwards = rate(before[::-1], places[::-1], stakes)[::-1]
        assert [skill.mu for skill in backwards] == pytest.approx([skill.mu for skill in after])
        for player, skill in zip(seated, after, strict=True):
            skills[player] = skill
