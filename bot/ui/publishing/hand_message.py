"""Keep one player's private hand current and in sight, for as long as a token reaches it."""

import asyncio
from collections.abc import Callable
from contextlib import closing, nullcontext, suppress
from dataclasses import replace
from math import inf

import discord

from bot.blocks.screen import Screen
from bot.storage.messages import TOKEN_SECONDS, HandToken
from bot.tables.errors import StorageError
from bot.tables.selection import Selection
from bot.tables.table import Table
from bot.ui.faults import FAILURES, Fault, classify
from bot.ui.layout import Payload, build
from bot.ui.publishing.chat import KEPT
from bot.ui.publishing.context import FAILURES_UNTIL_WORDS, Context
from bot.ui.publishing.live_message import UNSEEN_SLOWNESS, LiveMessage, Priority
from bot.ui.publishing.public_message import PublicMessage
from bot.ui.publishing.table_subject import TableSubject
from bot.ui.reply import Reply, Sent
from bot.ui.screens.hand import hand_screen
from bot.ui.sending import deliver
from engines.text import Text

STORE_EVERY_SECONDS = 300.0
"""Every click brings a token. Storing one in five minutes is enough to reach the hand after a restart."""
OUT_OF_SIGHT = 4
"""This many messages push the top of a hand off a phone."""
TABLE_FIRST_SECONDS = 0.8
"""How long a turn's hand waits for a public table that is about to be posted anew, so as to land below it."""


