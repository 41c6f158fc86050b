"""Kill the bot at random moments while tables and a night play, with injected faults and simultaneous clicks.

Run `python -m benchmarks.crashes`. It exits with 1 if a move that a player saw made is lost, if a move is
made twice, or if a game does not finish.
"""

import argparse
import asyncio
import json
import math
import re
import signal
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from tqdm import tqdm

from benchmarks.loopback.crowd import Crowd
from benchmarks.loopback.faults import Call, Fault, Refused, Reset, too_fast
from benchmarks.loopback.players import Party, Plan, is_doubt, mixed_plans, prompt_of
from benchmarks.loopback.process import BotProcess, eventually
from benchmarks.loopback.server import FakeDiscord
from benchmarks.loopback.world import Channel, Interaction, Message, User

TABLES = 12
BLUFFERS = (Plan("valepaska", 4), Plan("valepaska", 3, 1, "expert"), Plan("valepaska", private=True))
DOUBT_CHANCE = 0.15
"""That everyone who can doubts at once, as the next player's move waits or lands."""
WINDOW_SECONDS = 0.1
NIGHT_PLAYERS = 7
FAULT_CHANCE = 0.006
"""For each of eight faults, and each request."""
DOUBLE_CLICK_CHANCE = 0.2
START_UP_KILL_CHANCE = 0.1
NIGHT_IN_PLAY = "SELECT 1 FROM tables WHERE occasion = 'night' AND status = 'playing'"
STUCK_SECONDS = 90.0
"""Games count as stuck when nothing has moved for this long. The bot's longest back-off is a minute."""


@dataclass
class Turn:
    """What one person clicked at one prompt, and when they first saw their turn pass."""

    clicks: list[tuple[str, Interaction]] = field(default_factory=list)
    seen_at: float = math.inf

    @property
    def in_time(self) -> list[tuple[str, Interaction]]:
        return [(move, click) for move, click in self.clicks if click.sent_at < self.seen_at]

    @property
    def accepted(self) -> list[str]:
        """List the moves whose own click was answered with the game moved on, and no warning."""
        return [move for move, click in self.in_time if click.answer and _accepts(click.answer)]

    def is_kept_by(self, stored: tuple[str, float] | None) -> bool:
        """Say whether the stored move is the one that was seen, and not a second try at a lost one."""
        moves = self.accepted or [move for move, _ in self.in_time]
        return stored is not None and stored[0] in moves and stored[1] <= self.seen_at


def _accepts(answer: Message) -> bool:
    return bool(answer.ids("refresh")) and "⚠️" not in answer.text


Turns = dict[tuple[str, int, int], Turn]
"""By table, user, and how many moves the user had made. In a game with doubts, by the number of the move."""


class Hasty(Party):
    """Players who often click twice at once, soon click again, and keep a note of every move."""

    def __init__(self, fake: FakeDiscord, channel: Channel, plan: Plan, random: Random) -> None:
        super().__init__(fake, channel, plan, random)
        self.turns: Turns = {}
        self.patience = random.uniform(0.5, 1.5)
        self._unseen: dict[tuple[str, int, int], int] = {}
        self.channel.watchers.append(self._watch)

    async def play(self) -> None:
        while True:
            await asyncio.sleep(self.random.uniform(0, 0.06))
            await self.move(await self.await_turn())

    async def press(self, person: User, message: Message, custom_id: str, *values: str) -> Message | None:
        if ":move:" not in custom_id:
            return await super().press(person, message, custom_id, *values)
        custom_ids = [custom_id]
        if self.random.random() < DOUBLE_CLICK_CHANCE:
            custom_ids.append(self.random.choice(message.ids("move")))
            self.fake.click(person, message, message.ids("refresh")[0])
        clicks = [self._click(person, message, each) for each in custom_ids]
        if self.random.random() < DOUBT_CHANCE:
            hands = [hand for hand in map(self.hand, self.people) if hand]
            doubts = [(hand, each) for hand in hands for each in hand.ids("move") if is_doubt(each)]
            await asyncio.sleep(self.random.uniform(0, 2 * WINDOW_SECONDS) * bool(doubts))
            for hand, each in doubts:
                self._click(hand.reader or person, hand, each)
        return await self.answer_to(clicks[0])

    def _click(self, person: User, message: Message, custom_id: str) -> Interaction:
        key = message.table_id or "", person.id, prompt_of(custom_id) // 2
        self._unseen[key], click = prompt_of(custom_id), self.fake.click(person, message, custom_id)
        self.turns.setdefault(key, Turn()).clicks.append((custom_id.split(":", 4)[4], click))
        return click

    def _watch(self, message: Message) -> None:
        if message.reader and (refresh := message.ids("refresh")):
            for key, prompt in list(self._unseen.items()):
                if key[:2] == (message.table_id, message.reader.id) and prompt_of(refresh[0]) > prompt:
                    self.turns[key].seen_at = min(self.turns[key].seen_at, time.time())
                    del self._unseen[key]


