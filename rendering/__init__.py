"""Turn a view into a picture. Call from one thread at a time: the caches take no locks."""

from rendering.encode import Picture
from rendering.faces import Face, Person, face_from, portrait_of
from rendering.hanafuda import Deck
from rendering.lobby import draw_lobby
from rendering.look import Look
from rendering.pictures import animate, draw, draw_deck, draw_guide, draw_result, is_big_moment, warm
from rendering.rating import draw_rating
from rendering.scene import Scene

__all__ = [
    "Deck",
    "Face",
    "Look",
    "Person",
    "Picture",
    "Scene",
    "animate",
    "draw",
    "draw_deck",
    "draw_guide",
    "draw_lobby",
    "draw_rating",
    "draw_result",
    "face_from",
    "is_big_moment",
    "portrait_of",
    "warm",
]
