"""`/leaderboard`, its seasons, and what a manager does to it."""

from bot.blocks.ids import Ids, number
from bot.features.records.screens.leaderboard import changes_screen, leaderboard_screen, management_screen
from bot.features.records.store import seasons
from bot.features.records.store.standings import Standings
from bot.ui.handlers.finished import finished_table, known_game
from bot.ui.request import Request
from bot.ui.routes import Routes
from bot.ui.screens.question import question_screen
from engines.text import msg

routes = Routes(server_only=["leaderboard"])


@routes.command("leaderboard", msg("Show this server's best-rated players"), game=msg("The game"))
async def leaderboard(request: Request, game: str) -> None:
    await _show_leaders(request, game)


async def _show_leaders(request: Request, game: str, season: int = 0) -> None:
    board = await Standings(request.app.database).leaderboard(
        request.scope_id, game, request.person.id, season
    )
    await request.show(leaderboard_screen(game, board, request.person.id, request.is_manager))


@routes.action("leaders", "season")
async def leaders(request: Request) -> None:
    await _show_leaders(
        request, known_game(request.click.word(0)), number(request.picked or request.click.word(1))
    )


@routes.action("manage-leaders", "hide", "unhide")
async def manage(request: Request) -> None:
    request.require_manager()
    database, scope_id, game = request.app.database, request.scope_id, known_game(request.click.word(0))
    if user_id := number(request.picked):
        await seasons.set_hidden(database, scope_id, user_id, request.click.action == "hide")
    board = await Standings(database).leaderboard(scope_id, game, request.person.id)
    await request.show(management_screen(game, board, await seasons.hidden_players(database, scope_id)))


@routes.action("new-season")
async def ask_for_season(request: Request) -> None:
    request.require_manager()
    text = msg(
        "Start a new season? Every rating in this server goes back to 1000, in every game. You can "
        "still look up this season."
    )
    confirm = Ids()("new-season-now", request.click.word(0), request.click.word(1))
    await request.show(question_screen(text, msg("Start a new season"), confirm))


@routes.action("new-season-now")
async def start_season(request: Request) -> None:
    """The id names the season that ends, so a second press ends no other."""
    request.require_manager()
    game = known_game(request.click.word(0))
    await seasons.end_season(request.app.database, request.scope_id, number(request.click.word(1)))
    await _show_leaders(request, game)


@routes.action("ratings")
async def rating_changes(request: Request) -> None:
    table = await finished_table(request)
    await request.show(changes_screen(table, await Standings(request.app.database).changes(table)), new=True)
