"""What a Pusoy Dos picture and the words in its place both tell."""

from engines.french import parse_cards
from engines.pusoy.combinations import Combination, Kind, classify
from engines.pusoy.events import Scored
from engines.pusoy.rules import Rules
from engines.pusoy.view import PusoyView
from engines.text import Text, msg

_EXAMPLES = (
    "QH",
    "9C 9D",
    "7S 7H 7D",
    "5C 6D 7S 8H 9C",
    "3H 6H 9H JH KH",
    "8S 8H 8C 4D KS",
    "8S 8H 8C KD KS",
    "JS JH JD JC 4D",
    "4S 5S 6S 7S 8S",
)


def chart(rules: Rules) -> list[Combination]:
    """Give one of each combination that the rules allow, weakest first."""
    plays: dict[Kind, Combination] = {}
    for play in filter(None, (classify(parse_cards(cards), rules) for cards in _EXAMPLES)):
        plays.setdefault(play.kind, play)
    return [plays[kind] for kind in sorted(plays)]


def chart_notes(rules: Rules) -> list[Text]:
    top_straight = "J-Q-K-A-2" if rules.two_tops_straight else "10-J-Q-K-A"
    notes: list[Text] = [
        msg("Ranks: 2 is low and A is high.") if rules.draws else msg("Ranks: 3 is low, up to A, then 2."),
        msg("Straights: A-2-3-4-5 up to {highest}.", highest=top_straight),
        msg("A five-card hand beats those below it.")
        if rules.full_ladder
        else msg("Answer with the same kind of play."),
    ]
    if rules.full_ladder:
        by_suit, by_rank = (
            msg("Flushes go by suit, then top card."),
            msg("Flushes go by top card, then suit."),
        )
        notes.append(by_suit if rules.flush_by == "suit" else by_rank)
    return notes


def score_sheet(view: PusoyView) -> list[Scored]:
    return [event for event in view.events() if isinstance(event, Scored)]


def payments(view: PusoyView, result: Scored) -> list[tuple[int, int, int]]:
    """Give each seat's cards left in a deal, its gain, and its total after it."""
    so_far = [each.points for each in score_sheet(view) if each.round <= result.round]
    return list(zip(result.cards_left, result.points, map(sum, zip(*so_far, strict=True)), strict=True))


def last_of_several(view: PusoyView) -> Scored | None:
    """Give the deal that ended a match of several."""
    return score_sheet(view)[-1] if view.over and view.rules.deals > 1 else None
