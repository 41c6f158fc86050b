"""Send a screen, with the fallbacks that every message shares."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import closing
from hashlib import sha256
from typing import TypeVar

import discord

from bot.blocks.screen import Screen
from bot.ui.faults import Fault, classify, describe
from bot.ui.layout import Payload, build
from bot.ui.readers import Reader

log = logging.getLogger(__name__)

T = TypeVar("T")


def nonce_of(*parts: object) -> str:
    """Discord posts a message only once for a nonce. One made from stored facts survives a crash."""
    return sha256(":".join(map(str, parts)).encode()).hexdigest()[:24]


async def deliver(screen: Screen, reader: Reader, send: Callable[[Payload], Awaitable[T]]) -> T:
    """Send a screen. If Discord refuses its emoji, its pictures or its names, send it without them."""
    try:
        with closing(await build(screen, reader)) as payload:
            return await send(payload)
    except discord.HTTPException as error:
        fault, pictures = classify(error), screen.has_pictures and not reader.text_only
        if fault is Fault.REJECTED and reader.faces and "emoji" in error.text.lower():
            reader.on_faces_refused()
            return await deliver(screen, reader._replace(faces={}), send)
        if fault in (Fault.REJECTED, Fault.FORBIDDEN) and pictures and error.code != 50001:
            log.warning("Sending words in place of a picture (%s)", describe(error))
            return await deliver(screen, reader._replace(text_only=True), send)
        if fault is Fault.AUTOMOD and not reader.nameless:
            return await deliver(screen, reader._replace(nameless=True), send)
        raise
