"""Koi-Koi's presets and house rules."""

from dataclasses import dataclass

from engines.options import Option, Preset, Rulebook
from engines.text import msg, term

_YES = (True, False)

RULEBOOK = Rulebook(
    presets=(
        Preset(
            "standard",
            msg("Standard"),
            msg("6 rounds. You score double for 7 points or more, and for beating a koi-koi."),
        ),
        Preset(
            "koikoi-japan",
            msg("Koi-Koi Japan"),
            msg("8 rounds from 30 points. The loser pays the winner, and each call adds to the score."),
            {
                "rounds": 8,
                "double_at_seven": False,
                "double_after_call": False,
                "lucky_hands": False,
                "dealer_privilege": 1,
            },
        ),
        Preset(
            "nintendo",
            msg("Nintendo"),
            msg("12 rounds, with one koi-koi a round. Sets of three grow with each extra card."),
            {"rounds": 12, "set_extras": True, "sets_replace_counts": True, "one_call_in_all": True},
        ),
    ),
    options=(
        Option("rounds", msg("Rounds"), msg("How many rounds make a match."), (6, 1, 3, 8, 12)),
        Option(
            "viewings",
            msg("Viewings"),
            msg("Flower and Moon Viewing. Limited: they need another yaku. Rain: the Rain man cancels them."),
            ("on", "off", "limited", "rain"),
            {
                "on": term("viewings", "on"),
                "off": term("viewings", "off"),
                "limited": term("viewings", "limited"),
                "rain": term("viewings", "rain"),
            },
        ),
        Option(
            "cup_is_plain",
            msg("Cup is a plain"),
            msg("The sake cup counts as a plain as well as an animal."),
            _YES,
        ),
        Option("double_at_seven", msg("Double at seven"), msg("Yaku worth 7 or more score double."), _YES),
        Option(
            "double_after_call",
            msg("Double after a call"),
            msg("You score double if your opponent called koi-koi."),
            _YES,
        ),
        Option(
            "one_call", msg("One call each"), msg("After you call koi-koi, your next points end the round.")
        ),
        Option(
            "lucky_hands",
            msg("Lucky hands"),
            msg("You score 6 if you're dealt four of a month, or four pairs."),
            _YES,
        ),
        Option(
            "dealer_privilege",
            msg("Dealer's privilege"),
            msg("What the dealer scores if nobody stops. At 0, the other player deals next."),
            (0, 1, 6),
        ),
        Option(
            "set_extras", msg("Sets grow"), msg("Each extra animal or ribbon adds 1 point to a set of three.")
        ),
        Option(
            "sets_replace_counts",
            msg("Sets replace Animals and Ribbons"),
            msg("With a set of three animals or ribbons, you don't also score for having five."),
        ),
        Option(
            "one_call_in_all",
            msg("One call per round"),
            msg("After anyone calls koi-koi, the next player to gain points wins the round."),
        ),
    ),
)


@dataclass(frozen=True)
class Rules:
    preset: str
    rounds: int
    viewings: str
    cup_is_plain: bool
    double_at_seven: bool
    double_after_call: bool
    one_call: bool
    lucky_hands: bool
    dealer_privilege: int
    set_extras: bool
    sets_replace_counts: bool
    one_call_in_all: bool

    @property
    def japan(self) -> bool:
        """Whether the loser pays from a stake, and calls raise the score."""
        return self.preset == "koikoi-japan"

    @property
    def starting_points(self) -> int:
        return 30 if self.japan else 0

    def may_call(self, own_calls: int, other_calls: int) -> bool:
        if self.one_call_in_all:
            return not (own_calls or other_calls)
        return not (self.one_call and own_calls)

    def viewing_points(self, called: bool) -> int:
        if self.japan:
            return 3 if called else 1
        return 5
