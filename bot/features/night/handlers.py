"""`/night`, and the buttons of a night's message."""

import asyncio
from collections.abc import Callable

from discord import app_commands

from bot.blocks.ids import Ids, number
from bot.blocks.markdown import marked
from bot.blocks.screen import Screen
from bot.features.night.display import NightDisplays
from bot.features.night.rules import steps, times
from bot.features.night.rules.night import ID_PREFIX, Night, Phase
from bot.features.night.screens import manage_screen, own_screen, removal_question
from bot.features.night.service import Nights
from bot.features.night.store import NightStore
from bot.games.registry import PARTS
from bot.tables.errors import Refusal
from bot.tables.table import Person
from bot.ui import permissions
from bot.ui.app import App
from bot.ui.handlers import members
from bot.ui.handlers.house_rules import preset_named, suggest_presets
from bot.ui.request import Request
from bot.ui.routes import Routes
from bot.ui.screens.question import question_screen
from engines.registry import GAMES
from engines.text import Text, msg, plural

routes = Routes(ID_PREFIX, server_only=["night"])


@routes.command(
    "night",
    msg("Run an evening of short games for a group"),
    game=msg("Which game to play; by default, all in turn"),
    preset=msg("The rules; by default, the standard ones"),
    minutes=msg("How long it lasts; by default, 90"),
    start=msg("When it starts, such as 20:30 or fri 8pm; by default, when you say"),
)
@app_commands.autocomplete(preset=suggest_presets)
async def night_command(
    request: Request,
    game: str = "",
    preset: str = "",
    minutes: app_commands.Range[int, steps.SHORTEST_MINUTES, steps.LONGEST_MINUTES] = 90,
    start: str = "",
) -> None:
    if preset.strip() and not game:
        raise Refusal(msg("A preset belongs to one game, so choose the game too."))
    chosen = (await preset_named(request, game, preset))[1] if preset.strip() else {}
    rules = {
        name: GAMES[name].rulebook.resolve({**chosen, **PARTS[name].short_rules}, 0)
        for name in ([game] if game else GAMES)
    }
    zone = (await request.app.preferences.servers.get(request.scope_id)).time_zone
    starts_at = await asyncio.to_thread(times.start_time, start, zone, request.now) if start.strip() else None
    here = request.scope_id, request.channel_id
    await _open(request, steps.new_night(*here, request.person, rules, minutes, starts_at, request.now))


async def _open(request: Request, wanted: Night) -> None:
    if complaint := permissions.complaint_about_threads(request.interaction):
        raise Refusal(complaint)
    night = await request.app.find(Nights).open(wanted)
    shown = await (await request.app.find(NightDisplays).follow(night)).public.answer(request.reply)
    if night.id != wanted.id:
        await request.show(Screen([msg("This channel already has a night, shown here.")]), new=True)
    elif not shown:
        await _show_own(request, night)


async def _clicked(request: Request) -> Night:
    night = await request.app.find(Nights).get(request.click.table)
    if night.scope_id != request.scope_id:
        raise Refusal(msg("That game belongs to another server."))
    return night


async def _change(request: Request, step: Callable[[Night, Person, float], Night]) -> Night:
    return await request.app.find(Nights).change(
        (await _clicked(request)).id, lambda n, now: step(n, request.person, now)
    )


async def _as_organiser(request: Request) -> Night:
    """Only Discord knows whether the organiser has left the server."""
    night = await _clicked(request)
    asks = night.organiser_id not in (None, request.person.id) and not request.person.moderator
    if asks and await members.has_left(request, night.organiser_id or 0):
        night = await request.app.find(Nights).change(night.id, steps.drop_organiser)
    steps.require_organiser(night, request.person)
    return night


async def _show_own(request: Request, night: Night) -> None:
    """The button may be on a hand, which must stay."""
    screen = own_screen(night, request.person.id, request.now, request.click.action == "standings")
    seats_here = night.phase is Phase.PLAYING and night.channel_id == request.channel_id
    trouble = marked("⚠️", permissions.complaint_about_threads(request.interaction) if seats_here else "")
    await request.show(Screen([trouble, *screen.blocks]), new=request.click.argument == "new")


@routes.action("join")
async def join(request: Request) -> None:
    await _show_own(request, await _change(request, steps.join))


@routes.action("leave")
async def leave(request: Request) -> None:
    await _show_own(request, await _change(request, steps.leave))


async def leave_here(app: App, scope_id: int, channel_id: int, person: Person) -> Screen | None:
    night = await app.find(Nights).in_channel(scope_id, channel_id)
    if night is None or night.entrant(person.id) is None:
        return None
    night = await app.find(Nights).change(night.id, lambda n, now: steps.leave(n, person, now))
    return own_screen(night, person.id, app.tables.clock())


async def stats_line(store: NightStore, scope_id: int, user_id: int, game: str) -> Text:
    won = 0 if game else await store.nights_won(scope_id, user_id)
    return plural("🏆 {n} game night won", "🏆 {n} game nights won", won) if won else ""


@routes.action("mine", "standings")
async def mine(request: Request) -> None:
    await _show_own(request, await _clicked(request))


@routes.action("start")
async def start(request: Request) -> None:
    await _as_organiser(request)
    if complaint := permissions.complaint_about_threads(request.interaction):
        raise Refusal(complaint)
    await _show_own(request, await _change(request, steps.start))


@routes.action("manage")
async def manage(request: Request) -> None:
    await request.show(manage_screen(await _as_organiser(request)))


@routes.action("extend")
async def extend(request: Request) -> None:
    night = await _change(
        request, lambda n, person, now: steps.extend(n, person, number(request.click.argument), now)
    )
    await request.show(manage_screen(night))


@routes.action("remove")
async def ask_to_remove(request: Request) -> None:
    await request.show(removal_question(await _as_organiser(request), number(request.picked)))


@routes.action("remove-now", "let-back")
async def remove(request: Request) -> None:
    user_id, removed = number(request.picked or request.click.argument), request.click.action == "remove-now"
    night = await _change(request, lambda n, person, _: steps.set_removed(n, person, user_id, removed))
    await request.show(manage_screen(night))


@routes.action("end")
async def ask_to_end(request: Request) -> None:
    night = await _as_organiser(request)
    question = msg("End the night? No more games start. Those under way finish, and count.")
    await request.show(question_screen(question, msg("End the night"), Ids(night.id)("end-now")))


@routes.action("end-now")
async def end(request: Request) -> None:
    await _show_own(request, await _change(request, steps.end))


@routes.action("again")
async def again(request: Request) -> None:
    """A second press, by anyone, signs them up."""
    old, app = await _clicked(request), request.app
    zone = (await app.preferences.servers.get(request.scope_id)).time_zone
    wanted = steps.next_week(old, request.person, zone, request.now)
    there = await app.find(Nights).in_channel(request.scope_id, request.channel_id)
    if there and there.starts_at == wanted.starts_at:
        await _show_own(
            request,
            await app.find(Nights).change(there.id, lambda n, now: steps.join(n, request.person, now)),
        )
    else:
        await _open(request, wanted)
