"""What every game's presenter provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bot.blocks.ids import Ids
from bot.blocks.screen import BUTTONS_A_ROW, Block, Button, ButtonStyle, Row
from engines.registry import GAMES
from engines.text import Text, msg
from engines.view import Event, Events, Move, View
from engines.words import Players

V = TypeVar("V", bound=View)

Fact = tuple[Text, Text]
"""A heading, such as "Pile", and its text. One with no text is left out."""


@dataclass(frozen=True)
class Controls:
    """How the seat to move chooses."""

    question: Text
    blocks: Sequence[Block] = ()
    """These go under the picture."""
    apart: Sequence[Button] = ()
    """Moves that give something up. They go above the picture, so never where a finger just was."""
    tools: Sequence[Button] = ()
    """While a move is half made, these take the place of Hint."""
    selected: frozenset[object] = frozenset()
    weighty: bool = False
    """Whether the question needs the room of "Your turn", and of the last moves too if one is half made."""


class Presenter(ABC, Generic[V]):
    pitch: Text
    """The game in one line."""

    def solo_seats(self, rules: Mapping[str, Any]) -> int:
        return 2

    def basics(self, view: V) -> Sequence[Text]:
        """Give the three lines that are enough for a first game."""
        return [self.pitch]

    def surprise(self, rules: Mapping[str, Any]) -> Text:
        """Say in a few words what someone who knows the game would not expect of these rules."""
        return ""

    def offer_to_move(self, view: V) -> Text:
        """Label a button that has a seat's forced moves made for it, where this turn is a dull one."""
        return ""

    def progress(self, view: V) -> Text:
        """Say how far a match of several rounds has got."""
        return ""

    def mark(self, event: Event) -> str:
        """Give an emoji for an event that nobody should miss."""
        return ""

    def note(self, event: Event, players: Players) -> Text | None:
        """Tell an event in a word or two, to follow its mover's name. None says that it needs a sentence."""
        return None

    def leaves_move_open(self, events: Events) -> bool:
        """Say whether the next step only finishes the move that these events began."""
        return False

    def arranged(self, view: V, picks: Sequence[str]) -> V:
        """Put the hand in the order that its player asked for."""
        return view

    @abstractmethod
    def facts(self, view: V, players: Players) -> list[Fact]:
        """Say all that the picture shows, but for the hand."""

    @abstractmethod
    def cards(self, cards: Sequence[Any]) -> Text:
        """List a hand."""

    def result_facts(self, view: V, result: Any, players: Players) -> list[Fact]:
        """Say all that the picture of a round's result shows."""
        return []

    @abstractmethod
    def controls(self, view: V, ids: Ids, picks: Sequence[str]) -> Controls:
        """Offer the legal moves. `picks` holds what `stage` buttons sent, and may be anything."""

    def shortcut(self, view: V, move: Any, ids: Ids) -> Button:
        """Give a button for a move that the controls leave out."""
        return move_button(view, move, ids)

    @abstractmethod
    def how_to_play(self, view: V) -> Text:
        """Explain the game under the view's rules."""

    def chart(self, view: V) -> Text:
        """Say all that the game's guide shows."""
        return ""

    def deck_chart(self) -> Text:
        """Say all that the chart of the game's cards shows. Only a deck that is new to people has one."""
        return ""


def move_button(view: View, move: Move, ids: Ids, style: ButtonStyle = ButtonStyle.PLAIN) -> Button:
    return Button(GAMES[view.game].label(view, move), ids("move", move), style)


def packed_rows(buttons: Iterable[tuple[Button, float]]) -> list[Row]:
    """Fill rows by each button's width, where one card's is 1. A row that is too wide for a phone wraps."""
    packed: list[list[Button]] = []
    room = 0.0
    for button, width in buttons:
        if width > room:
            packed.append([])
            room = BUTTONS_A_ROW
        packed[-1].append(button)
        room -= width
    return list(map(Row, packed))


def back_button(ids: Ids) -> Button:
    """Undo a half-made move."""
    return Button(msg("Back"), ids("clear"))
