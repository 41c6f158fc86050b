"""Say why some cards cannot be played."""

from collections.abc import Sequence

from engines.french import Card, symbols
from engines.pusoy.combinations import Combination, beats, classify
from engines.pusoy.rules import Rules
from engines.text import Text, msg, one_of
from engines.view import IllegalMove


def opens(play: Combination, hand: Sequence[Card], rules: Rules) -> bool:
    """The draw game opens with any single. The others open with the lowest card dealt."""
    return len(play.cards) == 1 if rules.draws else min(hand, key=rules.power) in play.cards


def check_play(
    cards: Sequence[Card], hand: Sequence[Card], to_beat: Combination | None, opening: bool, rules: Rules
) -> Combination:
    """Return the combination that cards from a hand make, or raise IllegalMove."""
    play = classify(cards, rules)
    if play is None:
        raise IllegalMove(_why_not_a_combination(len(cards), rules))
    if opening and not opens(play, hand, rules):
        if rules.draws:
            raise IllegalMove(msg("The first play must be a single card."))
        raise IllegalMove(
            msg("The first play must include {card}.", card=symbols([min(hand, key=rules.power)]))
        )
    if to_beat is None or beats(play, to_beat, rules):
        return play
    if len(play.cards) != len(to_beat.cards) or (play.kind is not to_beat.kind and not rules.full_ladder):
        raise IllegalMove(
            msg("A {kind} can't go on a {other}.", kind=play.kind.title, other=to_beat.kind.title)
        )
    raise IllegalMove(
        msg("That {kind} doesn't beat {cards}.", kind=play.kind.title, cards=symbols(to_beat.cards))
    )


def _why_not_a_combination(count: int, rules: Rules) -> Text:
    if count == 2:
        return msg("Two cards must be a pair.")
    if count == 3 and rules.full_ladder:
        return msg("Three cards must be a triple.")
    if count != 5:
        sizes = one_of("1235" if rules.full_ladder else "125")
        return msg("A play has {sizes} cards, not {count}.", sizes=sizes, count=count)
    if rules.full_ladder:
        return msg("These five don't go together.")
    return msg("Not a straight, or a triple plus two.")
