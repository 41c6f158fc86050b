"""What to tell the operator about joining Discord, and about failing to."""

import argparse
import asyncio
import logging
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import aiohttp
import discord

from bot.runtime.envfile import misnamed
from bot.runtime.errors import Outage, UserError
from bot.runtime.settings import Settings
from bot.ui.permissions import NEEDED

PATIENCE_SECONDS = 90
PORTAL = "https://discord.com/developers/applications"
SET_UP = f"""\
Card Night needs a Discord bot token, and DISCORD_TOKEN is not set.

  1. Open {PORTAL} and press New Application.
  2. On its Bot page, press Reset Token and copy the token. Leave the privileged intents off.
  3. Put DISCORD_TOKEN=the-token in a file named .env in this folder, or in the environment.

To try the games without Discord, use the `demo` command."""
REJECTED = (
    f"Discord rejected the token. Open {PORTAL}, choose the application, press Reset Token on its Bot "
    "page, and put the new token in DISCORD_TOKEN (in .env, or in the environment, which wins)."
)
_INTENTS = (
    "Discord refused the bot's intents (close code 4014). Card Night asks for no privileged one, so look "
    f"for a notice on the application's Bot page at {PORTAL}."
)
_CLOSE_CODES = {
    4004: REJECTED,
    4010: "Discord refused the shard (close code 4010). Check CARDNIGHT_SHARD.",
    4011: "The bot is in too many servers for its shards (close code 4011). See CARDNIGHT_SHARD.",
    4014: _INTENTS,
}


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED)


def discord_id(text: str) -> int:
    """Read an id, or the last one in a link or a mention."""
    if not (found := re.findall(r"\b[0-9]{15,19}\b", text)):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not an id. With Developer Mode on, Discord's menus copy one."
        )
    return int(found[-1])


@asynccontextmanager
async def logged_in(settings: Settings) -> AsyncIterator[discord.Client]:
    """Yield a client that makes only HTTP requests, so it does not disturb a running bot."""
    if not settings.token:
        raise UserError(misnamed() or SET_UP)
    logging.getLogger("discord").setLevel(logging.ERROR)
    client = discord.Client(intents=discord.Intents.none(), proxy=settings.proxy)
    with explained():
        async with client, asyncio.timeout(PATIENCE_SECONDS):
            await client.login(settings.token)
            yield client


@contextmanager
def explained() -> Iterator[None]:
    """Turn a failure to reach or join Discord into a UserError."""
    try:
        yield
    except discord.LoginFailure:
        raise UserError(REJECTED) from None
    except discord.PrivilegedIntentsRequired:
        raise UserError(_INTENTS) from None
    except discord.ConnectionClosed as error:
        if error.code in _CLOSE_CODES:
            raise UserError(_CLOSE_CODES[error.code]) from None
        raise Outage(f"Discord closed the connection with code {error.code}. Try again.") from None
    except discord.HTTPException as error:
        raise Outage(
            f"Discord answered with HTTP status {error.status} (error {error.code}). Try again in a while."
        ) from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound) as error:
        # The error's own text may hold a URL, and a URL may hold a token.
        cause = getattr(error, "strerror", None) or type(error).__name__
        raise Outage(
            f"Cannot reach Discord ({cause}). Check this machine's network, DNS and HTTPS_PROXY."
        ) from None
