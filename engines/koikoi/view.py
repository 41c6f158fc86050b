"""What one seat can see of a Koi-Koi match."""

from dataclasses import dataclass
from functools import lru_cache

from engines.koikoi.cards import CUP, Card, Field, Kind, matches
from engines.koikoi.events import RoundEnded
from engines.koikoi.moves import Decision, Lay, Move, Take
from engines.koikoi.rules import Rules
from engines.koikoi.state import Phase, State
from engines.koikoi.yaku import Made, Payout, Progress, find_yaku, nearest_yaku, payout
from engines.view import Step, View, places_by

# A move is shown to each seat and to the table, in words and as a picture.
_find_yaku, _nearest_yaku = lru_cache(32)(find_yaku), lru_cache(32)(nearest_yaku)


@dataclass(frozen=True, kw_only=True)
class KoiKoiView(View):
    game = "koikoi"

    hand: tuple[Card, ...]
    rules: Rules
    round: int
    dealer: int
    phase: Phase
    field: Field
    stock_size: int
    captured: tuple[tuple[Card, ...], ...]
    calls: tuple[int, ...]
    drawn: Card | None
    """The drawn card, while it waits for a pick."""

    @property
    def has_points(self) -> bool:
        return True

    @property
    def last_result(self) -> RoundEnded | None:
        """The most recent finished round."""
        events = (event for step in reversed(self.history) for event in reversed(step.events))
        return next((event for event in events if isinstance(event, RoundEnded)), None)

    def captured_as(self, seat: int, kind: Kind) -> list[Card]:
        """List a seat's captures that count as one kind. The cup may count as two."""
        cup = [CUP] if kind is Kind.PLAIN and self.rules.cup_is_plain and CUP in self.captured[seat] else []
        return cup + [card for card in self.captured[seat] if card.kind is kind]

    def yaku(self, seat: int) -> tuple[Made, ...]:
        return _find_yaku(self.captured[seat], self.rules, self.calls[seat] > 0)

    def nearest(self, seat: int) -> tuple[Progress, ...]:
        return _nearest_yaku(self.captured[seat], self.captured[1 - seat], self.rules)

    def payout(self, seat: int) -> Payout:
        """Work out what a seat would bank by stopping now."""
        points = sum(made.points for made in self.yaku(seat))
        return payout(points, self.rules, self.calls[seat], self.calls[1 - seat])

    def capture(self, move: Lay | Take) -> tuple[Card, ...]:
        """List the cards that a move wins, its own first. A card that stays on the field wins none."""
        card = move.card if isinstance(move, Lay) else self.drawn
        assert card is not None
        taken = (move.pick,) if move.pick else matches(card, self.field)
        return (card, *taken) if taken else ()

    def choices_for(self, card: Card) -> list[Move]:
        """List the different things that a hand card, or the drawn one, can do. Twin plains count as one."""
        picks = matches(card, self.field)
        if len(picks) != 2:
            return [Lay(card)]
        picks = picks[:1] if picks[0].kind is picks[1].kind else picks
        return [Take(pick) if card == self.drawn else Lay(card, pick) for pick in picks]

    def pointless_pick(self) -> Move | None:
        return picks[0] if self.drawn and len(picks := self.choices_for(self.drawn)) == 1 else None

    def safe_move(self) -> Move | None:
        return Decision.STOP if self.phase is Phase.DECIDE else None

    def legal_moves(self) -> list[Move]:
        if not self.my_turn:
            return []
        if self.phase is Phase.DECIDE:
            return [Decision.STOP, Decision.KOIKOI]
        if self.drawn is not None:
            return [Take(pick) for pick in matches(self.drawn, self.field)]
        moves: list[Move] = []
        for card in self.hand:
            picks = matches(card, self.field)
            moves += [Lay(card, pick) for pick in picks] if len(picks) == 2 else [Lay(card)]
        return moves


def view_of(state: State, seat: int | None, history: tuple[Step, ...]) -> KoiKoiView:
    return KoiKoiView(
        seat=seat,
        turn=state.turn,
        hand=() if seat is None else tuple(sorted(state.hands[seat])),
        hand_sizes=tuple(map(len, state.hands)),
        scores=state.scores,
        places=places_by([-score for score in state.scores]),
        history=history,
        rules=state.rules,
        round=state.round,
        dealer=state.dealer,
        phase=state.phase,
        field=state.field,
        stock_size=len(state.stock),
        captured=state.captured,
        calls=state.calls,
        drawn=state.drawn,
    )
