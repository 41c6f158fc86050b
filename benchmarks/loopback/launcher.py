"""Run the real `cardnight` against a fake: `python -m benchmarks.loopback.launcher URL`."""

import os
import sys

import discord
from yarl import URL

from bot.commands.cli import main
from bot.features.night.rules import seating
from bot.tables import table


def launch(url: str) -> int:
    discord.http.Route.BASE = f"{url}/api/v10"
    discord.Asset.BASE = url
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(url).with_scheme("ws") / "gateway"
    if os.environ.get("LOOPBACK_SEAT_AT_ONCE"):
        seating.POOL_SECONDS = seating.REST_SECONDS = 0
    table.WINDOW_SECONDS = float(os.environ.get("LOOPBACK_WINDOW_SECONDS", table.WINDOW_SECONDS))
    return main([])


if __name__ == "__main__":
    sys.exit(launch(sys.argv[1]))
