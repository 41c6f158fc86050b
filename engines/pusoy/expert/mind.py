"""A Pusoy Dos decision, as the expert sees it."""

from collections.abc import Iterable
from decimal import Decimal
from functools import cache
from random import Random

from engines.characters import Style
from engines.expert.bits import members
from engines.expert.endgame import forced_win
from engines.expert.mind import Mind, clone, places_in_words
from engines.expert.network import Network, network
from engines.expert.playouts import weighted_order
from engines.french import DECK, Card
from engines.pusoy import events as saw
from engines.pusoy.combinations import Combination, Kind
from engines.pusoy.expert.caveats import caveat
from engines.pusoy.expert.fast import NEVER, POINTS_A_WIN, FastState, note_pass
from engines.pusoy.expert.features import features
from engines.pusoy.expert.plays import ALL, PASS, FastRules, encode, fives, plays
from engines.pusoy.expert.reasons import Counted, reason
from engines.pusoy.moves import Action, Move, Play
from engines.pusoy.rules import Rules
from engines.pusoy.view import PusoyView
from engines.text import Text, msg

DECLINED_ODDS = 0.45
"""How much less likely a hand is to hold a card that would have beaten a single that its owner passed on."""


class Notation:
    """Turns the engine's cards and combinations into the fast state's, under one set of rules."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.cards = rules.sort(DECK)
        self._places = {card: place for place, card in enumerate(self.cards)}
        self.rules = FastRules(
            draws=rules.draws,
            full_ladder=rules.full_ladder,
            two_tops_straight=rules.two_tops_straight,
            flush_by_rank=rules.flush_by == "rank",
            pass_locks_out=rules.pass_locks_out,
            play_for_places=rules.play_for_places,
            on_points=rules.deals > 1,
        )

    def mask(self, cards: Iterable[Card]) -> int:
        return sum(1 << self._places[card] for card in cards)

    def code(self, play: Combination | None) -> int:
        if play is None:
            return PASS
        value = self._places[play.decider]
        if play.kind in (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH):
            value = 4 * (play.strength[0] - 5) + value % 4
        elif play.kind is Kind.FLUSH:
            value = value if self.rules.flush_by_rank else 13 * (value % 4) + value // 4
        elif len(play.cards) > 2:
            value -= value % 4
        return encode(self.mask(play.cards), play.kind, value)


notation_of = cache(Notation)


class PusoyMind(Mind):
    payoff_scale = 0.01
    tolerance = 0.02
    features = staticmethod(features)

    def __init__(self, view: PusoyView, random: Random) -> None:
        super().__init__(view, random)
        self._view = view
        notation = self._notation = notation_of(view.rules)
        self._hand = notation.mask(view.hand)
        self._seen = FastState(
            rules=notation.rules,
            turn=self.seat,
            hands=[self._hand if seat == self.seat else 0 for seat in range(view.seats)],
            stock=[],
            out=list(view.out),
            declined=[NEVER] * 3 * view.seats,
            played=notation.mask(view.played),
            to_beat=notation.code(view.to_beat),
            last_player=-1 if view.last_player is None else view.last_player,
            passed=sum(1 << seat for seat in view.passed),
            winner_opens=view.rules.winner_opens(view.deal),
        )
        self._unseen = ALL ^ self._hand ^ self._seen.played
        self._others = [seat for seat, size in enumerate(view.hand_sizes) if size and seat != self.seat]
        self._recall_deal()
        # Where the lowest card opens, nobody was dealt a card below it.
        opened = notation.mask(view.played) or self._hand
        lowest_opens = not view.rules.draws and not self._seen.winner_opens
        self._undealt = self._unseen & (opened & -opened) - 1 if lowest_opens else 0

    def _recall_deal(self) -> None:
        """Work out who has played, and who passed on what."""
        to_beat = None
        for event in self._view.events():
            if isinstance(event, saw.Dealt):
                self._seen.declined = [NEVER] * len(self._seen.declined)
                self._seen.have_played = 0
            elif isinstance(event, saw.Played):
                to_beat = event.combination
                self._seen.have_played |= 1 << event.seat
            elif isinstance(event, saw.Passed):
                note_pass(self._seen.declined, event.seat, self._notation.code(to_beat))

    @property
    def network(self) -> Network:
        return network("pusoy-draw" if self._view.rules.draws else "pusoy-classic")

    def sample_deal(self) -> FastState:
        state, sizes = clone(self._seen), self._view.hand_sizes
        cards = members(self._unseen ^ self._undealt)
        for seat in sorted(self._others, key=lambda seat: state.declined[3 * seat]):
            declined = state.declined[3 * seat]
            odds = {card: DECLINED_ODDS if card > declined else 1 for card in cards}
            cards = weighted_order(odds, self.random)
            state.hands[seat] = sum(1 << card for card in cards[: sizes[seat]])
            del cards[: sizes[seat]]
        self.random.shuffle(cards)
        state.stock = [1 << card for card in cards[: self._view.stock_size]]
        return state

    def sure_win(self, among: list[int] | None = None) -> int | None:
        if finishes := self._finishes(among):
            return finishes[0]
        if self._seen.rules.on_points:
            return None  # A sure way out may score less than a likely one.
        if (first := self._run_out(self._hand, among or self.options, set())) is not None:
            return first
        theirs = self.state.hands[self._others[0]]
        if len(self._others) > 1 or theirs != self._unseen ^ self._undealt:
            return None
        if theirs.bit_count() > 5 and fives(self._seen.rules, theirs):
            return None  # The state lists only some five-card plays, and a proof must meet them all.
        return forced_win(self.state, among)

    def _finishes(self, among: list[int] | None = None) -> list[int]:
        return [move for move in among or self.options if move & ALL == self._hand]

    def unbeatable(self, play: int) -> bool:
        """Say whether no other hand can hold an answer."""
        size = (play & ALL).bit_count()
        if not self._view.stock_size and all(self._view.hand_sizes[seat] < size for seat in self._others):
            return True
        return not plays(self._seen.rules, self._unseen ^ self._undealt, play)

    def _run_out(self, hand: int, moves: list[int], hopeless: set[int]) -> int | None:
        """Find a string of plays that nobody can beat, with any play to finish."""
        for move in sorted(moves, key=lambda move: -(move & ALL).bit_count()):
            rest = hand & ~move
            if not rest:
                return move
            if move and rest not in hopeless and len(hopeless) < 50 and self.unbeatable(move):
                if self._run_out(rest, plays(self._seen.rules, rest, PASS), hopeless) is not None:
                    return move
                hopeless.add(rest)
        return None

    def move(self, code: int) -> Move:
        cards = (self._notation.cards[card] for card in members(code & ALL))
        return Action.PASS if code == PASS else Play(tuple(sorted(cards)))

    def code(self, move: Move) -> int:
        return self._notation.code(self._view.check(move.cards) if isinstance(move, Play) else None)

    def plausible(self) -> list[int]:
        """A beginner thinks of the three weakest plays of each size, and of leading its strongest.

        It overlooks five-card plays, unless one goes out, and may pass when it has an answer.
        """
        by_size: dict[int, list[int]] = {}
        for move in sorted(self.options):
            if 0 < (size := (move & ALL).bit_count()) <= 3:
                by_size.setdefault(size, []).append(move)
        weakest = [move for same in by_size.values() for move in same[:3]]
        strongest = [same[-1] for same in by_size.values() if len(same) > 3]
        return self._finishes() or [*weakest, *([PASS] if self._seen.to_beat else strongest)]

    def style(self, code: int) -> Style:
        """Contesting a trick is daring, as is leading low. Passing is cautious, and spends nothing."""
        if code == PASS:
            return Style(daring=-1, spending=-0.5)
        cards = code & ALL
        height = (self._hand & (1 << cards.bit_length()) - 1).bit_count() / self._hand.bit_count()
        leading = not self._seen.to_beat
        return Style(
            daring=1 - 2 * height if leading else 0.5,
            spending=2 * height - 1,
            greed=(-1, 0, 0.5, 0, 1)[cards.bit_count() - 1] if leading else 0,
        )

    def caveat(self, code: int) -> Text:
        return caveat(self._view, self.move(code))

    def reason(self, code: int, other: int | None, sure: bool) -> Text:
        counted = Counted(
            unseen=[self._notation.cards[card] for card in members(self._unseen ^ self._undealt)],
            unbeatable=lambda play: self.unbeatable(self._notation.code(play)),
        )
        return reason(self._view, self.move(code), None if other is None else self.move(other), sure, counted)

    def difference(self, payoff: float) -> Text:
        rules = self._view.rules
        if rules.deals > 1:
            return msg("about {number} points", number=round(Decimal(payoff * POINTS_A_WIN), 1))
        if rules.play_for_places and self._view.seats > 2:
            return places_in_words(payoff, self._view.seats)
        return super().difference(payoff)
