"""What a rival says. It answers only to public events, and speaks only in its opponent's hand."""

from bot.blocks.banter import Banter
from bot.blocks.markdown import lines, marked, small
from bot.ui.screens.story import latest_turns, tell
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
    return small(marked("💬", msg("{name}: “{words}”", name=rival.name, words=words)))


def with_banter(scene: Scene[View], news: Text) -> Text:
    """Add a greeting, or a boast of the game's first triumph. Beside a picture, older news makes room."""
    view = scene.view
    if view.over or not (across := _rival_across(scene)):
        return news
    (seat, rival), turns = across, latest_turns(view)
    triumph = next((event for event in view.events() if LADDERS[view.game].triumph(event, seat)), None)
    if not view.steps_of(view.seat):
        words, cue = rival.greeting, turns[-1]
    elif triumph and any(event is triumph for event in turns[-1]):
        words, cue = rival.boast, [triumph]
    else:
        return news
    said = _quoted(rival, words)
    return Banter(lines(small(tell(scene, cue)), said), lines(news, said), quiet=news)


def last_word(scene: Scene[View]) -> Text:
    """Give what a rival says of its win or loss."""
    if len(scene.winners) != 1 or not (across := _rival_across(scene)):
        return ""
    seat, rival = across
    said = _quoted(rival, rival.boast if seat in scene.winners else rival.farewell)
    return Banter(said, said)
