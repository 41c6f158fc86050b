"""Small pictures in white bubbles: the reactions, and a loser's badge. Each is an SVG file here."""

from pathlib import Path

from PIL import Image

from rendering.hanafuda.raster import rasterise
from rendering.look import GOLD, INK, WHITE, Colour
from rendering.paint.cache import SPRITES
from rendering.paint.canvas import Canvas
from rendering.paint.shapes import rounded, rounded_coverage
from rendering.paint.sprite import Inset, blend, inset_of

_BROWN: Colour = (92, 48, 24)
_ORANGE: Colour = (244, 130, 32)
_RED: Colour = (226, 58, 46)
_TEAR: Colour = (72, 176, 248)
_TAN: Colour = (160, 100, 56)
_COLOURS = (
    *(WHITE, GOLD, _BROWN, _ORANGE, _RED, _TEAR, _TAN),
    *(blend(WHITE, colour, 0.5) for colour in (GOLD, _BROWN, _RED, _TEAR)),
    blend(GOLD, _BROWN, 0.35),
)
"""They share these, so that five cost a canvas no more colours than one."""


@SPRITES
def _art(name: str, size: int) -> Inset:
    art = rasterise(Path(__file__).with_name(f"{name}.svg").read_text("utf-8"), size, size)
    on_white = Image.alpha_composite(Image.new("RGBA", art.size, WHITE), art).convert("RGB")
    return inset_of(on_white, _COLOURS, rounded_coverage(size, size, size // 2))


def sticker(canvas: Canvas, name: str, centre: int, middle: int, size: int = 68) -> None:
    """Paint a sticker round a point."""
    x, y = centre - size // 2, middle - size // 2
    canvas.disc(x, y, size, INK)
    canvas.stamp(rounded(size - 4, size - 4, size // 2), x + 2, y + 2, WHITE, INK)
    canvas.inset(_art(name, size - 8), x + 4, y + 4)
