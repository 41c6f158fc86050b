"""Tell what has happened lately: a line or two beside a picture, and all of it without one."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from bot.blocks.markdown import bold, marked, small
from bot.games.registry import PARTS
from engines.registry import GAMES
from engines.text import Brief, Text, sentences
from engines.view import Event, NewRound, RoundResult, View
from engines.words import Players
from rendering import Scene

TOLD = 4
"""How many sentences go beside a picture. One that nobody should miss counts twice, for its bold type."""
MOST_MARKED = 3
PUBLIC_TURNS = 3
MOST_STEPS = 16


def players_of(scene: Scene[View]) -> Players:
    """Text speaks to the seat's own player."""
    return replace(scene.players, reader=scene.view.seat)


def tell(scene: Scene[View], events: Iterable[Event]) -> Text:
    narrate, players = GAMES[scene.view.game].narrate, players_of(scene)
    mark = PARTS[scene.view.game].presenter.mark

    def sentence(event: Event) -> Text:
        text = narrate(event, players)
        return Brief(marked(mark(event), bold(text)), text) if mark(event) else text

    return sentences(*map(sentence, events))


def story(scene: Scene[View]) -> Brief:
    """Tell a player their last turn and all that followed, and a spectator the last few turns."""
    turns = latest_turns(scene.view)
    short = [tell(scene, events) for events in _worth_telling(scene, turns)]
    return Brief(
        small(*short) if scene.view.seats == 2 else small(sentences(*short)),
        small(*(tell(scene, events) for events in turns)),
    )


def latest_turns(view: View) -> list[list[Event]]:
    """A round that has given way to another has a screen of its own, so only its result is kept."""
    grouped = groupby(view.history[-MOST_STEPS:], key=lambda step: step.seat)
    turns = [(seat, [event for step in steps for event in step.events]) for seat, steps in grouped]
    own = [index for index, (seat, _) in enumerate(turns) if seat == view.seat]
    latest = [
        events
        for _, events in (turns[-PUBLIC_TURNS:] if view.seat is None else turns[own[-1] if own else 0 :])
    ]
    for index in reversed(range(len(latest))):
        if any(isinstance(event, NewRound) and event.round > 1 for event in latest[index]):
            kept = RoundResult | NewRound if view.seat is None else NewRound
            return [[event for event in latest[index] if isinstance(event, kept)], *latest[index + 1 :]]
    return latest


def _worth_telling(scene: Scene[View], turns: list[list[Event]]) -> list[list[Event]]:
    """Keep the last turn and what nobody should miss. Then go back by whole turns, while there is room."""
    mark, narrate = PARTS[scene.view.game].presenter.mark, GAMES[scene.view.game].narrate
    players = scene.players
    marked_events = [event for turn in turns for event in turn if mark(event)][-MOST_MARKED:]
    kept = [[event for event in turn if any(event is each for each in marked_events)] for turn in turns]
    for number in reversed(range(len(turns))):
        longer = [*kept[:number], *turns[number:]]
        length = sum(bool(narrate(event, players)) + bool(mark(event)) for turn in longer for event in turn)
        if length > TOLD and number < len(turns) - 1:
            break
        kept = longer
    return kept
