"""Players' and servers' settings."""

from dataclasses import asdict, dataclass, replace
from math import inf
from typing import Any, Generic, TypeVar

from cachetools import TTLCache
from sqlalchemy import Table, select

from bot.storage import schema
from bot.storage.database import Database

AUTO = "auto"
CACHED = 2000
TRUSTED_SECONDS = 300.0
"""On PostgreSQL, another shard's process may change a player's settings."""


@dataclass(frozen=True)
class PlayerSettings:
    four_colour: bool = False
    month_numbers: bool = True
    text_only: bool = False
    mentions: bool = True
    own_theme: str = "server"
    auto_forced: bool = False
    mute_banter: bool = False
    language: str = AUTO
    discord_language: str = "en"
    """As of their last click. A push has no locale."""


@dataclass(frozen=True)
class ServerSettings:
    """A scope's. In a DM, they are that one person's."""

    theme: str = "dark"
    animations: bool = True
    time_zone: str = "UTC"
    greeted: bool = False
    language: str = AUTO
    discord_language: str = "en"


Choices = TypeVar("Choices", PlayerSettings, ServerSettings)


def language_of(settings: PlayerSettings | ServerSettings) -> str:
    return settings.discord_language if settings.language == AUTO else settings.language


class Preference(Generic[Choices]):
    """One kind of settings, by Discord id. Every redraw reads them, so they are cached."""

    def __init__(self, database: Database, table: Table, default: Choices) -> None:
        self._database = database
        self._table = table
        self._key = table.primary_key.columns[0]
        self._default: Choices = default
        self._cache: TTLCache[int, Choices] = TTLCache(CACHED, inf if database.path else TRUSTED_SECONDS)

    def cached(self, owner: int) -> Choices:
        return self._cache.get(owner, self._default)

    async def get(self, owner: int) -> Choices:
        if cached := self._cache.get(owner):
            return cached
        async with self._database.read() as connection:
            stored = await connection.scalar(select(self._table.c.choices).where(self._key == owner))
        return self._remember(owner, replace(self._default, **stored) if stored else self._default)

    async def change(self, owner: int, **changes: Any) -> Choices:
        choices = replace(await self.get(owner), **changes)
        await self._database.put(self._table, {self._key.key: owner, "choices": asdict(choices)})
        return self._remember(owner, choices)

    async def follow_discord(self, owner: int, language: str) -> Choices:
        """Note the language that Discord gave. It is stored only when it changes."""
        choices = await self.get(owner)
        return (
            choices
            if choices.discord_language == language
            else await self.change(owner, discord_language=language)
        )

    def forget(self, owner: int) -> None:
        """Drop a cached entry, after its row was deleted."""
        self._cache.pop(owner, None)

    def _remember(self, owner: int, choices: Choices) -> Choices:
        self._cache[owner] = choices
        return choices


class Preferences:
    def __init__(self, database: Database) -> None:
        self.players = Preference(database, schema.player_settings, PlayerSettings())
        self.servers = Preference(database, schema.server_settings, ServerSettings())
