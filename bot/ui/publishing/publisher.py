"""The one way in: show a table or a hand, or tell of a change or of an event in a channel."""

import asyncio
from collections.abc import Callable, Container, Iterable
from contextlib import suppress
from math import inf
from weakref import WeakSet, WeakValueDictionary

from bot.blocks.screen import Screen
from bot.tables.delivery import Delivery
from bot.tables.errors import Refusal, StorageError
from bot.tables.table import Table
from bot.ui import permissions
from bot.ui.publishing.context import Context
from bot.ui.publishing.display import Display
from bot.ui.publishing.public_message import OLD_SECONDS
from bot.ui.publishing.subject import Subject
from bot.ui.publishing.table_display import TableDisplay
from bot.ui.reply import Reply
from engines.reactions import Reaction
from engines.text import Text, msg, sentences

ENDED_SECONDS = 600.0
NEWS_SECONDS = 60.0
_ON_ITS_WAY = Screen([msg("The table is on its way to this channel.")])


class Publisher:
    def __init__(self, context: Context) -> None:
        self.chat = context.chat
        self._context = context
        self._by_table: dict[str, TableDisplay] = {}
        self._displays: WeakSet[Display] = WeakSet()
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._unread: set[str] = set()

    # Answers

    def yield_to_answer(self) -> Callable[[], None]:
        """Hold pushes back until the returned function says that an answer has been drawn."""
        return self._context.dispatcher.yield_to_answer()

    async def show_table(self, reply: Reply, table: Table, hand_follows: bool = False) -> None:
        """Answer with the public table. If the asker's `hand_follows`, it comes at the deal."""
        display = await self._for_answer(reply, table)
        if not await display.show_table(reply, hand_follows):
            reader = await self._context.readers.reader(table.scope_id, reply.interaction.user.id)
            await reply.private(_ON_ITS_WAY, reader)

    async def show_hand(self, reply: Reply, table: Table, note: Text = "", buried_by: float = inf) -> None:
        """Answer with the asker's own hand. Under `buried_by` messages, it comes anew at the bottom."""
        display = await self._for_answer(reply, table)
        note = sentences(note, permissions.complaint(reply.interaction) if table.channel_id else "")
        user_id, clicked = reply.interaction.user.id, reply.interaction.message
        if clicked and buried_by and not display.hand(user_id).reaches(clicked.id):
            for other in self._by_table.values():  # Play again turns the last game's hand into the next's.
                if (hand := other.hands.get(user_id)) and hand.reaches(clicked.id):
                    hand.release()
        await display.hand(user_id).answer(reply, table, note, buried_by)

    async def release_hand(self, table_id: str, user_id: int) -> None:
        """Stop updating a hand's message, which another table is about to use."""
        (await self._load(table_id)).hand(user_id).release()

    async def display(self, subject: Subject) -> Display:
        """Keep something of a feature's current in its channel, while the caller holds the display."""
        display = Display(self._context, subject, await self._context.message_store.public(subject.id))
        self._displays.add(display)
        return display

    async def shown_at(self, table_id: str) -> float:
        """Say since when a table's players have had its last move. After a restart, it counts as new."""
        return (await self._load(table_id)).shown_at

    # Events

    def table_changed(self, table: Table) -> None:
        if last := self._by_table.get(table.previous_id or ""):
            if table.moves:
                last.used_at = 0  # It has no rematch left to offer, so the next sweep lets go of it.
            else:
                last.offer_rematch(table)
        if display := self._by_table.get(table.id):
            display.follow(table)
        elif table.version == 1:
            self._add(display := TableDisplay(self._context, table, {}, {}))
            display.redraw()
        else:
            just_ended = self._context.clock() - (table.ended_at or 0) < NEWS_SECONDS
            self._context.dispatcher.tasks.start(self._redraw([table.id], just_ended))

    async def react(self, table_id: str, user_id: int, reaction: Reaction) -> None:
        (await self._load(table_id)).react(user_id, reaction)

    def avatar_arrived(self, scope_id: int, user_id: int) -> None:
        for display in self._by_table.values():
            if display.subject.scope_id == scope_id and user_id in display.subject.user_ids:
                display.touch()

    def settings_changed(self, channel_id: int) -> None:
        for display in self._in_channel(channel_id):
            display.redraw()

    def message_posted(self, channel_id: int, message_id: int) -> None:
        self._context.chat.posted(channel_id, message_id)
        for display in self._in_channel(channel_id):
            if display.subject.comebacks:
                display.consider()

    async def messages_deleted(self, channel_id: int, message_ids: Container[int]) -> None:
        self._context.chat.deleted(channel_id, message_ids)
        for display in self._in_channel(channel_id):
            if display.public.is_among(message_ids):
                display.public.posted = None
                with suppress(Refusal):
                    await display.subject.report(channel_id, Delivery.MESSAGE_DELETED)
            else:
                display.consider()  # Something may be back in sight.

    def access_changed(self, guild_id: int) -> None:
        """A role, a category, a thread or its parent can each give a permission back."""
        for display in [each for each in self._displays if each.subject.scope_id == guild_id]:
            display.unblock()

    async def channel_gone(self, channel_id: int, table_id: str | None) -> None:
        """Send nothing more, since requests that fail count toward a ban."""
        with suppress(Refusal):
            if table_id:
                await self._load(table_id)
            for display in self._in_channel(channel_id):
                display.block()
                await display.subject.report(channel_id, Delivery.CHANNEL_GONE)

    # Upkeep

    @property
    def idle(self) -> bool:
        return not (self._by_table or self._unread)

    @property
    def confirmed(self) -> bool:
        """Whether a sweep has nothing more to report, for now."""
        return not self._unread and all(
            each.confirmed == each.subject.version or each.blocked for each in self._by_table.values()
        )

    def redraw(self, table_ids: Iterable[str]) -> None:
        """Send some tables again, loading them one by one."""
        self._context.dispatcher.tasks.start(self._redraw(list(table_ids)))

    def sweep(self) -> dict[str, int]:
        """Let go of what is idle. Return the versions that Discord has come to show since the last sweep."""
        now, shown = self._context.clock(), {}
        for table_id, display in list(self._by_table.items()):
            for hand in display.hands.values():
                hand.sweep()
            if not display.settled:
                continue
            latest = display.subject
            if display.confirmed != latest.version and not (display.blocked and latest.is_open):
                shown[table_id] = display.confirmed = latest.version
            if now - display.used_at > (OLD_SECONDS if latest.is_open else ENDED_SECONDS):
                self._displays.discard(self._by_table.pop(table_id))
        if self._unread:
            self.redraw(self._unread)
            self._unread.clear()
        return shown

    async def close(self, seconds: float) -> None:
        await self._context.dispatcher.close(seconds)

    async def _for_answer(self, reply: Reply, table: Table) -> TableDisplay:
        """Every interaction says what the bot may do in its channel, so it may be a sign to try again."""
        display = await self._load(table.id)
        display.clicked(allowed=not permissions.complaint(reply.interaction))
        return display

    async def _load(self, table_id: str) -> TableDisplay:
        if table_id not in self._by_table:
            async with self._loading.setdefault(table_id, asyncio.Lock()):
                if table_id not in self._by_table:
                    store = self._context.message_store
                    posted, tokens = await store.public(table_id), await store.hands(table_id)
                    table = await self._context.read_table(table_id)
                    self._add(TableDisplay(self._context, table, posted, tokens))
        display = self._by_table[table_id]
        display.used_at = self._context.clock()
        return display

    def _in_channel(self, channel_id: int) -> list[Display]:
        return [each for each in self._displays if each.subject.channel_id == channel_id]

    def _add(self, display: TableDisplay) -> None:
        self._by_table[display.subject.id] = display
        self._displays.add(display)

    async def _redraw(self, table_ids: list[str], just_ended: bool = False) -> None:
        for table_id in table_ids:
            try:
                display = await self._load(table_id)
                display.subject.stays &= not just_ended
                display.follow(await self._context.read_table(table_id))
                display.redraw()
            except StorageError:
                self._unread.add(table_id)
            except Refusal:
                pass  # The table is gone or damaged.
