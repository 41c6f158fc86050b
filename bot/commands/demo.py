"""`cardnight demo`: the real bot in a simulated Discord, in the browser."""

import argparse
import asyncio
import os
import signal
import sys
import tempfile
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import discord

from bot.art import Art
from bot.features.coach.thinker import Thinker
from bot.gateway.client import CardNight
from bot.runtime.errors import UserError
from bot.runtime.settings import Settings, load_environ
from bot.ui.faces import emoji_name
from bot.ui.publishing.dispatcher import Pacing
from engines.advice import Assessment
from engines.view import View
from rendering import Deck
from rendering.cards.emoji import face_png
from rendering.hanafuda import CARDS

PLAYERS = ("Player One", "Player Two", "Player Three", "Player Four")
AVATARS = dict(zip(PLAYERS, ("1a", "10a", "8a"), strict=False))
"""Three of them have a hanafuda as their picture. Its notation serves as its hash."""
NO_WAITING = Pacing(table_gap=0, waiting_gap=0)
"""The page is redrawn only once the bot falls quiet, so here any pause would only be a delay."""
SETTLE_SECONDS = 0.5
"""Before a redraw, simcord waits for each of the bot's timers that is due this soon."""
REDRAW_SECONDS = 1.5
"""How often the page is redrawn while a review goes on."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, help="the port on this machine; by default, any free one")


def run(args: argparse.Namespace) -> None:
    if not find_spec("simcord"):
        raise UserError(
            "The demo needs simcord. Use `./run demo`, or install Card Night with its `demo` extra."
        )
    if args.port is not None and not 0 < args.port < 65536:
        raise UserError(f"--port must be from 1 to 65535, not {args.port}.")
    with tempfile.TemporaryDirectory(prefix="cardnight-demo-") as folder:
        asyncio.run(_serve(Path(folder), args.port))


def _environ(folder: Path) -> dict[str, str]:
    """Use a throwaway database. Of the operator's own set-up, take only any installed hanafuda."""
    data_dir = Settings.read({"CARDNIGHT_DATA_DIR": load_environ().get("CARDNIGHT_DATA_DIR", "")}).data_dir
    return {
        "CARDNIGHT_AI_DELAY_MS": "0",
        "CARDNIGHT_DATA_DIR": str(folder if Art(data_dir).deck == Deck.builtin() else data_dir),
        "DATABASE_URL": f"sqlite:///{folder / 'demo.db'}",
        "CARDNIGHT_ART_DOWNLOAD": "off",
    }


class Demo(NamedTuple):
    """The types are simcord's, which may not be installed."""

    env: Any
    channel: Any
    players: list[Any]
    preview: Any


class _ThinkerInTheBackground(Thinker):
    """Lets the page be redrawn during a review. simcord would otherwise wait for the review to end."""

    def __init__(self, env: Any) -> None:
        super().__init__()
        self._env = env
        self._progressed = asyncio.Event()

    async def assess(self, view: View, played: str) -> Assessment | None:
        verdict: Assessment | None = await self._env.external_wait(
            super().assess(view, played), reason="a review"
        )
        self._progressed.set()
        return verdict

    async def keep_drawn(self, preview: Any) -> None:
        from simcord import SetupError

        while await self._progressed.wait():
            await asyncio.sleep(REDRAW_SECONDS)
            self._progressed.clear()
            try:
                await preview.refresh()
            except (SetupError, TimeoutError):  # A click is being served.
                self._progressed.set()


@asynccontextmanager
async def _simulating(bot: CardNight) -> AsyncIterator[Any]:
    from simcord import SetupError

    from bot.commands.simulation import PATIENCE_SECONDS, Simulation

    env = Simulation(bot, settle_timeout=SETTLE_SECONDS)
    try:
        await env.start()
        with env.time_context():
            yield env
    except (OSError, SetupError) as error:  # A TimeoutError is an OSError.
        raise UserError(f"The demo could not start: {error}") from None
    finally:
        await bot.close()
        env.settle_timeout = PATIENCE_SECONDS  # It also limits the wait for threads to finish.
        await env.shutdown()
    env.raise_errors()


@asynccontextmanager
async def open_demo(folder: Path, port: int | None = None) -> AsyncIterator[Demo]:
    from simcord.backend.cdn import CDN_BASE

    settings = Settings.read(_environ(folder))
    bot, deck = CardNight(settings, NO_WAITING), Art(settings.data_dir).deck
    async with _simulating(bot) as env:
        bot.app.kept.insert(0, thinker := _ThinkerInTheBackground(env))  # It is found before the usual one.
        env.backend.bot_user.name = "Card Night"
        guild = env.create_guild("Demo")
        channel = guild.create_text_channel("card-night")
        manager = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
        players = [
            guild.add_member(
                env.create_user(name, avatar=AVATARS.get(name)), roles=[manager] if name == PLAYERS[0] else []
            )
            for name in PLAYERS
        ]
        await env.settle()
        cards = {emoji_name(deck, card): card for card in CARDS}
        faces = {  # simcord drops an emoji's image as it is uploaded.
            f"{CDN_BASE}/emojis/{emoji.id}.png": ("face.png", face_png(deck, cards[emoji.name]))
            for emoji in env.backend.application_emojis.values()
        }
        avatars = {
            f"{each.id}/{card}.png": face_png(deck, card)
            for each in players
            if (card := AVATARS.get(each.name))
        }
        faces |= {f"{CDN_BASE}/avatars/{name}": ("avatar.png", data) for name, data in avatars.items()}
        stored = env.backend.cdn.get  # simcord has no avatars to serve.
        env.backend.cdn.get = lambda url: (
            avatars.get(url.partition("/avatars/")[2].partition("?")[0]) or stored(url)
        )
        async with env.preview(
            channel, viewers=players, layout="channel", port=port, assets=faces
        ) as preview:
            drawing = asyncio.create_task(thinker.keep_drawn(preview))
            try:
                yield Demo(env, channel, players, preview)
            finally:
                drawing.cancel()


async def _serve(folder: Path, port: int | None) -> None:
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has no such handlers, and Ctrl-C works all the same.
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with open_demo(folder, port) as demo:
        _announce(demo.preview.url)
        closed = asyncio.ensure_future(demo.preview.wait_closed())
        closed.add_done_callback(lambda _: stop.set())
        await stop.wait()


def _announce(url: str) -> None:
    print(f"Card Night is open at {url}")
    print(
        "Type /solo or /play in the message box. Switch viewer to play another seat. Ctrl-C stops the demo."
    )
    has_desktop = sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if sys.stdout.isatty() and has_desktop:
        webbrowser.open(url)
