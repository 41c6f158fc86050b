"""What one seat can see of a Valepaska game."""

from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from engines.french import Card
from engines.paskahousu.rules import Rules, sort_hand
from engines.valepaska import events as saw
from engines.valepaska.moves import Action, Doubt, Move, Play
from engines.valepaska.rules import MOST_CARDS, claims, topples
from engines.valepaska.state import Laid, State, Top
from engines.view import Step, View, places_by_going_out, win_scores


@dataclass(frozen=True, kw_only=True)
class ValepaskaView(View):
    game = "valepaska"

    hand: tuple[Card, ...]
    rules: Rules
    pile: tuple[saw.Claimed, ...]
    """Its first claim comes first."""
    top: Top
    stock_size: int
    out: tuple[int, ...]
    quiet_moves: int
    own_plays: tuple[Laid, ...]
    taken: tuple[Card, ...]
    """The pile, if this seat has just picked it up."""
    bluffs: tuple[Laid, ...]
    """The lies that nobody called. They are told once the game is over."""

    @property
    def has_points(self) -> bool:
        return False

    def earned_place(self, seat: int) -> int | None:
        return self.places[seat] if seat in self.out else None

    @property
    def pile_size(self) -> int:
        return sum(claim.count for claim in self.pile)

    @property
    def run(self) -> int:
        """How many cards on top of the pile are said to be of one rank."""
        same = takewhile(lambda claim: claim.rank == self.pile[-1].rank, reversed(self.pile))
        return sum(claim.count for claim in same)

    @cached_property
    def claims(self) -> list[int]:
        """The ranks that the next play may claim, lowest first."""
        return claims(self.pile[-1].rank if self.pile else None, self.stock_size > 0, self.rules)

    def would_topple(self, rank: int, count: int) -> bool:
        return topples((*self.pile, saw.Claimed(self.turn or 0, rank, count)))

    def of_rank(self, rank: int) -> tuple[Card, ...]:
        return tuple(card for card in self.hand if card.rank == rank)

    def challenge(self, seat: int | None) -> Doubt | None:
        if seat is None or self.top is Top.SETTLED or seat in (self.pile[-1].seat, *self.out):
            return None
        return Doubt(seat)

    def true_play(self, rank: int, count: int = MOST_CARDS) -> Play:
        return Play(self.of_rank(rank)[:count], rank)

    def bluff(self, rank: int, count: int) -> Play:
        """Lay the lowest cards of other ranks. It is a lie wherever the hand allows one."""
        return Play(tuple(sorted(sorted(self.hand, key=lambda card: card.rank == rank)[:count])), rank)

    def legal_moves(self) -> list[Move]:
        """List the true plays, one bluff for each claim and count, and then the other moves."""
        if not self.my_turn:
            return []
        doubt = [move] if (move := self.challenge(self.seat)) else []
        if self.top is Top.HELD:
            return [Action.BELIEVE, *doubt]
        sizes = [(rank, n) for rank in self.claims for n in range(1, min(MOST_CARDS, len(self.hand)) + 1)]
        true = [self.true_play(rank, count) for rank, count in sizes if count <= len(self.of_rank(rank))]
        lies = [play for size in sizes if (play := self.bluff(*size)).lie]
        return [*true, *lies, *[Action.TAKE] * bool(self.pile), *doubt]


def view_of(state: State, seat: int | None, history: tuple[Step, ...]) -> ValepaskaView:
    sizes, over = tuple(map(len, state.hands)), state.turn is None
    places = places_by_going_out(state.out, sizes)
    took = any(isinstance(event, saw.PickedUp) and event.seat == seat for event in history[-1].events)
    lies = (each for each in state.laid if each.play.lie) if over else ()
    return ValepaskaView(
        seat=seat,
        turn=state.turn,
        hand=() if seat is None else sort_hand(state.hands[seat]),
        hand_sizes=sizes,
        scores=win_scores(places, over),
        places=places,
        history=history,
        rules=state.rules,
        pile=tuple(each.claim for each in state.pile),
        top=state.top,
        stock_size=len(state.stock),
        out=state.out,
        quiet_moves=state.quiet_moves,
        own_plays=tuple(each for each in state.laid if each.seat == seat),
        taken=state.taken if took else (),
        bluffs=tuple(each for each in lies if not isinstance(history[each.step + 1].events[0], saw.Doubted)),
    )
