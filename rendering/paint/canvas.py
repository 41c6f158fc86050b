"""A paletted image that is painted in indices, so that a frame never has to be quantised.

The first entries of the palette belong to the cards. The rest are handed out as they are needed: one for a
flat colour, and a short ramp for each pair of colours that meet at a smooth edge.
"""

import copy
import math
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain
from typing import Literal, NamedTuple

from PIL import Image

from engines.text import Brief, Joined, Text, UserText
from rendering.look import THEMES, Colour, Look
from rendering.paint.fonts import drawable
from rendering.paint.shapes import FULL, Shape, icon, rounded, side
from rendering.paint.sprite import Inset, Sprite, blend
from rendering.paint.text import SQUEEZE, WIDEST, length, line, shortened

WIDTH = 640
MARGIN = 10
INNER = WIDTH - 2 * MARGIN

Align = Literal["left", "centre", "right"]
_SHIFT: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
_BREAK = "\0"
_SMALLEST = 20
_KEPT_FOR_FLATS = 6  # Should the palette fill up, edges and faces make do with near colours first.
_WORDS = re.compile(r"[!-\u2e7f]+ *|(?:[ァ-ー]+|[^ ])[、。！ ]*| +")
"""What stays on one line: a word, a run of katakana or another Japanese sign, with the space after it."""


def _clings(word: str | UserText) -> bool:
    """Say whether a line cannot start with this, as with the comma after a name."""
    return isinstance(word, str) and not word[0].isalnum()


@lru_cache(maxsize=512)
def _shades(under: Colour, colour: Colour, fine: bool) -> tuple[Colour, ...]:
    """Give a colour for each level of an edge. Only lettering needs them all to differ."""
    steps = FULL if fine else 2 if math.dist(under, colour) < 120 else 3
    shares = (round(level * steps / FULL) / steps for level in range(1, FULL))
    return tuple(blend(under, colour, share) for share in shares)


def _set_apart(typed: UserText | Brief) -> Text:
    if isinstance(typed, Brief):
        return typed.short
    shown = drawable(typed.text)
    return f"{_BREAK}{shown}{_BREAK}" if shown else typed.instead


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> int:
        return self.x + self.width // 2

    @property
    def middle(self) -> int:
        return self.y + self.height // 2


