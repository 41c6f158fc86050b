"""Who draws each game."""

from rendering.games import koikoi, paskahousu, pusoy, valepaska
from rendering.games.artist import Artist

ARTISTS: dict[str, Artist] = {
    "koikoi": koikoi.ARTIST,
    "paskahousu": paskahousu.ARTIST,
    "pusoy": pusoy.ARTIST,
    "valepaska": valepaska.ARTIST,
}
