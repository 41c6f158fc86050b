"""Full-colour art, reduced once to the palette entries that a canvas keeps for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from isal import isal_zlib
from PIL import Image

from rendering.look import Colour
from rendering.paint.cache import to_keep


@lru_cache(maxsize=512)
def blend(start: Colour, end: Colour, share: float) -> Colour:
    """Return the colour that is this share of the way from one to the other."""
    return (
        round(start[0] + (end[0] - start[0]) * share),
        round(start[1] + (end[1] - start[1]) * share),
        round(start[2] + (end[2] - start[2]) * share),
    )


@dataclass(frozen=True, slots=True)
class Sprite:
    """Palette indices, and a mask of the pixels to paint."""

    indices: Image.Image
    mask: Image.Image

    @property
    def weight(self) -> int:
        return self.indices.width * self.indices.height


@dataclass(frozen=True, slots=True)
class Inset:
    """Art with a few colours of its own: an index into them for each pixel, compressed, and a mask."""

    colours: tuple[Colour, ...]
    packed: bytes
    mask: Image.Image

    @property
    def indices(self) -> bytes:
        return isal_zlib.decompress(self.packed, bufsize=self.mask.width * self.mask.height + 1)

    @property
    def weight(self) -> int:
        return len(self.packed)


def main_colours(art: Image.Image, count: int) -> tuple[Colour, ...]:
    """Choose the colours that best stand for an RGB image."""
    reduced = art.quantize(count, Image.Quantize.MAXCOVERAGE, kmeans=4, dither=Image.Dither.NONE)
    values = reduced.getpalette() or []
    return tuple(dict.fromkeys(zip(values[::3], values[1::3], values[2::3], strict=True)))


def inset_of(art: Image.Image, colours: tuple[Colour, ...], mask: Image.Image) -> Inset:
    """Reduce RGB art to some colours."""
    holder = Image.new("P", (1, 1))
    holder.putpalette([channel for colour in colours for channel in colour])
    packed = to_keep(isal_zlib.compress(art.quantize(palette=holder, dither=Image.Dither.NONE).tobytes()))
    return Inset(colours, packed, _shared(art.size, mask.convert("1", dither=Image.Dither.NONE).tobytes()))


def fanned(sprite: Sprite, count: int, step: int) -> Sprite:
    """Overlap copies of a sprite from left to right."""
    size = (sprite.indices.width + step * (count - 1), sprite.indices.height)
    fan = Sprite(Image.new("L", size), Image.new("1", size))
    for index in range(count):
        fan.indices.paste(sprite.indices, (step * index, 0), sprite.mask)
        fan.mask.paste(255, (step * index, 0), sprite.mask)
    return fan


class Palette:
    """The colours of one kind of card."""

    weight = 530_000  # Pillow's table of nearest colours.

    def __init__(self, colours: Sequence[Colour]) -> None:
        self.colours = tuple(colours)
        self._holder = Image.new("P", (1, 1))
        self._holder.putpalette([channel for colour in colours for channel in colour])

    def sprite(self, art: Image.Image) -> Sprite:
        """Reduce RGBA art to these colours. Dithering would only add noise, and bytes."""
        reduced = art.convert("RGB").quantize(palette=self._holder, dither=Image.Dither.NONE)
        mask = art.getchannel("A").convert("1", dither=Image.Dither.NONE)
        return Sprite(Image.frombytes("L", art.size, reduced.tobytes()), _shared(art.size, mask.tobytes()))


@lru_cache(maxsize=64)
def _shared(size: tuple[int, int], bits: bytes) -> Image.Image:
    """Let all the cards of one outline share a mask, which halves their memory."""
    return Image.frombytes("1", size, bits)
