"""What a Koi-Koi picture and the words in its place both tell."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engines.koikoi import cards as deck
from engines.koikoi.events import RoundEnd, RoundEnded
from engines.koikoi.rules import Rules
from engines.koikoi.state import Phase
from engines.koikoi.view import KoiKoiView
from engines.koikoi.words import arithmetic
from engines.koikoi.yaku import Made, Progress, Yaku, find_yaku, yaku_points
from engines.text import Text, all_of, joined, msg
from engines.words import remarked

MOST_THREATS = 2
_LEAST_DANGER = 1.0
_ON_FIELD, _UNSEEN, _IN_OWN_HAND, _IN_OTHER_HAND = 0.6, 0.2, 0.6, 0.05
"""Rough odds that a seat soon captures a card, by where the reader knows it to be."""


class YakuCards(NamedTuple):
    name: Text
    points: str
    cards: Sequence[deck.Card]


class Threat(NamedTuple):
    """A yaku that a seat is close to."""

    goal: Progress
    danger: float
    keys: tuple[deck.Card, ...]
    """The field cards that would each finish it. A yaku that any card of a kind finishes has none."""


def calls(view: KoiKoiView, seat: int) -> Text:
    count = view.calls[seat]
    return msg("Koi-koi ×{calls}", calls=count) if count > 1 else msg("Koi-koi!") if count else ""


def stop_offer(view: KoiKoiView, seat: int) -> Text:
    asked = view.phase is Phase.DECIDE and view.turn == seat
    return msg("Stop for {points}?", points=view.payout(seat).total) if asked else ""


def threats(view: KoiKoiView, seat: int) -> list[Threat]:
    """Pick the one or two yaku that matter most, by what each would score and how likely it is."""
    near = (_threat(view, seat, goal) for goal in view.nearest(seat) if goal.need - goal.have <= 2)
    serious = (threat for threat in near if threat.danger >= _LEAST_DANGER)
    return sorted(serious, key=lambda threat: (not threat.keys, -threat.danger))[:MOST_THREATS]


def _threat(view: KoiKoiView, seat: int, goal: Progress) -> Threat:
    missing, held, called = goal.need - goal.have, view.captured[seat], view.calls[seat] > 0
    in_hand = _IN_OWN_HAND if seat == view.seat else _IN_OTHER_HAND
    odds = {
        card: _ON_FIELD if card in view.field else in_hand if card in view.hand else _UNSEEN
        for card in sorted(goal.wanted)
    }
    none, one = 1.0, 0.0  # The odds of capturing exactly so many of them.
    for chance in odds.values():
        none, one = none * (1 - chance), one * (1 - chance) + none * chance
    likely = 1 - none if missing == 1 else (1 - none - one) * 0.6  # Two cards take longer.
    finished = (*held, *sorted(odds, key=odds.__getitem__)[-missing:])
    gain = yaku_points(finished, view.rules, called) - yaku_points(held, view.rules, called)
    keys = [card for card in odds if card in view.field and missing == 1 and goal.yaku not in _COUNTED]
    worth = 1 if goal.yaku in _COUNTED else gain
    return Threat(goal, likely * (worth + 1), tuple(keys))  # Any yaku can also end the round.


def nearest(view: KoiKoiView, seat: int) -> list[Text]:
    """Name a seat's threats, each with any field card that would finish it."""
    return [
        remarked(
            goal.title, msg("{cards} on the field", cards=all_of(card.name for card in keys)) if keys else ""
        )
        for goal, _, keys in threats(view, seat)
    ]


def months() -> list[tuple[Text, Sequence[deck.Card]]]:
    """Give each month's number and plant, and its four cards."""
    return [
        (joined(" ", [str(month), plant]), [card for card in deck.DECK if card.month == month])
        for month, plant in enumerate(deck.PLANTS, 1)
    ]


def score_sheet(view: KoiKoiView) -> list[RoundEnded]:
    return [event for event in view.events() if isinstance(event, RoundEnded)]


