"""Play many tables at once against the real process, pinned to one core, with real pictures and SQLite.

Run `python -m benchmarks.load`. It exits with 1 if a target is missed.
"""

import argparse
import asyncio
import gc
import json
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.frames import default_save
from benchmarks.history import fill
from benchmarks.idle import leave_open
from benchmarks.loopback.players import Party, mixed_plans
from benchmarks.loopback.process import BotProcess, eventually
from benchmarks.loopback.server import FakeDiscord
from benchmarks.loopback.world import ANSWER_SECONDS, Channel, Interaction, Message, User
from benchmarks.stopwatch import Move, Stopwatch, percentile, spread, wait_of
from bot.language.translator import LANGUAGES, translator_for
from bot.runtime.settings import Settings
from bot.storage import migrate
from bot.storage.database import Database
from bot.storage.preferences import Preferences
from bot.tables.service import OVERLOADED
from engines import Match

LATENCY = 0.1
MOVE_SECONDS = 4.0
QUICKEST_SECONDS = 0.3
"""Nobody moves sooner than this after seeing their turn."""
TABLES_A_SERVER = 10
OPENED_A_SECOND = 10
SETTLING_SECONDS = 8.0
DRAINING_SECONDS = 5.0
SAMPLE_SECONDS = 2.0
END_SECONDS = 300.0
"""A run of at least twice this compares its first five minutes with its last five."""
REFUSED_SECONDS = 30.0
"""How long people who were refused a table wait to ask again."""
PROBES = 30
PAST_PLAYERS = 5000
TARGETS = {
    "p99_ms": 250,
    "next_p99_ms": 1500,
    "table_p50_ms": 2000,
    "late": 0,
    "rss_mb": 170,
    "rate_limited": 0,
    "saves_per_move": 0.6,
    "creep": 1.15,
}
OVERLOAD_TARGETS = {"p99_ms": 1000, "late": 0, "rate_limited": 0}
JSON_KEYS = ("tables", "moves_per_s", "p50_ms", "p99_ms", "late", "rss_mb", "cpu_ms_per_move", "save_ms")


@dataclass
class Report:
    figures: dict[str, float] = field(default_factory=dict)
    lines: dict[str, str] = field(default_factory=dict)

    def _over(self, targets: Mapping[str, float]) -> list[str]:
        return [f"{key} is over {most}" for key, most in targets.items() if self.figures.get(key, 0) > most]

    @property
    def overload_misses(self) -> list[str]:
        return self._over(OVERLOAD_TARGETS)

    @property
    def misses(self) -> list[str]:
        over = self._over(TARGETS)
        expected = self.figures["tables"] / MOVE_SECONDS
        slack = 0.05 * expected + 2 * (expected / self.figures["seconds"]) ** 0.5
        return over + ["the tables fell behind their pace"] * (self.figures["moves_per_s"] < expected - slack)


class Meters(NamedTuple):
    at: float
    bot_cpu: float
    worker_cpu: float
    fake_cpu: float
    uploaded: float
    requests: float

    @classmethod
    def read(cls, bot: BotProcess, fake: FakeDiscord) -> "Meters":
        return cls(
            time.time(), *bot.cpu_seconds(), time.process_time(), fake.uploaded_bytes, fake.replies.total()
        )


class Sample(NamedTuple):
    at: float
    megabytes: float
    save_ms: float


class PatientParty(Party):
    async def answer_to(self, asked: Interaction) -> Message | None:
        answer = await super().answer_to(asked)
        if answer and not self.table_ids and not answer.custom_ids and self._is_refusal(answer):
            await asyncio.sleep(REFUSED_SECONDS)
        return answer

    @staticmethod
    def _is_refusal(answer: Message) -> bool:
        return any(translator_for(language).say(OVERLOADED) in answer.text for language in LANGUAGES)


