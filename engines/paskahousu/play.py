"""Deal and play Paskahousu."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from engines.dealing import DeckSource, deal_hands
from engines.french import DECK, Card, of_a_rank, rank_plural, without
from engines.options import Value
from engines.paskahousu import events as saw
from engines.paskahousu.moves import Action, Move, Play, Rig
from engines.paskahousu.rules import RANK_ORDER, STALEMATE_MOVES, Rules, fits, passes_on, topples
from engines.paskahousu.state import State
from engines.seats import seats_after, with_seat
from engines.text import Capital, Text, msg
from engines.view import Event, Events, IllegalMove


def start(seats: int, values: Mapping[str, Value], source: DeckSource) -> tuple[State, Events]:
    rules = Rules(**{key: value for key, value in values.items() if key != "cheats"})
    hands, stock = deal_hands(source.deck(0, DECK), seats, rules.hand_size)
    starter, rank = _starter(hands)
    must_open = rules.open_with_start_rank and rank is not None and fits(rank, None, True, rules)
    state = State(
        rules=rules,
        cheats=tuple(values["cheats"]),
        turn=starter,
        hands=hands,
        stock=stock,
        opening_rank=rank if must_open else None,
    )
    return state, (saw.Dealt(starter),)


def _starter(hands: Sequence[Sequence[Card]]) -> tuple[int, int | None]:
    """Most threes start, then most fours, and so on. Return the seat, and the rank that decided it."""
    tied = list(range(len(hands)))
    for rank in RANK_ORDER:
        counts = {seat: sum(card.rank == rank for card in hands[seat]) for seat in tied}
        tied = [seat for seat in tied if counts[seat] == max(counts.values())]
        if len(tied) == 1:
            return tied[0], rank
    return tied[0], None


def apply(state: State, move: Move) -> tuple[State, Events]:
    seat = state.turn
    assert seat is not None
    if isinstance(move, Rig):
        return _rig(state, seat, move.rank), ()
    if state.opening_rank is not None and not (isinstance(move, Play) and move.rank == state.opening_rank):
        raise IllegalMove(
            msg("You must open with one or more {ranks}.", ranks=rank_plural(state.opening_rank))
        )
    events: list[Event] = []
    if isinstance(move, Play):
        state = _play(state, seat, move, events)
    elif move is Action.CHANCE:
        state = _chance(state, seat, events)
    elif state.pile:
        state = _pick_up(state, seat, events)
    else:
        raise IllegalMove(msg("There's no pile to take."))
    return _end_move(state, seat, events), tuple(events)


def _fits(state: State, rank: int) -> bool:
    return fits(rank, state.pile[-1].rank if state.pile else None, bool(state.stock), state.rules)


def _next(state: State, seat: int) -> int:
    return seats_after(seat, len(state.hands), skipping=state.out)[0]


def _give(state: State, seat: int, cards: tuple[Card, ...]) -> State:
    return replace(state, hands=with_seat(state.hands, seat, state.hands[seat] + cards))


def _play(state: State, seat: int, play: Play, events: list[Event]) -> State:
    hand = without(state.hands[seat], play.cards)
    if not _fits(state, play.rank):
        raise IllegalMove(Capital(_misfit(state, play.rank)))
    if len(play.cards) > state.rules.most_at_once(play.rank):
        raise IllegalMove(msg("You can't play several 2s together."))
    events.append(saw.Played(seat, play.cards))
    state = replace(state, hands=with_seat(state.hands, seat, hand))
    return _land(state, seat, play.cards, events, after_topple=seat)


def _misfit(state: State, rank: int) -> Text:
    later, card = _fits(replace(state, stock=()), rank), of_a_rank(rank)
    if not state.pile:  # Anything starts one once the stock is empty.
        return msg("{card} can't start a pile while the stock lasts.", card=card)
    why = (
        msg("{card} can't go on {top} while the stock lasts.") if later else msg("{card} can't go on {top}.")
    )
    return why.given(card=card, top=of_a_rank(state.pile[-1].rank))


def _land(state: State, seat: int, cards: tuple[Card, ...], events: list[Event], after_topple: int) -> State:
    """Put down cards that fit, and pass the turn."""
    if topples(state.pile, cards):
        events.append(saw.Toppled(seat, state.pile + cards))
        return replace(state, pile=(), toppled=state.toppled + state.pile + cards, turn=after_topple)
    following = _next(state, seat)
    if passes_on(state.pile, cards):
        events.append(saw.PassedOn(seat, following, cards))
        return replace(_give(state, following, cards), turn=_next(state, following))
    return replace(state, pile=state.pile + cards, turn=following)


def _chance(state: State, seat: int, events: list[Event]) -> State:
    if not state.stock:
        raise IllegalMove(msg("The stock is empty, so there's no last chance."))
    if not state.rules.chance_any_time and any(_fits(state, card.rank) for card in state.hands[seat]):
        raise IllegalMove(msg("A last chance is only for when nothing in your hand fits."))
    card = state.stock[0]
    fitted = _fits(state, card.rank)  # Judged as the stock stood before the draw.
    events.append(saw.Chanced(seat, card, fitted))
    state = replace(state, stock=state.stock[1:])
    if fitted:
        return _land(state, seat, (card,), events, after_topple=_next(state, seat))
    return _pick_up(replace(state, pile=(*state.pile, card)), seat, events)


def _pick_up(state: State, seat: int, events: list[Event]) -> State:
    events.append(saw.PickedUp(seat, state.pile))
    return replace(_give(state, seat, state.pile), pile=(), turn=_next(state, seat))


def _end_move(state: State, seat: int, events: list[Event]) -> State:
    """Draw up, then see whether the player is out or the game is over."""
    if drawn := state.stock[: max(0, state.rules.hand_size - len(state.hands[seat]))]:
        events.append(saw.Drew(seat, len(drawn)))
        state = replace(_give(state, seat, drawn), stock=state.stock[len(drawn) :])
    turn, out = state.turn, state.out
    if not state.hands[seat]:
        out += (seat,)
        events.append(saw.WentOut(seat, len(out)))
        if not state.rules.play_to_loser or len(out) == len(state.hands) - 1:
            turn = None
        elif turn == seat:
            turn = _next(state, seat)
    progress = any(isinstance(e, saw.Drew | saw.Chanced | saw.Toppled | saw.WentOut) for e in events)
    quiet = 0 if progress else state.quiet_moves + 1
    if quiet == STALEMATE_MOVES:
        events.append(saw.Stalemate())
        turn = None
    if turn is None:
        events += state.rigs
    return replace(state, turn=turn, out=out, quiet_moves=quiet, moves=state.moves + 1, opening_rank=None)


def _rig(state: State, seat: int, rank: int) -> State:
    if not state.rigs_left(seat):
        raise IllegalMove(msg("You can't rig the stock."))
    found = tuple(card for card in state.stock if card.rank == rank)[:1]
    rig = saw.Rigged(seat, rank, state.moves + 1, bool(found))
    return replace(state, stock=found + without(state.stock, found), rigs=(*state.rigs, rig))
