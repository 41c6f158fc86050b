"""Deal and play Pusoy Dos."""

from collections.abc import Mapping
from dataclasses import replace

from engines.dealing import DeckSource, deal_hands
from engines.french import DECK, without
from engines.options import Value
from engines.pusoy import events as saw
from engines.pusoy.legality import check_play
from engines.pusoy.moves import Move, Play
from engines.pusoy.rules import Rules
from engines.pusoy.state import State
from engines.seats import seats_after, with_seat
from engines.text import msg
from engines.view import Event, Events, IllegalMove


def start(seats: int, values: Mapping[str, Value], source: DeckSource) -> tuple[State, Events]:
    state, dealt = _deal(Rules(**values), source, 1, (0,) * seats)
    return state, (dealt,)


def _deal(
    rules: Rules, source: DeckSource, number: int, points: tuple[int, ...], winner: int | None = None
) -> tuple[State, Event]:
    seats = len(points)
    every_card = rules.deals_every_card(seats)
    size = len(DECK) // seats if every_card else rules.hand_size
    hands, stock = deal_hands(source.deck(number - 1, DECK), seats, size)
    lowest = min(range(seats), key=lambda seat: min(map(rules.power, hands[seat])))
    if every_card:
        hands, stock = with_seat(hands, lowest, hands[lowest] + stock), ()
    if winner is not None and rules.winner_opens(number):
        opener = winner
    else:
        opener = (source.first_seat(seats) + number - 1) % seats if rules.draws else lowest
    sizes = tuple(map(len, hands))
    state = State(
        rules, source, deal=number, points=points, turn=opener, hands=hands, dealt=sizes, stock=stock
    )
    return state, saw.Dealt(number, opener)


def apply(state: State, move: Move) -> tuple[State, Events]:
    seat = state.turn
    assert seat is not None
    events: list[Event] = []
    state = _play(state, seat, move, events) if isinstance(move, Play) else _pass(state, seat, events)
    places_wanted = len(state.hands) - 1 if state.rules.play_for_places else 1
    if len(state.out) < places_wanted:
        state = _next_turn(state, seat, events)
    elif state.deal < state.rules.deals:
        state, dealt = _deal(state.rules, state.source, state.deal + 1, state.points, state.out[0])
        events.append(dealt)
    else:
        state = replace(state, turn=None)
    return state, tuple(events)


def _play(state: State, seat: int, play: Play, events: list[Event]) -> State:
    hand = without(state.hands[seat], play.cards)
    combination = check_play(play.cards, state.hands[seat], state.to_beat, state.opening, state.rules)
    events.append(saw.Played(seat, combination))
    state = replace(
        state,
        hands=with_seat(state.hands, seat, hand),
        played=state.played + combination.cards,
        to_beat=combination,
        last_player=seat,
        passed=state.passed if state.rules.pass_locks_out else frozenset(),
    )
    return state if hand else _go_out(state, seat, events)


def _go_out(state: State, seat: int, events: list[Event]) -> State:
    """Points are counted when the first seat goes out."""
    events.append(saw.WentOut(seat, len(state.out) + 1))
    if not state.out and state.rules.has_points:
        losses = tuple(
            -state.rules.penalty(len(hand), dealt)
            for hand, dealt in zip(state.hands, state.dealt, strict=True)
        )
        gains = with_seat(losses, seat, -sum(losses))
        events.append(saw.Scored(state.deal, seat, gains, tuple(map(len, state.hands))))
        state = replace(state, points=tuple(map(sum, zip(state.points, gains, strict=True))))
    return replace(state, out=(*state.out, seat))


def _pass(state: State, seat: int, events: list[Event]) -> State:
    if state.to_beat is None:
        raise IllegalMove(msg("You lead, so you can't pass."))
    drawn = state.stock[:1] if state.rules.draws else ()
    events.append(saw.Passed(seat, bool(drawn)))
    hands = with_seat(state.hands, seat, state.hands[seat] + drawn)
    return replace(state, hands=hands, stock=state.stock[len(drawn) :], passed=state.passed | {seat})


def _next_turn(state: State, seat: int, events: list[Event]) -> State:
    """When nobody is left to answer, the last to play leads, or else the next seat still in."""
    seats, last = len(state.hands), state.last_player
    assert last is not None
    if waiting := seats_after(seat, seats, skipping={last, *state.passed, *state.out}):
        return replace(state, turn=waiting[0])
    leader = seats_after(last, seats, skipping=state.out)[0] if last in state.out else last
    events.append(saw.TrickEnded(leader))
    return replace(state, turn=leader, to_beat=None, last_player=None, passed=frozenset())