class HandMessage(LiveMessage):
    def __init__(
        self,
        context: Context,
        subject: TableSubject,
        user_id: int,
        token: HandToken | None,
        public: PublicMessage,
        on_lost: Callable[[], None],
    ) -> None:
        """`on_lost` is called when Discord says that the hand is out of reach."""
        super().__init__()
        self._context = context
        self._subject = subject
        self._user_id = user_id
        self._public, self._on_lost = public, on_lost
        self._placed_for = subject.turn if token else None
        """The last turn for which it has been brought into sight. It never moves later in that turn."""
        self._placing = asyncio.Lock()
        """Held while it may be sent anew. A click then waits, to see which message is the hand."""
        self._replaced: tuple[int | None, ...] = ()
        """The last few messages that were this hand."""
        self._token = self._stored = token
        self._interaction: discord.Interaction | None = None
        """The last interaction, if the hand is its original response."""

    @property
    def clicked_at(self) -> float | None:
        """When the player last clicked, if that click still reaches their hand."""
        token = self._token
        if token and self._subject.channel_id in (0, token.channel_id) and self._lives(token):
            return token.issued_at
        return None

    @property
    def turn_is_new(self) -> bool:
        return self._user_id in self._subject.users_to_act and self._subject.turn not in (
            None,
            self._placed_for,
        )

    @property
    def _below(self) -> int:
        token = self._token
        return (
            self._context.chat.below(token.channel_id, token.message_id or 0, self._user_id) if token else 0
        )

    @property
    def far_up(self) -> bool:
        return self._below >= KEPT

    @property
    def due(self) -> bool:
        return (
            self._subject.dealt
            and (self.shown != self._subject.version or self.touched)
            and self.clicked_at is not None
        )

    @property
    def priority(self) -> Priority:
        if self.shown == self._subject.version:
            return Priority.FOR_SHOW
        first_sight = self._token is not None and self._token.message_id is None
        urgent = self._user_id in self._subject.users_to_act or first_sight or not self._subject.is_open
        return Priority.TURN if urgent else Priority.WAITING

    @property
    def ready_at(self) -> float:
        if self.turn_is_new and self._public.about_to_move:
            return self._subject.changed_at + TABLE_FIRST_SECONDS
        if self.priority is Priority.TURN:
            return 0
        slowness = UNSEEN_SLOWNESS if self._below >= OUT_OF_SIGHT else 1
        return self.sent_at + slowness * self._context.dispatcher.pacing.waiting_gap

    def follow_up(self, interaction: discord.Interaction) -> None:
        """Keep a lobby's click, to send the hand as its follow-up at the deal."""
        self._adopt(interaction, None)
        self._context.dispatcher.consider(self)

    async def answer(self, reply: Reply, table: Table, note: Text, buried_by: float) -> None:
        """Show the hand as an interaction's answer: in place, or anew if `buried_by` messages are below it.

        Only a private message is ever edited into a hand. An answer is always a still, which is quicker.
        A push follows it with any animation.
        """
        with self._context.dispatcher.answering(self):
            async with self._placing:
                old, old_interaction = await self._answer(reply, table, note, buried_by)
        await self._delete(old, old_interaction)

    async def _answer(
        self, reply: Reply, table: Table, note: Text, buried_by: float
    ) -> tuple[HandToken | None, discord.Interaction | None]:
        """Return what reaches the message that this replaces, if any."""
        clicked = reply.interaction.message if reply.clicked_private else None
        channel_id = reply.interaction.channel_id or 0
        below = self._context.chat.below(channel_id, clicked.id, self._user_id) if clicked else inf
        gone = clicked is not None and clicked.id in self._replaced
        new = below >= buried_by or gone
        news = self.shown != table.version and not (new or note)
        reader = await self._context.readers.reader(table.scope_id, self._user_id)
        old, old_interaction = self._token, self._interaction
        self.shown, self._placed_for = None, self._subject.turn
        if new and buried_by and clicked and not (gone or self.reaches(clicked.id)):
            await reply.defer()  # That makes the clicked hand this click's own, to delete.
            old, old_interaction = self._token_of(reply.interaction, clicked.id), reply.interaction
        sent = await (reply.private if new else reply.update)(await self._screen(table, note), reader)
        self._adopt(reply.interaction, sent)
        self.shown = None if news and self._context.animates(table, reader) else table.version
        self.sent_at = self._context.clock()
        self._subject.note_shown(self._user_id, table.version)
        if not old or old.message_id in (None, sent.message_id):
            return None, None
        self._note_replaced(old)
        return old, old_interaction

    def _note_replaced(self, old: HandToken) -> None:
        self._replaced = (*self._replaced[-3:], old.message_id)

    def release(self) -> None:
        self._token = self._stored = self._interaction = None

    def sweep(self) -> None:
        """Let go of a dead token. A finished game's hand is seldom edited, and needs only its token."""
        if self.clicked_at is None:
            self.release()
        elif not (self._subject.is_open or self.wanted or self.busy):
            self._interaction = None

    async def push(self) -> None:
        """A hand fills a phone's screen, so even one message below it may hide its picture."""
        moves = self.turn_is_new and self._below > 0 and not self.answers
        self._placed_for = self._subject.turn
        async with self._placing if moves else nullcontext():
            await self._push(moves)
        self._subject.note_shown(self._user_id, self.shown or 0)

    async def _push(self, moves: bool) -> None:
        table = await self._context.read_table(self._subject.id)
        token, interaction = self._token, self._interaction
        if token is None or table.seat_of(self._user_id) is None:
            self._token = None
            return
        reader = await self._context.readers.reader(table.scope_id, self._user_id)
        news = self.shown != table.version and (moves or self._below < OUT_OF_SIGHT)
        screen = await self._screen(table, animated=news and self._context.animates(table, reader))
        if self.failures >= FAILURES_UNTIL_WORDS:
            reader = reader._replace(text_only=True)
        with suppress(discord.HTTPException):  # A follow-up that is refused falls back to an edit.
            if moves and token.message_id:
                with closing(await build(screen, reader)) as payload:
                    await self._follow_up(payload, token)
                self.shown = table.version
                self._note_replaced(token)
                await self._delete(token, interaction)
                return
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
        extras, self.touched = self._subject.extras, False
        if not self._context.preferences.players.cached(self._user_id).reactions:
            extras = extras._replace(reactions=None)
        return hand_screen(table, seat, selection, extras, note, animated)

    async def _send(
        self, payload: Payload, token: HandToken, interaction: discord.Interaction | None
    ) -> None:
        view, files = payload
        if token.message_id is None:
            await self._follow_up(payload, token)
        elif interaction:
            await interaction.edit_original_response(view=view, attachments=files)
        else:
            await self._webhook(token).edit_message(token.message_id, view=view, attachments=files)

    async def _follow_up(self, payload: Payload, token: HandToken) -> None:
        view, files = payload
        message = await self._webhook(token).send(
            view=view, files=files, ephemeral=True, silent=True, wait=True
        )
        if self._token is token:
            self._interaction = None
            self._keep(replace(token, message_id=message.id))

    async def _delete(self, old: HandToken | None, interaction: discord.Interaction | None) -> None:
        if old and old.message_id and self._lives(old):
            with suppress(*FAILURES):
                await (
                    interaction.delete_original_response()
                    if interaction
                    else self._webhook(old).delete_message(old.message_id)
                )

    def _lives(self, token: HandToken) -> bool:
        return self._context.clock() - token.issued_at < TOKEN_SECONDS

    def reaches(self, message_id: int) -> bool:
        return self._token is not None and self._token.message_id == message_id and self._lives(self._token)

    def _webhook(self, token: HandToken) -> discord.Webhook:
        client = self._context.client
        webhook = discord.Webhook.partial(client.application_id or 0, token.token, client=client)
        webhook.type = discord.WebhookType.application  # No other kind may send a private message.
        webhook.proxy = client.http.proxy  # It takes the client's session, but not its proxy.
        return webhook

    def _token_of(self, interaction: discord.Interaction, message_id: int | None) -> HandToken:
        return HandToken(interaction.channel_id or 0, interaction.token, self._context.clock(), message_id)

    def _adopt(self, interaction: discord.Interaction, sent: Sent | None) -> None:
        self._interaction = interaction if sent and sent.original else None
        self.failures, self.retry_at = 0, 0.0
        self._keep(self._token_of(interaction, sent.message_id if sent else None))

    def _keep(self, token: HandToken) -> None:
        """A token is stored once it has a message."""
        self._token, stored = token, self._stored
        recent = (
            stored
            and stored.message_id == token.message_id
            and token.issued_at - stored.issued_at < STORE_EVERY_SECONDS
        )
        if token.message_id and not recent:
            self._stored = token
            self._context.tokens.keep(self._subject.id, self._user_id, token)
