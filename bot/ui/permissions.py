"""The permissions that the bot needs, and their names as Discord's settings show them."""

import discord

from bot.tables.errors import Refusal
from engines.text import Text, all_of, msg, term

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    create_public_threads=True,
)
"""What the invite link asks for. Create Public Threads is for tables that get a thread of their own."""
_LACKING = msg("I need the {names} permission in this channel. Ask a server manager to allow it.")


def missing(permissions: discord.Permissions, in_thread: bool, in_voice: bool = False) -> list[Text]:
    """Name what a table needs here and lacks."""
    needs = {
        term("permission", "View Channel"): permissions.view_channel,
        term("permission", "Send Messages in Threads"): permissions.send_messages_in_threads or not in_thread,
        term("permission", "Send Messages"): permissions.send_messages or in_thread,
        term("permission", "Attach Files"): permissions.attach_files,
        term("permission", "Connect"): permissions.connect or not in_voice,
    }
    return [name for name, held in needs.items() if not (held or permissions.administrator)]


def absence(interaction: discord.Interaction) -> Text:
    """Give the invite link if the bot is not in this server. Discord can install its commands without it."""
    if interaction.guild_id is None or interaction.client.get_guild(interaction.guild_id):
        return ""
    server = discord.Object(interaction.guild_id)
    return msg(
        "This server has my commands, but I'm not in it. A server manager can [add me]({link}). Until "
        "then, `/help` has games you can play privately.",
        link=discord.utils.oauth_url(interaction.application_id, permissions=NEEDED, guild=server),
    )


def complaint(interaction: discord.Interaction) -> Text:
    """Say why the bot cannot keep a table in this channel, or nothing if it can."""
    if absent := absence(interaction):
        return absent
    thread = interaction.channel if isinstance(interaction.channel, discord.Thread) else None
    in_voice = isinstance(interaction.channel, discord.VoiceChannel | discord.StageChannel)
    if lacking := missing(interaction.app_permissions, thread is not None, in_voice):
        return _LACKING.given(names=all_of(lacking))
    if thread and thread.locked and not interaction.app_permissions.manage_threads:
        return msg("This thread is locked, so I can't post in it.")
    return ""


async def require(interaction: discord.Interaction) -> None:
    """Refuse unless the bot can keep a table here. No permission shows whether it is in a private thread."""
    if text := complaint(interaction):
        raise Refusal(text)
    thread = interaction.channel
    if (
        isinstance(thread, discord.Thread)
        and thread.is_private()
        and not interaction.app_permissions.manage_threads
    ):
        try:
            await thread.fetch_member(bot_id := interaction.client.user.id if interaction.client.user else 0)
        except (discord.NotFound, discord.Forbidden):
            text = msg("I'm not in this private thread. Mention {bot} here to add me, then try again.")
            raise Refusal(text.given(bot=f"<@{bot_id}>")) from None


def complaint_about_threads(interaction: discord.Interaction) -> Text:
    """Say why the bot cannot open threads for tables here, or nothing if it can."""
    if absent := absence(interaction):
        return absent
    if not isinstance(interaction.channel, discord.TextChannel) or interaction.channel.is_news():
        return msg("These tables need threads, so use a regular text channel.")
    allowed = interaction.app_permissions
    lacking = dict.fromkeys([*missing(allowed, in_thread=False), *missing(allowed, in_thread=True)])
    if not (allowed.create_public_threads or allowed.administrator):
        lacking[term("permission", "Create Public Threads")] = None
    return _LACKING.given(names=all_of(lacking)) if lacking else ""
