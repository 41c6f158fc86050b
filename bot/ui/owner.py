"""Whoever owns the bot's application: one person, or a team."""

import logging

import discord

from bot.ui.faults import FAILURES, Fault, classify, describe

log = logging.getLogger(__name__)


def owner_ids(client: discord.Client) -> list[int]:
    """List the owner first."""
    if (application := client.application) is None:
        return []
    if (team := application.team) is None:
        return [application.owner.id]
    return [team.owner_id or 0, *(member.id for member in team.members)]


async def tell_owner(client: discord.Client, text: str, *buttons: discord.ui.Button[discord.ui.View]) -> bool:
    """Send a DM. Return False if it is worth another try."""
    if not (ids := owner_ids(client)):
        return False
    view = discord.ui.View(timeout=None)
    for button in buttons:
        view.add_item(button)
    view.stop()
    try:
        channel = await client.create_dm(discord.Object(ids[0]))
        await channel.send(f"Card Night: {text}"[:2000], view=view)
    except FAILURES as error:
        log.warning("The application's owner got no DM (%s)", describe(error))
        return classify(error) is not Fault.TRANSIENT
    return True
