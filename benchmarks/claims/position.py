"""A position and the move that a hint gives for it."""

from collections.abc import Callable
from copy import copy
from random import Random
from typing import ClassVar

from engines import Match, opponent
from engines.registry import GAMES

Claims = dict[str, Callable[..., object]]
TRIALS = 3


class Position:
    lesson: ClassVar[Claims]
    """The lesson's rules of thumb, each true where the move breaks it."""
    claims: ClassVar[Claims]

    def __init__(self, match: Match, move: str) -> None:
        self.match, self.seat, self.view = match, match.turn, match.view(match.turn)
        self.move = move
        self.others = [str(m) for m in match.legal_moves() if str(m) != move and not str(m).startswith("rig")]

    def labelled(self, label: str) -> bool:
        game = GAMES[self.view.game]
        return any(str(game.label(self.view, game.parse(other))) == label for other in self.others)

    def always(self, outcome: Callable[[Match], bool | None]) -> bool:
        """Play on with the real cards, against careless and careful others, until `outcome` is decided."""
        expert = opponent("expert", 0)
        for trial in range(TRIALS):
            match, random = copy(self.match), Random(trial)
            match.play(self.move)
            while (result := outcome(match)) is None:
                careful = match.turn == self.seat or not trial
                moves = [move for move in match.legal_moves() if not str(move).startswith("rig")]
                match.play(expert.choose(match.view(match.turn)) if careful else random.choice(moves))
            if not result:
                return False
        return True

    def wins(self) -> bool:
        return self.always(lambda match: match.winners == [self.seat] if match.turn is None else None)

    def is_next_out(self) -> bool:
        def outcome(match: Match) -> bool | None:
            gone = match.view(None).out[len(self.view.out) :]
            return gone[0] == self.seat if gone else False if match.turn is None else None

        return self.always(outcome)


UNEXPLAINED: Claims = {
    "**{}** is about as good.": Position.labelled,
    "There's no simple reason, but the expert likes it better than **{}**.": Position.labelled,
}
