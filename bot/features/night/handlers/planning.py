"""`/night`, and all that sets a night's time."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import discord
from discord import app_commands

from bot.blocks.ids import Ids, NotUnderstood, number
from bot.blocks.screen import Screen
from bot.features.night.display import NightDisplays
from bot.features.night.handlers.evening import as_organiser, change, clicked, organiser_has_left, show_own
from bot.features.night.rules import plans, steps, times
from bot.features.night.rules.night import ID_PREFIX, Night
from bot.features.night.screens.planning import move_question, start_menus
from bot.features.night.screens.private import manage_screen
from bot.features.night.service import Nights
from bot.games.registry import PARTS
from bot.tables.errors import Refusal, StorageError
from bot.ui import permissions
from bot.ui.handlers.house_rules import preset_named, suggest_presets
from bot.ui.request import Request, language_of_user, scope_of
from bot.ui.router import app_of
from bot.ui.routes import Routes
from engines.registry import GAMES
from engines.text import Text, msg

routes = Routes(ID_PREFIX, server_only=["night"])
_NEW = f"{ID_PREFIX}new"
"""In a menu's id, it stands for a night that has no time yet."""


class _Asked(NamedTuple):
    """The options of `/night`, which a menu's id carries."""

    minutes: int
    game: str
    preset: str

    def __str__(self) -> str:
        return f"{self.minutes} {self.game} {self.preset}"

    @classmethod
    def parse(cls, argument: str) -> "_Asked":
        minutes, game, preset = [*argument.split(" ", 2), "", ""][:3]
        if game not in ("", *GAMES) or not steps.SHORTEST_MINUTES <= number(minutes) <= steps.LONGEST_MINUTES:
            raise NotUnderstood
        return cls(int(minutes), game, preset)


async def _suggest_starts(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    app = app_of(interaction)
    try:
        zone = (await app.preferences.servers.get(scope_of(interaction))).time_zone
        await app.preferences.players.get(interaction.user.id)
    except StorageError:
        return []
    now, language = app.tables.clock(), language_of_user(app, interaction)
    return [
        app_commands.Choice(name=times.start_label(at, zone, now, language), value=f"<t:{at}>")
        for at in times.possible_starts(typed, zone, now)
    ]


@routes.command(
    "night",
    msg("Run an evening of short games for a group"),
    game=msg("Which game to play (default: each in turn)"),
    preset=msg("Which rules to use (default: standard)"),
    minutes=msg("How many minutes it lasts (default: 90)"),
    start=msg("When it starts, like 20:30 or fri 8pm (default: when you press Start)"),
)
@app_commands.autocomplete(preset=suggest_presets, start=_suggest_starts)
async def night_command(
    request: Request,
    game: str = "",
    preset: str = "",
    minutes: app_commands.Range[int, steps.SHORTEST_MINUTES, steps.LONGEST_MINUTES] = 90,
    start: str = "",
) -> None:
    if preset.strip() and not game:
        raise Refusal(msg("Each game has its own presets, so pick the game too."))
    _require_threads(request)
    saved_as, chosen = await preset_named(request, game, preset) if preset.strip() else ("", {})
    zone = await _zone(request)
    try:
        starts_at = times.start_time(start, zone, request.now) if start.strip() else None
    except Refusal as refusal:
        asked = _Asked(minutes, game, saved_as or chosen.get("preset", ""))
        await _show_menus(request, refusal.text, _NEW, str(asked))
        return
    rules = {
        name: GAMES[name].rulebook.resolve({**chosen, **PARTS[name].short_rules}, 0)
        for name in steps.within_reach([game] if game else list(GAMES), minutes)
    }
    here = request.scope_id, request.channel_id
    wanted = steps.new_night(*here, request.person.id, rules, minutes, starts_at, request.now)
    there = await request.app.find(Nights).in_channel(*here)
    if there and starts_at and starts_at != there.starts_at:
        with suppress(Refusal):
            plans.require_movable(there, request.person)
            await request.show(move_question(there, starts_at))
            return
    await _open(request, replace(wanted, saved_as=saved_as))


def _require_threads(request: Request) -> None:
    if complaint := permissions.complaint_about_threads(request.interaction):
        raise Refusal(complaint)


async def _zone(request: Request) -> str:
    return (await request.app.preferences.servers.get(request.scope_id)).time_zone


async def _open(request: Request, wanted: Night) -> None:
    night = await request.app.find(Nights).open(steps.join(wanted, request.person, request.now))
    shown = await (await request.app.find(NightDisplays).follow(night)).public.answer(request.reply)
    if night.id != wanted.id:
        await request.show(Screen([msg("This channel already has a game night. Here it is.")]), new=True)
    elif not shown:
        await show_own(request, night)


async def _show_menus(request: Request, text: Text, night_id: str, argument: str = "", day: int = 0) -> None:
    zone = await _zone(request)
    await request.show(start_menus(text, Ids(night_id), argument, day, zone, request.language, request.now))


@routes.action("reschedule", "day")
async def choose_day(request: Request) -> None:
    click, text = request.click, msg("When does it start?")
    if click.table != _NEW:
        plans.require_movable(await as_organiser(request), request.person)
        text = msg(
            "When should it start? I'll tell everyone who signed up. For another time, use `/night start:`."
        )
    await _show_menus(request, text, click.table, click.argument, number(request.picked))


@routes.action("time")
async def choose_time(request: Request) -> None:
    """The time is checked like a typed one, since the menu may be old."""
    start = f"<t:{number(request.picked or request.click.argument)}>"
    if request.click.table == _NEW:
        asked = _Asked.parse(request.click.argument)
        await night_command(request, asked.game, asked.preset, asked.minutes, start)
        return
    starts_at = times.start_time(start, await _zone(request), request.now)
    night = await change(request, lambda n, person, now: plans.move(n, person, starts_at, now))
    await request.show(manage_screen(night))


@routes.action("weekly")
async def set_weekly(request: Request) -> None:
    weekly = request.click.argument == "on"
    await request.show(
        manage_screen(await change(request, lambda n, who, _: plans.set_weekly(n, who, weekly)))
    )


@routes.action("again")
async def again(request: Request) -> None:
    """Once next week's night is there, a press by anyone signs them up."""
    old, nights, person = await clicked(request), request.app.find(Nights), request.person
    wanted = plans.next_week(old, await _zone(request), request.now)
    there = await nights.in_channel(request.scope_id, request.channel_id)
    if there and there.starts_at == wanted.starts_at:
        await show_own(request, await nights.change(there.id, lambda n, now: steps.join(n, person, now)))
        return
    vacant = old.organiser_id is None or await organiser_has_left(request, old)
    if not (
        there or person.moderator or person.id == old.organiser_id or (vacant and old.entrant(person.id))
    ):
        raise Refusal(steps.ONLY_THE_ORGANISER)
    _require_threads(request)
    await _open(request, replace(wanted, organiser_id=person.id) if vacant else wanted)
