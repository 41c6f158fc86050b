"""Erase a person, and do again the erasures that a restored database has not seen."""

from pathlib import Path

from bot.features.privacy.store import marks
from bot.features.privacy.store.erasing import erase
from bot.features.privacy.store.forgetting import forget_server
from bot.ui.app import App


class Eraser:
    def __init__(self, app: App, data_dir: Path) -> None:
        self._app = app
        self._data_dir = data_dir

    async def erase(self, user_id: int, now: float) -> None:
        """The caller must then drop its cached tables and settings."""
        app, mark = self._app, marks.new_mark(user_id)
        await erase(app.database, app.store, app.features, user_id, now, mark)
        marks.file_away(self._data_dir, [mark])

    async def file_marks(self) -> None:
        """Copy into the data folder those that it lacks, such as another machine's."""
        stored = await marks.in_database(self._app.database)
        marks.file_away(self._data_dir, stored - marks.in_folder(self._data_dir))

    async def erase_again(self, now: float, also: frozenset[str] = frozenset()) -> int:
        """Carry out the marks in the data folder, and any others, that the database lacks. Count them."""
        app = self._app
        owed = (marks.in_folder(self._data_dir) | also) - await marks.in_database(app.database)
        users, servers = await marks.ids_by_hash(app.database) if owed else ({}, {})
        for mark in sorted(owed):
            if user_id := users.get(marks.hash_in(mark)):
                await erase(app.database, app.store, app.features, user_id, now, mark)
            elif server_id := servers.get(marks.hash_in(mark)):
                await app.database.commit(forget_server, server_id, mark)
            else:
                await app.database.commit(marks.record, mark)
        await self.file_marks()
        return len(owed)
