"""A table, as its messages know it."""

from functools import partial

from bot.tables.delivery import Delivery
from bot.tables.options import FAST, LIVE
from bot.tables.table import OPEN, Ending, Status, Table
from bot.ui.publishing.context import Context
from bot.ui.publishing.live_message import Priority
from bot.ui.publishing.subject import Notice, Subject
from bot.ui.readers import Reader
from bot.ui.screens.calls import call_for
from bot.ui.screens.common import Extras
from bot.ui.screens.table import table_screen

_COMEBACKS = {Status.LOBBY: 3, Status.FINISHED: 1}


class TableSubject(Subject):
    """It keeps only what is needed between pushes. The game itself stays in the tables' cache."""

    def __init__(self, context: Context, table: Table) -> None:
        super().__init__(table.id, table.scope_id)
        self._context = context
        self.extras = Extras(context.features, partial(context.avatars.of, table.scope_id), {})
        self._last_move: tuple[int, bool] | None = None
        self.stays = table.status is Status.FINISHED
        """A result follows the chat only as it happens. Later, a newer game may be below it."""
        self.follow(table)

    def follow(self, table: Table) -> None:
        self.version, self.channel_id, self.call = table.version, table.channel_id or 0, call_for(table)
        self.dealt, self.is_open = table.match is not None, table.status in OPEN
        self.wait_began = table.waiting_since or table.turn_began or 0.0
        self.is_live = table.options.pace in (LIVE, FAST)
        self.user_to_move = table.person_to_move.user_id if table.person_to_move else None
        self.users_to_act = {self.user_to_move, *(table.seats[n].user_id for n in table.challengers)} - {None}
        """The person to move, and those who may challenge the last move."""
        self.turn = len(table.moves) if self.users_to_act and not table.forced_move else None
        """It tells one turn that needs a choice from the next."""
        self.user_ids = [seat.user_id for seat in table.seats]
        self.changed_at = self._context.clock()
        if self._last_move != (last_move := (len(table.moves), table.paused)):
            self._last_move, self._move_version, self.moved_at = last_move, table.version, self.changed_at
            self.seen_at: dict[int, float] = {}
            """When each hand first showed the last move."""
        self.comebacks = _COMEBACKS.get(table.status, 0) if table.ending is not Ending.LAPSED else 0
        self.buried_by = 4 if self.comebacks else 8
        self._clock_held = table.clock_held
        shared = len(table.people) > 1 or table.status is not Status.PLAYING
        self.priority = Priority.PUBLIC if shared else Priority.UNWATCHED

    def note_shown(self, user_id: int, version: int) -> None:
        if version >= self._move_version:
            self.seen_at.setdefault(user_id, self._context.clock())

    async def notice(self, reader: Reader) -> Notice:
        table = await self._context.read_table(self.id)
        screen = table_screen(table, self.extras, self._context.animates(table, reader))
        gone = (
            table.status in (Status.CLOSED, Status.SHELVED)
            or table.ending is Ending.LAPSED
            or not table.channel_id
        )
        return Notice(table.version, screen, not gone)

    async def report(self, channel_id: int, delivery: Delivery) -> None:
        if self._clock_held or delivery is not Delivery.DELIVERED:
            await self._context.report(self.id, channel_id, delivery)
