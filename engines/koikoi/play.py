"""Play a Koi-Koi turn: lay a card, draw a card, then stop or call."""

from collections.abc import Mapping
from dataclasses import replace

from engines.dealing import DeckSource
from engines.koikoi import rounds
from engines.koikoi.cards import Card, matches
from engines.koikoi.events import Called, Drew, DrewTwoMatches, Laid, YakuMade
from engines.koikoi.moves import Decision, Lay, Move, Take
from engines.koikoi.rules import Rules
from engines.koikoi.state import Phase, State
from engines.koikoi.yaku import find_yaku
from engines.options import Value
from engines.seats import with_seat
from engines.text import msg, one_of
from engines.view import Events, IllegalMove

_EXPECTED = {
    Phase.LAY: msg("Lay a card from your hand."),
    Phase.PICK: msg("First pick what your drawn card takes."),
    Phase.DECIDE: msg("First stop, or call koi-koi."),
}


def start(seats: int, values: Mapping[str, Value], source: DeckSource) -> tuple[State, Events]:
    rules = Rules(**values)
    scores = (rules.starting_points,) * seats
    return rounds.deal(State(rules=rules, source=source, scores=scores, dealer=source.first_seat(seats)))


def apply(state: State, move: Move) -> tuple[State, Events]:
    seat = state.turn
    assert seat is not None
    match state.phase, move:
        case Phase.LAY, Lay(card, pick):
            if pick in state.hands[seat] and card in state.field:
                return _lay(state, seat, pick, card)
            return _lay(state, seat, card, pick)
        case Phase.PICK, Take(pick):
            assert state.drawn is not None
            return _settle_draw(state, seat, state.drawn, pick)
        case Phase.DECIDE, Decision.STOP:
            return rounds.stop(state, seat)
        case Phase.DECIDE, Decision.KOIKOI:
            calls = with_seat(state.calls, seat, state.calls[seat] + 1)
            return replace(state, calls=calls, turn=1 - seat, phase=Phase.LAY), (Called(seat),)
    raise IllegalMove(_EXPECTED[state.phase])


def _meet_field(state: State, seat: int, card: Card, pick: Card | None) -> tuple[State, tuple[Card, ...]]:
    """A card stays on the field with no match, captures one or three, and needs a pick from two."""
    taken = matches(card, state.field)
    if len(taken) == 2:
        if pick is None or pick not in taken:
            raise IllegalMove(
                msg("{card} matches two cards: pick {picks}.", card=card.name, picks=one_of(map(str, taken)))
            )
        taken = (pick,)
    elif pick is not None:
        raise IllegalMove(
            msg("{card} doesn't match exactly two cards, so there's nothing to pick.", card=card.name)
        )
    if not taken:
        place = (*state.field, None).index(None)
        return replace(state, field=with_seat(state.field, place, card)), ()
    field = tuple(None if other in taken else other for other in state.field)
    captured = with_seat(state.captured, seat, (*state.captured[seat], card, *taken))
    return replace(state, field=field, captured=captured), taken


def _lay(state: State, seat: int, card: Card, pick: Card | None) -> tuple[State, Events]:
    if card not in state.hands[seat]:
        raise IllegalMove(msg("You don't have {card} ({notation}).", card=card.name, notation=str(card)))
    hands = with_seat(state.hands, seat, tuple(other for other in state.hands[seat] if other != card))
    drawn = state.stock[0]
    state = replace(state, hands=hands, stock=state.stock[1:], captured_before=state.captured[seat])
    state, taken = _meet_field(state, seat, card, pick)
    laid = Laid(seat, card, taken)
    if len(matches(drawn, state.field)) == 2:
        return replace(state, phase=Phase.PICK, drawn=drawn), (laid, DrewTwoMatches(seat, drawn))
    state, events = _settle_draw(state, seat, drawn, None)
    return state, (laid, *events)


def _settle_draw(state: State, seat: int, drawn: Card, pick: Card | None) -> tuple[State, Events]:
    state, taken = _meet_field(state, seat, drawn, pick)
    state, events = _end_turn(replace(state, drawn=None, phase=Phase.LAY), seat)
    return state, (Drew(seat, drawn, taken), *events)


def _end_turn(state: State, seat: int) -> tuple[State, Events]:
    """A rise in points asks the question, unless the player cannot call."""
    called = state.calls[seat] > 0
    before = find_yaku(state.captured_before, state.rules, called)
    now = find_yaku(state.captured[seat], state.rules, called)
    points = sum(made.points for made in now)
    if points <= sum(made.points for made in before):
        return (replace(state, turn=1 - seat), ()) if any(state.hands) else rounds.run_out(state)
    rise = YakuMade(seat, tuple(made for made in now if made not in before), points)
    if state.hands[seat] and state.rules.may_call(state.calls[seat], state.calls[1 - seat]):
        return replace(state, phase=Phase.DECIDE), (rise,)
    state, events = rounds.stop(state, seat)
    return state, (rise, *events)
