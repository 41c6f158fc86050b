"""Koi-Koi's moves and events in words."""

from collections.abc import Callable, Iterable
from functools import cache

from engines.koikoi.cards import BLUE_RIBBONS, POETRY_RIBBONS, Card, Kind
from engines.koikoi.events import (
    Called,
    Dealt,
    Drew,
    DrewTwoMatches,
    Laid,
    Redealt,
    RoundEnd,
    RoundEnded,
    YakuMade,
)
from engines.koikoi.moves import Decision, Lay, Move
from engines.koikoi.view import KoiKoiView
from engines.koikoi.yaku import Made, Payout
from engines.text import Brief, Message, Text, all_of, commas, joined, msg, plural, term
from engines.view import Event
from engines.words import Players, n_points, remarked

KIND_TITLES = {
    Kind.BRIGHT: msg("Brights"),
    Kind.ANIMAL: term("kind of hanafuda", "Animals"),
    Kind.RIBBON: term("kind of hanafuda", "Ribbons"),
    Kind.PLAIN: term("kind of hanafuda", "Plains"),
}
_KINDS = {
    Kind.BRIGHT: msg("bright"),
    Kind.ANIMAL: msg("animal"),
    Kind.RIBBON: msg("red ribbon"),
    Kind.PLAIN: msg("plain"),
}
_RIBBON_KINDS = dict.fromkeys(POETRY_RIBBONS, msg("poetry ribbon")) | dict.fromkeys(
    BLUE_RIBBONS, msg("blue ribbon")
)


@cache
def card_text(card: Card) -> Text:
    """Show a card's face or its name. In full, it has its month, which is what matches, and its kind."""
    kind = _RIBBON_KINDS.get(card) or _KINDS[card.kind]
    return Brief(
        card.name,
        msg("{card} (month {month}, {kind})", card=card.name, month=card.month, kind=kind),
        str(card),
    )


def cards_text(cards: Iterable[Card]) -> Text:
    return all_of(map(card_text, cards))


def label(view: KoiKoiView, move: Move, show: Callable[[Card], Text] = card_text) -> Text:
    """A month's plains are alike in play, so moves that differ only in those share a label."""
    if move is Decision.KOIKOI:
        return msg("Koi-koi! Play on")
    if move is Decision.STOP:
        assert view.turn is not None
        return msg("Stop and score {points}", points=view.payout(view.turn).total)
    if won := view.capture(move):
        return msg("{card} takes {prize}", card=show(won[0]), prize=all_of(map(show, won[1:])))
    assert isinstance(move, Lay)
    return msg("Lay {card}", card=show(move.card))


def yaku_list(yaku: Iterable[Made]) -> Text:
    return commas(msg("{yaku} {points}", yaku=made.yaku.title, points=made.points) for made in yaku)


def arithmetic(payout: Payout) -> list[Text]:
    """List the steps from the yaku's points to the score."""
    factor = payout.call_factor
    steps = (
        (payout.call_bonus, plural("+{n} for {n} call", "+{n} for {n} calls", payout.call_bonus)),
        (factor > 1, plural("×{by} for {n} call", "×{by} for {n} calls", factor + 2, by=factor)),
        (payout.doubled_at_seven, msg("×2 for seven or more")),
        (payout.doubled_after_call, msg("×2 for beating a koi-koi")),
    )
    return [words for applies, words in steps if applies]


def note(event: Event, players: Players) -> Text | None:
    """Tell an event in a word or two, to follow its mover's name. An arrow points to what a card took."""
    match event:
        case Laid(_, card, ()):
            return term("after a name", "laid {card}", card=card_text(card))
        case Laid(_, card, taken):
            return _capture(card, taken)
        case Drew(_, card, taken):
            return term("after a name", "drew {card}", card=_capture(card, taken))
        case YakuMade(seat, new) if seat != players.reader:
            return joined(" + ", (made.yaku.title for made in new))
        case YakuMade() | DrewTwoMatches():
            return ""  # The question that follows tells it, or the round's result.
        case Called():
            return term("after a name", "koi-koi!")
    return None


def _capture(card: Card, taken: Iterable[Card]) -> Text:
    return joined(" → ", [card_text(card), joined(" + ", map(card_text, taken))])


def narrate(event: Event, players: Players) -> Text:
    tell = players.tell
    match event:
        case Redealt():
            return msg("Misdeal! The cards were dealt again.")
        case Dealt(number, dealer):
            return tell(
                dealer, msg("You dealt round {round}."), msg("{name} dealt round {round}."), round=number
            )
        case Laid(seat, card, ()):
            return tell(seat, msg("You laid {card}."), msg("{name} laid {card}."), card=card_text(card))
        case Laid(seat, card, taken):
            pair = joined(" + ", map(card_text, (card, *taken)))
            cards = Brief(pair, msg("{prize} with {card}", prize=cards_text(taken), card=card_text(card)))
            return tell(seat, msg("You took {cards}."), msg("{name} took {cards}."), cards=cards)
        case DrewTwoMatches():
            return ""  # The draw is told once its capture has been picked.
        case Drew(_, card, ()):  # A draw always follows the same seat's card, so it needs no name.
            return msg("Drew {card}.", card=card_text(card))
        case Drew(_, card, taken):
            return msg("Drew {card}, took {prize}.", card=card_text(card), prize=cards_text(taken))
        case YakuMade(seat, new):
            yaku = all_of(remarked(made.yaku.title, n_points(made.points)) for made in new)
            return tell(seat, msg("You made {yaku}."), msg("{name} made {yaku}."), yaku=yaku)
        case Called(seat):
            return tell(seat, msg("You called koi-koi!"), msg("{name} called koi-koi!"))
        case RoundEnded():
            return _result(event, players).given(round=event.round, points=event.points)
    raise TypeError(event)


def _result(result: RoundEnded, players: Players) -> Message:
    lucky = result.how is RoundEnd.LUCKY_HAND
    if result.winner is None and lucky:
        return msg("Round {round}: both hands were lucky, so nobody scored.")
    if result.winner is None:
        return msg("Round {round}: the cards ran out and nobody scored.")
    if lucky:
        pairs = len({card.month for card in result.shown}) == 4
        return players.tell(
            result.winner,
            msg("Round {round}: You scored {points} for being dealt {hand}."),
            msg("Round {round}: {name} scored {points} for being dealt {hand}."),
            hand=msg("four pairs") if pairs else msg("four of a month"),
        )
    if result.payout is None:
        return players.tell(
            result.winner,
            msg("Round {round}: the cards ran out, so you scored {points} as the dealer."),
            msg("Round {round}: the cards ran out, so {name} scored {points} as the dealer."),
        )
    return players.tell(
        result.winner,
        msg("Round {round}: You scored {points} ({sum})."),
        msg("Round {round}: {name} scored {points} ({sum})."),
        sum=joined(
            term("between clauses", "; "), [yaku_list(result.yaku), commas(arithmetic(result.payout))]
        ),
    )
