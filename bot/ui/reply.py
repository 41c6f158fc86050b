"""Answer one interaction: in one call where the answer is ready within a second, and deferred where not."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import discord

from bot.blocks.screen import Screen
from bot.runtime.background import Background
from bot.ui.faults import FAILURES, Fault, classify
from bot.ui.layout import Payload
from bot.ui.readers import Reader
from bot.ui.sending import deliver

S = TypeVar("S")

DEFER_SECONDS = 1.0
TRY_SECONDS = 10.0
"""A try that hangs is given up after this long, since it keeps pushes off its message."""
SLOW_SECONDS = 2.0
CAUTION_SECONDS = 300.0
"""After an answer with a picture was slow or late, all such answers defer for this long."""


class Sent(NamedTuple):
    message_id: int
    original: bool
    """Whether `edit_original_response` reaches it."""


@dataclass
class Uploads:
    """An upload inside a first answer counts against its three seconds."""

    slow_until: float = 0.0


class Reply:
    def __init__(
        self, interaction: discord.Interaction, tasks: Background, uploads: Uploads, ready: Callable[[], None]
    ) -> None:
        """`ready` is called when an answer has been built, and only the network is left."""
        self.interaction = interaction
        self._uploads = uploads
        self._ready = ready
        self._lock = asyncio.Lock()
        self._acknowledged = False
        self._placeholder: bool | None = None
        """If the original response is a new message that the answer may fill in, whether it is private."""
        self._receipt_lost = False
        self._timer = asyncio.get_running_loop().call_later(DEFER_SECONDS, lambda: tasks.start(self.defer()))

    @property
    def clicked_private(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    def close(self) -> None:
        self._timer.cancel()
        self._ready()

    async def defer(self) -> None:
        """Acknowledge now, and answer later. A command shows "thinking", privately."""
        self.close()
        async with self._lock:
            if not self._acknowledged:
                command = self.interaction.message is None
                with suppress(*FAILURES):
                    async with asyncio.timeout(TRY_SECONDS):
                        await self.interaction.response.defer(ephemeral=command, thinking=command)
                    self._acknowledged, self._placeholder = True, True if command else None

    async def update(self, screen: Screen, reader: Reader) -> Sent:
        """Edit the clicked message. A private one that has just been deleted is sent anew."""

        async def send(payload: Payload) -> Sent:
            if self._acknowledged:
                return await self._edit_original(payload)
            assert self.interaction.message is not None
            await self.interaction.response.edit_message(view=payload.view, attachments=payload.files)
            return Sent(self.interaction.message.id, original=True)

        try:
            return await self._answer(screen, reader, send)
        except discord.NotFound as error:
            if not self.clicked_private or classify(error) is not Fault.MESSAGE_GONE:
                raise
        return await self.private(screen, reader)

    async def private(self, screen: Screen, reader: Reader) -> Sent:
        """Send a new message that only this user sees."""
        return await self._answer(screen, reader, lambda payload: self._send(payload, ephemeral=True))

    async def public(self, screen: Screen, reader: Reader) -> Sent | None:
        """Post silently in the channel. After a deferral that is impossible, and the result is None."""

        async def send(payload: Payload) -> Sent | None:
            if await self._can_fill_in(ephemeral=False) or not self._acknowledged:
                return await self._send(payload, ephemeral=False)
            return None

        return await self._answer(screen, reader, send)

    async def ask(self, modal: discord.ui.Modal) -> None:
        """Open a form. Its submission goes through the router, so discord.py must not keep it."""
        self.close()
        modal.stop()
        async with self._lock:
            await self.interaction.response.send_modal(modal)
            self._acknowledged = True

    async def _answer(self, screen: Screen, reader: Reader, send: Callable[[Payload], Awaitable[S]]) -> S:
        """Try again after a transient fault. Discord may have taken an answer whose receipt was lost."""

        def built(payload: Payload) -> Awaitable[S]:
            self._ready()
            return send(payload)

        self._timer.cancel()
        now = asyncio.get_running_loop().time
        pictures = screen.has_pictures and not reader.text_only
        if screen.has_download or (pictures and now() < self._uploads.slow_until):
            await self.defer()
        async with self._lock:
            for tries_left in (2, 1, 0):
                began = now()
                try:
                    async with asyncio.timeout(TRY_SECONDS):
                        sent = await deliver(screen, reader, built)
                    if pictures and now() - began > SLOW_SECONDS:
                        self._uploads.slow_until = now() + CAUTION_SECONDS
                    break
                except FAILURES as error:
                    fault = classify(error)
                    if pictures and fault is Fault.TOKEN_DEAD and not self._acknowledged:
                        self._uploads.slow_until = now() + CAUTION_SECONDS
                    if not tries_left or fault not in (Fault.TRANSIENT, Fault.ALREADY_ANSWERED):
                        raise
                    if fault is Fault.ALREADY_ANSWERED:
                        self._acknowledged = self._receipt_lost = True
                    elif tries_left == 1:
                        reader = reader._replace(text_only=True)
            self._acknowledged = True
            return sent

    async def _can_fill_in(self, ephemeral: bool) -> bool:
        """After a lost receipt, look at what Discord took. A hand must never go into a public message."""
        if self._receipt_lost:
            original, clicked = await self.interaction.original_response(), self.interaction.message
            self._placeholder = None if clicked and clicked.id == original.id else original.flags.ephemeral
            self._receipt_lost = False
        return self._placeholder is ephemeral

    async def _send(self, payload: Payload, ephemeral: bool) -> Sent:
        view, files = payload
        if await self._can_fill_in(ephemeral):
            sent = await self._edit_original(payload)
            self._placeholder = None
            return sent
        if self._acknowledged:
            message = await self.interaction.followup.send(view=view, files=files, ephemeral=True, wait=True)
            return Sent(message.id, original=False)
        response = self.interaction.response
        answer = await response.send_message(
            view=view, files=files, ephemeral=ephemeral, silent=not ephemeral
        )
        return Sent(answer.message_id or (await self.interaction.original_response()).id, original=True)

    async def _edit_original(self, payload: Payload) -> Sent:
        message = await self.interaction.edit_original_response(view=payload.view, attachments=payload.files)
        return Sent(message.id, original=True)
