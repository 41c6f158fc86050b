"""One round of Koi-Koi, made fast. Training compiles this file: see training/translate.py."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import exp, sqrt

from engines.expert.bits import groups
from engines.koikoi import cards as deck


def mask(cards: Iterable[deck.Card | None]) -> int:
    return sum(1 << 4 * (card.month - 1) + "abcd".index(card.letter) for card in cards if card)


ALL = mask(deck.DECK)
CUP, RAIN_MAN = mask([deck.CUP]), mask([deck.RAIN_MAN])
VIEWS = mask([deck.CURTAIN, deck.MOON])
BRIGHTS, ANIMALS = mask(deck.BRIGHTS), mask(deck.ANIMALS)
RIBBONS, PLAINS = mask(deck.RIBBONS), mask(deck.PLAINS)
DRY_BRIGHTS = BRIGHTS ^ RAIN_MAN
BEASTS, POETRY, BLUE = map(mask, (deck.BOAR_DEER_BUTTERFLIES, deck.POETRY_RIBBONS, deck.BLUE_RIBBONS))
_TWINNED = PLAINS & PLAINS >> 1 & 0x777777777777
"""The plains whose next card is a plain of the same month."""

VIEWINGS = ("on", "off", "limited", "rain")
ON, OFF, LIMITED, RAIN = range(4)
LAY, PICK, DECIDE = range(3)
STOP, CALL = 0, 1 << 48
"""Any other move is the set of the card played and the cards that it captures."""


@dataclass(slots=True)
class FastRules:
    japan: bool
    viewings: int
    plains: int
    """The cards that count as plains."""
    double_at_seven: bool
    double_after_call: bool
    one_call: bool
    dealer_privilege: int
    set_extras: bool
    sets_replace_counts: bool = False
    one_call_in_all: bool = False

    def points(self, held: int, called: bool) -> int:
        animals = (held & ANIMALS).bit_count()
        ribbons = (held & RIBBONS).bit_count()
        plains = (held & self.plains).bit_count()
        brights = (held & BRIGHTS).bit_count()
        points = plains - 9 if plains > 9 else 0
        if brights == 5:
            points += 10
        elif brights == 4:
            points += 7 if held & RAIN_MAN else 8
        elif brights == 3 and not held & RAIN_MAN:
            points += 5
        if animals > 2:
            beasts = held & BEASTS == BEASTS
            if beasts:
                points += animals + 2 if self.set_extras else 5
            if not (beasts and self.sets_replace_counts):
                points += max(0, animals - 4)
        if ribbons > 2:
            sets = (held & POETRY == POETRY) + (held & BLUE == BLUE)
            if sets and self.sets_replace_counts:
                points += 5 * sets + (ribbons - 3 * sets if self.set_extras else 0)
            else:
                points += max(0, ribbons - 4) + sets * (ribbons + 2 if self.set_extras else 5)
            if sets == 2 and self.japan:
                points += 10
        if held & CUP and self.viewings != OFF:
            rained_off = self.viewings == RAIN and held & RAIN_MAN != 0
            if not rained_off and (points or self.viewings != LIMITED):
                points += (held & VIEWS).bit_count() * ((3 if called else 1) if self.japan else 5)
        return points


@dataclass(slots=True)
class FastState:
    rules: FastRules
    rounds_left: int
    """After this one."""
    lead: int
    """Seat 0's score less seat 1's."""
    dealer: int
    turn: int
    hands: list[int]
    field: int
    stock: list[int]
    """Single cards, the top one last."""
    captured: list[int]
    calls: list[int]
    shunned: list[int]
    """The months that each seat could have been expected to capture, and did not."""
    phase: int = LAY
    drawn: int = 0
    points_before: int = 0

    def moves(self) -> list[int]:
        """List the moves, but only one of any two that differ by interchangeable plains."""
        if self.phase == DECIDE:
            return [STOP, CALL]
        moves: list[int] = []
        cards = self.drawn if self.drawn else self.hands[self.turn]
        cards &= ~((cards & _TWINNED) << 1)
        while cards:
            card = cards & -cards
            cards ^= card
            matches = self.field & 15 << (card.bit_length() - 1 & 60)
            if matches.bit_count() == 2:
                first = matches & -matches
                moves.append(card | first)
                if not (first & _TWINNED and matches == 3 * first):
                    moves.append(card | matches ^ first)
            else:
                moves.append(card | matches)
        return moves

    def play(self, move: int) -> None:
        seat = self.turn
        if move == STOP:
            self._end_round(seat, self.banked(seat))
        elif move == CALL:
            self.calls[seat] += 1
            self.turn = 1 - seat
            self.phase = LAY
        elif self.phase == PICK:
            self._meet_field(move)
            self._end_turn()
        else:
            self.points_before = self.rules.points(self.captured[seat], self.calls[seat] > 0)
            self.shunned[seat] |= shunned_months(self.field, move)
            self.hands[seat] &= ~move
            self._meet_field(move)
            drawn = self.stock.pop()
            matches = self.field & 15 << (drawn.bit_length() - 1 & 60)
            if matches.bit_count() == 2:
                self.phase = PICK
                self.drawn = drawn
            else:
                self._meet_field(drawn | matches)
                self._end_turn()

    def settled(self, seat: int) -> bool:
        return self.turn < 0

    def payoff(self, seat: int) -> float:
        return self.outlook(self.lead if seat == 0 else -self.lead, self.dealer == seat)

    def outlook(self, lead: int, deals: bool) -> float:
        """Give the chance of winning the match with this lead after this round.

        A decided match is exact. Otherwise this is a curve fitted to the rounds of self-play.
        """
        sign = (lead > 0) - (lead < 0)
        if self.rounds_left == 0 or (self.rules.japan and abs(lead) >= 60):
            return 0.5 + sign / 2
        edge = (0.7 if deals else -0.7) + 1.6 * sign / self.rounds_left
        spread = 7.6 if self.rules.japan else 5.5
        return 1 / (1 + exp(-(lead + edge) / (spread * sqrt(self.rounds_left))))

    def banked(self, seat: int) -> int:
        """Work out how much a seat's lead would grow by stopping."""
        calls = self.calls[seat]
        points = self.rules.points(self.captured[seat], calls > 0)
        doublings = self.rules.double_at_seven and points >= 7
        if self.rules.japan:
            points = 2 * (points + calls if calls <= 3 else points * (calls - 2))
        return points << doublings + (self.rules.double_after_call and self.calls[1 - seat] > 0)

    def _meet_field(self, move: int) -> None:
        if move & self.field:
            self.captured[self.turn] |= move
            self.field &= ~move
        else:
            self.field |= move

    def _end_turn(self) -> None:
        seat = self.turn
        called = self.calls[seat] > 0
        self.phase = LAY
        self.drawn = 0
        if self.rules.points(self.captured[seat], called) > self.points_before:
            spent = self.rules.one_call_in_all and self.calls[0] + self.calls[1] > 0
            if self.hands[seat] and not spent and not (called and self.rules.one_call):
                self.phase = DECIDE
            else:
                self._end_round(seat, self.banked(seat))
        elif self.hands[1 - seat]:
            self.turn = 1 - seat
        elif self.rules.dealer_privilege:
            self._end_round(self.dealer, self.rules.dealer_privilege * (2 if self.rules.japan else 1))
        else:
            self._end_round(1 - self.dealer, 0)

    def _end_round(self, dealer: int, gain: int) -> None:
        self.lead += gain if dealer == 0 else -gain
        self.dealer = dealer
        self.turn = -1


def shunned_months(field: int, move: int) -> int:
    """Whoever captures nothing has shunned the whole field. Whoever takes a trifle has shunned its prizes."""
    if not move & field:
        return 15 * groups(field)
    prizes = DRY_BRIGHTS | CUP
    return 0 if move & prizes else 15 * (groups(field & prizes) & ~groups(move))
