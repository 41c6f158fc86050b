"""`cardnight demo`."""

import asyncio
import time

from bot.commands import demo
from bot.gateway.client import CardNight


async def test_it_starts_and_deals_though_the_bot_is_slower_than_simcord_allows(monkeypatch, tmp_path):
    async def slowly_ready(bot):
        await asyncio.to_thread(time.sleep, 0.3)
        await on_ready(bot)

    on_ready = CardNight.on_ready
    monkeypatch.setattr(CardNight, "on_ready", slowly_ready)
    monkeypatch.setattr(demo, "SETTLE_SECONDS", 0.1)
    async with demo.open_demo(tmp_path) as opened:
        player = opened.players[0]
        await player.slash(opened.channel, "solo", game="pusoy")
        assert any(message.attachments for message in opened.channel.history(viewer=player))
