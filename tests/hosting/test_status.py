"""`cardnight status`, for a bot that is connected and cannot store a move."""

import asyncio
import sqlite3
from types import SimpleNamespace

import pytest

from bot.host import status_file
from bot.host.status import BotStatus
from bot.runtime.settings import load_settings
from bot.storage.database import DatabaseFailure
from tests.hosting.club import started


@pytest.mark.parametrize("full", [None, "the data folder's disk", "the database's disk"])
async def test_a_full_disk_is_unhealthy(cardnight, data_dir, monkeypatch, full):
    async def connected():
        status = BotStatus.at_rest(data_dir)
        status.running = status.connected = True
        return status

    def run_out_of_disk(_):
        raise sqlite3.OperationalError("database or disk is full")

    async with started() as database:
        if full == "the database's disk":
            with pytest.raises(DatabaseFailure):
                await database.commit(run_out_of_disk)
        async with status_file.kept_current(load_settings(), connected, lambda: database.recent_failure):
            await asyncio.sleep(0)
            if full == "the data folder's disk":  # The bot's last report, from before, says that all is well.
                monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=0))
            status, out, _ = cardnight("status")
    assert (status, "Unhealthy" in out, "is full" in out) == ((1, True, True) if full else (0, False, False))