async def _sample(bot: BotProcess, save: Callable[[], float], seconds: float) -> list[Sample]:
    """Time the default save all through the run, since a shared machine's speed drifts.

    Pillow lets go of the interpreter's lock as it saves, so in a thread it does not pause the fake.
    """
    samples, end = [], time.time() + seconds
    while (left := end - time.time()) > 0:
        waiting = asyncio.create_task(asyncio.sleep(min(left, SAMPLE_SECONDS)))
        samples.append(Sample(time.time(), bot.megabytes(), await asyncio.to_thread(save)))
        await waiting
    return samples


async def keep_pace(party: Party, start_after: float) -> None:
    """Move every four seconds on average. A table that is held up catches up, so the load never eases."""
    await asyncio.sleep(start_after)
    await party.await_turn()
    due = time.monotonic() + party.random.uniform(0, MOVE_SECONDS)
    while True:
        await party.ponder(await party.await_turn())
        await asyncio.sleep(max(QUICKEST_SECONDS, due - time.monotonic()))
        await party.move(await party.await_turn())
        due += MOVE_SECONDS * party.random.uniform(0.5, 1.5)


async def run(tables: int, seconds: float, idle: int, history: int, folder: Path) -> Report:
    cores = sorted(os.sched_getaffinity(0))
    report, stopwatch = Report({"tables": tables, "seconds": seconds}), Stopwatch()
    async with FakeDiscord(LATENCY) as fake, BotProcess(fake, folder, core=cores[-1]) as bot:
        channels = [fake.add_channel(number // TABLES_A_SERVER) for number in range(tables + idle)]
        plans, save = enumerate(mixed_plans(tables)), default_save()
        parties = [PatientParty(fake, channels[n], plan, Random(n)) for n, plan in plans]
        for party in parties:
            party.channel.watchers.append(stopwatch.watch)
        regulars = [(person, channels[0]) for party in parties for person in party.people]
        sleepers = await _fill(folder, channels[tables:], history, parties)
        gc.collect()
        gc.freeze()  # A pause in the fake would be charged to the bot.
        os.sched_setaffinity(0, cores[:-1] or cores)
        start_up = await bot.start()
        report.lines["Start-up"] = f"{start_up:.1f} s to the gateway, {bot.cpu_seconds()[0]:.1f} s of CPU"
        await _warmed_up(bot)
        report.lines["Memory before play"] = f"{bot.peak_megabytes():.0f} MB"
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(keep_pace(p, n / OPENED_A_SECOND)) for n, p in enumerate(parties)]
            await asyncio.sleep(tables / OPENED_A_SECOND + SETTLING_SECONDS)
            before = Meters.read(bot, fake)
            samples = await _sample(bot, save, seconds)
            after = Meters.read(bot, fake)
            await asyncio.sleep(DRAINING_SECONDS)  # Play goes on, so that the last clicks meet the load too.
            if sleepers:
                report.lines["Waking an idle table"] = spread(await _probe(fake, sleepers, "hand"))
            if history:
                for command in ("stats", "leaderboard"):
                    report.lines[f"/{command}"] = spread(await _probe(fake, regulars, command, game="koikoi"))
            for task in playing:
                task.cancel()
        _time_play(report, bot, fake, stopwatch, before.at, after.at)
        _read_meters(report, before, after, statistics.median(each.save_ms for each in samples))
        if seconds >= 2 * END_SECONDS:
            _compare_ends(report, list(fake.interactions.values()), samples, before.at, after.at)
        report.lines["Tables opened"] = f"{sum(bool(party.table_ids) for party in parties)} of {tables}"
        report.figures["rss_mb"] = round(bot.peak_megabytes(), 1)
        report.lines["Memory"] = f"{report.figures['rss_mb']:.0f} MB at the peak"
        await bot.stop()
        if "Traceback" in bot.log:
            raise RuntimeError(f"The bot met an exception:\n{bot.log[bot.log.index('Traceback') :][:4000]}")
    return report


async def _fill(
    folder: Path, idle: Sequence[Channel], history: int, parties: Sequence[Party]
) -> list[tuple[User, Channel]]:
    """Make the database, with every language in use. The first server and players have the most history."""
    url = Settings.read({"CARDNIGHT_DATA_DIR": str(folder)}).database_url
    if history:
        guild_ids = list(dict.fromkeys(party.channel.guild_id for party in parties))
        user_ids = [person.id for party in parties for person in party.people]
        await fill(url, history, guild_ids, [*user_ids, *range(1, PAST_PLAYERS)])
    async with Database(url) as database:
        await migrate.prepare(database)
        preferences, languages = Preferences(database), cycle(LANGUAGES)
        for guild_id in dict.fromkeys(party.channel.guild_id for party in parties):
            await preferences.servers.change(guild_id, language=next(languages))
        for person in (person for party in parties for person in party.people):
            await preferences.players.change(person.id, language=next(languages))
        return await leave_open(database, idle)


async def _warmed_up(bot: BotProcess) -> None:
    """Wait until the bot has filled its drawing caches, and sits idle."""
    used = []

    def idle() -> bool:
        used.append(bot.cpu_seconds())
        return used[-2:-1] == used[-1:]

    await eventually(idle, every=0.5)


async def _probe(
    fake: FakeDiscord, askers: Sequence[tuple[User, Channel]], command: str, **options: str
) -> list[float]:
    """Time a command from several people, one after another."""
    waits = []
    for user, channel in askers[:PROBES]:
        asked = fake.slash(user, channel, command, **options)
        await asked.answered(10)
        waits.append(wait_of(asked))
    return waits


def _moves(bot: BotProcess, since: float) -> Iterator[Move]:
    """Replay the tables, to learn whose turn each move began, whether or not they ever moved."""
    tables = bot.query("SELECT id, game, rules, seed FROM tables WHERE seed > '' AND updated_at > ?", since)
    for table_id, game, rules, seed in tables:
        users = dict(bot.query("SELECT seat, user_id FROM seats WHERE table_id = ?", table_id))
        match = Match(game, len(users), json.loads(rules), seed)
        query = "SELECT seat, notation, at FROM moves WHERE table_id = ? ORDER BY number"
        for seat, notation, at in bot.query(query, table_id):
            match.play(notation)
            yield Move(table_id, at, users[seat], users.get(match.turn))


def _time_play(
    report: Report, bot: BotProcess, fake: FakeDiscord, stopwatch: Stopwatch, began: float, ended: float
) -> None:
    moves = list(_moves(bot, began))
    timed = [move for move in moves if began <= move.at < ended]
    clicks = list(fake.interactions.values())
    waits = [wait_of(click) for click in clicks if began <= click.sent_at < ended]
    turn_lags = list(stopwatch.turn_lags(moves, clicks, began, ended))
    by_people = sum(move.user_id is not None for move in timed) / (ended - began)
    games = bot.query("SELECT count(*) FROM tables WHERE ended_at BETWEEN ? AND ?", began, ended)[0][0]
    shared = {
        table_id
        for (table_id,) in bot.query("SELECT table_id FROM seats GROUP BY 1 HAVING count(user_id) > 1")
    }
    solo = {table_id for (table_id,) in bot.query("SELECT id FROM tables WHERE channel_id")} - shared
    table_lags = list(stopwatch.table_lags(move for move in timed if move.table_id in shared))
    report.figures |= {
        "table_p50_ms": 1000 * percentile(table_lags, 0.5),
        "moves_per_s": round(by_people, 2),
        "p50_ms": round(1000 * percentile(waits, 0.5), 1),
        "p99_ms": round(1000 * percentile(waits, 0.99), 1),
        "late": sum(wait > ANSWER_SECONDS for wait in waits),
        "next_p99_ms": 1000 * percentile(turn_lags, 0.99),
        "rate_limited": sum(count for (_, status), count in fake.replies.items() if status == 429),
    }
    report.lines |= {
        "Moves a second": f"{by_people:.1f} by people, {len(timed) / (ended - began) - by_people:.1f} by "
        f"computers; {games} games finished",
        "Click to answer": f"{spread(waits)}; {report.figures['late']} later than 3 s",
        "Next player's hand": spread(turn_lags),
        "Shared table's lag": spread(table_lags),
        "Solo table's lag": spread(
            list(stopwatch.table_lags(move for move in timed if move.table_id in solo))
        ),
        "Rate limits": f"{fake.limits.busiest_second} counted requests in the busiest second, "
        f"{report.figures['rate_limited']} refused",
    }


def _read_meters(report: Report, before: Meters, after: Meters, save_ms: float) -> None:
    rate = Meters(*((new - old) / (after.at - before.at) for old, new in zip(before, after, strict=True)))
    report.lines["Upload"] = f"{rate.uploaded / 1e6:.1f} MB a second, in {rate.requests:.0f} requests"
    report.figures["cpu_ms_per_move"] = round(
        1000 * rate.bot_cpu / max(report.figures["moves_per_s"], 0.01), 1
    )
    report.lines["CPU"] = f"bot {rate.bot_cpu:.0%}, worker {rate.worker_cpu:.0%}, fake {rate.fake_cpu:.0%}"
    move_ms = report.figures["cpu_ms_per_move"]
    report.figures |= {"save_ms": round(save_ms, 1), "saves_per_move": move_ms / save_ms}
    report.lines["CPU a move"] = f"{move_ms} ms, {move_ms / save_ms:.2f} of a default save's {save_ms:.1f} ms"


def _compare_ends(
    report: Report, clicks: Sequence[Interaction], samples: Sequence[Sample], began: float, ended: float
) -> None:
    ends = []
    for title, start in (("First five minutes", began), ("Last five minutes", ended - END_SECONDS)):
        waits = [wait_of(click) for click in clicks if 0 <= click.sent_at - start < END_SECONDS]
        taken = [each for each in samples if 0 <= each.at - start < END_SECONDS]
        p99, megabytes = 1000 * percentile(waits, 0.99), max(each.megabytes for each in taken)
        save_ms = statistics.median(each.save_ms for each in taken)
        report.lines[title] = f"p99 {p99:.0f} ms, {megabytes:.0f} MB; a default save took {save_ms:.1f} ms"
        ends.append((p99, megabytes))
    report.figures["creep"] = max(last / first for first, last in zip(*ends, strict=True))


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number")
    return int(text)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument(
        "--tables", type=_count, default=100, metavar="N", help="tables in play (default 100)"
    )
    parser.add_argument(
        "--seconds", type=_count, default=60, metavar="N", help="how long to time (default 60)"
    )
    parser.add_argument(
        "--idle", type=_count, default=0, metavar="N", help="open tables that nobody plays at"
    )
    parser.add_argument(
        "--history", type=_count, default=0, metavar="N", help="finished games in the database"
    )
    parser.add_argument("--overload", action="store_true", help="hold it to the targets of a full core")
    parser.add_argument("--json", action="store_true", help="print the main figures as JSON")
    args = parser.parse_args()
    if not (args.tables and args.seconds):
        parser.error("--tables and --seconds must be at least 1")
    with tempfile.TemporaryDirectory(prefix="cardnight-load-") as folder:
        report = asyncio.run(run(args.tables, args.seconds, args.idle, args.history, Path(folder)))
    if args.json:
        print(json.dumps({key: report.figures[key] for key in JSON_KEYS}))
    else:
        print(f"{args.tables} tables for {args.seconds} s. Times include the fake's {1000 * LATENCY:.0f} ms.")
        print("\n".join(f"{title:<22}{text}" for title, text in report.lines.items()))
    misses = report.overload_misses if args.overload else report.misses
    for miss in misses:
        print(f"Missed: {miss}", file=sys.stderr)
    return int(bool(misses))


if __name__ == "__main__":
    sys.exit(main())
