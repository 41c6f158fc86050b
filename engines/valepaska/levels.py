"""Valepaska's computers. Each decides by chance among its good moves, so that no rule reads it."""

from math import exp
from random import Random

from engines.characters import Style
from engines.valepaska import casual, expert
from engines.valepaska.moves import Doubt, Move, Play
from engines.valepaska.rules import TOPPLERS
from engines.valepaska.view import ValepaskaView

WHIM = 0.15
"""A move that scores this much less than another is made about a third as often."""
STYLE = 0.15
CARE = {"beginner": 0, "casual": 0, "skilled": 0.55, "expert": 1}
"""The share of its decisions that a level makes as the expert does."""
BEGINNER_STRAY_ODDS = 0.3
CASUAL_STYLE_ODDS = 0.15


def decide(view: ValepaskaView, level: str, style: Style, random: Random) -> Move | None:
    """Out of turn, give a doubt or nothing."""
    if random.random() < CARE[level]:
        scores = expert.scores(view)
        best = max(scores.values())
        odds = [exp((score - best + STYLE * style.liking(_style(m))) / WHIM) for m, score in scores.items()]
        return random.choices(list(scores), odds)[0]
    if level == "beginner" and random.random() < BEGINNER_STRAY_ODDS:
        return random.choice(view.legal_moves()) if view.my_turn else None
    usual = casual.decide(view, random)
    if random.random() < CASUAL_STYLE_ODDS:
        return max(usual, casual.decide(view, random), key=lambda move: style.liking(_style(move)))
    return usual


def _style(move: Move | None) -> Style:
    if not isinstance(move, Play):
        return Style(daring=isinstance(move, Doubt))
    strong = any(card.rank in (2, *TOPPLERS) for card in move.cards)
    return Style(daring=move.lie, spending=strong, greed=(len(move.cards) - 1) / 3)
