"""What a rival says. It answers only to public events, and speaks only in its opponent's hand."""

from bot.blocks.banter import Banter
from bot.blocks.markdown import lines, marked, small
from engines.rivals import LADDERS, RIVALS, Rival
from engines.text import Text, msg
from engines.view import View
from rendering import Scene


def _rival_across(scene: Scene[View]) -> tuple[int, Rival] | None:
    """A game that was ended early ends in silence."""
    if scene.view.seat is None or scene.ended:
        return None
    return next(((seat, RIVALS[key]) for seat, key in enumerate(scene.characters) if key in RIVALS), None)


def _quoted(rival: Rival, words: Text) -> Text:
    said = small(marked("💬", msg("{name}: “{words}”", name=rival.name, words=words)))
    return Banter(said, said)


def with_banter(scene: Scene[View], news: Text) -> Text:
    """Add a greeting, or a boast of the game's first triumph, under the news."""
    view = scene.view
    if view.over or not (across := _rival_across(scene)):
        return news
    (seat, rival), own = across, view.steps_of(view.seat)
    if not own:
        return lines(news, _quoted(rival, rival.greeting))
    triumph = LADDERS[view.game].triumph
    first = next((n for n, step in enumerate(view.history) if any(triumph(e, seat) for e in step.events)), 0)
    return lines(news, _quoted(rival, rival.boast) if first > own[-1] else "")


def last_word(scene: Scene[View]) -> Text:
    """Give what a rival says of its win or loss."""
    if len(scene.winners) != 1 or not (across := _rival_across(scene)):
        return ""
    seat, rival = across
    return _quoted(rival, rival.boast if seat in scene.winners else rival.farewell)
