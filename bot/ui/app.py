"""The bot's parts, wired together once for the handlers."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import TypeVar

import discord

from bot.art import Art
from bot.host.alerts import Alerts
from bot.host.status import BotStatus
from bot.runtime.background import Background
from bot.runtime.settings import Settings, Shard
from bot.storage.database import Database
from bot.storage.preferences import Preferences
from bot.storage.presets import Presets
from bot.storage.selections import Selections
from bot.storage.tables import TableStore
from bot.tables.service import Tables
from bot.ui.avatars import Avatars
from bot.ui.feature import Feature
from bot.ui.publishing.publisher import Publisher
from bot.ui.readers import Readers
from bot.ui.reply import Uploads
from bot.ui.threads import Archiver
from bot.ui.throttle import Invitations, Throttle

T = TypeVar("T")


@dataclass(kw_only=True)
class App:
    client: discord.Client
    settings: Settings
    database: Database
    store: TableStore
    tables: Tables
    preferences: Preferences
    presets: Presets
    selections: Selections
    art: Art
    readers: Readers
    avatars: Avatars
    publisher: Publisher
    archiver: Archiver
    alerts: Alerts
    status: Callable[[], Awaitable[BotStatus]]
    chores: Background
    """Work that a shutdown does not wait for."""
    uploads: Uploads = field(default_factory=Uploads)
    throttle: Throttle = field(default_factory=Throttle)
    requests: Background = field(default_factory=Background)
    invitations: Invitations = field(default_factory=Invitations)
    features: list[Feature]
    kept: list[object] = field(default_factory=list)
    """What features keep in memory. Their handlers `find` it."""
    closing: bool = False

    @property
    def shard(self) -> Shard:
        return self.settings.shard

    def find(self, kind: type[T]) -> T:
        return next(each for each in self.kept if isinstance(each, kind))
