"""Notice the win that earns a badge, so that its result can celebrate it."""

from collections import deque

from bot.features.rivals.rules import RIVAL, earned_badge
from bot.features.rivals.store import meetings_of
from bot.storage.database import Transaction
from bot.tables.table import Status, Table

REMEMBERED = 500


class NewBadges:
    """The latest games that earned one. A screen cannot ask the database, so they are kept here."""

    def __init__(self) -> None:
        self._table_ids: deque[str] = deque(maxlen=REMEMBERED)

    def notice(self, connection: Transaction, table: Table) -> None:
        if table.occasion != RIVAL or table.status is not Status.FINISHED or not table.people:
            return
        meetings = meetings_of(connection, table.scope_id, table.people[0].user_id or 0)
        if any(earned_badge(games, table.id) for games in meetings.values()):
            self._table_ids.append(table.id)

    def earned_at(self, table: Table) -> bool:
        """A win that could not be stored may have been noticed, and the game then lost."""
        return table.id in self._table_ids and table.seats[0].place == 1
