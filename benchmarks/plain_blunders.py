"""Moves that any player would call a blunder, defined by the rules alone.

Each function is given a view, and gives its kind of blunder if there is one to make.
"""

from collections.abc import Callable
from typing import Any

from engines.koikoi.cards import DECK, Card, Kind, matches
from engines.koikoi.moves import Lay
from engines.koikoi.state import Phase
from engines.koikoi.view import KoiKoiView
from engines.koikoi.yaku import yaku_points
from engines.paskahousu.view import PaskahousuView
from engines.pusoy.combinations import all_plays
from engines.pusoy.view import PusoyView

SEAT = 0


def _lays(view: KoiKoiView, capturing: bool) -> list[Lay]:
    return [m for m in view.legal_moves() if isinstance(m, Lay) and bool(view.capture(m)) == capturing]


def _rise(view: KoiKoiView, seat: int, cards: tuple[Card, ...]) -> int:
    held, called = view.captured[seat], view.calls[seat] > 0
    return yaku_points(held + cards, view.rules, called) - yaku_points(held, view.rules, called)


def _at_risk(view: KoiKoiView, card: Card) -> bool:
    seen = (*view.hand, *view.field, *view.captured[0], *view.captured[1])
    return any(each.month == card.month and each not in seen for each in DECK)


def throws_away_a_yaku(view: KoiKoiView) -> object:
    """Discard, when a capture that cannot wait would score five points."""
    if any(_rise(view, SEAT, view.capture(m)) >= 5 and _at_risk(view, m.card) for m in _lays(view, True)):
        return next(iter(_lays(view, False)), None)
    return None


def feeds_a_yaku(view: KoiKoiView) -> object:
    """Discard the card that gives the opponent five points, when a harmless discard is at hand."""
    discards = _lays(view, False)
    if all(_rise(view, 1, (m.card,)) for m in discards):
        return None
    return next((m for m in discards if _rise(view, 1, (m.card,)) >= 5 and _at_risk(view, m.card)), None)


def leaves_a_bright(view: KoiKoiView) -> object:
    """Take a plain, when the same card could take a bright that is then left to the opponent."""
    picks = [(m, m.pick) for m in _lays(view, True) if m.pick and _at_risk(view, m.card)]
    months = {pick.month for _, pick in picks if pick.kind is Kind.BRIGHT and pick.month != 11}
    return next((m for m, pick in picks if pick.month in months and pick.kind is Kind.PLAIN), None)


def calls_recklessly(view: KoiKoiView) -> object:
    """Stake five points on the last turn or two, with nothing to capture, and without being behind."""
    if view.phase is not Phase.DECIDE or any(matches(card, view.field) for card in view.hand):
        return None
    ahead = view.scores[SEAT] >= view.scores[1]
    return "koikoi" if ahead and len(view.hand) <= 2 and view.payout(SEAT).total >= 5 else None


def _numbers(view: PaskahousuView) -> list[int]:
    return [card.rank for card in view.hand if 2 < card.rank < 10 and view.fits(card.rank)]


def picks_up_needlessly(view: PaskahousuView) -> object:
    """Take eight cards or more, when a card fits."""
    return "take" if len(view.pile) >= 8 and any(view.fits(card.rank) for card in view.hand) else None


def wastes_a_two(view: PaskahousuView) -> object:
    """Spend the only two while the stock lasts, when a number fits."""
    twos = [card for card in view.hand if card.rank == 2]
    return twos[0] if len(twos) == 1 and view.stock_size and _numbers(view) else None


def splits_low_cards(view: PaskahousuView) -> object:
    """Play one of three low cards that could all go."""
    ranks = _numbers(view)
    return next((card for card in view.hand if card.rank <= 6 and ranks.count(card.rank) >= 3), None)


def takes_instead_of_going_out(view: PaskahousuView) -> object:
    """Twos are left out: whoever holds only those can often afford to wait."""
    rank = view.hand[0].rank
    last = rank != 2 and all(card.rank == rank for card in view.hand) and view.fits(rank)
    return "take" if last and view.pile and not view.stock_size else None


def _next_has_one(view: PusoyView) -> bool:
    return next(size for size in view.hand_sizes[SEAT + 1 :] if size) == 1


def _loose(view: PusoyView) -> list[object]:
    """List the playable singles that belong to nothing else, lowest first."""
    bound = {card for play in all_plays(view.hand, view.rules) if len(play.cards) > 1 for card in play.cards}
    return [play.decider for play in view.plays if len(play.cards) == 1 and play.decider not in bound]


def leads_low_to_a_last_card(view: PusoyView) -> object:
    """Lead a low single to a player with one card, while holding a pair and a high card."""
    if view.to_beat or not _next_has_one(view) or not any(len(play.cards) == 2 for play in view.plays):
        return None
    low, high = (view.rules.height(card.rank) for card in (view.hand[0], view.hand[-1]))
    return view.hand[0] if low <= 6 and high >= 12 else None


def wastes_the_best_card(view: PusoyView) -> object:
    """Early on, spend the hand's best card, an ace or better, where a loose low card would do."""
    loose, best = _loose(view), view.hand[-1]
    low = any(card in loose and view.rules.height(card.rank) <= 9 for card in view.hand)
    early = min(view.hand_sizes) >= 7 and view.played
    return best if early and low and view.rules.height(best.rank) >= 14 else None


def breaks_a_five(view: PusoyView) -> object:
    """Lead one card out of the only five-card play, leaving little else."""
    fives = [play for play in view.plays if len(play.cards) == 5]
    return fives[0].cards[2] if len(fives) == 1 and len(view.hand) <= 8 and not view.to_beat else None


def passes_instead_of_going_out(view: PusoyView) -> object:
    return "pass" if view.to_beat and any(len(play.cards) == len(view.hand) for play in view.plays) else None


BLUNDERS: dict[str, tuple[Callable[[Any], object], ...]] = {
    "koikoi": (throws_away_a_yaku, feeds_a_yaku, leaves_a_bright, calls_recklessly),
    "paskahousu": (picks_up_needlessly, wastes_a_two, splits_low_cards, takes_instead_of_going_out),
    "pusoy": (leads_low_to_a_last_card, wastes_the_best_card, breaks_a_five, passes_instead_of_going_out),
}
