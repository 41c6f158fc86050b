"""One command or click: who made it, where, and how to answer."""

from collections.abc import Callable
from typing import Any, cast

import discord

from bot.blocks.ids import Click
from bot.blocks.screen import Screen
from bot.language.translator import language_for
from bot.storage.preferences import AUTO, language_of
from bot.tables import dealing, names
from bot.tables.errors import Refusal
from bot.tables.leaving import run_out
from bot.tables.table import Person, Table, personal_scope
from bot.tables.turns import recognise
from bot.ui import permissions
from bot.ui.app import App
from bot.ui.readers import Reader
from bot.ui.reply import Reply, Sent
from engines.text import Text, msg

NO_CLICK = Click("-", 0, "", "")


def scope_of(interaction: discord.Interaction) -> int:
    return interaction.guild_id or personal_scope(interaction.user.id)


def elsewhere(table: Table) -> Refusal:
    link = f"<#{table.channel_id}>"
    return Refusal(msg("That game is in another channel: {channel}.", channel=link))


def language_of_user(app: App, interaction: discord.Interaction) -> str:
    """Go by their setting where it is in memory, without waiting for the database."""
    chosen = app.preferences.players.cached(interaction.user.id).language
    return language_for(interaction.locale) if chosen == AUTO else chosen


class Request:
    """Who may act comes from the interaction's user and channel, never from a custom id."""

    def __init__(self, app: App, interaction: discord.Interaction, reply: Reply, click: Click) -> None:
        self.app = app
        self.interaction = interaction
        self.reply = reply
        self.click = click
        self.scope_id = scope_of(interaction)
        self.channel_id = interaction.channel_id or 0
        name = names.clean(interaction.user.display_name) or interaction.user.name
        self.person = Person(interaction.user.id, name, interaction.permissions.manage_messages)
        self.language = language_of_user(app, interaction)

    async def load_settings(self) -> None:
        """Learn this person's own settings, and note their Discord's language and the server's."""
        preferences, interaction = self.app.preferences, self.interaction
        settings = await preferences.players.follow_discord(self.person.id, language_for(interaction.locale))
        self.person = self.person._replace(auto_forced=settings.auto_forced)
        self.language = language_of(settings)
        if settings.avatar:
            self.app.avatars.note(self.scope_id, interaction.user)
        else:
            self.app.avatars.forget(self.person.id)
        await preferences.servers.follow_discord(
            self.scope_id, language_for(interaction.guild_locale or interaction.locale)
        )

    @property
    def plain_reader(self) -> Reader:
        return self.app.readers.in_language(self.language)

    @property
    def now(self) -> float:
        return self.app.tables.clock()

    @property
    def picked(self) -> str:
        """What was picked in a menu."""
        return "".join(cast(dict[str, Any], self.interaction.data).get("values", ())[:1])

    @property
    def in_dm(self) -> bool:
        return self.interaction.guild_id is None

    @property
    def is_manager(self) -> bool:
        return self.in_dm or self.interaction.permissions.manage_guild

    def require_manager(self) -> None:
        if not self.is_manager:
            raise Refusal(msg("You need the Manage Server permission for that."))

    async def require_permissions(self) -> None:
        await permissions.require(self.interaction)

    @property
    def one_table_id(self) -> str:
        """Name the table that a button deals, so that a second press finds it."""
        message = self.interaction.message
        return dealing.id_from(f"{message.id}:{self.person.id}:{self.click}") if message else dealing.new_id()

    async def reader(self) -> Reader:
        return await self.app.readers.reader(self.scope_id, self.person.id)

    async def table(self) -> Table:
        """Find the table that was clicked, or this channel's for a command."""
        if self.click is NO_CLICK:
            return await self.table_here()
        table = await self.app.tables.get(self.click.table)
        if table.channel_id is None and table.seat_of(self.person.id) is None:
            raise Refusal(msg("That game is private."))
        if table.channel_id is None and self.app.shard.serves(table.scope_id):
            return table
        if table.scope_id != self.scope_id:
            raise Refusal(msg("That game is from another server."))
        if table.channel_id != self.channel_id:
            raise elsewhere(table)
        return table

    async def table_here(self) -> Table:
        """Find this channel's table, or else the asker's only private game."""
        if table := await self.app.tables.in_channel(self.channel_id):
            return table
        unfinished = await self.app.store.unfinished_for(self.person.id)
        match [row.id for row in unfinished if (row.scope_id, row.channel_id) == (self.scope_id, None)]:
            case []:
                raise Refusal(msg("There's no game in this channel. Use `/play` or `/solo` to start one."))
            case [table_id]:
                return await self.app.tables.get(table_id)
        raise Refusal(msg("You have several private games. Open one from `/games` and press Details."))

    async def change(self, step: Callable[[Table, Person, float], Table]) -> Table:
        """Apply a step to this request's table, as this person."""
        person, tables, table = self.person, self.app.tables, await self.table()
        if table.secret_until:
            await tables.change(table.id, run_out)
        return await tables.change(table.id, lambda t, now: step(recognise(t, person), person, now))

    async def show(self, screen: Screen, new: bool = False) -> Sent:
        """Answer privately: in place of the clicked message if that is private, and else in a new one."""
        reader = await self.reader()
        if self.reply.clicked_private and not new:
            return await self.reply.update(screen, reader)
        return await self.show_below(screen, reader)

    async def show_below(self, screen: Screen, reader: Reader) -> Sent:
        """Send a new private message, which pushes this person's hand up as chat does."""
        sent = await self.reply.private(screen, reader)
        self.app.publisher.chat.posted(self.channel_id, sent.message_id, self.person.id)
        return sent

    async def say(self, text: Text) -> None:
        await self.show(Screen([text]))
