"""Choose the moves of computers and stand-ins. The same deal and moves always get the same answer."""

from copy import copy

from bot.tables.table import Presence, Table
from engines import opponent
from engines.characters import SHARP
from engines.opponents import first_challenge

STAND_IN_LEVEL = "casual"
"""An absence should be no advantage, so stand-ins are never experts."""


def challenge(table: Table) -> str | None:
    """Give the first challenge of the computers that are out of turn. A stand-in makes none."""
    assert table.match is not None
    players = {
        n: opponent(
            table.options.level, f"{table.seed}:seat {n}:{len(table.moves)}", character=seat.character
        )
        for n, seat in enumerate(table.seats)
        if seat.presence is Presence.COMPUTER
    }
    move = first_challenge(table.match, players)
    return None if move is None else str(move)


def choose(table: Table) -> list[str]:
    """Choose for the seat to move, until a move is one that the others can see."""
    match, number = copy(table.match), table.turn
    assert match is not None
    assert number is not None
    seat = table.seats[number]
    if seat.presence is not Presence.COMPUTER and (safe := table.engine.stand_in(match.view(number))):
        return [str(safe)]
    level = table.options.level if seat.presence is Presence.COMPUTER else STAND_IN_LEVEL
    character = SHARP.key if number in table.sharps else seat.character
    player, moves = opponent(level, f"{table.seed}:move:{len(table.moves)}", character=character), list[str]()
    while not moves or not match.play(moves[-1]):
        moves.append(str(player.choose(match.view(number))))
    return moves
