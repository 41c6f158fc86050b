"""What public messages are about."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

from bot.blocks.screen import Screen
from bot.tables.delivery import Delivery
from bot.ui.publishing.live_message import Priority
from bot.ui.readers import Reader
from bot.ui.screens.calls import Call


class Notice(NamedTuple):
    version: int
    screen: Screen
    worth_posting: bool = True
    """Without this, it only brings an earlier message up to date."""


@dataclass(eq=False)
class Subject(ABC):
    """A table, or something of a feature's. After a change to it, call its display's `consider`."""

    id: str
    scope_id: int
    channel_id: int = 0
    """0 where there is none, as for a private game."""
    version: int = 0
    call: Call | None = None
    priority: Priority = Priority.PUBLIC
    slowness: int = 1
    """Its message is edited this many times less often than a table's may be."""
    buried_by: int = 8
    """Under this many messages, its next change is posted anew."""
    comebacks: int = 0
    """How often it may come back to the bottom with no change."""
    stays: bool = False
    """Whether its message is only ever edited, however far up it is."""

    @abstractmethod
    async def notice(self, reader: Reader) -> Notice:
        """Give what its message should show now."""

    @abstractmethod
    async def report(self, channel_id: int, delivery: Delivery) -> None:
        """Hear how its messages fared."""
