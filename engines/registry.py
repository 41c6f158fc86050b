"""The games that exist."""

from engines import koikoi, paskahousu, pusoy, valepaska
from engines.game import Game
from engines.options import quote

GAMES: dict[str, Game] = {
    game.name: game for game in (koikoi.GAME, paskahousu.GAME, pusoy.GAME, valepaska.GAME)
}


def game_named(name: object) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(f"There is no game {quote(name)}. The games are {', '.join(GAMES)}.")
    return GAMES[name]
