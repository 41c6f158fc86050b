"""Choose a font for each character, since Pillow has no fallback of its own."""

import re
import unicodedata
from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from operator import attrgetter, itemgetter
from pathlib import Path
from typing import NamedTuple

from fontTools.ttLib import TTFont
from PIL import ImageFont, features

from engines.text import reads_leftward

_NOTO = Path(str(files("manimgx_fonts")))
MAIN = _NOTO / "NotoSans[wght].ttf"
EMOJI = _NOTO / "NotoEmoji[wght].ttf"
SYMBOLS = _NOTO / "NotoSansSymbols[wght].ttf"
CJK = Path(str(files("noto_cjk_sans_jp_regular"))) / "NotoSansCJKjp-Regular.otf"
_SCRIPTS = {path.name[8:-10].upper(): path for path in _NOTO.glob("NotoSans[A-Z]*.ttf")}

MAX_CHARACTERS = 64
MAX_MARKS = 3  # Enough for any script; more only piles up over the neighbours.
_JOINERS = "\u200c\u200d"
_TOO_INTRICATE = "\ufdfd"  # The one glyph in these fonts that overflows FreeType's rasteriser.
_BOLD = 700


def _open(path: Path, size: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(path, size)
    if path != CJK:
        font.set_variation_by_axes([_BOLD])
    return font


_kept_open = lru_cache(maxsize=4)(_open)  # Each costs over half a megabyte.


def font_at(path: Path, size: int) -> ImageFont.FreeTypeFont:
    """Open a font. The CJK font is never cached: kept open, it would come to hold 16 MB of memory."""
    return _open(path, size) if path == CJK else _kept_open(path, size)


@cache
def characters_of(path: Path) -> Sequence[int]:
    """List a font's code points in order."""
    with TTFont(path, lazy=True) as font:
        font.setGlyphOrder([])  # The glyphs' real names would take longer to read than all the rest.
        return array("I", sorted(font.getBestCmap()))


def _has(path: Path, character: str) -> bool:
    known = characters_of(path)
    index = bisect_left(known, ord(character))
    return index < len(known) and known[index] == ord(character)


@lru_cache(maxsize=4096)
def _font_for(character: str) -> Path | None:
    if character.isascii():
        return MAIN
    if character == _TOO_INTRICATE:
        return None
    script = unicodedata.name(character, "").partition(" ")[0]
    likely = (_SCRIPTS.get(script, MAIN), EMOJI, SYMBOLS, CJK)
    return next((path for path in likely if _has(path, character)), None)


def _visible(text: str) -> str:
    """Drop controls, direction overrides, fillers and heaps of accents; make any white space one space."""
    kept: list[str] = []
    marks = 0
    for character in unicodedata.normalize("NFC", " ".join(text[: 4 * MAX_CHARACTERS].split())):
        category = unicodedata.category(character)
        marks = marks + 1 if category[0] == "M" else 0
        name = unicodedata.name(character, "")
        if category in ("Cc", "Cf", "Cs", "Co"):
            # Only a shaping engine can make one emoji out of several, or join letters.
            if character in _JOINERS and kept and features.check_feature("raqm"):
                kept.append(character)
        elif marks <= MAX_MARKS and not name.startswith("VARIATION") and not name.endswith("FILLER"):
            kept.append(character)
    return "".join(kept[:MAX_CHARACTERS])


@lru_cache(maxsize=1024)
def _drawable(text: str) -> str:
    if any(map(reads_leftward, text)) and not features.check_feature("raqm"):
        return ""  # Without FriBiDi it would be drawn backwards.
    kept = []
    for character in _visible(text):
        if character in _JOINERS or _font_for(character):
            kept.append(character)
        else:  # Decorated alphabets fold to plain letters.
            kept += filter(_font_for, unicodedata.normalize("NFKC", character))
    return " ".join("".join(kept).split()).strip(_JOINERS + " ")


def drawable(text: str) -> str:
    """Return what the fonts can show of someone's text. It may be nothing."""
    return _drawable(text[: 4 * MAX_CHARACTERS])


class Run(NamedTuple):
    font: Path
    text: str
    leftward: bool = False


def _by_font(text: str) -> Iterator[Run]:
    font = MAIN
    fonts = [font := font if each in _JOINERS else _font_for(each) or MAIN for each in text]
    for font, characters in groupby(zip(fonts, text, strict=True), key=itemgetter(0)):
        yield Run(font, "".join(character for _, character in characters))


def runs(text: str) -> list[Run]:
    """Split drawable text into stretches of one font and one direction, from left to right."""
    if not any(map(reads_leftward, text)):
        return list(_by_font(text))
    # Pillow orders text only within one font. So words are ordered here, by a simplified Unicode
    # bidi algorithm: spaces and symbols go the way of both neighbours, or else of the first letter.
    parts = [run for word in re.findall(r"\s+|\d+|[^\s\d]+", text) for run in _by_font(word)]
    ways = [next((reads_leftward(c) for c in run.text if c.isalnum()), None) for run in parts]
    base = reads_leftward(next((character for character in text if character.isalpha()), "a"))
    for index, run in enumerate(parts):
        before = next((way for way in ways[:index][::-1] if way is not None), base)
        after = next((way for way in ways[index:] if way is not None), base)
        way = ways[index]
        parts[index] = run._replace(leftward=(before if before == after else base) if way is None else way)
    stretches = [list(same)[:: -1 if way else 1] for way, same in groupby(parts, key=attrgetter("leftward"))]
    return [run for stretch in stretches[:: -1 if base else 1] for run in stretch]
