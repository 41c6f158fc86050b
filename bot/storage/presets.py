"""The rules that a server has saved by name, and those it last played by."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, delete, select

from bot.storage import schema
from bot.storage.database import Database
from bot.storage.preferences import stored_choices
from engines.registry import GAMES

_LAST_PLAYED = ""


class Presets:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def saved(self, scope_id: int, game: str) -> dict[str, dict[str, Any]]:
        """Return the server's own presets by name."""
        return {name: rules for name, rules in (await self._all(scope_id, game)).items() if name}

    async def last_played(self, scope_id: int, game: str) -> dict[str, Any]:
        return (await self._all(scope_id, game)).get(_LAST_PLAYED, {})

    async def remember(self, scope_id: int, game: str, rules: Mapping[str, Any]) -> None:
        await self.save(scope_id, game, _LAST_PLAYED, rules)

    async def save(self, scope_id: int, game: str, name: str, rules: Mapping[str, Any]) -> None:
        public = GAMES[game].rulebook.public(rules)
        row = {"scope_id": scope_id, "game": game, "name": name, "rules": public}
        await self._database.put(schema.server_presets, row)

    async def delete(self, scope_id: int, game: str, name: str) -> None:
        await self._database.run(
            delete(schema.server_presets).filter_by(scope_id=scope_id, game=game, name=name)
        )

    async def _all(self, scope_id: int, game: str) -> dict[str, dict[str, Any]]:
        columns = schema.server_presets.c
        theirs = columns.scope_id == scope_id, columns.game == game

        def read(connection: Connection) -> dict[str, dict[str, Any]]:
            names = connection.scalars(select(columns.name).where(*theirs).order_by("name")).all()
            rules = select(columns.rules).where(*theirs)
            return {name: stored_choices(connection, rules.filter_by(name=name)) for name in names}

        return {name: _playable(game, stored) for name, stored in (await self._database.read(read)).items()}


def _playable(game: str, stored: dict[str, Any]) -> dict[str, Any]:
    """A rule that is missing, or that this release cannot play, takes its default."""
    rulebook, kept = GAMES[game].rulebook, dict[str, Any]()
    with suppress(ValueError):
        return rulebook.public(rulebook.resolve(stored, 0))
    for key, value in stored.items():
        with suppress(ValueError):
            rulebook.resolve(kept | {key: value}, 0)
            kept[key] = value
    return rulebook.public(rulebook.resolve(kept, 0))
