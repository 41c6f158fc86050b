"""Koi-Koi's rules, for players."""

from bot.blocks.markdown import bullets, lines, numbered, paragraphs, small
from engines.koikoi.facts import yaku_in_play
from engines.koikoi.rules import Rules
from engines.text import Text, commas, msg, plural


def how_to_play(rules: Rules) -> Text:
    turn = numbered(
        msg(
            "Lay a card. If the field has one of the same month, you capture both. If it has two, "
            "pick one. If three, take them all."
        ),
        msg("Then flip the stock's top card, and play it the same way."),
        msg(
            "Captured cards make sets, called **yaku**. When you gain points, **stop** and score "
            "them, or call **koi-koi** and play on for more. Only the player who stops scores, and "
            "they deal next."
        ),
    )
    stake = msg(
        "You both start on 30, and the loser pays the winner. At 0 the match ends. Each of your calls "
        "adds 1, and from the fourth they multiply."
    )
    no_stop = msg("If the hands run out, nobody scores, even after a koi-koi, and the other player deals.")
    if rules.dealer_privilege:
        no_stop = msg(
            "If the hands run out, the dealer scores {points} and deals again.", points=rules.dealer_privilege
        )
    after_call = msg("After a koi-koi, you need more points before you can stop.")
    if rules.one_call_in_all:
        after_call = msg("After anyone calls koi-koi, the next player to gain points wins the round.")
    elif rules.one_call:
        after_call = msg("You can call once a round. If you then gain points, you win the round.")
    ends = bullets(
        after_call,
        msg("If your last card gains points, you score right away."),
        no_stop,
        msg("If you're dealt four of a month, or four pairs, you score 6 right away.")
        if rules.lucky_hands
        else "",
        plural(
            "The higher total after {n} round wins.", "The higher total after {n} rounds wins.", rules.rounds
        ),
        stake if rules.japan else "",
    )
    return paragraphs(
        lines(msg("The deck has twelve months of four cards: brights, animals, ribbons and plains."), turn),
        ends,
        small(msg("In Japanese: {yaku}.", yaku=commas(yaku.both_names for yaku in yaku_in_play(rules)))),
    )
