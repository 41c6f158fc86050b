"""Paskahousu's moves and events in words."""

from collections.abc import Sequence

from engines.french import RANK_LETTERS, Card, of_a_rank, symbols
from engines.paskahousu import events as saw
from engines.paskahousu.moves import Action, Move, Rig
from engines.paskahousu.rules import STALEMATE_MOVES, passes_on, topples
from engines.paskahousu.view import PaskahousuView
from engines.text import Brief, Capital, Text, msg, term
from engines.view import Event
from engines.words import Players, n_cards, out_in, remarked, went_out


def label(view: PaskahousuView, move: Move) -> Text:
    if move is Action.TAKE:
        return msg("Take the pile ({count})", count=len(view.pile))
    if move is Action.CHANCE:
        return msg("Last chance")
    if isinstance(move, Rig):
        return msg("Rig {card}", card=of_a_rank(move.rank))
    short, full = _short(move.cards), Capital(of_a_rank(move.rank, len(move.cards)))
    if topples(view.pile, move.cards):
        return Brief(f"{short} 💥", msg("{cards}: topple", cards=full))
    if passes_on(view.pile, move.cards):
        return Brief(f"{short} ⏩", msg("{cards}: next player takes it", cards=full))
    return Brief(short, full)


def _short(cards: Sequence[Card]) -> str:
    return f"{RANK_LETTERS[cards[0].rank]}×{len(cards)}" if len(cards) > 1 else cards[0].symbol


def note(event: Event, players: Players) -> Text | None:
    """Tell an event in a word or two, to follow its mover's name."""
    match event:
        case saw.Played(_, cards):
            return _short(cards)
        case saw.Chanced(_, card):
            return term("after a name", "last chance {card}", card=card.symbol)
        case saw.Toppled(_, cards):
            return term("after a name", "toppled {count}", count=len(cards))
        case saw.PickedUp(_, cards):
            return term("after a name", "picked up {count}", count=len(cards))
        case saw.PassedOn(_, to):
            return players.tell(to, term("after a name", "skips you"), term("after a name", "skips {name}"))
        case saw.WentOut(_, place):
            return out_in(place)
        case saw.Drew() | saw.Rigged():
            return ""  # The counts show a draw, and the result names a cheat.
    return None


def _pile(cards: Sequence[Card]) -> Text:
    return Brief(n_cards(len(cards)), remarked(n_cards(len(cards)), symbols(cards)))


def narrate(event: Event, players: Players) -> Text:
    tell = players.tell
    match event:
        case saw.Dealt(starter):
            return tell(starter, msg("You go first."), msg("{name} goes first."))
        case saw.Played(seat, cards):
            own, other = msg("You played {cards}."), msg("{name} played {cards}.")
            return tell(seat, own, other, cards=of_a_rank(cards[0].rank, len(cards)))
        case saw.Chanced(seat, card, True):
            own, other = msg("You hit a last chance: {card}."), msg("{name} hit a last chance: {card}.")
            return tell(seat, own, other, card=of_a_rank(card.rank))
        case saw.Chanced(seat, card, False):
            own, other = msg("You missed a last chance: {card}."), msg("{name} missed a last chance: {card}.")
            return tell(seat, own, other, card=of_a_rank(card.rank))
        case saw.Toppled(seat, cards):
            return tell(seat, msg("You toppled {cards}!"), msg("{name} toppled {cards}!"), cards=_pile(cards))
        case saw.PassedOn(_, to, cards):
            own, other = msg("You got {cards} and lost a turn."), msg("{name} got {cards} and lost a turn.")
            return tell(to, own, other, cards=of_a_rank(cards[0].rank, len(cards)))
        case saw.PickedUp(seat, cards):
            own, other = msg("You picked up {cards}."), msg("{name} picked up {cards}.")
            return tell(seat, own, other, cards=_pile(cards))
        case saw.Drew():
            return ""  # It follows nearly every move, and the counts show it.
        case saw.WentOut(seat, place):
            return went_out(players, seat, place)
        case saw.Stalemate():
            return msg("Nothing changed for {count} moves, so the smallest hand won.", count=STALEMATE_MOVES)
        case saw.Rigged(seat, rank, move, worked):
            done = msg("On move {move}, {name} slipped {card} onto the stock.")
            tried = msg("On move {move}, {name} tried to slip {card} onto the stock, but failed.")
            return (done if worked else tried).given(
                move=move, name=players.names[seat], card=of_a_rank(rank)
            )
    raise TypeError(event)
