import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest

from benchmarks.loopback.process import TOKEN
from benchmarks.loopback.server import FakeDiscord
from bot.gateway import client as gateway
from bot.runtime.settings import Settings
from bot.ui.publishing import dispatcher
from tests.faults.live import aim_at
from tests.playing.situations import ann_starts, deal_next
from tests.postgres import postgres_url
from tests.spec import check_request

__all__ = ["postgres_url"]


@pytest.fixture
def begin(room, monkeypatch):
    """Start Pusoy Dos for Ann and Ben in simcord, with Ann to open."""

    monkeypatch.setattr(dispatcher, "FIRST_BACK_OFF", 8.0)  # simcord sits out shorter waits in real time.

    async def start(**options):
        deal_next(monkeypatch, "pusoy", 2, ann_starts)
        await room.start("pusoy", room.ann, room.ben, **options)
        return await room.table()

    return start


@pytest.fixture
async def fake(monkeypatch):
    monkeypatch.setattr(gateway, "warm", lambda look: ())
    monkeypatch.setattr(gateway.gc, "freeze", lambda: None)
    monkeypatch.setattr("bot.ui.faces.CARDS", ())
    async with FakeDiscord() as fake:
        aim_at(fake.url, monkeypatch)
        yield fake


@pytest.fixture
def running(fake, tmp_path):
    @asynccontextmanager
    async def run(pacing=None, shard=None, **environ):
        settings = Settings.read(
            {"CARDNIGHT_DATA_DIR": str(tmp_path), "CARDNIGHT_ART_DOWNLOAD": "off", **environ}
        )
        # Shards that take turns can share a SQLite file.
        client = gateway.CardNight(replace(settings, shard=shard or settings.shard), pacing)
        client._connection.guild_ready_timeout = 0.05
        async with client, asyncio.TaskGroup() as group:
            await client.login(TOKEN)
            connection = group.create_task(client.connect())
            await client.wait_until_ready()
            yield client
            await client.close()
            connection.cancel()

    return run


@pytest.fixture(autouse=True)
def _requests_fit_the_spec(monkeypatch):
    calls, read = [], FakeDiscord._read

    async def noted(*arguments):
        calls.append(call := await read(*arguments))
        return call

    monkeypatch.setattr(FakeDiscord, "_read", noted)
    yield
    for call in calls:
        check_request(*call.line.split(), call.body)
