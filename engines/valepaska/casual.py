"""The casual Valepaska opponent, which is the yardstick for the others, and the stand-in."""

from random import Random

from engines.valepaska.counting import accounted_for, must_be_a_lie
from engines.valepaska.moves import Action, Move, Play
from engines.valepaska.state import Top
from engines.valepaska.view import ValepaskaView

HUNCH_ODDS = 0.04
"""How often it doubts, for each card claimed and each of that rank that it knows to be elsewhere."""
LAST_CARDS_ODDS = 0.85
BLUFF_ODDS = 0.2
SIZES = (1, 1, 1, 2, 2, 3)


def doubts(view: ValepaskaView, random: Random) -> bool:
    claim = view.pile[-1]
    odds = HUNCH_ODDS * (claim.count + accounted_for(view, claim.rank))
    return must_be_a_lie(view) or random.random() < (odds if view.hand_sizes[claim.seat] else LAST_CARDS_ODDS)


def decide(view: ValepaskaView, random: Random) -> Move | None:
    """Out of turn, give a doubt or nothing."""
    if (doubt := view.challenge(view.seat)) and doubts(view, random):
        return doubt
    if not view.my_turn:
        return None
    honest = stand_in(view)
    if honest is Action.BELIEVE or (isinstance(honest, Play) and random.random() > BLUFF_ODDS):
        return honest
    return view.bluff(random.choice(view.claims), random.choice(SIZES))


def choose(view: ValepaskaView, random: Random) -> Move:
    move = decide(view, random)
    assert move is not None
    return move


def stand_in(view: ValepaskaView) -> Move:
    """Play all of the lowest rank that fits. Never doubt, and lie only with no other move."""
    if view.top is Top.HELD:
        return Action.BELIEVE
    for rank in view.claims:
        if view.of_rank(rank):
            return view.true_play(rank)
    return Action.TAKE if view.pile else view.bluff(view.claims[0], 1)
