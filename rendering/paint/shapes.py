"""Colourless, anti-aliased shapes. The canvas gives them their colour."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFilter

from rendering.paint.cache import SHAPES

FULL = 6
"""The level of a wholly covered pixel. Zero is uncovered."""

_LEVELS = bytes(round(value * FULL / 255) for value in range(256))
_OVERSAMPLE = 4


class Shape:
    """A greyscale image in which white is covered, reduced to levels from 0 to FULL."""

    __slots__ = ("_image", "_levels", "_pixels", "_ramp", "fine", "height", "mask", "top", "weight", "width")

    def __init__(self, coverage: Image.Image, fine: bool = True) -> None:
        self.fine = fine  # Whether its edge needs every level, as letters and glows do.
        self.width, self.height = coverage.size
        _, self.top, _, bottom = coverage.getbbox() or (0, 0, 0, 1)  # Only the rows with ink are kept.
        size = self.width, bottom - self.top
        self._levels = coverage.tobytes()[self.top * self.width : bottom * self.width].translate(_LEVELS)
        self._ramp, self._pixels = b"", bytearray(len(self._levels))
        self._image = Image.frombuffer("L", size, self._pixels, "raw", "L", 0, 1)
        self.mask = Image.frombytes("1", size, self._levels, "raw", "1;8")
        self.weight = 3 * len(self._levels)

    def inked(self, ramp: bytes) -> Image.Image:
        """Turn the levels into palette indices. The next call paints over the same image."""
        if ramp != self._ramp:
            self._ramp, self._pixels[:] = ramp, self._levels.translate(ramp)
        return self._image


def rounded_coverage(width: int, height: int, radius: int) -> Image.Image:
    """Draw a rounded rectangle in greyscale. Only the corners are oversampled."""
    radius = min(radius, width // 2, height // 2)
    coverage = Image.new("L", (width, height), 255)
    if radius:
        side = 2 * radius * _OVERSAMPLE
        disc = Image.new("L", (side, side))
        ImageDraw.Draw(disc).ellipse((0, 0, side - 1, side - 1), fill=255)
        disc = disc.reduce(_OVERSAMPLE)
        for left, x in ((0, 0), (radius, width - radius)):
            for top, y in ((0, 0), (radius, height - radius)):
                coverage.paste(disc.crop((left, top, left + radius, top + radius)), (x, y))
    return coverage


@SHAPES
def rounded(width: int, height: int, radius: int) -> Shape:
    """Return a rounded rectangle."""
    return Shape(rounded_coverage(width, height, radius), fine=False)


@SHAPES
def side(height: int, radius: int, right: bool) -> Shape:
    """Return one side of a rounded rectangle, as wide as its corners."""
    whole = rounded_coverage(2 * radius, height, radius)
    return Shape(whole.crop((right * radius, 0, (right + 1) * radius, height)), fine=False)


@SHAPES
def outline(width: int, height: int, radius: int, thickness: int) -> Shape:
    """Return the edge of a rounded rectangle."""
    coverage = rounded_coverage(width, height, radius)
    hole = rounded_coverage(width - 2 * thickness, height - 2 * thickness, max(radius - thickness, 0))
    coverage.paste(0, (thickness, thickness), hole)
    return Shape(coverage, fine=False)


@SHAPES
def halo(width: int, height: int, radius: int, solid: int, soft: int) -> Shape:
    """Return a glow round a rectangle: `solid` pixels at full strength, then `soft` more that fade."""
    coverage = Image.new("L", (width + 2 * (solid + soft), height + 2 * (solid + soft)))
    core = rounded_coverage(width + 2 * solid, height + 2 * solid, radius + solid)
    coverage.paste(core, (soft, soft))
    coverage = coverage.filter(ImageFilter.GaussianBlur(soft * 0.6))
    coverage.paste(255, (soft, soft), core)
    return Shape(coverage)


def _star(points: int, inner: float) -> list[tuple[float, float]]:
    corners = [(math.pi * step / points, inner if step % 2 else 0.5) for step in range(2 * points)]
    return [(0.5 + reach * math.sin(angle), 0.5 - reach * math.cos(angle)) for angle, reach in corners]


_CHEVRON = [(0.14, 0), (0.48, 0), (0.9, 0.5), (0.48, 1), (0.14, 1), (0.54, 0.5)]
_ICONS: dict[str, Sequence[tuple[float, float]]] = {
    "turn": [(0.12, 0.04), (0.92, 0.5), (0.12, 0.96)],
    "right": _CHEVRON,
    "left": [(1 - x, y) for x, y in _CHEVRON],
    "down": [(y, x) for x, y in _CHEVRON],
    "up": [(y, 1 - x) for x, y in _CHEVRON],
    "ribbon": [(0.26, 0), (0.74, 0), (0.74, 1), (0.5, 0.74), (0.26, 1)],
    "ears": [(0.08, 0.04), (0.38, 0.3), (0.62, 0.3), (0.92, 0.04), (0.96, 0.6), (0.5, 0.98), (0.04, 0.6)],
    "star": _star(5, 0.22),
    "spark": _star(4, 0.15),
    "burst": _star(12, 0.34),
    "tick": [(0, 0.56), (0.17, 0.39), (0.37, 0.59), (0.83, 0.1), (1, 0.27), (0.37, 0.93)],
    "crown": [(0, 0.2), (0.28, 0.48), (0.5, 0.08), (0.72, 0.48), (1, 0.2), (0.88, 0.88), (0.12, 0.88)],
}


@SHAPES
def icon(name: str, size: int) -> Shape:
    """Return a square icon."""
    side = size * _OVERSAMPLE
    coverage = Image.new("L", (side, side))
    ImageDraw.Draw(coverage).polygon([(x * side, y * side) for x, y in _ICONS[name]], fill=255)
    return Shape(coverage.reduce(_OVERSAMPLE), fine=False)
