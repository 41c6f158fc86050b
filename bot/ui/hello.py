"""Say hello to a server, once."""

import logging

import discord

from bot.language.translator import language_for
from bot.tables.errors import StorageError
from bot.ui import permissions
from bot.ui.app import App
from bot.ui.faults import FAILURES, describe
from bot.ui.screens.welcome import hello_screen
from bot.ui.sending import deliver

log = logging.getLogger(__name__)


async def say_hello(app: App, guild: discord.Guild) -> None:
    """Use the channel that the server chose for welcomes, or else the first in which everyone may write."""
    talkative = [
        each
        for each in guild.text_channels
        if each.permissions_for(guild.default_role).send_messages and not each.is_news()
    ]
    allowed = (
        each
        for each in (guild.system_channel, *talkative)
        if each and not permissions.missing(each.permissions_for(guild.me), False)
    )
    try:
        server = await app.preferences.servers.follow_discord(guild.id, language_for(guild.preferred_locale))
        if server.greeted or (channel := next(allowed, None)) is None:
            return
        await app.preferences.servers.change(guild.id, greeted=True)
        await deliver(
            hello_screen(app.features),
            await app.readers.reader(guild.id),
            lambda payload: channel.send(view=payload.view, files=payload.files, silent=True),
        )
    except (*FAILURES, StorageError) as error:
        log.warning("Server %s got no hello (%s)", guild.id, describe(error))
