"""The Koi-Koi lesson's rules of thumb, for a hint that departs from one."""

from engines.koikoi.cards import Kind, matches
from engines.koikoi.expert.after import threat
from engines.koikoi.expert.reasons import lead_on_stopping
from engines.koikoi.moves import Decision, Lay, Move
from engines.koikoi.view import KoiKoiView
from engines.text import Text, msg


def caveat(view: KoiKoiView, move: Move) -> Text:
    assert view.turn is not None
    if move is Decision.KOIKOI:
        needed = view.round == view.rules.rounds and lead_on_stopping(view, view.turn) <= 0
        if threat(view, view.turn) and not needed:
            return msg("It's a gamble: your opponent could score first.")
    if isinstance(move, Lay) and not view.capture(move):
        if any(matches(card, view.field) for card in view.hand):
            return msg("Usually, though, capture when you can.")
        if move.card.kind is not Kind.PLAIN and any(card.kind is Kind.PLAIN for card in view.hand):
            return msg("Usually, though, give up a plain.")
    return ""
