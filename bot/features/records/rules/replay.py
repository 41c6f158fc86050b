"""Go back over a finished game."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from bot.tables.replaying import replayed
from bot.tables.table import Table
from engines import Match, records
from engines.dealing import digest
from engines.view import NewRound


class Frame(NamedTuple):
    """One position in a replay."""

    match: Match
    number: int
    """Of the moves that everyone saw. A sharp's secret move goes with the next."""
    last: int
    round_starts: list[int]


async def frame_at(table: Table, number: int) -> Frame:
    history, match = table.view(None).history, table.as_dealt()
    number = min(number, last := len(history) - 1)
    async for _ in replayed(match, table.moves):
        if len(match.view(None).history) > number:
            break
    starts = [n for n, step in enumerate(history) if any(isinstance(e, NewRound) for e in step.events)]
    return Frame(match, number, last, starts)


def record_file(game: str, seats: int, rules: Mapping[str, Any], seed: str, moves: Sequence[str]) -> bytes:
    """Write a record that `cardnight replay` checks against the hash that the table showed."""
    record = {
        "format": records.FORMAT,
        "game": game,
        "seats": seats,
        "rules": dict(rules),
        "seed": seed,
        "seed_sha256": digest(seed),
        "moves": list(moves),
    }
    return f"{json.dumps(record)}\n".encode()


def record_name(game: str, table_id: str) -> str:
    return f"{game}-{table_id}.json"
