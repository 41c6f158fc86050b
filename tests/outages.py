"""Take the bot down, and move its clocks."""

from datetime import timedelta
from types import SimpleNamespace

import discord

HOUR, DAY = 3600, 24 * 3600


async def be_down(room, seconds):
    with room.as_bot():
        await room.env.bot.on_disconnect()
    await room.wait(seconds)
    await room.restart()


async def wait_until(room, hour):
    """Wait for the next time that it is this hour in UTC."""
    await room.wait((hour * HOUR - room.app.tables.clock()) % DAY)


async def restart_with_clock(room, monkeypatch, days_ahead):
    utils = SimpleNamespace(utcnow=lambda: discord.utils.utcnow() + timedelta(days=days_ahead))
    monkeypatch.setattr("bot.gateway.clock.discord", SimpleNamespace(utils=utils))
    await room.restart()
