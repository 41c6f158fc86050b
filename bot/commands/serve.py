"""`cardnight` with no command: run the bot until a signal stops it."""

import argparse
import asyncio
import getpass
import logging
import os
import signal
import sys
import threading
import time
from collections.abc import Mapping
from importlib.metadata import version

import discord

import bot
from bot.commands.connecting import SET_UP, explained, invite_link
from bot.commands.logins import book_login
from bot.gateway.client import CardNight
from bot.host import status_file
from bot.runtime.envfile import ENV_FILE, misnamed, save_token
from bot.runtime.errors import Outage, UserError
from bot.runtime.logs import start_logging
from bot.runtime.settings import Settings, load_environ
from bot.storage.database import Database
from bot.storage.migrate import prepare
from bot.tables.errors import StorageError

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

log = logging.getLogger("bot")

THREADS_SECONDS = 0.5
"""How long a stopped bot waits for its threads. A backup cannot be interrupted, and may take minutes."""


def run(args: argparse.Namespace) -> None:
    environ = load_environ()
    if not Settings.read(environ).token:
        environ["DISCORD_TOKEN"] = _ask_for_token()
    settings = Settings.read(environ)
    settings.make_data_dir()
    watchdog = threading.Timer(THREADS_SECONDS, _exit_now)
    try:
        with asyncio.Runner(loop_factory=new_event_loop) as runner:  # Leaving it waits for every thread.
            runner.run(_serve(environ, settings))
            log.info("Stopped")
            watchdog.start()
    finally:
        watchdog.cancel()


def _exit_now() -> None:
    """The database is closed by now. The next start sweeps away what a backup had written."""
    log.info("Gave up on work in the background, such as a backup")
    os._exit(0)


def _ask_for_token() -> str:
    if complaint := misnamed():
        raise UserError(complaint)
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        raise UserError(SET_UP)
    print(SET_UP, file=sys.stderr)
    try:
        typed = getpass.getpass(f"\nOr paste the token here, to save it in {ENV_FILE} (it stays hidden): ")
    except EOFError:
        typed = ""
    token = Settings.read({"DISCORD_TOKEN": typed}).token
    if not token:
        raise UserError("No token was given, so nothing was saved.")
    save_token(token)
    print(f"Saved the token in {ENV_FILE.absolute()}", file=sys.stderr)
    return token


async def _serve(environ: Mapping[str, str], settings: Settings) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    # The client prepares the database too, but only once logged in. Doing it here first refuses a second
    # process, or a database that is not ours, before Discord hears of either.
    async with Database(settings.database_url) as database:
        start_logging([settings.token, str(database.engine.url.password or "")])
        await prepare(database, settings.data_dir, settings.shard)
        log.info("Card Night %s, with %s", version("cardnight"), database)
        client = bot.create_bot(environ)
        assert isinstance(client, CardNight)
        app = client.app
        async with status_file.kept_current(settings, app.status, lambda: app.database.recent_failure):
            await _run_client(client, settings, stop)


async def _run_client(client: discord.Client, settings: Settings, stop: asyncio.Event) -> None:
    stopping = asyncio.create_task(stop.wait())
    work = asyncio.create_task(_log_in(client, settings))
    try:
        await asyncio.wait([work, stopping], return_when=asyncio.FIRST_COMPLETED)
        if stop.is_set():
            # A half-made client must stop setting itself up before it can be closed.
            work.cancel()
            await asyncio.wait([work])
            return
        work.result()
        work = asyncio.create_task(_connect(client))
        await asyncio.wait([work, stopping], return_when=asyncio.FIRST_COMPLETED)
        if stop.is_set():
            log.info("Stopping, once the moves in flight are done")
        else:
            work.result()
    finally:
        await client.close()
        work.cancel()
        stopping.cancel()
        await asyncio.gather(work, stopping, return_exceptions=True)


async def _log_in(client: discord.Client, settings: Settings) -> None:
    if wait := book_login(settings.data_dir, settings.shard, time.time()):
        log.warning("The bot keeps restarting. Waiting %.0f s, so that Discord keeps the token valid", wait)
        await asyncio.sleep(wait)
    try:
        with explained():
            await client.login(settings.token)
    except StorageError:
        raise Outage("The database failed as the bot started; the log line above says how.") from None
    assert client.application_id is not None
    print(f"Logged in as {client.user}. Add the bot to a server:\n{invite_link(client.application_id)}")


async def _connect(client: discord.Client) -> None:
    with explained():
        try:
            await client.connect()
        except AttributeError:
            # discord.py raises this when it tries to resume a first connection that never opened.
            if client.ws is None:
                raise discord.GatewayNotFound from None
            raise
