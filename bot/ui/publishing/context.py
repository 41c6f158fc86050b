"""What all messages that are kept current share."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

import discord

from bot.storage.messages import MessageStore
from bot.storage.preferences import Preferences
from bot.storage.selections import Selections
from bot.tables.delivery import Delivery
from bot.tables.table import Table
from bot.ui.avatars import Avatars
from bot.ui.feature import Feature
from bot.ui.publishing.chat import Chat
from bot.ui.publishing.dispatcher import Dispatcher
from bot.ui.publishing.tokens import Tokens
from bot.ui.readers import Reader, Readers
from rendering import is_big_moment

FAILURES_UNTIL_WORDS = 2
"""When uploads keep failing, words may still get through."""


@dataclass(frozen=True, kw_only=True)
class Context:
    """Publishing can read a table, and report how its messages fared. It cannot change one."""

    client: discord.Client
    clock: Callable[[], float]
    read_table: Callable[[str], Awaitable[Table]]
    report: Callable[[str, int, Delivery], Awaitable[object]]
    """It takes the table's id and the channel's."""
    message_store: MessageStore
    tokens: Tokens
    preferences: Preferences
    selections: Selections
    readers: Readers
    avatars: Avatars
    dispatcher: Dispatcher
    chat: Chat = field(default_factory=Chat)
    features: Sequence[Feature]

    def animates(self, table: Table, reader: Reader) -> bool:
        """Animate a big moment only where no other update would wait for it."""
        return (
            bool(table.match)
            and reader.animations
            and self.dispatcher.calm
            and is_big_moment(table.view(None))
        )
