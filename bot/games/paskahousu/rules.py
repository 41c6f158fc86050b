"""Paskahousu's rules, for players."""

from bot.blocks.markdown import bullets, lines, paragraphs
from engines.paskahousu.rules import Rules
from engines.text import Text, msg, sentences


def how_to_play(rules: Rules) -> Text:
    start = msg("Whoever holds the most threes starts.")
    if rules.open_with_start_rank:
        start = msg(
            "Whoever holds the most threes starts (on a tie, fours, and so on), and must play that rank "
            "first."
        )
    stalemate = msg("If nobody draws, topples or goes out for 100 moves, the smallest hand wins.")
    turn = msg(
        "Match or beat the top of the pile with one or more cards of the same rank. Then draw up to "
        "{count} while the stock lasts.",
        count=rules.hand_size,
    )
    chance = msg("If nothing fits, try a **last chance**: flip the stock's top card and play it.")
    if rules.chance_any_time:
        chance = msg("On any turn you can try a **last chance**: flip the stock's top card and play it.")
    cards = bullets(
        msg("Any card starts a pile.")
        if rules.any_card_opens
        else msg("Start a pile with a 2 to 9, or with anything once the stock is empty."),
        msg(
            "**J, Q and K** go on {rank} and up, or on any number once the stock is empty.",
            rank=rules.courts_from,
        ),
        sentences(
            msg("**Twos** go on anything, and only a two goes on a two."),
            msg("You can't play several 2s together.") if rules.one_two_at_a_time else "",
        ),
        msg(
            "**Tens** go on numbers, and **aces** on J, Q or K. They **topple** the pile: it leaves the "
            "game and you go again. So does four of a kind, except twos."
        ),
        msg(
            "Tens or aces on an empty pile go to the next player, who loses a turn. All four topple instead."
        ),
        msg("You can always take the pile."),
        sentences(
            chance,
            msg(
                "If that doesn't fit, you pick it up with the pile. Your turn ends either way, even "
                "if it topples."
            ),
        ),
    )
    end = msg("The first player out of cards wins.")
    if rules.play_to_loser:
        end = msg("Play goes on until one player, the paskahousu, is left with cards.")
    return paragraphs(lines(sentences(start, turn), cards), sentences(end, stalemate))
