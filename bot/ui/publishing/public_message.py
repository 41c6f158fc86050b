"""Keep a subject's public message current, and in sight."""

from collections.abc import Awaitable, Callable, Container, Iterable

import discord

from bot.blocks.screen import Screen
from bot.storage.messages import Posted
from bot.tables.delivery import Delivery
from bot.ui.faults import Fault, classify
from bot.ui.layout import Payload
from bot.ui.publishing.channel_message import ChannelMessage
from bot.ui.publishing.context import FAILURES_UNTIL_WORDS, Context
from bot.ui.publishing.live_message import Priority
from bot.ui.publishing.subject import Subject
from bot.ui.readers import Reader
from bot.ui.reply import Reply
from bot.ui.sending import deliver, nonce_of

OLD_SECONDS = 50 * 60
"""Discord limits edits to messages over an hour old."""
BURIED_MESSAGES = 8
WORDS_SECONDS = 60.0
"""How long pictures are left out after Discord refuses one. Refusals count toward a ban."""


class _CannotEdit(Exception):
    """Discord may take as a new message what it refused as an edit."""


class PublicMessage(ChannelMessage):
    kind = "main"

    def __init__(self, context: Context, subject: Subject, posted: Posted | None) -> None:
        super().__init__(context, subject, posted)
        self.messages_below = 0
        self._words_until = 0.0
        self._hung_on: Posted | None = None
        """A message whose edit has not come back. discord.py may be sleeping out the limit on old ones."""
        self._last_id = posted.message_id if posted else 0

    @property
    def _outdated(self) -> bool:
        return self.shown != self._subject.version

    @property
    def priority(self) -> Priority:
        return self._subject.priority if self.posted else Priority.PUBLIC

    @property
    def ready_at(self) -> float:
        gap = self._subject.slowness * self._context.dispatcher.pacing.table_gap
        return self.sent_at + gap if self._outdated else 0

    def unblock(self) -> None:
        super().unblock()
        self._words_until = 0.0

    async def answer(self, reply: Reply) -> bool:
        """Show it as an interaction's answer: in place if it was clicked, and else posted anew.

        Return False if it was too late for a public answer. A push then posts it.
        """
        clicked = reply.interaction.message
        send = reply.update if clicked and self.is_among([clicked.id]) else reply.public
        with self._context.dispatcher.answering(self):
            self.shown = None
            reader = await self._context.readers.reader(self._subject.scope_id)
            notice = await self._subject.notice(reader._replace(animations=False))
            sent = await send(notice.screen, reader)
            if sent is None:
                self.messages_below = BURIED_MESSAGES
                return False
            self.shown, self.sent_at = notice.version, self._context.clock()
            if not self.is_among([sent.message_id]):
                await self._posted(reply.interaction.channel_id or 0, sent.message_id)
            return True

    def is_among(self, message_ids: Container[int]) -> bool:
        return self.posted is not None and self.posted.message_id in message_ids

    async def _update(self) -> None:
        reader = await self._context.readers.reader(self._subject.scope_id)
        version, screen, worth_posting = await self._subject.notice(reader)
        failing = self.failures >= FAILURES_UNTIL_WORDS and self.failures % 2 == 0
        reader = reader._replace(text_only=failing or self._context.clock() < self._words_until)
        edited = (self._in_sight or not worth_posting) and await self._edit(screen, reader)
        current = edited or not worth_posting or await self._post(screen, reader)
        self.shown = version if current else None
        await self._subject.report(self._channel_id, Delivery.DELIVERED)

    @property
    def _in_sight(self) -> bool:
        return (
            self.posted is not None
            and self.posted.channel_id == self._channel_id
            and self._context.clock() - self.posted.posted_at < OLD_SECONDS
            and self.messages_below < BURIED_MESSAGES
            and self.posted is not self._hung_on
        )

    async def _edit(self, screen: Screen, reader: Reader) -> bool:
        if self.posted is None:
            return False
        message = self._channel(self.posted.channel_id).get_partial_message(self.posted.message_id)

        async def edit(payload: Payload) -> discord.Message:
            try:
                return await message.edit(view=payload.view, attachments=payload.files)
            except discord.HTTPException as error:
                fault = classify(error)
                if fault in (Fault.MESSAGE_GONE, Fault.POST_ANEW) or (
                    fault is Fault.REJECTED and payload.files
                ):
                    raise _CannotEdit from None
                raise

        self._hung_on = posted = self.posted
        try:
            await self._deliver(screen, reader, edit)
        except _CannotEdit:
            return self.posted not in (posted, None)  # A later try may have posted it already.
        finally:
            self._hung_on = None
        return True

    async def _post(self, screen: Screen, reader: Reader) -> bool:
        """Post it anew. Return False if Discord gave back an earlier try's message in its place."""
        nonce = nonce_of(self._subject.id, self._channel_id, self._last_id)
        channel, sent = self._channel(self._channel_id), list[str]()

        async def send(payload: Payload) -> discord.Message:
            sent[:] = _texts(payload.view.children)
            return await channel.send(view=payload.view, files=payload.files, silent=True, nonce=nonce)

        message = await self._deliver(screen, reader, send)
        await self._posted(message.channel.id, message.id)
        return _texts(message.components) == sent

    async def _deliver(
        self, screen: Screen, reader: Reader, send: Callable[[Payload], Awaitable[discord.Message]]
    ) -> discord.Message:
        with_files: list[bool] = []

        def noted(payload: Payload) -> Awaitable[discord.Message]:
            with_files.append(bool(payload.files))
            return send(payload)

        message = await deliver(screen, reader, noted)
        if with_files[0] and not with_files[-1]:
            self._words_until = self._context.clock() + WORDS_SECONDS
        return message

    async def _posted(self, channel_id: int, message_id: int) -> None:
        self.messages_below, self._last_id = 0, message_id
        await self._replace(Posted(channel_id, message_id, self._context.clock()))


def _texts(components: Iterable[object]) -> list[str]:
    return [getattr(component, "content", "").strip() for component in components]
