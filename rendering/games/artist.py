"""What a game provides in order to be drawn."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from engines.text import Text
from rendering.look import Look
from rendering.paint.canvas import Canvas
from rendering.scene import Scene


@dataclass(frozen=True, kw_only=True)
class Artist:
    frame: Callable[[Scene[Any], Look], Canvas]
    guide: Callable[[Any, Look], Canvas]
    moment: Callable[[Any], Text | None] = lambda view: None
    """Name what the view's last move did, if that deserves an animation. A win is dealt with elsewhere."""
    warm: Callable[[Look], Iterator[object]] = lambda look: iter(())
    """Fill the caches, a little at each step."""
    deck: Callable[[Look], Canvas] | None = None
    """Draw a chart of the cards, where a newcomer would not know them."""
    result: Callable[[Scene[Any], Look], Canvas | None] = lambda scene, look: None
