"""One deal of Pusoy Dos, made fast. Training compiles this file: see training/translate.py."""

from dataclasses import dataclass

from engines.pusoy.expert.plays import ALL, PAIR, PASS, SINGLE, STRAIGHT, FastRules, plays

POINTS_A_WIN = 40
"""In a match on points, a payoff of 1 stands for this many."""
NEVER = 52


@dataclass(slots=True)
class FastState:
    rules: FastRules
    turn: int
    hands: list[int]
    stock: list[int]
    """Single cards that passes can draw, the top one last."""
    out: list[int]
    declined: list[int]
    """Three for each seat: the lowest single, pair and five that it has passed on, or NEVER."""
    played: int = 0
    to_beat: int = PASS
    last_player: int = -1
    passed: int = 0
    """One bit a seat."""
    have_played: int = 0
    """One bit a seat."""
    winner_opens: bool = False

    def moves(self) -> list[int]:
        hand = self.hands[self.turn]
        moves = plays(self.rules, hand, self.to_beat)
        if self.to_beat:
            moves.append(PASS)
        if self.played or self.winner_opens:
            return moves
        openings: list[int] = []
        for move in moves:
            if move >> 59 == SINGLE if self.rules.draws else move & hand & -hand != 0:
                openings.append(move)
        return openings

    def play(self, move: int) -> None:
        seat = self.turn
        seats = len(self.hands)
        if move == PASS:
            note_pass(self.declined, seat, self.to_beat)
            self.passed |= 1 << seat
            if len(self.stock):
                self.hands[seat] |= self.stock.pop()
        else:
            self.hands[seat] &= ~move
            self.played |= move & ALL
            self.have_played |= 1 << seat
            self.to_beat = move
            self.last_player = seat
            if not self.rules.pass_locks_out:
                self.passed = 0
            if not self.hands[seat]:
                self.out.append(seat)
                if self.rules.on_points or not self.rules.play_for_places or len(self.out) == seats - 1:
                    self.turn = -1
                    return
        for step in range(1, seats):
            other = (seat + step) % seats
            if self.hands[other] and other != self.last_player and not self.passed >> other & 1:
                self.turn = other
                return
        self.turn = self.last_player
        while not self.hands[self.turn]:
            self.turn = (self.turn + 1) % seats
        self.to_beat = PASS
        self.last_player = -1
        self.passed = 0

    def settled(self, seat: int) -> bool:
        return self.turn < 0 or not self.hands[seat]

    def payoff(self, seat: int) -> float:
        """Give 1 for a win, or the share of the others beaten in play for places, or scaled points."""
        if self.rules.on_points:
            return 0.5 + self.points(seat) / POINTS_A_WIN
        for place in range(len(self.out)):
            if self.out[place] == seat:
                return 1 - place / (len(self.hands) - 1)
        return 0.0

    def points(self, seat: int) -> int:
        points = 0
        for other in range(len(self.hands)):
            if other == seat or not self.hands[seat]:
                left = self.hands[other].bit_count()
                rate = 2 if self.have_played >> other & 1 else 3
                points += left if self.rules.draws or left < 10 else left * rate
        return -points if self.hands[seat] else points


def note_pass(declined: list[int], seat: int, to_beat: int) -> None:
    kind = to_beat >> 59
    if kind <= PAIR:
        declined[3 * seat + kind - 1] = min(declined[3 * seat + kind - 1], to_beat >> 52 & 127)
    elif kind >= STRAIGHT:
        declined[3 * seat + 2] = min(declined[3 * seat + 2], kind)
