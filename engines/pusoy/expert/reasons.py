"""Say why one Pusoy Dos move beats another, by the weightiest fact in which they differ."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from engines.french import SUIT_NAMES, Card, of_a_rank, symbols, without
from engines.pusoy.combinations import Combination, Kind, all_plays, beats, classify
from engines.pusoy.moves import Move, Play
from engines.pusoy.rules import Rules
from engines.pusoy.view import PusoyView
from engines.pusoy.words import describe
from engines.text import Text, msg, plural
from engines.words import n_cards

NEARLY_OUT = 2
ENDING = 5
"""With this many cards or fewer, a player can plan which goes last."""


class Counted(NamedTuple):
    """What a player who has watched every move knows."""

    unseen: Sequence[Card]
    """The cards that another hand may hold."""
    unbeatable: Callable[[Combination], bool]


def reason(view: PusoyView, move: Move, other: Move | None, sure: bool, counted: Counted) -> Text:
    """Give nothing where no fact favours the move."""
    play, rival = (view.check(each.cards) if isinstance(each, Play) else None for each in (move, other))
    if sure:
        return _why_sure(view, play, counted)
    if play and rival:
        return next(_why_this_play(view, play, rival, counted), "")
    if play and other is None:
        return msg("You must open with your lowest card, and nothing goes with it.")
    if play:
        return next(_why_not_pass(view, play, counted))
    return _why_pass(view, counted) if rival else _why_no_answer(view)


def _why_sure(view: PusoyView, play: Combination | None, counted: Counted) -> Text:
    if play and len(play.cards) == len(view.hand):
        return msg("That empties your hand, so you go out.")
    if play and counted.unbeatable(play):
        return msg("Nobody can beat it, so you lead again, and nothing can stop you going out.")
    return msg("Play it right from here and you're the next one out, whatever the others do.")


def _why_no_answer(view: PusoyView) -> Text:
    target, rules = view.to_beat, view.rules
    assert target is not None
    same_kind = [play for play in all_plays(view.hand, rules, len(target.cards)) if play.kind is target.kind]
    if len(target.cards) == 5 and rules.full_ladder:
        return msg("You need a stronger five-card play, and you have none.")
    if not same_kind:
        return msg("You need a {kind} of your own, and you have none.", kind=target.kind.title)
    best = same_kind[-1].decider
    if best.rank == target.decider.rank and len(target.cards) <= 2:
        text = msg("The ranks tie, so the suit decides, and {high} beat your {low}.")
        return text.given(high=SUIT_NAMES[target.decider.suit], low=SUIT_NAMES[best.suit])
    return msg("Even your best, {play}, is too low.", play=describe(same_kind[-1]))


def _name(play: Combination, beside: Combination | None = None) -> Text:
    """Name a long play by its kind, unless the play beside it is of that kind too."""
    if len(play.cards) <= 2 or (beside and beside.kind is play.kind):
        return symbols(play.cards)
    return msg("the {kind}", kind=play.kind.title)


def shortest_hand(view: PusoyView) -> int:
    return min(cards for seat, cards in enumerate(view.hand_sizes) if cards and seat != view.seat)


def _higher(view: PusoyView, card: Card, counted: Counted) -> int:
    return sum(view.rules.power(each) > view.rules.power(card) for each in counted.unseen)


def _is_high(view: PusoyView, play: Combination, counted: Counted) -> bool:
    return len(play.cards) < 5 and _higher(view, play.decider, counted) <= len(counted.unseen) // 4


@lru_cache(maxsize=64)
def _fives(cards: tuple[Card, ...], rules: Rules) -> list[Combination]:
    return all_plays(cards, rules, 5)


def _is_loose(view: PusoyView, card: Card) -> bool:
    paired = sum(each.rank == card.rank for each in view.hand) > 1
    return not paired and not any(card in five.cards for five in _fives(view.hand, view.rules))


def broken(view: PusoyView, play: Combination) -> Text:
    """Name a combination that a play of fewer than five cards would break up."""
    return _broken_five(view, play, view.hand) or _split(view, play) if len(play.cards) < 5 else ""


def _broken_five(view: PusoyView, play: Combination, kept: tuple[Card, ...]) -> Text:
    fives = _fives(kept, view.rules) if len(play.cards) < 5 else []
    if fives and not _fives(without(view.hand, play.cards), view.rules):
        text = msg("Playing {other} would break up your {kind}: five cards you can play at once.")
        return text.given(other=_name(play), kind=fives[-1].kind.title)
    return ""


def _split(view: PusoyView, play: Combination, beside: Combination | None = None) -> Text:
    rest = without(view.hand, play.cards)
    for rank in dict.fromkeys(card.rank for card in play.cards):
        if any(card.rank == rank for card in rest):
            text = msg("Playing {other} would split your {cards}. Cards go faster together.")
            whole = sum(card.rank == rank for card in view.hand)
            return text.given(other=_name(play, beside), cards=of_a_rank(rank, whole))
    return ""


def cheaper(view: PusoyView, play: Combination) -> bool:
    """Say whether a weaker play of the same size would do, and break nothing up."""
    weaker = (each for each in view.plays if each.kind is play.kind and each.strength < play.strength)
    return len(play.cards) < 5 and any(not broken(view, each) for each in weaker)


def _why_pass(view: PusoyView, counted: Counted) -> Text:
    """A pass turns down every play, so its reason must speak against them all."""
    if shortest_hand(view) <= NEARLY_OUT:
        return ""
    whole = next((play for play in view.plays if not broken(view, play)), None)
    if whole is None:
        several = msg("Every way to beat it breaks up cards that go faster together.")
        return several if len(view.plays) > 1 else broken(view, view.plays[0])
    if not _is_high(view, whole, counted):
        return ""
    if whole == view.plays[0]:
        return msg("It would take {other} to beat this. Save that to win the lead later.", other=_name(whole))
    text = msg("You'd have to break up a combination, or spend {other}. Save them for later.")
    return text.given(other=_name(whole))


def _why_not_pass(view: PusoyView, play: Combination, counted: Counted) -> Iterator[Text]:
    if (shortest := shortest_hand(view)) <= NEARLY_OUT:
        yield msg("An opponent is down to {cards}, so a pass could let them go out.", cards=n_cards(shortest))
    if counted.unbeatable(play):
        yield msg("Nobody can beat it, so you win the lead. Why pass that up?")
    if view.stock_size:
        text = msg("Passing draws a card, so you'd hold {more}. Play this and you hold {fewer}.")
        yield text.given(more=len(view.hand) + 1, fewer=len(view.hand) - len(play.cards))
    if len(play.cards) > 1:
        text = msg("Play your {kind} while you can. Later you may need the lead for it.")
        yield text.given(kind=play.kind.title)
    if _is_loose(view, play.decider):
        yield msg("This card goes with nothing else, so get rid of it while you can.")
    yield msg("It gets rid of a card, and gives you a shot at the lead.")


def _why_this_play(
    view: PusoyView, play: Combination, rival: Combination, counted: Counted
) -> Iterator[Text]:
    size, other = len(play.cards), _name(rival, play)
    if not counted.unbeatable(rival):
        yield from _why_block(view, play, rival, counted)
    if five := _broken_five(view, rival, without(view.hand, play.cards)):
        yield five
    sheds_five_instead = size < len(rival.cards) == 5
    if not sheds_five_instead and not _split(view, play) and (split := _split(view, rival, play)):
        yield split
    if counted.unbeatable(play) and not counted.unbeatable(rival):
        yield msg("Nobody can beat it, so you lead next. Someone might beat {other}.", other=other)
    if size > len(rival.cards):
        text = msg("Use your lead to get rid of {count} cards at once, more than {other} would.")
        yield text.given(count=size, other=other)
    elif size < len(rival.cards):
        yield from _why_smaller(view, play, rival, counted)
    elif beats(play, rival, view.rules):
        yield from _why_stronger(view, play, rival, counted)
    elif not cheaper(view, play):
        yield from _why_weaker(view, play, rival, counted)


def _why_block(view: PusoyView, play: Combination, rival: Combination, counted: Counted) -> Iterator[Text]:
    """An opponent is nearly out, and might beat the other play."""
    size, shortest = len(play.cards), shortest_hand(view)
    names = {"cards": n_cards(shortest), "other": _name(rival)}
    if len(rival.cards) <= shortest < size and shortest <= NEARLY_OUT:
        yield msg("An opponent with {cards} can't answer this, but might beat {other}.").given(**names)
    if shortest == size == len(rival.cards) <= NEARLY_OUT:
        top = [each for each in view.plays if each.kind is play.kind][-1]
        least, mine, theirs = (_higher(view, each.decider, counted) for each in (top, play, rival))
        if least == mine < theirs:
            text = msg("An opponent is down to {cards}, so play high: {other} is easier to go out on.")
            yield text.given(**names)


def _why_stronger(view: PusoyView, play: Combination, rival: Combination, counted: Counted) -> Iterator[Text]:
    """The other play is of the same size, and would cost less."""
    size, other = len(play.cards), _name(rival, play)
    fives = _fives(without(view.hand, play.cards), view.rules) if size == 1 else []
    if five := next((five for five in fives if rival.decider in five.cards), None):
        yield msg("Keep {other}: it can be part of your {kind}.", other=other, kind=five.kind.title)
    if counted.unbeatable(rival):
        return
    if size > 2:
        yield msg("It's harder to beat than {other}, so you have a better shot at the lead.", other=other)
    mine, theirs = (_higher(view, each.decider, counted) for each in (play, rival))
    if size <= 2 and _is_high(view, play, counted) and 0 < 3 * mine <= 2 * theirs:
        yield plural(
            "Go for the lead: only {n} unseen card is higher than this, but {more} top {other}.",
            "Go for the lead: only {n} unseen cards are higher than this, but {more} top {other}.",
            mine,
            more=theirs,
            other=other,
        )
    lowest_two = (*rival.cards, *play.cards) == view.hand[:2]
    if lowest_two and not view.to_beat and 2 < len(view.hand) <= ENDING and mine < theirs:
        yield msg("Near the end, your lowest card can go last, so keep {other} to go out with.", other=other)


def _why_smaller(view: PusoyView, play: Combination, rival: Combination, counted: Counted) -> Iterator[Text]:
    other, high = _name(rival), _is_high(view, play, counted)
    if set(play.cards) & set(rival.cards):
        if play.kind is Kind.SINGLE and high and len(rival.cards) == 2:
            yield msg(
                "One at a time, {other} could win you the lead twice. Together, only once.", other=other
            )
    elif counted.unbeatable(rival) and not counted.unbeatable(play) and not high:
        yield msg("Nobody can beat {other}, so it can wait. Get rid of something weak first.", other=other)
    elif len(rival.cards) == 5:
        yield msg("Save {other} for a later lead: those five cards can still go at once.", other=other)
    elif cheaper(view, play) or high:
        return
    elif view.rules.power(play.decider) < view.rules.power(rival.decider):
        yield msg("Low cards are hard to play without the lead, so they go before {other}.", other=other)
    elif play.kind is Kind.SINGLE and _is_loose(view, play.decider):
        yield msg("Get rid of a loose card while you lead. You can still play {other} later.", other=other)


def _why_weaker(view: PusoyView, play: Combination, rival: Combination, counted: Counted) -> Iterator[Text]:
    """The other play is of the same size, and spends a higher card."""
    power = view.rules.power
    spent, saved = set(play.cards) - set(rival.cards), set(rival.cards) - set(play.cards)
    best = max(saved, key=power)
    if power(best) < max(map(power, spent)):
        if len(play.cards) == 5 and min(map(power, spent)) < min(map(power, saved)):
            low = symbols([min(spent, key=power)])
            yield msg("It takes {card} along, which would be harder to play alone.", card=low)
        return
    apart = len(saved) == len(rival.cards) <= 2
    other = _name(rival) if apart else symbols([best])
    if len(play.cards) == 5 and play.kind is rival.kind and play.strength == rival.strength:
        yield msg("Fill it out with low cards, and keep {other}.", other=other)
    elif len(play.cards) == shortest_hand(view) == 1 and not counted.unbeatable(play):
        if classify(without(view.hand, rival.cards), view.rules) is None:
            text = msg("An opponent has one card, but you can't go out yet. Keep {other} to block later.")
            yield text.given(other=other)
    elif apart and counted.unbeatable(rival):
        yield msg("Nobody can beat {other}, so save it to win the lead when you need it.", other=other)
    elif view.to_beat:
        yield msg("A lower play is enough here, so keep {other} to beat something higher.", other=other)
    else:
        yield msg("Lead low: {other} will be easier to play on someone else's lead.", other=other)
