"""See if a review finds a blunder planted in an expert's game: `python -m benchmarks.blunders`."""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Iterator
from copy import copy
from itertools import count, islice
from random import Random
from typing import Any

from benchmarks.plain_blunders import BLUNDERS, SEAT
from bot.features.coach.rules.review import Decision, Finding, costliest
from engines import Match, advice, opponent
from engines.characters import CHARACTERS
from engines.registry import GAMES


def new_match(name: str, seed: str) -> Match:
    game, random = GAMES[name], Random(seed)
    return Match(name, random.choice(game.seats), {"preset": random.choice(game.rulebook.presets).name}, seed)


def play_on(match: Match, character: str | None = None) -> Iterator[tuple[Match, Decision]]:
    """Let experts finish a match. Yield each choice of the reviewed seat, which plays in `character`."""
    own, others = opponent("expert", 0, character=character), opponent("expert", 0)
    while match.turn is not None:
        view = match.view(match.turn)
        move = (own if match.turn == SEAT else others).choose(view)
        if match.turn == SEAT and len(view.legal_moves()) > 1:
            yield copy(match), Decision(view, str(move), 0, False)
        match.play(move)


def review(decisions: list[Decision]) -> list[Finding]:
    return costliest([Finding(each, advice.assess(each.view, each.played)) for each in decisions])


def planted(name: str, blunder: Callable[[Any], object], seed: str) -> Iterator[str]:
    """Yield what became of the blunder, in each game that offers one."""
    for number in count():
        game = list(play_on(new_match(name, f"{seed}:{number}")))
        if not (chances := [index for index, (_, each) in enumerate(game) if blunder(each.view)]):
            continue
        index = Random(number).choice(chances)
        match, expert = game[index]
        made = expert._replace(played=str(blunder(expert.view)))
        if made == expert:
            yield "the expert's own move"
            continue
        match.play(made.played)
        decisions = [*(each for _, each in game[:index]), made, *(each for _, each in play_on(match))]
        verdict = next((f.verdict for f in review(decisions) if f.decision is made), None)
        if verdict is None:
            yield "missed"
        else:
            yield "judged" if verdict.judged else "certain" if verdict.certain else "measured"


def accused(name: str, seed: str, games: int, characters: list[str | None]) -> int:
    matches = (play_on(new_match(name, f"{seed}:{n}"), characters[n % len(characters)]) for n in range(games))
    return sum(bool(review([decision for _, decision in match])) for match in matches)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.blunders", description=__doc__)
    parser.add_argument("--game", choices=BLUNDERS, action="append")
    parser.add_argument("--seed", default="report")
    parser.add_argument("--count", type=int, default=30, help="games for each kind of blunder")
    args = parser.parse_args()
    for name in args.game or BLUNDERS:
        total: Counter[str] = Counter()
        start = time.process_time()
        for blunder in BLUNDERS[name]:
            tally = Counter(islice(planted(name, blunder, args.seed), args.count))
            total += tally
            print(
                f"  {blunder.__name__}:",
                ", ".join(f"{n} {fate}" for fate, n in tally.most_common()),
                flush=True,
            )
        shown, games = total["judged"] + total["certain"] + total["measured"], 2 * args.count
        print(
            f"{name}: {shown} of {shown + total['missed']} blunders shown.",
            f"Of {games} games each, the expert is accused in {accused(name, args.seed, games, [None])},",
            f"and an expert character in {accused(name, args.seed, games, [*CHARACTERS])}.",
            f"({time.process_time() - start:.0f} s of CPU)",
        )


if __name__ == "__main__":
    main()
