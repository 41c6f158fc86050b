"""Players' and servers' settings."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import inf
from typing import Any, Generic, TypeVar
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from cachetools import TTLCache
from sqlalchemy import Connection, Select, Table, select

from bot.language.translator import LANGUAGES
from bot.storage import schema
from bot.storage.database import Database, insert_if_new, is_damage, upsert
from rendering.look import THEMES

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
    avatar: bool = True
    reactions: bool = True
    native_names: bool = False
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
    owner_knows: bool = False
    """Whether the bot's owner is in this server, or has been told that it added the bot."""
    removed_at: int = 0
    """When the bot was first seen to be gone from this server. While it is there, 0."""
    language: str = AUTO
    discord_language: str = "en"


Choices = TypeVar("Choices", PlayerSettings, ServerSettings)


def language_of(settings: PlayerSettings | ServerSettings) -> str:
    return settings.discord_language if settings.language == AUTO else settings.language


def _is_known(name: str, value: Any) -> bool:
    if name == "time_zone":
        try:
            ZoneInfo(value)
        except (ZoneInfoNotFoundError, ValueError, OSError):
            return False
    known = {
        "theme": THEMES,
        "own_theme": ("server", *THEMES),
        "language": (AUTO, *LANGUAGES),
        "discord_language": LANGUAGES,
    }
    return value in known.get(name, [value])


def stored_choices(connection: Connection, query: Select[Any]) -> dict[str, Any]:
    """Read one JSON object. Anything else in its place holds no choices."""
    try:
        stored = connection.scalar(query)
    except Exception as error:
        if not is_damage(error):
            raise
        return {}
    return stored if isinstance(stored, dict) else {}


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
        stored = await self._database.read(self._stored, owner)
        return self._cache.get(owner) or self._remember(owner, stored)  # It may have changed meanwhile.

    async def change(self, owner: int, **changes: Any) -> Choices:
        """Write these fields alone, over what is stored now: another process may have changed the rest."""
        key = {self._key.key: owner}

        def write(connection: Connection) -> dict[str, Any]:
            insert_if_new(connection, self._table, {**key, "choices": {}})
            stored = self._stored(connection, owner, lock=True) | changes
            upsert(connection, self._table, {**key, "choices": stored})
            return stored

        return self._remember(owner, await self._database.commit(write))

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

    def _stored(self, connection: Connection, owner: int, lock: bool = False) -> dict[str, Any]:
        query = select(self._table.c.choices).where(self._key == owner)
        return stored_choices(connection, query.with_for_update() if lock else query)

    def _remember(self, owner: int, stored: Mapping[str, Any]) -> Choices:
        """A setting whose value this release does not know takes its default."""
        known = {
            name: stored[name]
            for name, default in vars(self._default).items()
            if type(stored.get(name)) is type(default) and _is_known(name, stored[name])
        }
        self._cache[owner] = choices = replace(self._default, **known)
        return choices


class Preferences:
    def __init__(self, database: Database) -> None:
        self.players = Preference(database, schema.player_settings, PlayerSettings())
        self.servers = Preference(database, schema.server_settings, ServerSettings())
