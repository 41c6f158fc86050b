"""The Paskahousu lesson's rules of thumb, for a hint that departs from one."""

from engines.paskahousu.expert.reasons import WORTH_SAVING, lower_fits
from engines.paskahousu.moves import Action, Move, Play
from engines.paskahousu.rules import topples
from engines.paskahousu.view import PaskahousuView
from engines.text import Text, msg


def caveat(view: PaskahousuView, move: Move) -> Text:
    fitting = [card.rank for card in view.hand if view.fits(card.rank)]
    if not isinstance(move, Play):
        if fitting:
            return msg("Usually, though, play when you can.")
        return msg("Usually, though, try your luck.") if move is Action.TAKE and view.stock_size else ""
    if move.rank in WORTH_SAVING:
        needless = view.stock_size and set(fitting) - set(WORTH_SAVING)
        return msg("Usually, though, save 10s, aces and 2s.") if needless else ""
    if lower_fits(view, move.rank) and not topples(view.pile, move.cards):
        return msg("Usually, though, play your lowest.")
    if fitting.count(move.rank) > len(move.cards):
        return msg("Usually, though, play them all.")
    return ""
