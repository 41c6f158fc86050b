"""Draw any game, through the artist that is registered for it."""

from collections.abc import Iterator

from engines.view import View
from rendering.animation import announce
from rendering.encode import Picture, Steps, encode_png
from rendering.faces import warm_portraits
from rendering.games.banner import outcome
from rendering.games.registry import ARTISTS
from rendering.look import Look
from rendering.paint import fonts
from rendering.scene import Scene


def draw(scene: Scene[View], look: Look) -> Picture:
    """Draw the table, or a seat's private frame."""
    return encode_png(ARTISTS[scene.view.game].frame(scene, look))


def draw_result(scene: Scene[View], look: Look) -> Picture | None:
    """Draw what won the last finished round, where the game has such a picture and somebody scored."""
    canvas = ARTISTS[scene.view.game].result(scene, look)
    return None if canvas is None else encode_png(canvas)


def draw_guide(view: View, look: Look) -> Picture:
    """Draw what a player needs to know by heart, under the view's rules."""
    return encode_png(ARTISTS[view.game].guide(view, look))


def draw_deck(game: str, look: Look) -> Picture:
    """Draw the chart of a game's cards, such as the twelve months of hanafuda."""
    chart = ARTISTS[game].deck
    assert chart is not None
    return encode_png(chart(look))


def is_big_moment(view: View) -> bool:
    """Say whether the last move deserves an animation."""
    return view.over or ARTISTS[view.game].moment(view) is not None


def animate(scene: Scene[View], look: Look) -> Picture:
    """Announce the last move over the frame that `draw` gives. With nothing to announce, give that frame."""
    return next(filter(None, animate_in_steps(scene, look)))


def animate_in_steps(scene: Scene[View], look: Look) -> Steps:
    """Do as `animate` does, a frame at each step."""
    artist, news = ARTISTS[scene.view.game], outcome(scene)
    canvas, title = artist.frame(scene, look), news.text if news else artist.moment(scene.view)
    if headline := scene.headline:
        title = headline.words
    if title is None:
        yield encode_png(canvas)
    else:
        yield from announce(canvas, title)


def warm(look: Look) -> Iterator[None]:
    """Fill the caches for a look, a few milliseconds a step. Without it, the first frames are slow."""
    for font in (fonts.MAIN, fonts.EMOJI, fonts.SYMBOLS, fonts.CJK):
        fonts.characters_of(font)
        yield
    for _ in warm_portraits():
        yield
    for artist in ARTISTS.values():
        for _ in artist.warm(look):
            yield
