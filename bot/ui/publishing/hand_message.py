"""Keep one player's private hand current, for as long as a token reaches it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import discord

from bot.blocks.screen import Screen
from bot.storage.messages import TOKEN_SECONDS, HandToken
from bot.tables.errors import StorageError
from bot.tables.selection import Selection
from bot.tables.table import Table
from bot.ui.faults import FAILURES, Fault, classify
from bot.ui.layout import Payload
from bot.ui.publishing.context import FAILURES_UNTIL_WORDS, Context
from bot.ui.publishing.live_message import LiveMessage, Priority
from bot.ui.publishing.table_subject import TableSubject
from bot.ui.reply import Reply, Sent
from bot.ui.screens.hand import hand_screen
from bot.ui.sending import deliver
from engines.text import Text

STORE_EVERY_SECONDS = 300.0
"""Every click brings a token. Storing one in five minutes is enough to reach the hand after a restart."""


class HandMessage(LiveMessage):
    def __init__(
        self,
        context: Context,
        subject: TableSubject,
        user_id: int,
        token: HandToken | None,
        on_lost: Callable[[], None],
    ) -> None:
        """`on_lost` is called when Discord says that the hand is out of reach."""
        super().__init__()
        self._context = context
        self._subject = subject
        self._user_id = user_id
        self._on_lost = on_lost
        self._token = self._stored = token
        self._interaction: discord.Interaction | None = None
        """The last interaction, if the hand is its original response or is still to follow it."""

    @property
    def clicked_at(self) -> float | None:
        """When the player last clicked, if that click still reaches their hand."""
        token = self._token
        if token and self._subject.channel_id in (0, token.channel_id) and self._lives(token):
            return token.issued_at
        return None

    @property
    def due(self) -> bool:
        return self._subject.dealt and self.shown != self._subject.version and self.clicked_at is not None

    @property
    def priority(self) -> Priority:
        first_sight = self._token is not None and self._token.message_id is None
        urgent = self._subject.user_to_move == self._user_id or first_sight or not self._subject.is_open
        return Priority.TURN if urgent else Priority.WAITING

    @property
    def ready_at(self) -> float:
        waiting = self.priority is Priority.WAITING
        return self.sent_at + self._context.dispatcher.pacing.waiting_gap if waiting else 0

    def follow_up(self, interaction: discord.Interaction) -> None:
        """Keep a lobby's click, to send the hand as its follow-up at the deal."""
        self._adopt(interaction, None)
        self._context.dispatcher.consider(self)

    async def answer(self, reply: Reply, table: Table, note: Text, new: bool) -> None:
        """Show the hand as an interaction's answer. Only a private message is ever edited into a hand.

        An answer is always a still, which is quicker. A push follows it with any animation.
        """
        with self._context.dispatcher.answering(self):
            new = new or not reply.clicked_private
            news = self.shown != table.version and not (new or note)
            reader = await self._context.readers.reader(table.scope_id, self._user_id)
            old, old_interaction, self.shown = self._token, self._interaction, None
            sent = await (reply.private if new else reply.update)(await self._screen(table, note), reader)
            self._adopt(reply.interaction, sent)
            self.shown = None if news and self._context.animates(table, reader) else table.version
            self.sent_at = self._context.clock()
        if old and old.message_id and old.message_id != sent.message_id and self._lives(old):
            with suppress(*FAILURES):
                if old_interaction:
                    await old_interaction.delete_original_response()
                else:
                    await self._webhook(old).delete_message(old.message_id)

    def release(self) -> None:
        self._token = self._interaction = None

    def forget_if_dead(self) -> None:
        if self.clicked_at is None:
            self.release()

    async def push(self) -> None:
        table = await self._context.read_table(self._subject.id)
        token, interaction = self._token, self._interaction
        if token is None or table.seat_of(self._user_id) is None:
            self._token = None
            return
        reader = await self._context.readers.reader(table.scope_id, self._user_id)
        screen = await self._screen(table, animated=self._context.animates(table, reader))
        if self.failures >= FAILURES_UNTIL_WORDS:
            reader = reader._replace(text_only=True)
        try:
            await deliver(screen, reader, lambda payload: self._send(payload, token, interaction))
        except discord.HTTPException as error:
            if classify(error) is Fault.TRANSIENT:
                raise
            if self._token is token:  # A dead token is never tried again.
                self.release()
                self._on_lost()
        else:
            self.shown = table.version

    async def _screen(self, table: Table, note: Text = "", animated: bool = False) -> Screen:
        seat = table.seat_of(self._user_id)
        assert seat is not None
        selection = Selection(table.prompt(seat))
        with suppress(StorageError):  # The hand must still show, to say what failed.
            selection = await self._context.selections.get(table.id, seat, selection.prompt)
        return hand_screen(table, seat, selection, self._context.features, note, animated)

    async def _send(
        self, payload: Payload, token: HandToken, interaction: discord.Interaction | None
    ) -> None:
        view, files = payload
        if token.message_id is None:
            assert interaction is not None
            message = await interaction.followup.send(view=view, files=files, ephemeral=True, wait=True)
            if self._token is token:
                self._interaction = None
                self._keep(replace(token, message_id=message.id))
        elif interaction:
            await interaction.edit_original_response(view=view, attachments=files)
        else:
            await self._webhook(token).edit_message(token.message_id, view=view, attachments=files)

    def _lives(self, token: HandToken) -> bool:
        return self._context.clock() - token.issued_at < TOKEN_SECONDS

    def _webhook(self, token: HandToken) -> discord.Webhook:
        client = self._context.client
        webhook = discord.Webhook.partial(client.application_id or 0, token.token, client=client)
        webhook.proxy = client.http.proxy  # It takes the client's session, but not its proxy.
        return webhook

    def _adopt(self, interaction: discord.Interaction, sent: Sent | None) -> None:
        self._interaction = interaction if sent is None or sent.original else None
        self.failures, self.retry_at = 0, 0.0
        message_id = sent.message_id if sent else None
        self._keep(
            HandToken(interaction.channel_id or 0, interaction.token, self._context.clock(), message_id)
        )

    def _keep(self, token: HandToken) -> None:
        """A token without a message is not stored, since only its interaction can send a private one."""
        self._token, stored = token, self._stored
        recent = (
            stored
            and stored.message_id == token.message_id
            and token.issued_at - stored.issued_at < STORE_EVERY_SECONDS
        )
        if token.message_id and not recent:
            self._stored = token
            self._context.dispatcher.tasks.start(self._store(token))

    async def _store(self, token: HandToken) -> None:
        with suppress(StorageError):
            await self._context.message_store.save_hand(self._subject.id, self._user_id, token)
