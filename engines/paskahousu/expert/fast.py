"""Paskahousu, made fast. Training compiles this file: see training/translate.py.

Ranks count from 0 for a three to 12 for a two. A set of cards is an integer that holds four bits of count
for each rank, so that sets add and subtract.
"""

from dataclasses import dataclass

from engines.expert.bits import FIRSTS, groups, members
from engines.paskahousu.rules import RANK_ORDER, STALEMATE_MOVES, Rules, fits

TEN, ACE, TWO, EMPTY = 7, 11, 12, 13
ALL = 4 * FIRSTS
CHANCE, TAKE = 52, 53
"""Any other move is four times its rank, plus one less than its count."""
CHOSEN_TAKES = 2
"""After this many takes with no draw, topple or going out, the expert plays a card if it can.

Without a limit, good players hand one card round the state until the game ends in stalemate.
"""


def fitting_ranks(rules: Rules) -> list[int]:
    """Mark the ranks that fit each top card, first with the stock empty and then while it lasts."""
    return [
        sum(1 << 4 * index for index, rank in enumerate(RANK_ORDER) if fits(rank, top, lasts, rules))
        for lasts in (False, True)
        for top in (*RANK_ORDER, None)
    ]


@dataclass(slots=True)
class FastRules:
    fitting: list[int]
    hand_size: int
    play_to_loser: bool
    chance_any_time: bool
    one_two_at_a_time: bool = False

    def most_at_once(self, hand: int, rank: int) -> int:
        held = hand >> 4 * rank & 7
        return min(1, held) if rank == TWO and self.one_two_at_a_time else held


@dataclass(slots=True)
class FastState:
    rules: FastRules
    turn: int
    hands: list[int]
    sizes: list[int]
    shown: list[int]
    """The cards that everyone knows to be in each hand."""
    stock: list[int]
    """Ranks, the top one last."""
    out: list[int]
    pile: int = 0
    pile_size: int = 0
    top: int = EMPTY
    run: int = 0
    """How many cards of the top rank lie together on top."""
    toppled: int = 0
    quiet_moves: int = 0
    opening_rank: int = -1
    takes_left: int = CHOSEN_TAKES
    """How many more takes may be made by choice."""

    def fitting(self, top: int) -> int:
        return self.rules.fitting[top + 14 if len(self.stock) else top]

    def after(self, seat: int) -> int:
        seat = (seat + 1) % len(self.sizes)
        while not self.sizes[seat]:
            seat = (seat + 1) % len(self.sizes)
        return seat

    def topples(self, rank: int, count: int) -> bool:
        if self.pile and rank in (TEN, ACE):
            return True
        return rank != TWO and count + (self.run if rank == self.top else 0) == 4

    def moves(self) -> list[int]:
        hand = self.hands[self.turn]
        allowed = self.fitting(self.top) if self.opening_rank < 0 else 1 << 4 * self.opening_rank
        moves: list[int] = []
        for first in members(groups(hand) & allowed):
            for move in range(first, first + self.rules.most_at_once(hand, first >> 2)):
                moves.append(move)
        if len(self.stock) and self.opening_rank < 0 and (self.rules.chance_any_time or not len(moves)):
            moves.append(CHANCE)
        if self.pile and (self.takes_left > 0 or not len(moves) or moves[0] == CHANCE):
            moves.append(TAKE)
        return moves

    def play(self, move: int) -> None:
        seat = self.turn
        self.opening_rank = -1
        self.quiet_moves += 1
        if move == TAKE:
            self.takes_left -= 1
            self._pick_up(seat)
        elif move == CHANCE:
            self._chance(seat)
        else:
            first = move & 60
            count = (move & 3) + 1
            if self._land(seat, move >> 2, count):
                self.turn = seat
            self.hands[seat] -= count << first
            self.sizes[seat] -= count
            self.shown[seat] -= min(count, self.shown[seat] >> first & 7) << first
        while self.sizes[seat] < self.rules.hand_size and len(self.stock):
            self.hands[seat] += 1 << 4 * self.stock.pop()
            self.sizes[seat] += 1
            self.quiet_moves = 0
        if not self.sizes[seat]:
            self.out.append(seat)
            self.quiet_moves = 0
            if not self.rules.play_to_loser or len(self.out) == len(self.sizes) - 1:
                self.turn = -1
            elif self.turn == seat:
                self.turn = self.after(seat)
        elif self.quiet_moves == STALEMATE_MOVES:
            self.turn = -1
        if not self.quiet_moves:
            self.takes_left = max(self.takes_left, CHOSEN_TAKES)

    def settled(self, seat: int) -> bool:
        return self.turn < 0 or not self.sizes[seat]

    def payoff(self, seat: int) -> float:
        """Give a seat's share of the win. In play to a loser, give the share of the others that it beat."""
        ahead = 0
        level = 0
        for size in self.sizes:
            ahead += size < self.sizes[seat]
            level += size == self.sizes[seat]
        for place in range(len(self.out)):
            if self.out[place] == seat:
                ahead = place
                level = 1
        if self.rules.play_to_loser:
            return 1 - (ahead + (level - 1) / 2) / (len(self.sizes) - 1)
        return 0.0 if ahead else 1 / level

    def _land(self, seat: int, rank: int, count: int) -> bool:
        """Put down cards that fit and pass the turn. Say whether they toppled the pile."""
        cards = count << 4 * rank
        self.turn = self.after(seat)
        if self.topples(rank, count):
            self.toppled += self.pile + cards
            self.quiet_moves = 0
            self._clear()
            return True
        if not self.pile and rank in (TEN, ACE):
            self._give(self.turn, cards, count)
            self.turn = self.after(self.turn)
        else:
            self.run = self.run + count if rank == self.top else count
            self.top = rank
            self.pile += cards
            self.pile_size += count
        return False

    def _chance(self, seat: int) -> None:
        fitting = self.fitting(self.top)
        rank = self.stock.pop()
        self.quiet_moves = 0
        if fitting >> 4 * rank & 1:
            self._land(seat, rank, 1)
        else:
            self._give(seat, 1 << 4 * rank, 1)
            self._pick_up(seat)

    def _pick_up(self, seat: int) -> None:
        self._give(seat, self.pile, self.pile_size)
        self._clear()
        self.turn = self.after(seat)

    def _give(self, seat: int, cards: int, count: int) -> None:
        self.hands[seat] += cards
        self.shown[seat] += cards
        self.sizes[seat] += count

    def _clear(self) -> None:
        self.pile = 0
        self.pile_size = 0
        self.top = EMPTY
        self.run = 0


def size_of(cards: int) -> int:
    return (cards & FIRSTS).bit_count() + 2 * (cards & 2 * FIRSTS).bit_count() + 4 * (cards & ALL).bit_count()
