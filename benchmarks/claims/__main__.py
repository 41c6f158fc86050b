"""Check every claim in the hints of seeded games: `python -m benchmarks.claims`."""

import argparse
import json
import sys
from collections import Counter
from itertools import islice

from benchmarks.claims import POSITIONS
from benchmarks.claims.games import faults_of, hints
from engines.registry import GAMES
from engines.text import Joined


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.claims", description=__doc__)
    parser.add_argument("--game", choices=POSITIONS, action="append")
    parser.add_argument("--seed", default="report")
    parser.add_argument("--count", type=int, default=7000, help="hints for each game")
    parser.add_argument(
        "--rules", type=json.loads, default={}, help="rules for every match of one --game, as JSON"
    )
    args, failed = parser.parse_args(), False
    for game in args.game or POSITIONS:
        GAMES[game].rulebook.resolve(args.rules, 0)  # Rules that can never be met are refused here.
        tally: Counter[str] = Counter()
        for match, hint in islice(hints(game, args.seed, args.rules), args.count):
            faults, said = faults_of(match, hint), str(hint.reason)
            tally["false or misleading"] += bool(faults)
            tally["give no reason"] += "**" in said
            tally["say that they depart from the lesson"] += isinstance(hint.reason, Joined)
            for fault in faults:
                record, failed = match.record(), True
                print(f"{record['seed']}, after {len(record['moves'])} moves: {hint.move} · {fault}")
        print(
            f"{game}: of {args.count} hints,", ", ".join(f"{count} {what}" for what, count in tally.items())
        )
    sys.exit(failed)


if __name__ == "__main__":
    main()
