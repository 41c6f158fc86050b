"""Pusoy Dos's moves and events in words."""

from engines.french import RANK_LETTERS, rank_name, symbols
from engines.pusoy import events as saw
from engines.pusoy.combinations import Combination, Kind
from engines.pusoy.moves import Move, Play
from engines.pusoy.view import PusoyView
from engines.text import Capital, Text, commas, msg, term
from engines.view import Event
from engines.words import Players, n_points, out_in, remarked, went_out

_SHORT_KINDS = {
    Kind.TRIPLE_WITH_TWO: Kind.TRIPLE.title,
    Kind.FOUR_WITH_ONE: term("combination", "4 of a kind"),
}


def describe(play: Combination) -> Text:
    """Say "7♠" or "pair 7♠ 7♥"."""
    cards = symbols(play.cards)
    return cards if play.kind is Kind.SINGLE else msg("{kind} {cards}", kind=play.kind.title, cards=cards)


def label(view: PusoyView, move: Move) -> Text:
    if isinstance(move, Play):
        return Capital(describe(view.check(move.cards)))
    return msg("Pass and draw") if view.stock_size else msg("Pass")


def played(players: Players, seat: int, combination: Text) -> Text:
    own, other = msg("You played a {combination}."), msg("{name} played a {combination}.")
    return players.tell(seat, own, other, combination=combination)


def outline(play: Combination) -> Text:
    """Say "Full house 7+4": a play's kind and ranks, and the suit that counts."""
    if len(play.cards) < 3:
        return " ".join(card.symbol for card in play.cards)
    ranks, top = [RANK_LETTERS[card.rank] for card in play.cards], play.decider.symbol
    if play.kind is Kind.TRIPLE:
        return " ".join(ranks)
    cards = {
        Kind.STRAIGHT: f"{ranks[0]}–{top}",
        Kind.FLUSH: " ".join([*ranks[:-1], top]),
        Kind.STRAIGHT_FLUSH: top,
        Kind.TRIPLE_WITH_TWO: "+".join(ranks[2:]),
    }.get(play.kind, f"{ranks[0]}+{ranks[-1]}")
    return Capital(msg("{kind} {cards}", kind=_SHORT_KINDS.get(play.kind, play.kind.title), cards=cards))


def spoken_outline(play: Combination) -> Text:
    """Say as much as `outline`, in words. Five cards' whole names do not fit on a button."""
    if len(play.cards) < 3:
        return Capital(describe(play))
    ranks = commas(rank_name(card.rank) for card in play.cards)
    text = Capital(msg("{kind} {cards}", kind=play.kind.title, cards=ranks))
    suit_counts = play.kind in (Kind.STRAIGHT, Kind.FLUSH, Kind.STRAIGHT_FLUSH)
    return remarked(text, msg("top card: {card}", card=play.decider.name) if suit_counts else "")


def note(event: Event) -> Text | None:
    """Tell an event in a word or two, to follow its mover's name."""
    match event:
        case saw.Played(_, play):
            return outline(play)
        case saw.Passed():
            return term("after a name", "pass")
        case saw.TrickEnded():
            return ""  # The passes before it show who leads.
        case saw.WentOut(_, place):
            return out_in(place)
    return None


def narrate(event: Event, players: Players) -> Text:
    tell = players.tell
    match event:
        case saw.Dealt(1, opener):
            return tell(opener, msg("You go first."), msg("{name} goes first."))
        case saw.Dealt(deal, opener):
            own, other = msg("Deal {deal}: You go first."), msg("Deal {deal}: {name} goes first.")
            return tell(opener, own, other, deal=deal)
        case saw.Played(seat, play) if play.kind is Kind.SINGLE:
            return tell(seat, msg("You played {cards}."), msg("{name} played {cards}."), cards=describe(play))
        case saw.Played(seat, play):
            return played(players, seat, describe(play))
        case saw.Passed(seat, True):
            return tell(seat, msg("You passed and drew."), msg("{name} passed and drew."))
        case saw.Passed(seat, False):
            return tell(seat, msg("You passed."), msg("{name} passed."))
        case saw.TrickEnded(leader):
            return tell(leader, msg("You took the lead."), msg("{name} took the lead."))
        case saw.WentOut(seat, place):
            return went_out(players, seat, place)
        case saw.Scored(deal, winner, points):
            own, other = msg("Deal {deal}: You won {points}."), msg("Deal {deal}: {name} won {points}.")
            return tell(winner, own, other, deal=deal, points=n_points(points[winner]))
    raise TypeError(event)
