"""Measure Valepaska's computers: the levels, simple players against the expert, and how readable it is.

Run `python -m benchmarks.bluffs`. It exits with 1 if a target is missed.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from random import Random
from statistics import fmean
from typing import Any

from engines import Match
from engines.characters import Style
from engines.seats import seats_after
from engines.valepaska import casual, levels
from engines.valepaska.moves import Move, Play
from engines.valepaska.state import Top
from engines.valepaska.view import ValepaskaView

Player = Callable[[ValepaskaView, Random], Move | None]
PAR = 1 / 3


def level(name: str) -> Player:
    return lambda view, random: levels.decide(view, name, Style(), random)


def never_lies(view: ValepaskaView, random: Random) -> Move | None:
    """It doubts as the expert does."""
    move = level("expert")(view, random)
    return casual.stand_in(view) if isinstance(move, Play) and move.lie else move


def doubts_when(rule: Callable[[ValepaskaView], bool]) -> Player:
    """Make a player who doubts by a rule, and wherever `casual` would. It plays as `casual` does."""
    return lambda view, random: (
        doubt if (doubt := view.challenge(view.seat)) and rule(view) else casual.decide(view, random)
    )


SIMPLE = {
    "never lies": never_lies,
    "always doubts": doubts_when(lambda view: True),
    "doubts sets": doubts_when(lambda view: view.pile[-1].count > 1),
    "doubts singles": doubts_when(lambda view: view.pile[-1].count == 1),
    "doubts held plays": doubts_when(lambda view: view.top is Top.HELD),
    "doubts twos": doubts_when(lambda view: view.pile[-1].rank == 2),
}


def contest(players: Sequence[Player], games: int, seed: str) -> tuple[float, Mapping[str, list[bool]]]:
    """Give the first player's share of wins, and whether each of its plays was a lie, by kind."""
    wins, lies = 0.0, defaultdict[str, list[bool]](list)
    for number in range(games):
        match, random = (
            Match("valepaska", 3, {"play_to_loser": False}, f"{seed}:{number // 3}"),
            Random(number),
        )
        own = number % 3
        while (turn := match.turn) is not None:
            for seat in (*seats_after(turn, 3), turn):
                view: Any = match.view(seat)
                if (seat == turn or view.challenge(seat)) and (move := players[seat - own](view, random)):
                    break
            if seat == own and isinstance(move, Play):
                lies["singles" if len(move.cards) == 1 else "sets"].append(move.lie)
                lies["topples"] += [move.lie] * view.would_topple(move.rank, len(move.cards))
                lies["twos"] += [move.lie] * (move.rank == 2)
                lies["leads"] += [move.lie] * (not view.pile)
            match.play(str(move))
        wins += (own in match.winners) / len(match.winners)
    return wins / games, lies


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.bluffs", description=__doc__)
    parser.add_argument("--games", type=int, default=600, metavar="N", help="for each line (default 600)")
    parser.add_argument("--seed", default="bluffs")
    args, missed = parser.parse_args(), False
    for name in levels.CARE:
        share, lies = contest([level(name), level("casual"), level("casual")], args.games, args.seed)
        rates = ", ".join(f"{kind} {fmean(told):.0%}" for kind, told in sorted(lies.items()) if told)
        print(f"{name:<18} wins {share:.1%} against two casual. Its lies: {rates}", flush=True)
        missed |= name == "expert" and share < 0.5
    for name, player in SIMPLE.items():
        share, _ = contest([player, level("expert"), level("expert")], args.games, args.seed)
        print(f"{name:<18} wins {share:.1%} against two experts", flush=True)
        missed |= share >= PAR
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
