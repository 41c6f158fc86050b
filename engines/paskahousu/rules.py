"""Paskahousu's presets and house rules, and what may be played on what."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engines.french import ACE, JACK, KING, Card
from engines.options import Option, Preset, Rulebook
from engines.text import msg

RANK_ORDER = (*range(3, ACE + 1), 2)
STALEMATE_MOVES = 100
RIGS_A_GAME = 2

RULEBOOK = Rulebook(
    presets=(
        Preset("standard", msg("Standard"), msg("The first player out of cards wins.")),
        Preset(
            "traditional",
            msg("Traditional"),
            msg("Play until one paskahousu is left. J, Q and K go on 7s, and the first play is usually 3s."),
            {"play_to_loser": True, "courts_from": 7, "open_with_start_rank": True},
        ),
    ),
    options=(
        Option(
            "play_to_loser", msg("Play until one is left"), msg("Keep going until only one player has cards.")
        ),
        Option(
            "courts_from",
            msg("Lowest card under J, Q or K"),
            msg("The lowest number that a J, Q or K can go on while the stock lasts."),
            (8, 7),
        ),
        Option(
            "open_with_start_rank",
            msg("Open with your 3s"),
            msg("You must open with the rank that made you go first, usually 3s."),
        ),
        Option(
            "any_card_opens",
            msg("Any card starts a pile"),
            msg("Any card can start a pile, even while the stock lasts."),
        ),
        Option(
            "chance_any_time",
            msg("Last chance any time"),
            msg("You can try the stock's top card even when one of yours fits."),
        ),
        Option(
            "hand_size", msg("Hand size"), msg("How many cards you start with and draw back up to."), (5, 6)
        ),
        Option("one_two_at_a_time", msg("One 2 at a time"), msg("You can't play several 2s together.")),
    ),
    seat_lists=("cheats",),
)


@dataclass(frozen=True)
class Rules:
    preset: str
    play_to_loser: bool
    courts_from: int
    open_with_start_rank: bool
    any_card_opens: bool
    chance_any_time: bool
    hand_size: int
    one_two_at_a_time: bool = False

    def most_at_once(self, rank: int) -> int:
        return 1 if rank == 2 and self.one_two_at_a_time else 4


def fits(rank: int, top: int | None, stock_lasts: bool, rules: Rules) -> bool:
    """Say whether a rank may be played on `top`, which is None for an empty pile."""
    if rank == 2:
        return True
    if top is None:
        return rank <= 9 or not stock_lasts or rules.any_card_opens
    if top == 2:
        return False
    if top >= JACK:
        return rank >= top
    if JACK <= rank <= KING:
        return top >= rules.courts_from or not stock_lasts
    return top <= rank <= 10


def topples(pile: Sequence[Card], cards: Sequence[Card]) -> bool:
    """Tens and aces clear a pile, and so do four of a kind, except twos."""
    rank = cards[0].rank
    if pile and rank in (10, ACE):
        return True
    return rank != 2 and [card.rank for card in (*pile, *cards)[-4:]] == [rank] * 4


def passes_on(pile: Sequence[Card], cards: Sequence[Card]) -> bool:
    """Tens and aces on an empty pile go to the next player, unless all four topple."""
    return not pile and cards[0].rank in (10, ACE) and len(cards) < 4


def sort_hand(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: (card.rank == 2, card)))
