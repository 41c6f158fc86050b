"""Ask Discord about the bot's application and servers."""

from collections.abc import AsyncIterator, Mapping
from typing import Any

import discord

from bot.commands.connecting import PORTAL, invite_link, logged_in
from bot.commands.english import counted
from bot.commands.fix_install import describe_install, needs_fixing
from bot.runtime.errors import UserError
from bot.runtime.settings import Settings
from bot.ui.permissions import missing
from engines.text import all_of

_PAGE = 200


async def check_servers(settings: Settings) -> str:
    """Say who the bot is and where, or raise a UserError that lists what to fix."""
    async with logged_in(settings) as client:
        servers = [server async for server in _servers(client)]
    assert client.application is not None
    link = invite_link(client.application.id)
    problems = [f"In {server['name']!r} it lacks {lacks}." for server in servers if (lacks := _lacks(server))]
    if problems:
        problems.append(f"Grant these to its role or in each game channel, or invite it again: {link}")
    if client.application.interactions_endpoint_url:
        problems.append(
            f"Clicks go to a web address instead of the bot. Clear the Interactions Endpoint URL at {PORTAL}."
        )
    if client.application.bot_require_code_grant:
        problems.append(
            f"The invite link cannot work. Turn off Requires OAuth2 Code Grant on the Bot page at {PORTAL}."
        )
    public = "on, so anyone" if client.application.bot_public else "off, so only you"
    found = [
        f"The token is that of {client.user}, which is in {counted(len(servers), 'server')}.",
        f"Public Bot is {public} can add it.",
        describe_install(client.application),
    ]
    if needs_fixing(client.application):
        problems.insert(0, "`cardnight fix-install` puts that right.")
    if problems:
        raise UserError("\n".join([*found, *problems]))
    return "\n".join([*found, f"Invite link: {link}"])


async def _servers(client: discord.Client) -> AsyncIterator[Mapping[str, Any]]:
    """List the raw servers, since `fetch_guilds` drops the permissions that come with them."""
    after = None
    while True:
        page = await client.http.get_guilds(_PAGE, after=after, with_counts=False)
        for server in page:
            yield server
        if len(page) < _PAGE:
            return
        after = page[-1]["id"]


def _lacks(server: Mapping[str, Any]) -> str:
    permissions = discord.Permissions(int(server["permissions"]))
    return str(all_of(dict.fromkeys(missing(permissions, False) + missing(permissions, True))))
