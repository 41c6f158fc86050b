"""Deal and play Valepaska."""

from collections.abc import Mapping
from dataclasses import replace

from engines.dealing import DeckSource, deal_hands
from engines.french import DECK, of_a_rank, without
from engines.options import Value
from engines.paskahousu.events import Drew, Stalemate, WentOut
from engines.paskahousu.rules import STALEMATE_MOVES
from engines.seats import seats_after, with_seat
from engines.text import Capital, msg
from engines.valepaska import events as saw
from engines.valepaska.moves import Action, Doubt, Move, Play
from engines.valepaska.rules import HAND_SIZE, claims, rules_of, topples
from engines.valepaska.state import Laid, State, Top
from engines.view import Event, Events, IllegalMove


def start(seats: int, values: Mapping[str, Value], source: DeckSource) -> tuple[State, Events]:
    hands, stock = deal_hands(source.deck(0, DECK), seats, HAND_SIZE)
    first = source.first_seat(seats)
    return State(rules=rules_of(values), turn=first, hands=hands, stock=stock), (saw.Dealt(first),)


def apply(state: State, move: Move) -> tuple[State, Events]:
    seat = state.turn
    assert seat is not None
    events: list[Event] = []
    state = replace(state, taken=(), moves=state.moves + 1)
    if isinstance(move, Doubt):
        state = _doubt(state, move.seat, events)
    elif move is Action.BELIEVE:
        state = _believe(state, seat, events)
    elif state.top is Top.HELD:
        raise IllegalMove(msg("First believe the last play, or doubt it."))
    elif isinstance(move, Play):
        state = _play(state, seat, move, events)
    elif state.pile:
        state = replace(_pick_up(state, seat, events), turn=_next(state, seat))
    else:
        raise IllegalMove(msg("There's no pile to take."))
    return _end_move(state, events), tuple(events)


def _next(state: State, seat: int) -> int:
    return seats_after(seat, len(state.hands), skipping=state.out)[0]


def _would_topple(state: State) -> bool:
    return topples([each.claim for each in state.pile])


def _play(state: State, seat: int, play: Play, events: list[Event]) -> State:
    hand, top = without(state.hands[seat], play.cards), state.pile[-1].play.rank if state.pile else None
    if play.rank not in claims(top, bool(state.stock), state.rules):
        if top is None:
            raise IllegalMove(msg("Tens and aces can't start a pile."))
        why = msg("{card} can't go on {top}.")
        if play.rank in claims(top, False, state.rules):
            why = msg("{card} can't go on {top} while the stock lasts.")
        raise IllegalMove(Capital(why.given(card=of_a_rank(play.rank), top=of_a_rank(top))))
    drawn = state.stock[: max(0, HAND_SIZE - len(hand))]
    laid = Laid(state.moves, seat, play, len(state.pile_cards + play.cards), not hand + drawn)
    events += [laid.claim, *[Drew(seat, len(drawn))] * bool(drawn)]
    state = replace(
        state,
        hands=with_seat(state.hands, seat, hand + drawn),
        stock=state.stock[len(drawn) :],
        pile=(*state.pile, laid),
        laid=(*state.laid, laid),
        turn=_next(state, seat),
    )
    return replace(state, top=Top.HELD if laid.last or _would_topple(state) else Top.OPEN)


def _believe(state: State, seat: int, events: list[Event]) -> State:
    if state.top is not Top.HELD:
        raise IllegalMove(msg("There's nothing to believe right now."))
    player, state = state.pile[-1].seat, replace(state, top=Top.SETTLED)
    events.append(saw.Believed(seat))
    if _would_topple(state):
        events.append(saw.Toppled(player, len(state.pile_cards)))
        state = replace(state, pile=(), toppled=state.toppled + state.pile_cards, turn=player)
    return _go_out(state, player, events)


def _doubt(state: State, seat: int, events: list[Event]) -> State:
    if state.top is Top.SETTLED:
        raise IllegalMove(msg("There's no play to doubt."))
    player, play = state.pile[-1].seat, state.pile[-1].play
    if seat not in seats_after(player, len(state.hands), skipping=state.out):
        raise IllegalMove(msg("You can only doubt someone else's play, while you're still in."))
    events += [saw.Doubted(seat), saw.Shown(player, play.rank, play.cards)]
    if play.lie:
        return replace(_pick_up(state, player, events), turn=_next(state, player))
    return _go_out(replace(_pick_up(state, seat, events), turn=player), player, events)


def _pick_up(state: State, seat: int, events: list[Event]) -> State:
    cards = state.pile_cards
    events.append(saw.PickedUp(seat, len(cards)))
    hands = with_seat(state.hands, seat, state.hands[seat] + cards)
    return replace(state, hands=hands, pile=(), top=Top.SETTLED, taken=cards)


def _go_out(state: State, player: int, events: list[Event]) -> State:
    """A player whose last cards stand is out, and a lead of theirs goes to the next seat."""
    if state.hands[player]:
        return state
    out = (*state.out, player)
    events.append(WentOut(player, len(out)))
    over = not state.rules.play_to_loser or len(out) == len(state.hands) - 1
    return replace(state, out=out, turn=None if over else _next(state, player))


def _end_move(state: State, events: list[Event]) -> State:
    progress = any(isinstance(event, Drew | saw.Toppled | WentOut) for event in events)
    state = replace(state, quiet_moves=0 if progress else state.quiet_moves + 1)
    if state.taken and state.quiet_moves >= STALEMATE_MOVES:
        events.append(Stalemate())
        return replace(state, turn=None)
    return state