def inject_faults(fake: FakeDiscord, random: Random) -> None:
    def by_chance(call: Call) -> bool:
        return call.channel is not None and random.random() < FAULT_CHANCE

    errors = (Refused(502), Refused(503), Reset())
    fake.faults += [Fault(e, by_chance, math.inf, applied) for e in errors for applied in (False, True)]
    fake.faults += [Fault(too_fast(0.3), by_chance, math.inf), Fault(None, by_chance, math.inf, delay=0.7)]


def audit(turns: Turns, stored: Sequence[tuple[str, int, str, str, float]]) -> dict[str, int]:
    """Compare what players did and saw with the stored moves of people's seats, in their order.

    A move is lost if its player saw it made and the database has another, or none. It is doubled if two
    clicks at one prompt were both accepted, or if the database has a person's move that nobody clicked there.
    """
    made: dict[tuple[str, int, int], tuple[str, float]] = {}
    counts: dict[tuple[str, int], int] = defaultdict(int)
    last_at: dict[tuple[str, int], float] = {}
    for table_id, user_id, move, source, at in stored:
        finishes_a_click = last_at.get((table_id, user_id)) == at  # Such as a pick between twin plains.
        last_at[table_id, user_id] = at
        if source == "person" and not finishes_a_click:
            made[table_id, user_id, counts[table_id, user_id]] = move, at
        counts[table_id, user_id] += 1
    clicked = {key: [move for move, _ in turn.clicks] for key, turn in turns.items()}
    seen = {key: turn for key, turn in turns.items() if turn.seen_at < math.inf}
    unasked = sum(move not in clicked.get(key, ()) for key, (move, _) in made.items())
    return {
        "acknowledged": len(seen),
        "lost": sum(not turn.is_kept_by(made.get(key)) for key, turn in seen.items()),
        "doubled": unasked + sum(len(turn.accepted) > 1 for turn in turns.values()),
    }


def audit_doubts(turns: Turns, stored: Mapping[tuple[str, int], tuple[str, str]]) -> dict[str, int]:
    """Do as `audit` does where anyone may doubt. `stored` has each move and its source, by table and number.

    Of the clicks for one number, one doubt may be accepted, and one move, which only a doubt may displace.
    """
    clicked, accepted = defaultdict(set), defaultdict(list)
    for (table_id, _, number), turn in turns.items():
        clicked[table_id, number] |= {move for move, _ in turn.clicks}
        accepted[table_id, number] += [
            m for m, click in turn.clicks if click.answer and _accepts(click.answer)
        ]
    lost = doubled = 0
    for key, moves in accepted.items():
        made, doubts = stored.get(key, ("", ""))[0], sum(map(is_doubt, moves))
        lost += sum(move != made and (is_doubt(move) or not is_doubt(made)) for move in moves)
        doubled += max(doubts, len(moves) - doubts) > 1
    unasked = sum(source == "person" and move not in clicked[key] for key, (move, source) in stored.items())
    return {"acknowledged": sum(map(len, accepted.values())), "lost": lost, "doubled": doubled + unasked}


def unfinished(bot: BotProcess, fake: FakeDiscord) -> list[str]:
    """List the tables that were not played to the end, or whose channel does not show the result."""
    messages = (message for channel in fake.channels.values() for message in channel.messages.values())
    shown = {message.table_id for message in messages if message.reader is None and message.ids("replay")}
    tables = bot.query("SELECT id, ending, channel_id FROM tables")
    return [each for each, ending, public in tables if ending != "played" or (public and each not in shown)]


def night_faults(bot: BotProcess, crowd: Crowd) -> list[str]:
    """Name a missing podium, each game that gave no place, and each who was at two tables at once."""
    seatings = "SELECT * FROM tables JOIN seats ON id = table_id WHERE occasion = 'night'"
    unplaced = bot.query(f"SELECT 1 FROM entrants e JOIN ({seatings}) USING (user_id) WHERE e.place IS NULL")
    doubled = bot.query(
        f"SELECT 1 FROM ({seatings}) a JOIN ({seatings}) b USING (user_id) "
        "WHERE a.id != b.id AND a.created_at <= b.created_at AND b.created_at < a.ended_at"
    )
    return (
        ["the night has no podium"] * (not crowd.has_podium)
        + ["a night's player has no place"] * len(unplaced)
        + ["a night's player sat at two tables"] * len(doubled)
    )


async def _finish(bot: BotProcess, fake: FakeDiscord, parties: Sequence[Hasty]) -> list[str]:
    for party in parties:
        party.plays_again = False
    progress = None
    while progress != (progress := bot.query("SELECT count(*) FROM moves")):
        if await eventually(lambda: not unfinished(bot, fake), STUCK_SECONDS, every=0.25):
            break
    return unfinished(bot, fake)


