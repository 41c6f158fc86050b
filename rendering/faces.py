"""The round faces of players: an avatar, a computer's portrait, or a coloured initial."""

import io
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from engines.text import Text
from rendering.hanafuda.raster import rasterise
from rendering.look import WHITE, Colour
from rendering.paint.cache import SHAPES
from rendering.paint.canvas import Canvas
from rendering.paint.shapes import rounded_coverage
from rendering.paint.sprite import Inset, blend, inset_of, main_colours
from rendering.paint.text import lettering

SIDE = 112
COLOURS, CROWDED_COLOURS = 18, 12
"""A face's share of a canvas's 256, and its share where faces are many and small."""
MOST_BYTES = 256_000
MOST_SIDE = 512
RIM = 3

_PORTRAITS = {path.stem: path for path in Path(__file__).with_name("portraits").glob("*.svg")}
_BEHIND_AVATAR: Colour = (222, 226, 232)
_SEAT_COLOURS: tuple[Colour, ...] = (
    (214, 72, 96),
    (52, 120, 214),
    (206, 112, 24),
    (138, 84, 206),
    (28, 146, 132),
    (112, 136, 36),
)


class Face:
    """A square picture, ready to paint. It keeps each size that it is painted in, so none outlives it."""

    def __init__(self, art: Image.Image) -> None:
        self._art = art.quantize(method=Image.Quantize.FASTOCTREE)  # It takes a quarter of the memory.
        # The corners are never seen, so they take the colour of the centre.
        seen = Image.new("RGB", art.size, art.getpixel((SIDE // 2, SIDE // 2)))
        seen.paste(art, mask=rounded_coverage(SIDE, SIDE, SIDE // 2).convert("1", dither=Image.Dither.NONE))
        self._colours = [main_colours(seen.reduce(2), count) for count in (COLOURS, CROWDED_COLOURS)]
        self._sizes: dict[tuple[int, bool], Inset] = {}

    def at(self, size: int, crowded: bool) -> Inset:
        if (size, crowded) not in self._sizes:
            art = self._art.convert("RGB").resize((size, size), Image.Resampling.LANCZOS)
            self._sizes[size, crowded] = _round(art, self._colours[crowded])
        return self._sizes[size, crowded]


class Person(NamedTuple):
    name: Text
    face: Face | None = None
    number: int = 0
    """It chooses the colour behind an initial."""
    crowded: bool = False


def _round(art: Image.Image, colours: tuple[Colour, ...]) -> Inset:
    return inset_of(art, colours, rounded_coverage(*art.size, art.width // 2))


def face_from(avatar: bytes) -> Face | None:
    """Make a face from an image file's first frame. One that is broken or too large gives None.

    It touches no shared cache, so it may be called from any thread.
    """
    if len(avatar) > MOST_BYTES:
        return None
    try:
        with Image.open(io.BytesIO(avatar), formats=["PNG", "JPEG", "WEBP", "GIF"]) as image:
            if max(image.size) > MOST_SIDE:  # Only its header has been read.
                return None
            art = ImageOps.fit(image.convert("RGBA"), (SIDE, SIDE), Image.Resampling.LANCZOS)
    except Exception:  # Pillow reports damage through many unrelated types.
        return None
    return Face(Image.alpha_composite(Image.new("RGBA", art.size, _BEHIND_AVATAR), art).convert("RGB"))


def portrait_of(key: str | None) -> Face | None:
    """Give the portrait of a rival, a character, a level or "stand-in". Any other key has none."""
    return _portrait(key) if key in _PORTRAITS else None


def warm_portraits() -> Iterator[Face]:
    return map(_portrait, _PORTRAITS)


@cache
def _portrait(key: str) -> Face:
    return Face(rasterise(_PORTRAITS[key].read_text("utf-8"), SIDE, SIDE).convert("RGB"))


@SHAPES
def _initial(letter: str, colour: Colour, size: int) -> Inset:
    art, shape = Image.new("RGB", (size, size), colour), lettering(letter, size * 11 // 20)
    art.paste(WHITE, ((size - shape.width + 1) // 2, (size - shape.height) // 2), shape)
    return _round(art, tuple(blend(colour, WHITE, step / 4) for step in range(5)))


def paint_face(canvas: Canvas, person: Person, x: int, middle: int, size: int, rim: Colour = WHITE) -> None:
    """Paint a face with a rim, from its left edge."""
    top, inner = middle - size // 2, size - 2 * RIM
    if person.face:
        art = person.face.at(inner, person.crowded)
    else:
        art = _initial(canvas.initial(person.name), _SEAT_COLOURS[person.number % len(_SEAT_COLOURS)], inner)
    canvas.disc(x, top, size, rim)
    canvas.inset(art, x + RIM, top + RIM)
