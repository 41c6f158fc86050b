"""Pusoy Dos's rules, for players."""

from bot.blocks.markdown import bullets, lines, paragraphs
from engines.pusoy.rules import SUIT_ORDERS, Rules
from engines.text import Text, msg, sentences


def how_to_play(rules: Rules) -> Text:
    trick = msg(
        "Everyone gets {count} cards. One player leads, and the rest take turns to beat it with the "
        "same number of cards, or pass. When everyone else passes, whoever played last leads.",
        count=rules.hand_size,
    )
    ladder = msg(
        "**Plays:** a single, a pair, a triple, or five cards: straight < flush < full house < four "
        "of a kind (plus any card) < straight flush."
    )
    no_ladder = msg(
        "**Plays:** a single, a pair, a straight, or a triple plus any two cards of other ranks. "
        "Answer with the same kind of play."
    )
    cards = bullets(
        msg("The first play is any one card.")
        if rules.draws
        else msg("Whoever has the lowest card starts, and must use it."),
        msg("Whoever wins a deal starts the next, with any play.") if rules.winner_opens(rules.deals) else "",
        msg("When ranks tie, the suit decides: {suits}.", suits=suit_order(rules)),
        ladder if rules.full_ladder else no_ladder,
        sentences(
            msg("Once you **pass**, you sit out until someone leads again.")
            if rules.pass_locks_out
            else msg("After a **pass**, you can still play on your next turn."),
            msg("Each pass draws a card.") if rules.draws else "",
        ),
    )
    places = msg("The others play on for their places.") if rules.play_for_places else ""
    match = msg("Most points after {count} deals wins.", count=rules.deals) if rules.deals > 1 else ""
    pay = msg("Losers pay 1 point for each card left.") if rules.has_points else ""
    pay = (
        pay
        if rules.draws
        else msg("Losers pay 1 point for each card left: 2 with ten or more, and 3 if they played none.")
    )
    three = msg("**Three players** get 17 cards each, and the spare goes to whoever has the lowest.")
    return paragraphs(
        lines(trick, three if rules.deals_every_card(3) else "", cards),
        sentences(msg("The first player out of cards wins."), places, pay, match),
    )


def suit_order(rules: Rules) -> Text:
    return SUIT_ORDERS[rules.suit_order]
