"""The buttons of a night's message."""

from collections.abc import Callable

from bot.blocks.ids import number
from bot.blocks.markdown import marked
from bot.blocks.screen import Screen
from bot.features.night.rules import steps
from bot.features.night.rules.night import ACTIVE, ID_PREFIX, Night, Phase
from bot.features.night.screens.private import end_question, manage_screen, own_screen, removal_question
from bot.features.night.service import Nights
from bot.features.night.store import NightStore
from bot.tables.errors import Refusal
from bot.tables.table import Person
from bot.ui import permissions
from bot.ui.app import App
from bot.ui.handlers import members
from bot.ui.request import Request
from bot.ui.routes import Routes
from engines.text import Text, msg, plural

routes = Routes(ID_PREFIX)


async def clicked(request: Request) -> Night:
    night = await request.app.find(Nights).get(request.click.table)
    if night.scope_id != request.scope_id:
        raise Refusal(msg("That game is from another server."))
    return night


async def change(request: Request, step: Callable[[Night, Person, float], Night]) -> Night:
    return await request.app.find(Nights).change(
        (await clicked(request)).id, lambda n, now: step(n, request.person, now)
    )


async def organiser_has_left(request: Request, night: Night) -> bool:
    """Only Discord knows, so it is asked only where the answer matters."""
    asks = night.organiser_id not in (None, request.person.id) and not request.person.moderator
    return asks and await members.has_left(request, night.organiser_id or 0)


async def as_organiser(request: Request) -> Night:
    night = await clicked(request)
    if night.phase in ACTIVE and await organiser_has_left(request, night):
        night = await request.app.find(Nights).change(night.id, steps.drop_organiser)
    steps.require_organiser(night, request.person)
    return night


async def show_own(request: Request, night: Night) -> None:
    """The button may be on a hand, which must stay."""
    screen = own_screen(night, request.person.id, request.now, request.click.action == "standings")
    seats_here = night.phase is Phase.PLAYING and night.channel_id == request.channel_id
    trouble = marked("⚠️", permissions.complaint_about_threads(request.interaction) if seats_here else "")
    await request.show(Screen([trouble, *screen.blocks]), new=request.click.argument == "new")


@routes.action("join")
async def join(request: Request) -> None:
    await show_own(request, await change(request, steps.join))


@routes.action("leave")
async def leave(request: Request) -> None:
    await show_own(request, await change(request, steps.leave))


async def leave_here(app: App, scope_id: int, channel_id: int, person: Person) -> Screen | None:
    night = await app.find(Nights).in_channel(scope_id, channel_id)
    if night is None or night.entrant(person.id) is None:
        return None
    night = await app.find(Nights).change(night.id, lambda n, now: steps.leave(n, person, now))
    return own_screen(night, person.id, app.tables.clock())


async def how_to_end(app: App, scope_id: int, channel_id: int) -> Text:
    night = await app.find(Nights).in_channel(scope_id, channel_id)
    return msg("To end the game night, its organiser presses **Manage** on its message.") if night else ""


async def stats_line(store: NightStore, scope_id: int, user_id: int, game: str) -> Text:
    won = 0 if game else await store.nights_won(scope_id, user_id)
    return plural("🏆 {n} game night won", "🏆 {n} game nights won", won) if won else ""


@routes.action("mine", "standings")
async def mine(request: Request) -> None:
    await show_own(request, await clicked(request))


@routes.action("start")
async def start(request: Request) -> None:
    await as_organiser(request)
    if complaint := permissions.complaint_about_threads(request.interaction):
        raise Refusal(complaint)
    await show_own(request, await change(request, steps.start))


@routes.action("manage")
async def manage(request: Request) -> None:
    await request.show(manage_screen(await as_organiser(request)))


@routes.action("extend")
async def extend(request: Request) -> None:
    night = await change(
        request, lambda n, person, now: steps.extend(n, person, number(request.click.argument), now)
    )
    await request.show(manage_screen(night))


@routes.action("remove")
async def ask_to_remove(request: Request) -> None:
    await request.show(removal_question(await as_organiser(request), number(request.picked)))


@routes.action("remove-now", "let-back")
async def remove(request: Request) -> None:
    user_id, removed = number(request.picked or request.click.argument), request.click.action == "remove-now"
    night = await change(request, lambda n, person, _: steps.set_removed(n, person, user_id, removed))
    await request.show(manage_screen(night))


@routes.action("end")
async def ask_to_end(request: Request) -> None:
    await request.show(end_question(await as_organiser(request)))


@routes.action("end-now")
async def end(request: Request) -> None:
    await show_own(request, await change(request, steps.end))