async def run(
    kills: int, plans: Sequence[Plan], seed: int, folder: Path, night_players: int = 0
) -> tuple[dict[str, int], str]:
    """Return the counts, and a line about the run. The seed fixes the players' dice, but not the deals."""
    random = Random(seed)
    async with (
        FakeDiscord(0.02) as fake,
        # Downtime is forgiven, so a night's pool would never get to the end of its wait between two kills.
        BotProcess(
            fake,
            folder,
            CARDNIGHT_AI_DELAY_MS="0-60",
            LOOPBACK_SEAT_AT_ONCE="1",
            LOOPBACK_WINDOW_SECONDS=str(WINDOW_SECONDS),
        ) as bot,
    ):
        inject_faults(fake, Random(random.random()))
        parties = [Hasty(fake, fake.add_channel(), plan, Random(random.random())) for plan in plans]
        threads: list[Hasty] = []

        def party_in(thread: Channel) -> Hasty:
            threads.append(Hasty(fake, thread, Plan(""), Random(random.random())))
            return threads[-1]

        crowd = Crowd(fake, night_players, party_in, 0.03)
        start_up = await bot.start()
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(party.play()) for party in parties]
            if night_players:
                playing.append(group.create_task(crowd.play()))
                await crowd.gather(minutes=15)
            for number in tqdm(range(kills), "Kills", disable=None):
                if number and random.random() < START_UP_KILL_CHANCE:
                    await bot.launch()
                    await asyncio.sleep(random.uniform(0.5, 1) * start_up)
                else:
                    if number:
                        await bot.start()
                    # A night's new tables are redrawn last, so every fourth kill waits for its moves.
                    at_night = number % 4 == 0 and threads and bot.query(NIGHT_IN_PLAY)
                    await _play_a_little(threads if at_night else parties, random)
                if await bot.stop(signal.SIGKILL) != -signal.SIGKILL:
                    raise RuntimeError(f"The bot stopped by itself:\n{bot.log[-4000:]}")
                (folder / "logins-0").unlink(missing_ok=True)  # Or the bot would slow this crash loop down.
            if kills:
                await bot.start()
            if night_players:
                await crowd.press(crowd.people[0], "end-now")
            about = "SELECT game, occasion, status, ending, channel_id, stale FROM tables WHERE id = ?"
            stuck = [str(bot.query(about, each)[0]) for each in await _finish(bot, fake, parties)]
            if night_players:
                await eventually(lambda: crowd.has_podium, STUCK_SECONDS)
                stuck += night_faults(bot, crowd)
            for task in playing:
                task.cancel()
        await bot.stop()
        stored = bot.query(
            "SELECT table_id, user_id, notation, source, at FROM moves JOIN seats USING (table_id, seat) "
            "WHERE user_id IS NOT NULL ORDER BY table_id, number"
        )
        turns = {key: turn for party in parties + threads for key, turn in party.turns.items()}
        bluffs = {table_id for (table_id,) in bot.query("SELECT id FROM tables WHERE game = 'valepaska'")}
        numbered = bot.query("SELECT table_id, number, notation, source FROM moves")
        doubted = {key: turns.pop(key) for key in list(turns) if key[0] in bluffs}
        plain = audit(turns, [row for row in stored if row[0] not in bluffs])
        raced = audit_doubts(doubted, {(t, n): (move, by) for t, n, move, by in numbered if t in bluffs})
        doubts = sum(is_doubt(move) for turn in doubted.values() for move, _ in turn.clicks)
        ((games, at_night),) = bot.query("SELECT count(*), count(group_id) FROM tables")
        remarks = (
            f"{games} games, {at_night} of them at the night, {sum(f.hits for f in fake.faults)} injected "
            f"faults, {doubts} clicks on Doubt, {bot.log.count('Traceback')} tracebacks in the log"
        )
        remarks += "".join(f"\nStuck: {each}" for each in stuck)
        remarks += "".join(f"\n{each}" for each in re.findall(r"Traceback.*\n(?: .*\n)+.*", bot.log)[:5])
        return {
            "kills": kills,
            **{name: plain[name] + raced[name] for name in plain},
            "stuck": len(stuck),
        }, remarks


async def _play_a_little(parties: Sequence[Hasty], random: Random) -> None:
    """Wait for a random number of moves, so that the kill falls among them however slow the machine is."""
    enough = sum(len(party.turns) for party in parties) + random.randint(1, 4 * len(parties))
    await eventually(lambda: sum(len(party.turns) for party in parties) >= enough, 20, every=0.005)
    await asyncio.sleep(random.uniform(0, 0.05))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.crashes", description=__doc__)
    parser.add_argument("--kills", type=int, default=100, metavar="N", help="how many kills (default 100)")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="for the kills, faults and clicks")
    parser.add_argument("--json", action="store_true", help="print the counts as JSON")
    args = parser.parse_args()
    if args.kills < 0:
        parser.error("--kills cannot be negative")
    with tempfile.TemporaryDirectory(prefix="cardnight-crashes-") as folder:
        counts, remarks = asyncio.run(
            run(args.kills, [*mixed_plans(TABLES), *BLUFFERS], args.seed, Path(folder), NIGHT_PLAYERS)
        )
    summary = ", ".join(f"{count} {name}" for name, count in counts.items())
    print(json.dumps(counts) if args.json else f"{summary}\n{remarks}")
    return int(any(counts[name] for name in ("lost", "doubled", "stuck")))


if __name__ == "__main__":
    sys.exit(main())
