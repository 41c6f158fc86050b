"""`cardnight selftest`: post, edit and delete a table in the real Discord, to check the set-up."""

import argparse
import asyncio
import secrets
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager

import discord

from bot.blocks.ids import Ids
from bot.blocks.screen import Button, Face, Row, Screen
from bot.commands.connecting import discord_id, logged_in
from bot.commands.english import counted
from bot.runtime.errors import UserError
from bot.runtime.settings import load_settings
from bot.ui.faults import describe
from bot.ui.layout import Payload, build
from bot.ui.readers import Reader
from bot.ui.screens.position import picture
from engines import Match
from rendering import Deck, Look, Scene
from rendering.cards.emoji import face_png

_CARD = "1a"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("channel", type=discord_id, metavar="CHANNEL_ID", help="a text channel's id or link")


def run(args: argparse.Namespace) -> None:
    if failed := asyncio.run(_try_all(args.channel)):
        raise UserError(f"{counted(failed, 'step')} failed.")


class _Steps:
    def __init__(self) -> None:
        self.failed = 0

    @contextmanager
    def __call__(self, name: str) -> Iterator[None]:
        try:
            yield
        except discord.HTTPException as error:
            self.failed += 1
            print(f"FAIL  {name}: {describe(error)}")
        else:
            print(f"ok    {name}")


async def _table(emoji: str = "") -> Payload:
    scene = Scene(Match("koikoi").view(None), ["Self", "Test"])
    button = Button("Crane", Ids()("cancel"), disabled=True, face=Face(_CARD, "Crane"))
    screen = Screen(["Card Night's self-test. This message removes itself.", picture(scene), Row([button])])
    return await build(screen, Reader(Look(), faces={_CARD: emoji} if emoji else {}))


async def _try_all(channel_id: int) -> int:
    step = _Steps()
    async with logged_in(load_settings()) as client, AsyncExitStack() as cleaning:

        async def remove(what: str, thing: discord.Message | discord.Emoji) -> None:
            with step(f"Delete the {what}"):
                await thing.delete()

        channel = await _text_channel(client, channel_id)
        message = None
        with step("Post a table"):
            view, files = await _table()
            message = await channel.send(view=view, files=files, silent=True)
            cleaning.push_async_callback(remove, "table", message)
        if message:
            with step("Edit its picture"):
                view, files = await _table()
                await message.edit(view=view, attachments=files)
            with step("Put an emoji on a button"):
                name, image = f"selftest_{secrets.token_hex(3)}", face_png(Deck.builtin(), _CARD)
                emoji = await client.create_application_emoji(name=name, image=image)
                cleaning.push_async_callback(remove, "emoji", emoji)
                view, files = await _table(str(emoji))
                await message.edit(view=view, attachments=files)
        await _try_a_thread(channel, step)
    return step.failed


async def _text_channel(client: discord.Client, channel_id: int) -> discord.TextChannel:
    try:
        channel = await client.fetch_channel(channel_id)
    except (discord.NotFound, discord.Forbidden):
        raise UserError(f"The bot sees no channel {channel_id}. Check the id, and View Channel.") from None
    if not isinstance(channel, discord.TextChannel):
        raise UserError(f"Channel {channel_id} is not a text channel, so it cannot hold a thread.")
    return channel


async def _try_a_thread(channel: discord.TextChannel, step: _Steps) -> None:
    thread = None
    with step("Open a thread"):
        thread = await channel.create_thread(
            name="Card Night self-test", type=discord.ChannelType.public_thread
        )
    if thread:
        with step("Post a table in it"):
            view, files = await _table()
            await (await thread.send(view=view, files=files, silent=True)).delete()
        with step("Archive the thread"):  # Deleting one needs Manage Threads, which the bot does not ask for.
            await thread.edit(archived=True)
