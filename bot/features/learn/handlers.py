"""`/learn`. A lesson stores nothing: each id holds the game and the page."""

from collections.abc import Sequence

from bot.blocks import ids
from bot.features.learn.screens import lesson_screen
from bot.games.lesson import Lesson
from bot.games.registry import PARTS
from bot.tables.errors import Refusal
from bot.tables.options import TableOptions
from bot.tables.selection import after
from bot.ui.handlers.finished import known_game
from bot.ui.handlers.starting import open_here
from bot.ui.request import Request
from bot.ui.routes import Routes
from bot.ui.table_request import TableRequest
from engines import IllegalMove
from engines.registry import GAMES
from engines.text import Text, msg

routes = Routes()


@routes.command(
    "learn", msg("Learn a game in a few minutes by playing it in private"), game=msg("The game to learn")
)
async def learn(request: Request, game: str) -> None:
    if (lesson := PARTS[game].lesson) is None:
        raise Refusal(msg("That game has no lesson. `/rules` explains it."))
    await _show(request, lesson, 0)


@routes.action("lesson-page", "lesson-stage", "lesson-clear")
async def show_page(request: Request) -> None:
    lesson, number, words = _clicked(request)
    await _show(request, lesson, number, after((), words))


@routes.action("lesson-move")
async def move(request: Request) -> None:
    lesson, number, words = _clicked(request)
    try:
        number, note = lesson.answer(number, " ".join(words))
    except IllegalMove as refusal:
        note = refusal.text
    await _show(request, lesson, number, note=note)


@routes.action("lesson-deal")
async def deal(request: Request) -> None:
    """Deal by the preset that the lesson taught, whatever the server last played."""
    lesson, *_ = _clicked(request)
    preset = lesson.rules.get("preset", GAMES[lesson.game].rulebook.presets[0].name)
    await open_here(request, TableRequest(lesson.game, True, TableOptions().level, False, preset))


def _clicked(request: Request) -> tuple[Lesson, int, list[str]]:
    lesson, page = PARTS[known_game(request.click.word(0))].lesson, ids.number(request.click.word(1))
    if lesson is None or page >= len(lesson.pages):
        raise ids.NotUnderstood
    return lesson, page, request.click.argument.split()[2:]


async def _show(
    request: Request, lesson: Lesson, number: int, picks: Sequence[str] = (), note: Text = ""
) -> None:
    await request.show(lesson_screen(lesson, number, picks, note))
    request.app.throttle.moved(request.person.id)
