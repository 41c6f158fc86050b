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
from bot.ui.publishing.live_message import UNSEEN_SLOWNESS, Priority
from bot.ui.publishing.subject import Subject
from bot.ui.readers import Reader
from bot.ui.reply import Reply
from bot.ui.sending import deliver, nonce_of

OLD_SECONDS = 50 * 60
"""Discord limits edits to messages over an hour old."""
MOVE_SECONDS, COMEBACK_SECONDS = 60.0, 20.0
WORDS_SECONDS = 60.0
"""How long pictures are left out after Discord refuses one. Refusals count toward a ban."""


class _CannotEdit(Exception):
    """Discord may take as a new message what it refused as an edit."""


class PublicMessage(ChannelMessage):
    kind = "main"

    def __init__(
        self,
        context: Context,
        subject: Subject,
        posted: Posted | None,
        may_move: Callable[[], bool],
        on_sent: Callable[[], None],
    ) -> None:
        """`may_move` says whether a new message would now be in nobody's way."""
        super().__init__(context, subject, posted)
        self._may_move, self._on_sent = may_move, on_sent
        self._words_until = self._moved_at = 0.0
        self._comebacks = 0
        self._unusable: Posted | None = None
        """A message that is not to be edited again, such as one whose last edit has not come back."""
        self._last_id = posted.message_id if posted else 0

    @property
    def _buried(self) -> bool:
        posted = self.posted
        return (
            posted is not None
            and self._context.chat.below(posted.channel_id, posted.message_id) >= self._subject.buried_by
        )

    @property
    def _unseen(self) -> bool:
        """A reaction draws eyes to a solo game's table."""
        return self._buried or (self._subject.priority is Priority.UNWATCHED and not self.touched)

    @property
    def _editable(self) -> bool:
        posted = self.posted
        return posted is not None and posted is not self._unusable and posted.channel_id == self._channel_id

    @property
    def _wants_to_move(self) -> bool:
        """Whether it would rather be posted anew. A game in play does that once a minute at most."""
        if not self._editable or self._subject.stays:
            return not self._editable
        now, rested = self._context.clock(), self._subject.comebacks > 0
        old = self.posted is not None and now - self.posted.posted_at >= OLD_SECONDS
        return old or (self._buried and (rested or now - self._moved_at >= MOVE_SECONDS))

    @property
    def _behind(self) -> bool:
        return self.shown != self._subject.version

    @property
    def _comes_back(self) -> bool:
        may = self._comebacks < self._subject.comebacks and not self._subject.stays
        return may and not self._behind and self._buried

    @property
    def _outdated(self) -> bool:
        return self._behind or self._comes_back or self.touched

    @property
    def about_to_move(self) -> bool:
        return self._behind and self._wants_to_move and (self.wanted or self.busy)

    @property
    def priority(self) -> Priority:
        if not self._behind:
            return Priority.FOR_SHOW
        return Priority.PUBLIC if self._wants_to_move else self._subject.priority

    @property
    def ready_at(self) -> float:
        if not self._outdated or (self._behind and self._wants_to_move):
            return 0
        gap = (
            max(self._subject.slowness, UNSEEN_SLOWNESS * self._unseen)
            * self._context.dispatcher.pacing.table_gap
        )
        return self.sent_at + (COMEBACK_SECONDS if self._comes_back else gap)

    def unblock(self) -> None:
        super().unblock()
        self._words_until = 0.0

    async def answer(self, reply: Reply) -> bool:
        """Show it as an interaction's answer: in place if it was clicked and is in sight, or else anew.

        Return False if it was too late for a public answer. A push then posts it.
        """
        clicked = reply.interaction.message
        send = reply.update if clicked and self.is_among([clicked.id]) and not self._buried else reply.public
        with self._context.dispatcher.answering(self):
            self.shown = None
            reader = await self._context.readers.reader(self._subject.scope_id)
            notice = await self._subject.notice(reader._replace(animations=False))
            sent = await send(notice.screen, reader)
            if sent is None:
                self._unusable = self.posted
                return False
            self.shown, self.sent_at, self._comebacks = notice.version, self._context.clock(), 0
            if not self.is_among([sent.message_id]):
                await self._posted(reply.interaction.channel_id or 0, sent.message_id)
            return True

    def is_among(self, message_ids: Container[int]) -> bool:
        return self.posted is not None and self.posted.message_id in message_ids

    async def _update(self) -> None:
        reader = await self._context.readers.reader(self._subject.scope_id)
        comes_back, behind, self.touched = self._comes_back, self._behind, False
        seen = self._wants_to_move or not self._unseen
        version, screen, worth_posting = await self._subject.notice(
            reader._replace(animations=reader.animations and behind and seen)
        )
        worth_posting = worth_posting and (comes_back or version != self.shown)
        failing = self.failures >= FAILURES_UNTIL_WORDS and self.failures % 2 == 0
        reader = reader._replace(text_only=failing or self._context.clock() < self._words_until)
        self._comebacks = self._comebacks + comes_back if version == self.shown else 0
        moves = worth_posting and (not self._editable or (self._wants_to_move and self._may_move()))
        edited = not moves and await self._edit(screen, reader)
        current = edited or not worth_posting or await self._post(screen, reader)
        self.shown = version if current else None
        if not self._subject.channel_id:
            self.posted = None  # It has said where the game went, and stays as it is.
            await self._replace(None)
        self._on_sent()
        await self._subject.report(self._channel_id, Delivery.DELIVERED)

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

        self._unusable = posted = self.posted
        try:
            await self._deliver(screen, reader, edit)
        except _CannotEdit:
            return self.posted not in (posted, None)  # A later try may have posted it already.
        finally:
            self._unusable = None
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
        self._moved_at, self._last_id = self._context.clock() if self.posted else 0.0, message_id
        self._context.chat.posted(channel_id, message_id)
        await self._replace(Posted(channel_id, message_id, self._context.clock()))


def _texts(components: Iterable[object]) -> list[str]:
    return [getattr(component, "content", "").strip() for component in components]
