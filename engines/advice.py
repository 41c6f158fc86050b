"""The expert as a coach: hints, and verdicts on moves already made. The same view gets the same answer."""

from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from random import Random

from engines.characters import Style
from engines.expert.mind import Mind
from engines.expert.playouts import compare
from engines.opponents import expert_move
from engines.registry import GAMES
from engines.text import Text, msg, sentences
from engines.view import View

DEALS_PER_TOLERANCE = 25
MOST_DEALS = 150
"""A move is played out on more deals the further the network puts it from being sound."""
SMALLEST_LOSS = 0.02
STANDARD_ERRORS = 2.6
"""Chance alone passes this about once in 200 decisions, and a game has dozens."""


@dataclass(frozen=True)
class Hint:
    move: str
    reason: Text


@dataclass(frozen=True)
class Assessment:
    """How a move compares with the coach's."""

    best: str
    loss: float = 0
    """The estimated difference, as a share of one win."""
    noise: float = 0
    """The largest loss that is not worth showing."""
    words: Text = ""
    """The loss, where playouts measured it."""
    reason: Text = ""
    """Why the best move beats the one made or, if that was the best, the obvious other."""
    certain: bool = False
    """Whether the best move is a proven win."""
    merit: float = 0
    """Of a best move: how much it gained. Finding one that `casual` misses counts for a whole win more."""

    @property
    def significant(self) -> bool:
        return self.loss > self.noise

    @property
    def judged(self) -> bool:
        """Whether the fault is the coach's judgement, which playouts could not settle."""
        return self.significant and not self.certain and not self.words


def hint(view: View) -> Hint:
    """Give the best sound move that has a reason, and say so if it departs from the lesson."""
    game, random = GAMES[view.game], Random(0)
    if game.hint:
        advised, reason = game.hint(view)
        return Hint(str(advised), reason)
    if game.mind is None:
        return Hint(str(game.casual(view, random)), msg("It's what the computer would play."))
    coach = _Coach(view, game.mind(view, random))
    move = coach.choice
    caveat = "" if coach.sure else coach.mind.caveat(move)
    return Hint(coach.notation(move), sentences(coach.reason(move) or coach.no_reason(move), caveat))


def assess(view: View, played: str) -> Assessment:
    """Compare a legal move with the coach's. Only one that is unsound, or misses a win, is played out."""
    game = GAMES[view.game]
    if game.mind is None:
        return Assessment(played)
    mind = game.mind(view, Random(0))
    coach, made = _Coach(view, mind), mind.code(game.parse(played))
    if made in (coach.best, coach.choice) or (coach.sure and mind.sure_win([made]) is not None):
        return _praise(coach, made, played)
    if coach.sure and (loss := compare(mind, coach.best, made, MOST_DEALS).mean) > 0:
        reason = mind.reason(coach.best, made, True)
        return Assessment(coach.notation(coach.best), loss, reason=reason, certain=True)
    if better := [move for move in coach.sound if coach.lead(move, made) > mind.tolerance]:
        return _fault(coach, made, better)
    return Assessment(coach.notation(coach.best), max(0, coach.lead(coach.best, made)), mind.tolerance)


class _Coach:
    """The moves of one decision that can be recommended, and why."""

    def __init__(self, view: View, mind: Mind) -> None:
        self._view, self._game, self.mind = view, GAMES[view.game], mind
        self.best, self.sure = expert_move(mind, Style())
        self.usual = mind.code(self._game.casual(view, Random(0)))
        scores = self._scores = mind.policy_scores(mind.options)
        self._ranked = sorted(scores, key=lambda move: -scores[move])

    @cached_property
    def sound(self) -> list[int]:
        """The sound moves, best first, but with those that keep to the lesson before any that do not."""
        if self.sure:
            return [self.best]
        near = (move for move in self._ranked if -self._scores[move] < self.mind.tolerance)
        return sorted(near, key=lambda move: bool(self.mind.caveat(move)))

    @cached_property
    def choice(self) -> int:
        return next(filter(self.reason, self.sound), self.sound[0])

    def notation(self, move: int) -> str:
        return str(self.mind.move(move))

    def lead(self, move: int, other: int) -> float:
        scores = self.mind.policy_scores([move, other])
        return scores[move] - scores[other]

    def obvious_other(self, move: int) -> int | None:
        """Give the move that `casual` would make instead, or else the network's, or else any."""
        legal = (self.mind.code(each) for each in self._view.legal_moves() if not self._game.is_secret(each))
        others = (each for each in chain([self.usual], self._ranked, legal) if each != move)
        first = next(others, None)
        if first is None or self._label(first) != self._label(move):
            return first
        return next((each for each in others if self._label(each) != self._label(move)), first)

    def reason(self, move: int) -> Text:
        return self.mind.reason(move, self.obvious_other(move), self.sure)

    def no_reason(self, move: int) -> Text:
        other = self.obvious_other(move)
        assert other is not None, "An only move has a reason."
        if self.lead(move, other) < self.mind.tolerance:
            return msg("**{other}** is about as good.", other=self._label(other))
        text = msg("There's no simple reason, but the expert likes it better than **{other}**.")
        return text.given(other=self._label(other))

    def _label(self, move: int) -> Text:
        return self._game.label(self._view, self.mind.move(move))


def _fault(coach: _Coach, made: int, better: list[int]) -> Assessment:
    """Measure an unsound move's loss or, failing that, give the coach's judgement if it has a reason."""
    mind = coach.mind
    move = next((each for each in better if mind.reason(each, made, coach.sure)), better[0])
    reason, lead, best = mind.reason(move, made, coach.sure), coach.lead(move, made), coach.notation(move)
    difference = compare(
        mind, move, made, min(MOST_DEALS, round(DEALS_PER_TOLERANCE * lead / mind.tolerance))
    )
    loss, noise = max(0, difference.mean), max(SMALLEST_LOSS, STANDARD_ERRORS * difference.error)
    if loss > noise:
        reason = reason or msg("There's no simple reason, but it did better in trial games.")
        return Assessment(best, loss, noise, mind.difference(loss), reason)
    if reason and difference.mean > -noise:
        return Assessment(best, lead, reason=reason)
    return Assessment(best, loss, noise)


def _praise(coach: _Coach, made: int, played: str) -> Assessment:
    other = coach.obvious_other(made)
    if other is None or not (reason := coach.reason(made)):
        return Assessment(played, certain=coach.sure)
    lead = coach.lead(made, other)
    unusual = other == coach.usual and lead >= SMALLEST_LOSS
    return Assessment(played, reason=reason, certain=coach.sure, merit=max(0, lead) + unusual)
