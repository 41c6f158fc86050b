"""The Pusoy Dos lesson's rules of thumb, for a hint that departs from one."""

from engines.pusoy.expert.reasons import NEARLY_OUT, broken, cheaper, shortest_hand
from engines.pusoy.moves import Move, Play
from engines.pusoy.view import PusoyView
from engines.text import Text, msg


def caveat(view: PusoyView, move: Move) -> Text:
    """The rules about which cards to play are for before anyone is nearly out."""
    whole = any(not broken(view, play) for play in view.plays)
    if not isinstance(move, Play):
        return msg("Usually, though, play when you can.") if whole else ""
    if shortest_hand(view) <= NEARLY_OUT:
        return ""
    play = view.check(move.cards)
    if whole and broken(view, play):
        return msg("It does break up a combination, though.")
    return msg("Usually, though, play your lowest.") if cheaper(view, play) else ""