class Canvas:
    """A frame in the making."""

    width = WIDTH

    def __init__(self, height: int, look: Look, art: Sequence[Colour] = (), room: bool = False) -> None:
        """Start with felt all over, or with the `room` that a table stands in."""
        self.theme = THEMES[look.theme]
        self._translator = look.translator
        self.height = height
        self._colours = list(art)
        self._flat: dict[Colour, int] = {}
        self._flat_at: dict[object, Colour] = {}
        self._between: dict[Colour, int] = {}
        self._ramps: dict[tuple[Colour, Colour, bool], bytes] = {}
        self._insets: dict[tuple[Colour, ...], bytes] = {}
        self._pixels = Image.new(
            "L", (WIDTH, height), self._index(self.theme.room if room else self.theme.felt)
        )

    def _add(self, colour: Colour, limit: int = 256 - _KEPT_FOR_FLATS) -> int:
        if len(self._colours) >= limit:
            return min(range(len(self._colours)), key=lambda index: math.dist(self._colours[index], colour))
        self._colours.append(colour)
        return len(self._colours) - 1

    def _index(self, colour: Colour) -> int:
        if colour not in self._flat:
            self._flat[colour] = self._add(colour, 256)
            self._flat_at[self._flat[colour]] = colour
        return self._flat[colour]

    def _ramp(self, under: Colour, colour: Colour, fine: bool) -> bytes:
        """Return a table from a shape's levels to indices."""
        if (under, colour, fine) not in self._ramps:
            first, last = self._index(under), self._index(colour)
            ramp = bytes([first, *map(self._shade, _shades(under, colour, fine)), last])
            self._ramps[under, colour, fine] = ramp.ljust(256)
            self._ramps[colour, under, fine] = ramp[::-1].ljust(256)
        return self._ramps[under, colour, fine]

    def _shade(self, colour: Colour) -> int:
        if colour not in self._between:
            self._between[colour] = self._flat[colour] if colour in self._flat else self._add(colour)
        return self._between[colour]

    def _under(self, x: int, y: int) -> Colour:
        """Return the flat colour at a point. Over a card, edges fade to shadow, which reads as an outline."""
        index = self._pixels.getpixel((min(max(x, 0), WIDTH - 1), min(max(y, 0), self.height - 1)))
        return self._flat_at.get(index, self.theme.shadow)

    def fill(self, box: Box, colour: Colour) -> None:
        """Paint a plain rectangle."""
        self._pixels.paste(self._index(colour), (box.x, box.y, box.right, box.bottom))

    def stamp(self, shape: Shape, x: int, y: int, colour: Colour, under: Colour | None = None) -> None:
        """Paint a shape. Its edge blends into `under`: by default, what lies at its centre."""
        ramp = self._ramp(
            under or self._under(x + shape.width // 2, y + shape.height // 2), colour, shape.fine
        )
        self._pixels.paste(shape.inked(ramp), (x, y + shape.top), shape.mask)

    def panel(self, box: Box, colour: Colour, radius: int = 12, under: Colour | None = None) -> None:
        """Paint a rounded rectangle."""
        under = under or self._under(box.x, box.y)
        if box.width * box.height < 3000 or not 0 < 2 * radius <= min(box.width, box.height):
            self.stamp(rounded(box.width, box.height, radius), box.x, box.y, colour, under)
            return
        self.stamp(side(box.height, radius, False), box.x, box.y, colour, under)
        self.stamp(side(box.height, radius, True), box.right - radius, box.y, colour, under)
        # Filling the rest is far cheaper than stamping it.
        self.fill(Box(box.x + radius, box.y, box.width - 2 * radius, box.height), colour)

    def disc(self, x: int, y: int, size: int, colour: Colour) -> None:
        """Paint a circle, from the corner of the square round it."""
        self.stamp(rounded(size, size, size // 2), x, y, colour, self._under(x + size // 2, y))

    def sprite(self, sprite: Sprite, x: int, y: int) -> None:
        """Paint art that was reduced to this canvas's card colours."""
        self._pixels.paste(sprite.indices, (x, y), sprite.mask)

    def inset(self, art: Inset, x: int, y: int) -> None:
        """Paint art that brings its own few colours. Art with the same colours shares their entries."""
        if art.colours not in self._insets:
            self._insets[art.colours] = bytes(map(self._add, art.colours)).ljust(256)
        pixels = art.indices.translate(self._insets[art.colours])
        self._pixels.paste(Image.frombuffer("L", art.mask.size, pixels, "raw", "L", 0, 1), (x, y), art.mask)

    def icon(self, name: str, x: int, middle: int, size: int, colour: Colour) -> None:
        """Paint an icon from its left edge."""
        self.stamp(icon(name, size), x, middle - size // 2, colour)

    def words(self, text: Text) -> str:
        """Put text into words, with each piece of a user's text between two breaks."""
        return self._translator.say(text, _set_apart)

    def initial(self, name: Text) -> str:
        """Give a name's first letter or digit, or else its first sign."""
        shown = self.words(name).replace(_BREAK, "").strip() or "?"
        return next(filter(str.isalnum, shown), shown[0]).upper()[0]

    def line(self, text: Text, size: int, room: int = WIDEST) -> Shape:
        """Set one line. Where it is too long, a name in it is cut, and the rest stays whole."""
        pieces = self.words(text).split(_BREAK)
        lengths = [length(piece, size) for piece in pieces]
        if sum(lengths) + len(pieces) <= room:
            return line(tuple(pieces), size, WIDEST)
        room = max(room - room % 8, 8)  # Rounded, so that near widths share an entry.
        if (excess := sum(lengths) - room / SQUEEZE) > 0:
            cut = max(range(1, len(pieces), 2), key=lengths.__getitem__, default=0)
            pieces[cut] = shortened(pieces[cut], size, lengths[cut] - excess)
        return line(tuple(pieces), size, room)

    def text(
        self,
        text: Text,
        x: int,
        middle: int,
        size: int,
        colour: Colour,
        align: Align = "left",
        room: int = INNER,
    ) -> int:
        """Write one line in at most `room` pixels, and return its width."""
        shape = self.line(text, size, room)
        self.stamp(shape, x - int(shape.width * _SHIFT[align]), middle - shape.height // 2, colour)
        return shape.width

    def fitted(self, text: Text, size: int, room: int) -> int:
        """Choose a size for text: this one, or less where that saves cutting it."""
        needed = sum(length(piece, size) for piece in self.words(text).split(_BREAK)) * (SQUEEZE + 0.08)
        fitting = int(size * (room - room % 8) / max(needed, 1))
        return size if fitting >= size else max(fitting - fitting % 2, size * 3 // 5, min(size, _SMALLEST))

    def paragraph(self, text: Text, x: int, middle: int, size: int, colour: Colour, room: int) -> None:
        """Write a sentence on one line, or on two of even length. It never breaks inside a name."""
        pieces = self.words(text).split(_BREAK)
        words: list[str | UserText] = [
            word
            for number, piece in enumerate(pieces)
            for word in ([UserText(piece)] if number % 2 else _WORDS.findall(piece))
        ]
        ends = list(accumulate(length(word if isinstance(word, str) else word.text, size) for word in words))
        lines = [text]
        if len(words) > 1 and ends[-1] > room:
            cut = min(
                range(1, len(words)),
                key=lambda at: abs(2 * ends[at - 1] - ends[-1]) + ends[-1] * _clings(words[at]),
            )
            lines = [Joined(tuple(words[:cut])), Joined(tuple(words[cut:]))]
        size = min(self.fitted(each, size, room) for each in lines)
        for number, each in enumerate(lines):
            down = round((number - (len(lines) - 1) / 2) * size * 1.25)
            self.text(each, x, middle + down, size, colour, room=room)

    def pill(
        self,
        text: Text,
        x: int,
        middle: int,
        size: int,
        colours: tuple[Colour, Colour],
        align: Align = "left",
        room: int = INNER,
    ) -> int:
        """Write a line on a lozenge, in (text, lozenge) colours, and return its width."""
        padding = size // 3
        shape = self.line(text, size, room - 2 * padding)
        width = max(shape.width + 2 * padding, shape.height)
        box = Box(x - int(width * _SHIFT[align]), middle - shape.height // 2, width, shape.height)
        self.panel(box, colours[1], shape.height // 3)
        self.stamp(shape, box.centre - shape.width // 2, box.y, colours[0], colours[1])
        return width

    def copy(self) -> "Canvas":
        """Return a canvas with its own pixels and the same palette, for another frame of an animation."""
        twin = copy.copy(self)
        twin._pixels = self._pixels.copy()
        return twin

    def image(self, box: Box | None = None) -> Image.Image:
        """Return the picture, or a part of it, in P mode."""
        image = self._pixels.crop(box and (box.x, box.y, box.right, box.bottom))
        image.putpalette(self.palette())
        return image

    def palette(self) -> bytes:
        return bytes(chain.from_iterable(self._colours))

    def padded_rows(self) -> bytes:
        """Return the indices, with a zero after each row."""
        return self._pixels.tobytes("raw", "L", WIDTH + 1)
