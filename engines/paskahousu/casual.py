"""The casual Paskahousu opponent. It is the yardstick for the others, so its play never changes."""

from random import Random

from engines.paskahousu.moves import Action, Move, Play
from engines.paskahousu.view import PaskahousuView


def choose(view: PaskahousuView, random: Random) -> Move:
    for card in view.hand:
        if view.fits(card.rank):
            same = tuple(other for other in view.hand if other.rank == card.rank)
            return Play(same[: view.rules.most_at_once(card.rank)])
    return Action.CHANCE if view.stock_size else Action.TAKE
