import logging
import random
import shutil
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest
from sqlalchemy import NullPool, create_engine

from bot.runtime.settings import DATABASE_FILE
from bot.storage import revisions
from bot.tables import dealing
from tests.room import WINDOW, open_room


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """A file migrated once, for every room to copy."""
    path = tmp_path_factory.mktemp("migrated") / DATABASE_FILE
    with create_engine(f"sqlite:///{path}", poolclass=NullPool).begin() as connection:
        revisions.upgrade(connection)
    return path


@pytest.fixture
async def room(tmp_path, empty_database, caplog, monkeypatch, request):
    """The bot in a server, with seeded deals and computers. An exception in the bot fails the test."""
    shutil.copy(empty_database, tmp_path)
    dice = random.Random(request.node.name)
    monkeypatch.setattr(dealing, "dice", dice)
    monkeypatch.setattr(
        dealing, "secrets", SimpleNamespace(token_hex=lambda size: dice.randbytes(size).hex())
    )
    # simcord really waits for any timer that is due within five seconds.
    monkeypatch.setattr("bot.tables.table.WINDOW_SECONDS", WINDOW)
    if "newcomers" not in request.fixturenames:
        monkeypatch.setattr("bot.storage.newcomers.has_played", AsyncMock(return_value=True))
    async with open_room(tmp_path) as opened:
        yield opened
    crashes = [r for r in caplog.get_records("call") if r.levelno >= logging.WARNING and r.exc_info]
    assert not crashes, crashes[0].getMessage()


@pytest.fixture
def newcomers():
    """Without this, a room's people count as having played every game before."""


@pytest.fixture
async def rare_ticks(room, monkeypatch):
    """For waiting weeks. Each simulated tick takes real time, so there are fewer."""
    monkeypatch.setattr("bot.gateway.housekeeping.BUSY_SECONDS", 600)
    monkeypatch.setattr("bot.gateway.housekeeping.QUIET_SECONDS", 6 * 3600)
    monkeypatch.setattr("bot.gateway.client.UPKEEP_SECONDS", 12 * 3600)
    await room.restart()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    if "room" not in item.funcargs:
        return (yield)
    with item.funcargs["room"].clock():
        return (yield)
