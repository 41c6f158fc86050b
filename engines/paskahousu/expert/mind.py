"""A Paskahousu decision, as the expert sees it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from random import Random

from engines.characters import Style
from engines.expert.bits import groups, members
from engines.expert.endgame import forced_win
from engines.expert.mind import Mind, clone, places_in_words
from engines.expert.network import Network, network
from engines.expert.playouts import weighted_order
from engines.french import Card
from engines.paskahousu import events as saw
from engines.paskahousu.expert.caveats import caveat
from engines.paskahousu.expert.fast import (
    ACE,
    ALL,
    CHANCE,
    EMPTY,
    TAKE,
    TEN,
    TWO,
    FastRules,
    FastState,
    fitting_ranks,
    size_of,
)
from engines.paskahousu.expert.features import features
from engines.paskahousu.expert.reasons import Counted, reason
from engines.paskahousu.moves import Action, Move, Play, Rig
from engines.paskahousu.rules import RANK_ORDER, STALEMATE_MOVES, Rules
from engines.paskahousu.view import PaskahousuView
from engines.text import Text

_INDEX = {rank: index for index, rank in enumerate(RANK_ORDER)}
_KEPT_ODDS = (0.5, 0.6, 0.7, 0.8, 1, 1, 1, 2, 1.5, 1.5, 1.5, 2, 2.5)
"""Players shed their low cards, so an unseen card of these ranks is this likely to be in a hand."""
_STRENGTH = (0, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 1, 0.4, 0.45, 0.5, 0.8, 1)


def counts(cards: Iterable[Card]) -> int:
    return sum(1 << 4 * _INDEX[card.rank] for card in cards)


@cache
def fast_rules(rules: Rules) -> FastRules:
    return FastRules(
        fitting_ranks(rules),
        rules.hand_size,
        rules.play_to_loser,
        rules.chance_any_time,
        rules.one_two_at_a_time,
    )


class PaskahousuMind(Mind):
    payoff_scale = 0.008
    tolerance = 0.016
    features = staticmethod(features)

    def __init__(self, view: PaskahousuView, random: Random) -> None:
        super().__init__(view, random)
        self._view = view
        top = _INDEX[view.pile[-1].rank] if view.pile else EMPTY
        ranks = [_INDEX[card.rank] for card in reversed(view.pile)]
        seen = self._seen = FastState(
            rules=fast_rules(view.rules),
            turn=self.seat,
            hands=[],
            sizes=list(view.hand_sizes),
            shown=[0] * view.seats,
            stock=[],
            out=list(view.out),
            pile=counts(view.pile),
            pile_size=len(view.pile),
            top=top,
            run=next((depth for depth, rank in enumerate(ranks) if rank != top), len(ranks)),
            toppled=counts(view.toppled),
            quiet_moves=view.quiet_moves,
            opening_rank=-1 if view.opening_rank is None else _INDEX[view.opening_rank],
        )
        self._lacks = [0] * view.seats
        """The ranks that a last chance has shown none of a seat's hidden cards to have."""
        self._recall()
        quiet = view.history[len(view.history) - view.quiet_moves :]
        seen.takes_left -= sum(isinstance(step.events[0], saw.PickedUp) for step in quiet)
        seen.hands = [
            counts(view.hand) if seat == self.seat else seen.shown[seat] for seat in range(view.seats)
        ]
        unseen = ALL - sum(seen.hands) - seen.pile - seen.toppled
        self._odds = {
            first + copy: _KEPT_ODDS[first // 4]
            for first in members(groups(unseen))
            for copy in range(unseen >> first & 7)
        }
        self._hidden = [size - size_of(hand) for size, hand in zip(seen.sizes, seen.hands, strict=True)]

    def _recall(self) -> None:
        """Follow the cards that went into hands in plain view. Suits tell which copies came out again."""
        shown: list[set[Card]] = [set() for _ in self._lacks]
        top = EMPTY
        for event in self._view.events():
            match event:
                case saw.Played(seat, cards):
                    shown[seat] -= set(cards)
                    top = _INDEX[cards[0].rank]
                case saw.Chanced(seat, card, _):
                    if not self._view.rules.chance_any_time:
                        self._lacks[seat] |= self._seen.rules.fitting[14 + top]
                    top = _INDEX[card.rank]
                case saw.PickedUp(seat, cards) | saw.PassedOn(_, seat, cards):
                    shown[seat] |= set(cards)
                    top = EMPTY
                case saw.Toppled():
                    top = EMPTY
                case saw.Drew(seat):
                    self._lacks[seat] = 0
        self._seen.shown = [counts(cards) for cards in shown]

    @property
    def network(self) -> Network:
        return network("paskahousu")

    def sample_deal(self) -> FastState:
        state = clone(self._seen)
        ranks = [card // 4 for card in weighted_order(self._odds, self.random)]
        if not self._view.stock_size:
            self.random.shuffle(ranks)
        for seat in sorted(range(len(self._lacks)), key=lambda seat: -self._lacks[seat].bit_count()):
            if lacks := self._lacks[seat]:
                possible = [rank for rank in ranks if not lacks >> 4 * rank & 1][: self._hidden[seat]]
                for rank in possible:
                    ranks.remove(rank)
                    state.hands[seat] += 1 << 4 * rank
        wanting = [
            seat for seat, size in enumerate(state.sizes) for _ in range(size - size_of(state.hands[seat]))
        ]
        self.random.shuffle(wanting)
        for seat, rank in zip(wanting, ranks, strict=False):
            state.hands[seat] += 1 << 4 * rank
        state.stock = ranks[len(wanting) :]
        self.random.shuffle(state.stock)
        if (rigged := _INDEX.get(self._view.rigged_rank or 0)) in state.stock:
            state.stock.append(state.stock.pop(state.stock.index(rigged)))
        return state

    def sure_win(self, among: list[int] | None = None) -> int | None:
        every_move = replace(self.state, takes_left=STALEMATE_MOVES)
        if (move := _win_by_stalemate(every_move, among)) is not None or self._view.stock_size:
            return move
        if (move := _topple_out(self.state, among)) is not None:
            return move
        return forced_win(every_move, among) if self._all_known() else None

    def _all_known(self) -> bool:
        """Say whether the unseen cards have only one place to be."""
        return not self._view.stock_size and sum(map(bool, self._hidden)) <= 1

    def cheat(self) -> Move | None:
        """Rig a last chance that would otherwise risk a pile, or else one of the last draws."""
        view, state = self._view, self.state
        stuck = not any(move < CHANCE for move in self.options)
        if view.rigged_rank is not None:
            return Action.CHANCE if stuck else None
        if not view.rigs_left or not view.stock_size:
            return None
        if stuck and len(view.pile) >= 3:
            wanted = [rank for rank in (TEN, ACE, TWO) if state.fitting(state.top) >> 4 * rank & 1]
        elif not stuck and len(view.hand) <= view.rules.hand_size and view.stock_size <= 16:
            wanted = [TWO, TEN]
        else:
            return None
        unseen = [card // 4 for card in self._odds]
        rank = max(wanted, key=unseen.count)
        return Rig(RANK_ORDER[rank]) if rank in unseen else None

    def move(self, code: int) -> Move:
        if code >= CHANCE:
            return Action.CHANCE if code == CHANCE else Action.TAKE
        cards = [card for card in self._view.hand if _INDEX[card.rank] == code >> 2]
        return Play(tuple(cards[: (code & 3) + 1]))

    def code(self, move: Move) -> int:
        if isinstance(move, Play):
            return 4 * _INDEX[move.rank] + len(move.cards) - 1
        if isinstance(move, Rig):
            raise ValueError("A rig cannot be weighed against honest moves.")
        return CHANCE if move is Action.CHANCE else TAKE

    def plausible(self) -> list[int]:
        plays = [move for move in self.options if move < CHANCE]
        return [move for move in plays if (move & 3) + 1 == len(self._view.hand)] or plays or self.options

    def style(self, code: int) -> Style:
        """A last chance is daring, as is raising the pile by more than is needed. Taking it is cautious."""
        if code >= CHANCE:
            return Style(daring=1 if code == CHANCE else -1)
        rank, count = code >> 2, (code & 3) + 1
        held = self._seen.rules.most_at_once(self._seen.hands[self.seat], rank)
        raised = 0 if self._seen.topples(rank, count) else min(1, (rank - (self.options[0] >> 2)) / 4)
        return Style(
            daring=raised, spending=_STRENGTH[rank], greed=1 if count == held > 1 else -(count < held)
        )

    def caveat(self, code: int) -> Text:
        return caveat(self._view, self.move(code))

    def reason(self, code: int, other: int | None, sure: bool) -> Text:
        following = self._seen.after(self.seat)
        held = (self.state if self._all_known() else self._seen).hands[following]
        counted = Counted(
            unseen=[RANK_ORDER[card // 4] for card in self._odds],
            next_holds=[rank for rank, index in _INDEX.items() for _ in range(held >> 4 * index & 7)],
            next_size=self._view.hand_sizes[following],
        )
        return reason(self._view, self.move(code), None if other is None else self.move(other), sure, counted)

    def difference(self, payoff: float) -> Text:
        if self._view.rules.play_to_loser and self._view.seats > 2:
            return places_in_words(payoff, self._view.seats)
        return super().difference(payoff)


def _win_by_stalemate(state: FastState, among: list[int] | None) -> int | None:
    """Find a hundredth quiet move that leaves the fewest cards."""
    for move in (among or state.moves()) if state.quiet_moves == STALEMATE_MOVES - 1 else ():
        after = clone(state)
        after.play(move)
        if after.turn < 0 and after.payoff(state.turn) == 1:
            return move
    return None


def _topple_out(state: FastState, among: list[int] | None) -> int | None:
    """Find a way out that never gives up the turn, once the stock is empty."""
    seat, moves = state.turn, among or state.moves()
    for move in reversed(moves):
        if move < CHANCE and (move & 3) + 1 == state.sizes[seat]:
            return move
    for move in moves:
        if move < CHANCE and state.topples(move >> 2, (move & 3) + 1):
            after = clone(state)
            after.play(move)
            # After one topple the pile is empty, so only fours of a kind can topple again.
            rest = after.hands[seat]
            twos_go_together = state.rules.most_at_once(rest, TWO) == rest >> 4 * TWO
            if twos_go_together and groups(rest & ~(ALL & (1 << 4 * TWO) - 1)).bit_count() <= 1:
                return move
    return None