def winning_cards(result: RoundEnded) -> list[YakuCards]:
    if result.shown:
        return [YakuCards(msg("Lucky hand"), f"+{result.points}", result.shown)]
    return [YakuCards(made.yaku.title, f"+{made.points}", made.cards) for made in result.yaku]


def working(result: RoundEnded) -> list[Text]:
    """Explain each step from the yaku's points to the score."""
    if result.how is RoundEnd.RUN_OUT and result.winner is not None:
        return [msg("Dealer's privilege: the hands ran out")]
    return arithmetic(result.payout) if result.payout else []


_EXAMPLES = {
    Yaku.FIVE_BRIGHTS: "1a 3a 8a 11a 12a",
    Yaku.FOUR_BRIGHTS: "1a 3a 8a 12a",
    Yaku.RAINY_FOUR: "1a 3a 8a 11a",
    Yaku.THREE_BRIGHTS: "1a 3a 8a",
    Yaku.FLOWER_VIEWING: "3a 9a",
    Yaku.MOON_VIEWING: "8a 9a",
    Yaku.POETRY_RIBBONS: "1b 2b 3b",
    Yaku.BLUE_RIBBONS: "6b 9b 10b",
    Yaku.BOAR_DEER_BUTTERFLIES: "7a 10a 6a",
    Yaku.ANIMALS: "2a 4a 5a 8b 11b",
    Yaku.RIBBONS: "1b 4b 6b 7b 11c",
    Yaku.PLAINS: "1c 2c 3c 4c 5c 6c 7c 8c 10c 12b",
    Yaku.POETRY_AND_BLUE: "1b 2b 3b 6b 9b 10b",
}
_COUNTED = (Yaku.ANIMALS, Yaku.RIBBONS, Yaku.PLAINS)
_SETS = (Yaku.POETRY_RIBBONS, Yaku.BLUE_RIBBONS, Yaku.BOAR_DEER_BUTTERFLIES)


def _examples(rules: Rules) -> Iterator[tuple[Made, list[deck.Card]]]:
    """Score an example of each yaku through the engine, and leave out those that these rules lack."""
    for yaku, notation in _EXAMPLES.items():
        cards = [deck.BY_NOTATION[card] for card in notation.split()]
        # The plains keep a viewing company, for the rule that it cannot stand alone.
        held = cards if yaku is Yaku.PLAINS else [*cards, *deck.PLAINS]
        yield from ((made, cards) for made in find_yaku(held, rules) if made.yaku is yaku)


def yaku_in_play(rules: Rules) -> list[Yaku]:
    return [made.yaku for made, _ in _examples(rules)]


def yaku_chart(rules: Rules) -> list[YakuCards]:
    sets = (*_SETS, Yaku.POETRY_AND_BLUE) if rules.sets_replace_counts else _SETS
    found = []
    for made, cards in _examples(rules):
        yaku = made.yaku
        grows = yaku in _COUNTED or (rules.set_extras and yaku in sets)
        name = msg("{count} {kind}", count=len(cards), kind=yaku.title) if yaku in _COUNTED else yaku.title
        found.append(YakuCards(name, f"{made.points}{'+' * grows}", cards))
    return found


def chart_notes(rules: Rules) -> list[Text]:
    viewings = rules.viewings != "off"
    notes = (
        (True, msg("+ means 1 more point for each extra card.")),
        (rules.cup_is_plain, msg("The sake cup is an animal and a plain.")),
        (rules.sets_replace_counts, msg("A set of three replaces Animals or Ribbons.")),
        (rules.viewings == "limited", msg("A viewing counts only with another yaku.")),
        (rules.viewings == "rain", msg("The rain man spoils both viewings.")),
        (
            rules.japan and viewings,
            msg("After your call, a viewing scores {points}.", points=rules.viewing_points(True)),
        ),
        (rules.one_call_in_all, msg("Only one koi-koi call per round.")),
        (rules.japan, msg("Each of your first three calls adds 1.")),
        (rules.double_at_seven, msg("7 points or more score double.")),
        (rules.double_after_call, msg("Beating a koi-koi call scores double.")),
    )
    return [words for applies, words in notes if applies]
