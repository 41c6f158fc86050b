"""Reach positions, and look at their pictures."""

import io

from PIL import Image

from engines import Match, opponent
from rendering import Look, Scene, draw

NAMES = ("Aiko", "Väinö", "山田さくら", "김민준", "Жанна", "🎴 Bo")
LOOK = Look()


def positions(game, seats=None, rules=None, seed=0):
    """Yield a match between casual opponents at the deal and after each move."""
    match, player = Match(game, seats, rules, seed=str(seed)), opponent("casual", seed=seed)
    yield match
    while match.turn is not None:
        match.play(player.choose(match.view(match.turn)))
        yield match


def reach(game, wanted, seats=None, rules=None):
    """Return the first view of the seat to move that is as wanted. At the end it is a spectator's."""
    views = (match.view(match.turn) for seed in range(50) for match in positions(game, seats, rules, seed))
    return next(filter(wanted, views))


def happened(kind):
    return lambda view: any(isinstance(event, kind) for event in view.latest)


def scene(view, **extras):
    return Scene(view, NAMES[: view.seats], **extras)


def opened(picture):
    return Image.open(io.BytesIO(picture.data))


def frame(view, look=LOOK, **extras):
    return opened(draw(scene(view, **extras), look))


def find(image, sprite, part=None):
    """List the places at which a sprite shows, uncovered: all but its edge, or just a part of it."""
    part = part or (6, 6, sprite.indices.width - 6, sprite.indices.height - 6)
    patch = sprite.indices.crop(part)
    rows = [patch.crop((0, y, patch.width, y + 1)).tobytes() for y in range(patch.height)]
    key = max(range(len(rows)), key=lambda y: len(set(rows[y])))
    pixels, found, at = image.tobytes(), [], -1
    while (at := pixels.find(rows[key], at + 1)) >= 0:
        y, x = divmod(at - key * image.width, image.width)
        if image.crop((x, y, x + patch.width, y + patch.height)).tobytes() == patch.tobytes():
            found.append((x - part[0], y - part[1]))
    return found


def count(image, colour):
    """Count the pixels of one colour."""
    return {each: number for number, each in image.convert("RGB").getcolors()}.get(colour, 0)
