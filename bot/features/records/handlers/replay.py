"""`/replay`, and the buttons that step through a game. Each id holds the move that it shows."""

from bot.blocks.ids import number
from bot.blocks.markdown import lines, small
from bot.blocks.screen import Download, Screen
from bot.features.records.rules.replay import frame_at, record_file, record_name
from bot.features.records.screens.replay import games_screen, replay_screen
from bot.features.records.store.archive import FinishedGame, recent_games
from bot.ui.handlers.finished import finished_table
from bot.ui.request import Request
from bot.ui.routes import Routes
from bot.ui.sight import can_see
from engines.dealing import digest
from engines.text import msg

routes = Routes()
MOST_LISTED = 10
MOST_GAMES_TRIED, MOST_CHANNELS_TRIED = 100, 20
"""How far a list looks for games that the asker may see. A channel can cost a request to Discord."""


@routes.command("replay", msg("Step through a finished game with everyone's cards showing"))
async def replay(request: Request) -> None:
    """List the asker's games, or the server's if they have none."""
    own = await _own_games(request)
    games = own or await _servers_games(request)
    await request.show(games_screen(games, bool(own) or request.in_dm, request.in_dm))


@routes.action("games")
async def list_games(request: Request) -> None:
    own = request.click.argument == "own"
    games = await (_own_games if own else _servers_games)(request)
    await request.show(games_screen(games, own, request.in_dm))


async def _own_games(request: Request) -> list[FinishedGame]:
    return await recent_games(request.app.database, request.scope_id, request.person.id, MOST_LISTED)


async def _servers_games(request: Request) -> list[FinishedGame]:
    """List those that the asker played in, or whose channel they can see."""
    listed, visible = list[FinishedGame](), dict[int | None, bool]()
    for game in await recent_games(request.app.database, request.scope_id, None, MOST_GAMES_TRIED):
        played = any(seat.user_id == request.person.id for seat in game.seats)
        if not played and game.channel_id not in visible and len(visible) < MOST_CHANNELS_TRIED:
            visible[game.channel_id] = await can_see(request, game.channel_id or 0)
        if played or visible.get(game.channel_id):
            listed.append(game)
        if len(listed) == MOST_LISTED:
            break
    return listed


@routes.action("replay", "step", "jump")
async def show_move(request: Request) -> None:
    """Replay opens a new message, since it may be on a hand or in a list that is still wanted."""
    table = await finished_table(request)
    frame = await frame_at(table, number(request.picked or request.click.word(0)))
    await request.show(
        replay_screen(table, frame, request.app.features), new=request.click.action == "replay"
    )
    request.app.throttle.moved(request.person.id)


@routes.action("record")
async def download(request: Request) -> None:
    table = await finished_table(request)
    assert table.seed is not None
    name, moves = record_name(table.game, table.id), [move.notation for move in table.moves]
    data = record_file(table.game, len(table.seats), table.rules, table.seed, moves)
    text = lines(
        msg("`cardnight replay {file}` checks every move, and that the seed matches its hash.", file=name),
        small(msg("It should match the SHA-256 shown at the table: `{hash}`", hash=digest(table.seed))),
    )
    await request.show(Screen([text, Download(name, data)]), new=True)
