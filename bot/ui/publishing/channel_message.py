"""What a public message and a mention share: posting, deleting, and a channel that says no."""

import asyncio
import logging
from abc import abstractmethod
from contextlib import suppress

import discord

from bot.storage.messages import Posted
from bot.tables.delivery import Delivery
from bot.tables.errors import StorageError
from bot.ui.faults import Fault, classify, describe
from bot.ui.publishing.context import Context
from bot.ui.publishing.live_message import LiveMessage
from bot.ui.publishing.subject import Subject

log = logging.getLogger(__name__)

_DELIVERIES = {Fault.CHANNEL_GONE: Delivery.CHANNEL_GONE, Fault.LOCKED: Delivery.LOCKED}


class ChannelMessage(LiveMessage):
    metered = True
    timeout = 45.0
    kind: str

    def __init__(self, context: Context, subject: Subject, posted: Posted | None) -> None:
        super().__init__()
        self.posted = posted
        self.blocked = False
        """Set when Discord forbids posting. Retrying would earn a ban, so it waits for a sign of change."""
        self._context = context
        self._subject = subject
        self._to_delete: set[Posted] = set()
        self._reopened = False
        self._given_up: set[asyncio.Task[None]] = set()

    @property
    def due(self) -> bool:
        return bool(self._channel_id) and not self.blocked and (self._outdated or bool(self._to_delete))

    @property
    def _channel_id(self) -> int:
        """A game that has gone private still has the message that it left."""
        return self._subject.channel_id or (self.posted.channel_id if self.posted else 0)

    @property
    @abstractmethod
    def _outdated(self) -> bool: ...

    @abstractmethod
    async def _update(self) -> None: ...

    async def push(self) -> None:
        """A push that times out is left to finish. Cancelling a wait on the global limit hangs discord.py."""
        attempt = asyncio.create_task(self._attempt())
        try:
            await asyncio.shield(attempt)
        except asyncio.CancelledError:
            self._given_up.add(attempt)
            attempt.add_done_callback(self._ended_late)
            raise

    def _ended_late(self, attempt: asyncio.Task[None]) -> None:
        """It may have overwritten a newer version."""
        self._given_up.discard(attempt)
        if not attempt.cancelled():
            attempt.exception()  # Its failure was logged as a timeout.
            self.shown = None
            self._context.dispatcher.consider(self)

    async def _attempt(self) -> None:
        subject, channel_id, self._reopened = self._subject, self._channel_id, False
        try:
            if self._outdated:
                await self._update()
            await self._delete_old()
        except discord.HTTPException as error:
            if (fault := classify(error)) is Fault.TRANSIENT or self._reopened:
                raise
            log.warning("Cannot post %s in channel %s (%s)", subject.id, channel_id, describe(error))
            self.blocked = True
            try:
                await subject.report(channel_id, _DELIVERIES.get(fault, Delivery.FORBIDDEN))
            except StorageError:
                self.blocked = False
                raise

    def unblock(self) -> None:
        """Take note of a sign that the bot may post again. It outweighs a refusal that is on its way."""
        self.blocked, self._reopened = False, True

    def _channel(self, channel_id: int) -> discord.PartialMessageable:
        return self._context.client.get_partial_messageable(channel_id)

    async def _replace(self, posted: Posted | None) -> None:
        """Take a new message as the current one, and have the old one deleted."""
        if self.posted and not (posted and posted.message_id == self.posted.message_id):
            self._to_delete.add(self.posted)
        self.posted = posted
        with suppress(StorageError):  # At worst, a restart posts a second one.
            await self._context.message_store.save_public(self._subject.id, self.kind, posted)

    async def _delete_old(self) -> None:
        while self._to_delete:
            old = next(iter(self._to_delete))
            try:
                await self._channel(old.channel_id).get_partial_message(old.message_id).delete()
            except discord.HTTPException as error:
                if classify(error) is Fault.TRANSIENT:
                    raise
            self._to_delete.discard(old)  # A push that timed out may have got there first.
            self._context.chat.deleted(old.channel_id, [old.message_id])
