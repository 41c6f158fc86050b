"""Paskahousu's rules, for players."""

from bot.blocks.markdown import bullets, lines, paragraphs
from engines.paskahousu.rules import Rules
from engines.text import Text, msg, sentences


def how_to_play(rules: Rules) -> Text:
    start = msg("Whoever holds the most threes starts.")
    if rules.open_with_start_rank:
        start = msg("Whoever holds the most threes starts, and must open with the rank that won the start.")
    stalemate = msg("After 100 moves with no draw, topple or going out, the fewest cards win.")
    turn = msg(
        "Play one or more cards of a rank, as high as the top of the pile or higher. "
        "Then draw up to {count} while the stock lasts.",
        count=rules.hand_size,
    )
    chance = msg("If nothing fits, you may take a **last chance** on the stock's top card.")
    if rules.chance_any_time:
        chance = msg("At any time, you may take a **last chance** on the stock's top card.")
    cards = bullets(
        msg("Any card starts a pile.")
        if rules.any_card_opens
        else msg("A 2 to 9 (any card once the stock is empty) starts a pile."),
        msg(
            "**Courts** go on {rank} and up, or on any number once the stock is empty.",
            rank=rules.courts_from,
        ),
        sentences(
            msg("**Twos** go on anything, and only a two goes on a two."),
            msg("You cannot play several 2s together.") if rules.one_two_at_a_time else "",
        ),
        msg(
            "**Tens** go on numbers, and **aces** on courts. They **topple** the pile: it leaves the game "
            "and you lead again. So do four of a rank, except twos."
        ),
        msg(
            "Tens or aces on an empty pile go to the next player, who loses a turn. All four topple instead."
        ),
        msg("You may always take the pile."),
        sentences(
            chance,
            msg(
                "If that does not fit, you pick it up with the pile. Your turn ends either way, even if it "
                "topples."
            ),
        ),
    )
    end = msg("The first player out of cards wins.")
    if rules.play_to_loser:
        end = msg("Play goes on until one player, the paskahousu, is left with cards.")
    return paragraphs(lines(sentences(start, turn), cards), sentences(end, stalemate))
