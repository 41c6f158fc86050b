"""A lesson: pages of teaching over one arranged deal. A page's number is all the state there is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from engines import Match, records
from engines.registry import GAMES
from engines.text import Text

LEARNER = 0


@dataclass(frozen=True, kw_only=True)
class Page:
    says: Text
    after: Sequence[str] = ()
    """The learner's move that leads here, then the teacher's. With none, a Next button does."""
    branch_of: int | None = None
    """The page that leads here, where that is not the one before."""
    hint: Text = ""
    """The answer to a legal move that leads to no page."""
    slips: Mapping[str, Text] = field(default_factory=dict)
    """Better answers to some such moves."""
    guide: bool = False
    """Whether to show the game's chart in place of the table."""


@dataclass(frozen=True, kw_only=True)
class Lesson:
    game: str
    rules: Mapping[str, Any] = field(default_factory=dict)
    cards: Sequence[str]
    """The top of the deck: the learner's hand, the teacher's, and so on. The rest follow in order."""
    pages: Sequence[Page]

    def parent(self, number: int) -> int | None:
        branch_of = self.pages[number].branch_of
        return branch_of if branch_of is not None else number - 1 if number else None

    def ways_on(self, number: int) -> dict[str, int]:
        """Map each move that the page expects to where it leads. Next is the empty move."""
        return {
            str(GAMES[self.game].parse(page.after[0])) if page.after else "": child
            for child, page in enumerate(self.pages)
            if self.parent(child) == number
        }

    def match(self, number: int) -> Match:
        """Play the deal up to a page."""
        moves: list[str] = []
        at: int | None = number
        while at is not None:
            moves[:0], at = self.pages[at].after, self.parent(at)
        top = " ".join(self.cards).split()
        deck = top + [str(card) for card in GAMES[self.game].cards if str(card) not in top]
        deal = {"rules": self.rules, "decks": [deck], "first": LEARNER, "moves": moves}
        seats = GAMES[self.game].seats[0]
        return Match.from_record({"format": records.FORMAT, "game": self.game, "seats": seats, **deal})

    def answer(self, number: int, move: str) -> tuple[int, Text]:
        """Give the page that a move leads to, or the same page and why. An illegal move raises."""
        self.match(number).play(move)
        game, page = GAMES[self.game], self.pages[number]
        if (child := self.ways_on(number).get(str(game.parse(move)))) is not None:
            return child, ""
        slips = {game.parse(slip): text for slip, text in page.slips.items()}
        return number, slips.get(game.parse(move), page.hint)
