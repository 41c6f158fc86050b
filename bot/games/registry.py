"""Each game's parts."""

from bot.games import koikoi, paskahousu, pusoy, valepaska
from bot.games.parts import GameParts

PARTS: dict[str, GameParts] = {
    "koikoi": koikoi.PARTS,
    "paskahousu": paskahousu.PARTS,
    "pusoy": pusoy.PARTS,
    "valepaska": valepaska.PARTS,
}
