"""Hanafuda as sprites, in a palette that is fitted to the deck in use."""

import math
from collections import Counter
from dataclasses import dataclass

from PIL import Image

from rendering.hanafuda import ASPECT, CARDS, Deck
from rendering.hanafuda.raster import rasterise
from rendering.look import INK, WHITE, Colour, Look
from rendering.paint.cache import SPRITES
from rendering.paint.shapes import rounded_coverage
from rendering.paint.sprite import Palette, Sprite, blend
from rendering.paint.text import lettering

SHOWN = 112
FIELD = 78
HAND = 73
CROWDED = 62
GUIDE = 46
CAPTURED = 52
LISTED = 38
TINY = 20

DECK_COLOURS = 110
_CLOSE_ENOUGH = 200
_APART = 14  # Pillow matches colours coarsely, and would mistake closer ones for each other.
_LACQUER: Colour = (112, 30, 32)
_GILT: Colour = (226, 176, 92)
_FIXED = (
    *(blend(INK, WHITE, step / 5) for step in range(6)),
    *(blend(_LACQUER, _GILT, s / 3) for s in range(4)),
)

_BACK = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 122 200">'
    '<rect width="122" height="200" rx="9" fill="#1c181a"/>'
    '<rect x="4" y="4" width="114" height="192" rx="6" fill="#701e20"/>'
    '<rect x="13" y="13" width="96" height="174" rx="4" fill="none" stroke="#e2b05c" stroke-width="3"/>'
    '<g transform="translate(61 72)" fill="#e2b05c">'
    + "".join(f'<circle cy="-18" r="11" transform="rotate({72 * petal})"/>' for petal in range(5))
    + '<circle r="5"/></g></svg>'
)


def height_of(width: int) -> int:
    """Return the height of a card of this width."""
    return round(width * ASPECT)


@dataclass(frozen=True)
class ColourCounts:
    """A card's main colours, each with the number of pixels that are close to it."""

    counts: dict[Colour, int]
    weight: int = 16_000


def _merged(counts: list[tuple[int, Colour]]) -> Counter[Colour]:
    """Count near colours under the commonest of them, so that flat inks come through exactly."""
    leaders: dict[Colour, Colour] = {}
    merged: Counter[Colour] = Counter()
    for count, colour in sorted(counts, reverse=True):
        merged[leaders.setdefault((colour[0] >> 4, colour[1] >> 4, colour[2] >> 4), colour)] += count
    return merged


@SPRITES
def colour_counts(deck: Deck, card: str) -> ColourCounts:
    """Find the colours of one card."""
    image = deck.face(card, CROWDED, height_of(CROWDED)).convert("RGB")
    counts = image.getcolors(image.width * image.height)
    return ColourCounts(dict(_merged(counts).most_common(100)))  # type: ignore[arg-type]


@SPRITES
def palette(deck: Deck) -> Palette:
    """Fit a palette to a deck: again and again, add the colour that is most missed."""
    counts = _merged(
        [(n, colour) for card in CARDS for colour, n in colour_counts(deck, card).counts.items()]
    )
    chosen = list(_FIXED)
    # The root keeps a small, distinct patch of colour from losing to one more shade of a common one.
    needs = {colour: count**0.4 for colour, count in counts.items()}
    missed = {c: need * min(math.dist(c, other) for other in chosen) for c, need in needs.items()}
    while len(chosen) < len(_FIXED) + DECK_COLOURS and missed:
        best = max(missed, key=missed.__getitem__)
        if missed[best] < _CLOSE_ENOUGH:
            break
        chosen.append(best)
        missed = {
            c: min(was, needs[c] * far) for c, was in missed.items() if (far := math.dist(c, best)) > _APART
        }
    return Palette(chosen)


def _month_badge(month: str, width: int) -> Image.Image:
    size = max(23, round(width * 0.31))
    number = lettering(month, size)
    height = round(size * 1.08)
    badge = Image.new("RGBA", (max(number.width + 5, height), height), INK)
    badge.paste((*WHITE, 255), ((badge.width - number.width + 1) // 2, (height - number.height) // 2), number)
    badge.putalpha(rounded_coverage(badge.width, height, size // 4))
    return badge


@dataclass(frozen=True, slots=True)
class _Face:
    """A card as most players see it, and the corner that its month number hides."""

    sprite: Sprite
    corner: Image.Image | None = None

    @property
    def weight(self) -> int:
        return self.sprite.weight + (self.corner.width * self.corner.height if self.corner else 0)


@SPRITES
def _face(deck: Deck, card: str, width: int) -> _Face:
    sprite = palette(deck).sprite(deck.face(card, width, height_of(width)))
    if width < CROWDED:
        return _Face(sprite)
    badge, foot = palette(deck).sprite(_month_badge(card[:-1], width)), sprite.indices.height
    box = 0, foot - badge.indices.height, badge.indices.width, foot
    corner = sprite.indices.crop(box)
    sprite.indices.paste(badge.indices, box, badge.mask)
    return _Face(sprite, corner)


def face(card: str, width: int, look: Look) -> Sprite:
    """Return a card such as "9a". The smallest sizes have no room for a month number."""
    found = _face(look.deck, card, width)
    if look.month_numbers or found.corner is None:
        return found.sprite
    bare = found.sprite.indices.copy()
    bare.paste(found.corner, (0, bare.height - found.corner.height))
    return Sprite(bare, found.sprite.mask)


@SPRITES
def back(deck: Deck, width: int) -> Sprite:
    """Return a face-down card."""
    return palette(deck).sprite(rasterise(_BACK, width, height_of(width)))
