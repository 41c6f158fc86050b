"""The hints of seeded games, and what is wrong with them."""

from collections.abc import Iterator, Mapping
from copy import copy
from itertools import count
from random import Random

from benchmarks.claims import breaks_the_lesson, false_claims
from engines import Match, advice
from engines.options import RulesConflict, Value
from engines.registry import GAMES
from engines.text import Joined

MOST_MOVES = 200
_WINS = ("so you go out", "stop you going out", "the next one out", "win you the match", "and you win")
"""A reason that claims a win needs no caveat, and the claim is checked."""


def _new_match(name: str, seed: str, random: Random, fixed: Mapping[str, Value]) -> Match:
    """Half the games have random house rules. All have those that are `fixed`."""
    game = GAMES[name]
    rules = {"preset": random.choice(game.rulebook.presets).name}
    if random.random() < 0.5:
        rules |= {option.key: random.choice(option.choices) for option in game.rulebook.options}
    try:
        return Match(name, random.choice(game.seats), {**rules, **fixed}, seed)
    except RulesConflict:
        return _new_match(name, seed, random, fixed)


def hints(
    name: str, seed: str, fixed: Mapping[str, Value] | None = None
) -> Iterator[tuple[Match, advice.Hint]]:
    """Yield every seat's hints. Half are followed; of the other moves most are casual, and some random."""
    for number in count():
        random = Random(f"{seed}:{number}")
        match = _new_match(name, f"{seed}:{number}", random, fixed or {})
        for _ in range(MOST_MOVES):
            if match.turn is None:
                break
            view = match.view(match.turn)
            hint = advice.hint(view)
            yield copy(match), hint
            moves = hint.move, GAMES[name].casual(view, random), random.choice(view.legal_moves())
            match.play(random.choices(moves, (5, 4, 1))[0])


def faults_of(match: Match, hint: advice.Hint) -> list[str]:
    faults = false_claims(match, hint.move, hint.reason)
    excused = isinstance(hint.reason, Joined) or any(words in str(hint.reason) for words in _WINS)
    if not excused and breaks_the_lesson(match, hint.move):
        faults.append(f"{hint.reason} (It departs from the lesson, and does not say so.)")
    return faults
