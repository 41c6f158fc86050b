"""What one seat can see of a Pusoy Dos match."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from engines.french import Card
from engines.pusoy.combinations import Combination, all_plays, beats
from engines.pusoy.legality import check_play, opens
from engines.pusoy.moves import Action, Move, Play
from engines.pusoy.rules import Rules
from engines.pusoy.state import State
from engines.view import Step, View, places_by, places_by_going_out, win_scores


@dataclass(frozen=True, kw_only=True)
class PusoyView(View):
    game = "pusoy"

    hand: tuple[Card, ...]
    rules: Rules
    deal: int
    stock_size: int
    """The cards that passes can still draw."""
    played: tuple[Card, ...]
    """Every card played in this deal."""
    opening: bool
    """Whether the next play must keep to the opening rule."""
    to_beat: Combination | None
    last_player: int | None
    passed: frozenset[int]
    out: tuple[int, ...]

    @property
    def has_points(self) -> bool:
        return self.rules.has_points

    def earned_place(self, seat: int) -> int | None:
        """A match's points are all counted once anyone is out of its last deal."""
        decided = seat in self.out if self.rules.deals == 1 else self.out and self.deal == self.rules.deals
        return self.places[seat] if decided else None

    @cached_property
    def plays(self) -> tuple[Combination, ...]:
        """The legal combinations: weakest first, and of equal ones, that with the lowest cards."""
        if not self.my_turn:
            return ()
        if self.to_beat is not None:
            same_size = all_plays(self.hand, self.rules, len(self.to_beat.cards))
            return tuple(play for play in same_size if beats(play, self.to_beat, self.rules))
        leads = all_plays(self.hand, self.rules)
        return tuple(play for play in leads if not self.opening or opens(play, self.hand, self.rules))

    def check(self, cards: Sequence[Card]) -> Combination:
        """Return what some of this hand's cards make, or raise IllegalMove to say why they cannot go."""
        return check_play(cards, self.hand, self.to_beat, self.opening, self.rules)

    def legal_moves(self) -> list[Move]:
        moves: list[Move] = [move_for(play) for play in self.plays]
        return [*moves, Action.PASS] if self.my_turn and self.to_beat else moves


def move_for(combination: Combination) -> Play:
    return Play(tuple(sorted(combination.cards)))


def view_of(state: State, seat: int | None, history: tuple[Step, ...]) -> PusoyView:
    rules, sizes = state.rules, tuple(map(len, state.hands))
    if rules.deals > 1:
        places = places_by([-points for points in state.points])
    else:
        places = places_by_going_out(state.out, sizes)
    return PusoyView(
        seat=seat,
        turn=state.turn,
        hand=() if seat is None else rules.sort(state.hands[seat]),
        hand_sizes=sizes,
        scores=state.points if rules.has_points else win_scores(places, state.turn is None),
        places=places,
        history=history,
        rules=rules,
        deal=state.deal,
        stock_size=len(state.stock) if rules.draws else 0,
        played=state.played,
        opening=state.opening,
        to_beat=state.to_beat,
        last_player=state.last_player,
        passed=state.passed,
        out=state.out,
    )
