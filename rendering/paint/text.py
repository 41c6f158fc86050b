"""Draw one line of text as a shape."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from isal import isal_zlib
from PIL import Image, ImageDraw

from engines.text import reads_leftward
from rendering.paint.cache import GLYPHS, PACKED, SENTENCES, SHAPES, to_keep
from rendering.paint.fonts import CJK, font_at, runs
from rendering.paint.shapes import FULL, Shape

WIDEST = 640
_COARSE = bytes(round(value * FULL / 255) * 255 // FULL for value in range(256))
_WORD = re.compile(r" *[^ ]+| +")
_LABEL = 22
"""A line with more characters than this is seldom drawn again, as is one with a name among other words."""
KEPT_END = 2
SQUEEZE = 0.82
"""Text that is too long is first narrowed, down to this much of its width, and only then cut."""


class _Glyph(NamedTuple):
    """A character of the CJK font, which has no shaping, and is too large to keep open."""

    image: Image.Image
    advance: float

    @property
    def weight(self) -> int:
        return self.image.width * self.image.height


def _height_and_baseline(size: int) -> tuple[int, int]:
    half = round(size * 0.68)
    return 2 * half, half + round(size * 0.36)


@GLYPHS
def _glyph(character: str, size: int) -> _Glyph:
    font, (height, baseline) = font_at(CJK, size), _height_and_baseline(size)
    image = Image.new("L", (size + 2, height))
    embolden = size / 60  # That font comes in one weight.
    ImageDraw.Draw(image).text((0, baseline), character, 255, font, "ls", stroke_width=embolden)
    return _Glyph(image, font.getlength(character))


@lru_cache(maxsize=2048)
def length(text: str, size: int) -> int:
    """Measure drawable text. Each word takes whole pixels."""
    return sum(math.ceil(_word_length(word, size)) for word in _words(text))


def _words(text: str) -> list[str]:
    """Split before each space, since words recur far more than sentences. Leftward text stays whole."""
    return [text] if not text.isascii() and any(map(reads_leftward, text)) else _WORD.findall(text) or [""]


@lru_cache(maxsize=4096)
def _word_length(text: str, size: int) -> float:
    return sum(
        sum(_glyph(each, size).advance for each in part)
        if path == CJK
        else font_at(path, size).getlength(part)
        for path, part, _ in runs(text)
    )


def shortened(text: str, size: int, room: float) -> str:
    """Cut drawable text until it is at most `room` long. Its end stays, where names often differ."""
    shown, end = text, text[-KEPT_END:] if len(text) > 4 * KEPT_END else ""
    text = text.removesuffix(end)
    while text and (now := length(shown, size)) > room:
        text = text[: min(len(text) - 1, math.ceil(len(text) * max(room, 0) / now))].rstrip()
        shown = f"{text}…{end}"
    return shown


def lettering(text: str, size: int) -> Image.Image:
    """Draw drawable text in greyscale, with its capitals centred on the middle row."""
    x, (height, baseline) = 0.0, _height_and_baseline(size)
    image = Image.new("L", (length(text, size) + 1, height))
    pen = ImageDraw.Draw(image)
    for path, part, backwards in runs(text):
        if path == CJK:
            for glyph in (_glyph(character, size) for character in part):
                image.paste(255, (round(x), 0), glyph.image)
                x += glyph.advance
            continue
        font, direction = font_at(path, size), "rtl" if backwards else None
        _, top, _, bottom = (0, 0, 0, 0) if part.isascii() else font.getbbox(part, anchor="ls")
        # Raise text that would be cut off at the bottom, such as Arabic with dots below its letters.
        lift = min(max(0, baseline + bottom - image.height), max(0, baseline + top))
        pen.text((x, baseline - lift), part, 255, font, "ls", direction=direction)
        x += _word_length(part, size)
    return image


class _Packed(NamedTuple):
    """A word's lettering, column by column, so that words join as bytes do. It is compressed."""

    data: bytes

    @property
    def weight(self) -> int:
        return len(self.data)


@PACKED
def _packed(word: str, size: int) -> _Packed:
    image = lettering(word, size)
    columns = image.crop((0, 0, length(word, size), image.height)).transpose(Image.Transpose.TRANSPOSE)
    return _Packed(to_keep(isal_zlib.compress(columns.tobytes().translate(_COARSE), 1)))


def line(pieces: tuple[str, ...], size: int, room: int) -> Shape:
    """Put drawable pieces side by side, narrowed if need be to `room`."""
    alone = pieces.count("") == len(pieces) - 1
    return (_label if alone and sum(map(len, pieces)) <= _LABEL else _sentence)(pieces, size, room)


def _line(pieces: tuple[str, ...], size: int, room: int) -> Shape:
    """Each word is drawn once and cached, so a new sentence costs little."""
    words = [_packed(word, size).data for piece in pieces if piece for word in _words(piece)]
    height = _height_and_baseline(size)[0]
    pixels = b"".join(map(isal_zlib.decompress, words)) + bytes(height)
    columns = Image.frombuffer("L", (height, len(pixels) // height), pixels, "raw", "L", 0, 1)
    image = columns.transpose(Image.Transpose.TRANSPOSE)
    return Shape(image if image.width <= room else image.resize((room, height), Image.Resampling.HAMMING))


_label, _sentence = SHAPES(_line), SENTENCES(_line)
