"""Pusoy Dos's presets and house rules, and the order of its cards."""

from collections.abc import Iterable
from dataclasses import dataclass

from engines.french import ACE, SUIT_NAMES, SUIT_SYMBOLS, Card
from engines.options import Conflict, Option, Preset, Rulebook
from engines.text import Brief, Text, commas, msg, term

SUIT_ORDERS: dict[str, Text] = {
    suits: Brief(" < ".join(SUIT_SYMBOLS[suit] for suit in suits), commas(SUIT_NAMES[suit] for suit in suits))
    for suits in ("SCDH", "CSHD", "DCHS")
}
"""Each runs from low to high."""

RULEBOOK = Rulebook(
    presets=(
        Preset("draw", msg("Draw"), msg("10 cards each, aces high, and a pass draws a card.")),
        Preset(
            "classic",
            msg("Classic"),
            msg("13 cards each, twos high, and all poker hands. Diamonds are the top suit."),
            {"full_ladder": True, "suit_order": "CSHD"},
        ),
        Preset(
            "big-two",
            msg("Big Two"),
            msg("Like Classic, but spades are the top suit."),
            {"full_ladder": True, "suit_order": "DCHS"},
        ),
    ),
    options=(
        Option(
            "full_ladder",
            msg("All poker hands"),
            msg("Triples, and straight < flush < full house < four of a kind < straight flush."),
        ),
        Option("two_tops_straight", msg("Allow J-Q-K-A-2"), msg("J-Q-K-A-2 is the highest straight.")),
        Option(
            "flush_by",
            msg("Compare flushes by"),
            msg("Which flush wins: the higher suit, or the higher top card."),
            ("suit", "rank"),
            {"suit": term("flushes by", "suit"), "rank": term("flushes by", "rank")},
        ),
        Option(
            "pass_locks_out",
            msg("No playing after a pass"),
            msg("Once you pass, you sit out until someone leads again."),
        ),
        Option("play_for_places", msg("Play for places"), msg("Play on after the winner goes out.")),
        Option("deals", msg("Deals"), msg("Play several deals. Most points wins."), (1, 4, 8)),
        Option(
            "suit_order",
            msg("Suits"),
            msg("The order of the suits, from low to high."),
            tuple(SUIT_ORDERS),
            SUIT_ORDERS,
        ),
        Option(
            "deal_all",
            msg("Deal all the cards"),
            msg("Three players get 17 cards each, in Classic and Big Two."),
        ),
        Option(
            "winner_leads", msg("Winner leads"), msg("Whoever wins a deal starts the next, with any play.")
        ),
    ),
    conflicts=(Conflict({"flush_by": "rank", "full_ladder": False}, msg('flushes need "All poker hands"')),),
)


@dataclass(frozen=True)
class Rules:
    preset: str
    full_ladder: bool
    two_tops_straight: bool
    flush_by: str
    pass_locks_out: bool
    play_for_places: bool
    deals: int
    suit_order: str
    deal_all: bool
    winner_leads: bool

    @property
    def draws(self) -> bool:
        """Whether this is the ten-card game, in which a pass draws a card."""
        return self.preset == "draw"

    @property
    def hand_size(self) -> int:
        return 10 if self.draws else 13

    @property
    def suits(self) -> str:
        """Low to high."""
        return self.suit_order

    @property
    def has_points(self) -> bool:
        return not self.draws or self.deals > 1

    def deals_every_card(self, seats: int) -> bool:
        return self.deal_all and seats == 3 and not self.draws

    def winner_opens(self, deal: int) -> bool:
        """Say whether the last winner opens a deal, with any play."""
        return self.winner_leads and deal > 1

    def height(self, rank: int) -> int:
        """Twos are lowest in the draw game, and highest in the others."""
        return ACE + 1 if rank == 2 and not self.draws else rank

    def power(self, card: Card) -> tuple[int, int]:
        return self.height(card.rank), self.suits.index(card.suit)

    def sort(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        return tuple(sorted(cards, key=self.power))

    def penalty(self, cards_left: int, dealt: int) -> int:
        """Work out what a loser pays the winner. One who played no card pays most."""
        if self.draws or cards_left < 10:
            return cards_left
        return cards_left * (3 if cards_left == dealt else 2)
