"""A Koi-Koi decision, as the expert sees it."""

from functools import cached_property
from random import Random

from engines.characters import Style
from engines.expert.bits import members
from engines.expert.mind import Mind, clone
from engines.expert.network import Network, network
from engines.expert.playouts import weighted_order
from engines.koikoi.cards import DECK, Card
from engines.koikoi.events import Dealt, Drew, Laid
from engines.koikoi.expert import fast
from engines.koikoi.expert.caveats import caveat
from engines.koikoi.expert.fast import CALL, STOP, FastRules, FastState, mask
from engines.koikoi.expert.features import features
from engines.koikoi.expert.reasons import reason
from engines.koikoi.moves import Decision, Lay, Move, Take
from engines.koikoi.rules import Rules
from engines.koikoi.state import Phase
from engines.koikoi.view import KoiKoiView
from engines.text import Text

SHUNNED_ODDS = 0.2
"""How much less likely a hand is to hold a month that its owner has left on the field."""


def fast_rules(rules: Rules) -> FastRules:
    return FastRules(
        japan=rules.japan,
        viewings=fast.VIEWINGS.index(rules.viewings),
        plains=fast.PLAINS | fast.CUP if rules.cup_is_plain else fast.PLAINS,
        double_at_seven=rules.double_at_seven,
        double_after_call=rules.double_after_call,
        one_call=rules.one_call,
        dealer_privilege=rules.dealer_privilege,
        set_extras=rules.set_extras,
        sets_replace_counts=rules.sets_replace_counts,
        one_call_in_all=rules.one_call_in_all,
    )


def _cards(code: int) -> list[Card]:
    return [DECK[card] for card in members(code & fast.ALL)]


class KoiKoiMind(Mind):
    payoff_scale = 0.003
    tolerance = 0.009
    features = staticmethod(features)

    def __init__(self, view: KoiKoiView, random: Random) -> None:
        super().__init__(view, random)
        self._view = view
        seen = self._seen = FastState(
            rules=fast_rules(view.rules),
            rounds_left=view.rules.rounds - view.round,
            lead=view.scores[0] - view.scores[1],
            dealer=view.dealer,
            turn=self.seat,
            hands=[mask(view.hand) if seat == self.seat else 0 for seat in (0, 1)],
            field=mask(view.field),
            stock=[],
            captured=[mask(cards) for cards in view.captured],
            calls=list(view.calls),
            shunned=[0, 0],
            phase=list(Phase).index(view.phase),
            drawn=mask([view.drawn]),
        )
        self._recall_round()
        unseen = fast.ALL ^ mask((*view.hand, *view.field, *view.captured[0], *view.captured[1], view.drawn))
        shunned = seen.shunned[1 - self.seat]
        self._odds = {1 << card: SHUNNED_ODDS if shunned >> card & 1 else 1 for card in members(unseen)}

    def _recall_round(self) -> None:
        """Work out who shunned which months, and the points that this turn began with."""
        events = list(self._view.events())
        start = max(index for index, event in enumerate(events) if isinstance(event, Dealt))
        field = mine = before = 0
        for event in events[start:]:
            if isinstance(event, Dealt):
                field = mask(event.field)
            elif isinstance(event, Laid | Drew):
                move = mask((event.card, *event.captured))
                if isinstance(event, Laid):
                    self._seen.shunned[event.seat] |= fast.shunned_months(field, move)
                    before = mine
                field = field & ~move if event.captured else field | move
                if event.captured and event.seat == self.seat:
                    mine |= move
        self._seen.points_before = self._seen.rules.points(before, self._view.calls[self.seat] > 0)

    @cached_property
    def options(self) -> list[int]:
        """However long the odds, a call is better than a stop that loses the match."""
        moves = super().options
        hopeless = (
            STOP in moves and not self._seen.rounds_left and self._lead + self._seen.banked(self.seat) < 0
        )
        return [CALL] if hopeless else moves

    @property
    def _lead(self) -> int:
        return self._seen.lead if self.seat == 0 else -self._seen.lead

    @property
    def network(self) -> Network:
        return network("koikoi")

    def sample_deal(self) -> FastState:
        state = clone(self._seen)
        cards = weighted_order(self._odds, self.random)
        held = self._view.hand_sizes[1 - self.seat]
        state.hands[1 - self.seat], state.stock = sum(cards[:held]), cards[held:]
        self.random.shuffle(state.stock)
        return state

    def sure_win(self, among: list[int] | None = None) -> int | None:
        """Find a stop that wins the match, or a capture that allows one whatever is drawn."""
        seen, seat = self._seen, self.seat
        if seen.rounds_left and not seen.rules.japan:
            return None
        called = seen.calls[seat] > 0
        held = seen.captured[seat]
        before = seen.rules.points(held, called) if seen.phase == fast.LAY else seen.points_before
        for move in among or self.options:
            state = clone(seen)
            state.captured[seat] |= move if move & seen.field else 0
            outcomes = [state]
            if seen.phase == fast.LAY and seen.rules.viewings == fast.RAIN:
                outcomes.append(clone(state))  # The draw may bring the rain man, who voids viewings.
                outcomes[1].captured[seat] |= fast.RAIN_MAN & ~seen.captured[1 - seat]
            if move != CALL and all(
                seen.rules.points(outcome.captured[seat], called) > before
                and self._lead + outcome.banked(seat) >= (60 if seen.rounds_left else 1)
                for outcome in outcomes
            ):
                return move
        return None

    def move(self, code: int) -> Move:
        if code in (STOP, CALL):
            return Decision.STOP if code == STOP else Decision.KOIKOI
        card, taken = _cards(code & ~self._seen.field)[0], _cards(code & self._seen.field)
        if self._view.drawn:
            return Take(taken[0])
        choices = sum(other is not None and other.month == card.month for other in self._view.field)
        return Lay(card, taken[0] if choices == 2 else None)

    def code(self, move: Move) -> int:
        if isinstance(move, Decision):
            return STOP if move is Decision.STOP else CALL
        if isinstance(move, Lay) and move.pick:
            return mask((move.card, move.pick))
        return mask(self._view.capture(move)) or mask([move.card] if isinstance(move, Lay) else [])

    def plausible(self) -> list[int]:
        return [move for move in self.options if move & self._seen.field] or self.options

    def style(self, code: int) -> Style:
        """Calling is daring, as is laying a card that the other seat may take. Plains make the most cards."""
        if code in (STOP, CALL):
            return Style(daring=1 if code == CALL else -1)
        played = _cards(code & ~self._seen.field)[0]
        won = _cards(code) if code & self._seen.field else []
        takers = sum(DECK[card.bit_length() - 1].month == played.month for card in self._odds)
        return Style(
            daring=0 if won else takers / 3,
            spending=0 if self._view.drawn else min(1, played.worth / 10),
            greed=min(1, len(won) / 4 + (code & fast.PLAINS).bit_count() / 4) if won else -0.5,
        )

    def caveat(self, code: int) -> Text:
        return caveat(self._view, self.move(code))

    def reason(self, code: int, other: int | None, sure: bool) -> Text:
        return reason(self._view, self.move(code), None if other is None else self.move(other), sure)
