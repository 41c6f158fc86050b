"""French cards as sprites."""

from typing import NamedTuple

from PIL import Image

from rendering.cards import french_art as art
from rendering.hanafuda.raster import rasterise
from rendering.look import INK, Colour
from rendering.paint.cache import SHAPES, SPRITES
from rendering.paint.sprite import Palette, Sprite, blend, fanned
from rendering.paint.text import lettering


class Size(NamedTuple):
    width: int
    height: int
    strip: int  # How much of the card must show for its index to be read.


LARGE = Size(130, 182, 49)
MEDIUM = Size(100, 140, 37)
SMALL = Size(50, 70, 33)
TINY = Size(26, 36, 26)

CARDS = tuple(f"{rank}{suit}" for rank in (*range(2, 11), *"JQKA") for suit in "SHDC")

_BLENDS = (
    *((art.PAPER, ink, 5) for ink in (INK, art.RED, art.BLUE, art.GREEN)),
    *((art.GOLD, ink, 2) for ink in (INK, art.WINE, art.PAPER)),
    (art.SKIN, INK, 3),
    *((ink, INK, 1) for ink in (art.RED, art.BLUE, art.GREEN, art.NAVY)),
    (art.PAPER, art.WINE, 2),
)
_FLAT = (
    art.PAPER,
    INK,
    art.EDGE,
    art.RED,
    art.BLUE,
    art.GREEN,
    art.GOLD,
    art.SKIN,
    art.CREAM,
    art.NAVY,
    art.WINE,
)
_PALETTE = Palette(
    [*_FLAT, *(blend(a, b, (step + 1) / (steps + 1)) for a, b, steps in _BLENDS for step in range(steps))]
)
_BRIGHT = len(_PALETTE.colours)

COLOURS: tuple[Colour, ...] = (*_PALETTE.colours, *(blend(c, (30, 44, 44), 0.24) for c in _PALETTE.colours))
"""Every colour twice: as it is, then in shade."""
UNSHADED = _PALETTE.colours


@SPRITES
def _face(card: str, size: Size, colour: Colour) -> Sprite:
    rank, suit = card[:-1], card[-1]
    small = size.width < MEDIUM.width
    svg = art.small_face_svg(rank, suit, colour) if small else art.face_svg(rank, suit, colour)
    image = rasterise(svg, size.width, size.height)
    if rank == "J":
        return _PALETTE.sprite(image)
    centre, middle, points, room = (
        round(share * size.width)
        for share in ((0.35, 0.37, 0.66, 0.58) if small else (0.2, 0.23, 0.41, 0.32))
    )
    index = lettering(rank, points)
    left, _, right, _ = index.getbbox() or (0, 0, 1, 1)
    index = index.resize(
        (min(right - left, room), index.height), Image.Resampling.LANCZOS, (left, 0, right, index.height)
    )
    rise = points // 20 if rank == "Q" else 0  # Its tail would touch the suit.
    image.paste((*colour, 255), (centre - index.width // 2, middle - index.height // 2 - rise), index)
    return _PALETTE.sprite(image)


def face(card: str, size: Size, four_colour: bool, shaded: bool = False) -> Sprite:
    """Return a card such as "10H". A shaded one is darker, for a card that cannot be played."""
    return (_shaded if shaded else _face)(card, size, art.suit_colour(card[-1], four_colour))


@SHAPES  # Only those in use are kept, and they never push out the plain faces.
def _shaded(card: str, size: Size, colour: Colour) -> Sprite:
    sprite = _face(card, size, colour)
    indices = sprite.indices.tobytes().translate(_SHADE)
    return Sprite(Image.frombytes("L", sprite.indices.size, indices), sprite.mask)


_SHADE = bytes((index + _BRIGHT) % 256 for index in range(256))


@SPRITES
def back(size: Size) -> Sprite:
    """Return a face-down card."""
    return _PALETTE.sprite(rasterise(art.back_svg(), size.width, size.height))


@SPRITES
def backs(count: int, step: int) -> Sprite:
    """Return a face-down hand, in miniature."""
    return fanned(back(TINY), count, step)


@SPRITES
def suit_ladder(suits: str, four_colour: bool) -> Sprite:
    """Return the suits, given low to high, in a column with the highest on top."""
    return _PALETTE.sprite(rasterise(art.ladder_svg(suits, four_colour), 40, 132))
