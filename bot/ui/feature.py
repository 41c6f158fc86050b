"""All that a feature can add to the core. Each default adds nothing."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bot.blocks.screen import Block, Button, Screen
from bot.games.presenter import Controls
from bot.runtime.alarms import Alarms
from bot.storage.database import Transaction
from bot.tables.selection import Selection
from bot.tables.table import Person, Table
from bot.ui.routes import Routes
from engines.text import Text
from engines.view import View
from rendering import Scene


class Turn(NamedTuple):
    """The parts of the hand of the seat to move."""

    news: Text
    status: Text
    controls: Controls
    tools: Sequence[Button]


class Result(NamedTuple):
    """The parts of a result that features change."""

    news: Text
    small_print: Text
    looks_back: Sequence[Button]
    onward: Sequence[Button]


class Occasion(NamedTuple):
    """How the core's screens speak of the tables that a feature deals."""

    key: str | None = None
    label: Text = ""
    at_stake: Text = ""
    """What else it costs to give up."""
    lapsed: Text = ""
    """Why a game was ended for taking too long."""
    details: Callable[[Table, int | None], Sequence[Button]] | None = None
    """The buttons of Details, for a seat or a spectator."""


async def _nothing(*_: object) -> Any:
    return None


@dataclass(frozen=True, kw_only=True)
class Feature:
    routes: Sequence[Routes]
    occasion: Occasion = field(default_factory=Occasion)

    # On the core's screens. A function that is given some parts returns them, amended.
    news: Callable[[Scene[View], Text], Text] = lambda scene, news: news
    turn: Callable[[Table, View, Selection, Turn], Turn] = lambda table, view, selection, turn: turn
    result: Callable[[Table, Scene[View], Result], Result] = lambda table, scene, result: result
    game_buttons: Callable[[str], Sequence[Button]] = lambda game: ()
    """Beside a game's name in `/help`."""
    help: Mapping[Text, Text] = field(default_factory=dict)
    """A line on its commands, by the heading that it goes under."""
    settings: Sequence[Block] = ()
    server_settings: Callable[[int], Awaitable[Block | None]] = _nothing
    """Among a server's settings, which only its managers see."""
    hello: Sequence[Button] = ()
    """Under the message with which the bot greets a server."""
    stats_line: Callable[[int, int, str], Awaitable[Text | None]] = _nothing
    """For `/stats`, given the scope, the user and any one game."""

    # In the core's commands.
    deal: Callable[[str, Table, float], Table | None] = lambda choice, lobby, now: None
    """Deal a solo game against a choice of opponent that is no level."""
    leave: Callable[[int, int, Person], Awaitable[Screen | None]] = _nothing
    """Answer `/leave` from someone with no seat in the channel, given the scope and the channel."""
    end: Callable[[int, int], Awaitable[Text | None]] = _nothing
    """Answer `/end` in a channel with no table, likewise."""

    # Within the core's transactions.
    on_new_status: Callable[[Transaction, Table], None] = lambda connection, table: None
    """A table was opened, or its status changed. It is finished exactly once. This may run in a thread."""
    on_downtime: Callable[[Transaction, float, float], None] = lambda connection, since, now: None
    export: Callable[[Transaction, int], Mapping[str, Mapping[str, object]]] = lambda connection, user_id: {}
    """Add to a user's entries in `games.json`, by table."""
    erase: Callable[[Transaction, int], None] = lambda connection, user_id: None
    """Their tables hold nothing of theirs by now. This may run in a thread."""

    # While the bot runs.
    start: Callable[[], Awaitable[object]] = _nothing
    """It runs before the first click can arrive."""
    alarms: Sequence[Alarms] = ()
    """They are silenced while the bot is down."""
    reload: Callable[[], Awaitable[None]] = _nothing
    """Take up what the database holds, after downtime or an erasure."""
    close: Callable[[], Awaitable[None]] = _nothing


def occasion_of(table: Table, features: Iterable[Feature]) -> Occasion:
    return next((each.occasion for each in features if each.occasion.key == table.occasion), Occasion())
