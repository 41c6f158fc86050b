"""What one seat can see of a Paskahousu game."""

from dataclasses import dataclass
from itertools import groupby

from engines.french import Card
from engines.paskahousu.moves import Action, Move, Play, Rig
from engines.paskahousu.rules import RANK_ORDER, Rules, fits, sort_hand
from engines.paskahousu.state import State
from engines.view import Step, View, places_by_going_out, win_scores


@dataclass(frozen=True, kw_only=True)
class PaskahousuView(View):
    game = "paskahousu"

    hand: tuple[Card, ...]
    rules: Rules
    pile: tuple[Card, ...]
    """Bottom card first."""
    toppled: tuple[Card, ...]
    stock_size: int
    out: tuple[int, ...]
    quiet_moves: int
    opening_rank: int | None
    """The rank that this seat must open with."""
    rigs_left: int
    rigged_rank: int | None
    """The rank that this seat has tried to rig this turn. It is not told whether that worked."""

    @property
    def has_points(self) -> bool:
        return False

    def earned_place(self, seat: int) -> int | None:
        return self.places[seat] if seat in self.out else None

    @property
    def run(self) -> int:
        """How many cards of one rank lie together on top of the pile."""
        return len(list(next(groupby(card.rank for card in reversed(self.pile)))[1])) if self.pile else 0

    def fits(self, rank: int) -> bool:
        if self.opening_rank is not None:
            return rank == self.opening_rank
        return fits(rank, self.pile[-1].rank if self.pile else None, self.stock_size > 0, self.rules)

    def legal_moves(self) -> list[Move]:
        """List one play for each rank and count, lowest rank first, then the other moves."""
        if not self.my_turn:
            return []
        moves: list[Move] = []
        for rank, group in groupby(self.hand, key=lambda card: card.rank):
            if self.fits(rank):
                cards = tuple(group)[: self.rules.most_at_once(rank)]
                moves += [Play(cards[:count]) for count in range(1, len(cards) + 1)]
        if self.stock_size and self.opening_rank is None and (self.rules.chance_any_time or not moves):
            moves.append(Action.CHANCE)
        if self.pile:
            moves.append(Action.TAKE)
        if self.rigs_left:
            moves += map(Rig, RANK_ORDER)
        return moves


def view_of(state: State, seat: int | None, history: tuple[Step, ...]) -> PaskahousuView:
    sizes = tuple(map(len, state.hands))
    places = places_by_going_out(state.out, sizes)
    rigged = [rig.rank for rig in state.rigs if rig.seat == seat and rig.move > state.moves]
    return PaskahousuView(
        seat=seat,
        turn=state.turn,
        hand=() if seat is None else sort_hand(state.hands[seat]),
        hand_sizes=sizes,
        scores=win_scores(places, state.turn is None),
        places=places,
        history=history,
        rules=state.rules,
        pile=state.pile,
        toppled=state.toppled,
        stock_size=len(state.stock),
        out=state.out,
        quiet_moves=state.quiet_moves,
        opening_rank=state.opening_rank if seat == state.turn else None,
        rigs_left=state.rigs_left(seat),
        rigged_rank=rigged[-1] if rigged else None,
    )
