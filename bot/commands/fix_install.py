"""`cardnight fix-install`: make Discord's Add App button add the bot, and not only its commands."""

import argparse
import asyncio

import discord

from bot.commands.connecting import logged_in
from bot.runtime.settings import load_settings
from bot.ui.permissions import NEEDED

SCOPES = ("applications.commands", "bot")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It has none."""


def run(args: argparse.Namespace) -> None:
    asyncio.run(_fix())


def needs_fixing(application: discord.AppInfo) -> bool:
    asked = _asked_for(application)
    return asked is not None and not (
        "bot" in asked.scopes and (asked.permissions >= NEEDED or asked.permissions.administrator)
    )


def describe_install(application: discord.AppInfo) -> str:
    """Say what the portal's Installation page is set to."""
    if application.custom_install_url:
        return f"The Add App button opens {application.custom_install_url}."
    if (asked := _asked_for(application)) is None:
        return "There is no Add App button."
    if "bot" not in asked.scopes:
        return "The Add App button installs the commands and no bot."
    if needs_fixing(application):
        return "The Add App button adds the bot without all the permissions that it needs."
    return "The Add App button adds the bot with the permissions that it needs."


def _asked_for(application: discord.AppInfo) -> discord.AppInstallParams | None:
    """Give what the button asks of a server, if it opens Discord's own link."""
    if application.custom_install_url:
        return None
    config = application.guild_integration_config
    return (config.oauth2_install_params if config else None) or application.install_params


async def _fix() -> None:
    async with logged_in(load_settings()) as client:
        application = client.application
        assert application is not None
        if not (needs_fixing(application) and (asked := _asked_for(application))):
            print(f"{describe_install(application)} Nothing was changed.")
            return
        # The edit replaces both kinds of install, so the one for a user is sent back as it is.
        for_user = application.user_integration_config
        kept = for_user.oauth2_install_params if for_user else None
        application = await application.edit(
            guild_install_scopes=sorted({*asked.scopes, *SCOPES}),
            guild_install_permissions=asked.permissions | NEEDED,
            user_install_scopes=kept.scopes if kept else discord.utils.MISSING,
        )
    print(f"Changed the portal's install settings. {describe_install(application)}")
