"""Tell all that has happened since a player's last move: tersely beside a picture, and in full without."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby
from typing import NamedTuple

from bot.blocks.markdown import bold, dotted, marked, small
from bot.games.registry import PARTS
from bot.tables.table import BY_HAND, Table
from engines.registry import GAMES
from engines.text import ENGLISH, Brief, Text, UserText, commas, msg, plural, sentences
from engines.view import Event, NewRound, RoundResult, View
from engines.words import Players
from rendering import Scene

SPARE_ENTRIES = 2
"""Beside a picture there is room for a turn of each seat, and for this many more."""
PUBLIC_TURNS = 3
MOST_RESULTS = 2
"""After many rounds away, the first of these screens tells the older rounds too."""
MOST_CHARACTERS = 1800
"""In full, measured in English. A message holds 4,000, and the position needs its share."""


class _Turn(NamedTuple):
    """What one seat did in a row. A deal and a result stand alone, with no seat."""

    round: int
    seat: int | None
    events: list[Event]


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


def results_shown(table: Table, seat: int) -> list[RoundResult]:
    """List the rounds whose results get a screen in a seat's hand."""
    return table.unseen_results(seat)[-MOST_RESULTS:]


def story(scene: Scene[View], table: Table | None = None) -> Brief:
    """Tell a player their last move and all that followed, and a spectator the last few turns.

    The table knows which of a seat's moves were made for its player. A round that has given way to another is
    told on its result's screen, and only there.
    """
    view, turns = scene.view, _latest(scene.view, table)
    if scene.result:
        number, takes_older = (
            scene.result.round,
            table and scene.result in results_shown(table, view.seat or 0)[:1],
        )
        turns = [t for t in turns if t.round == number or (takes_older and t.round < number)]
        turns = [t for t in turns if t.events != [scene.result]]
    elif view.seat is None:
        turns = [t for t in turns if t.round == turns[-1].round or isinstance(t.events[0], RoundResult)]
    elif not view.over:
        turns = [t for t in turns if t.round == turns[-1].round]
    return Brief(_briefly(scene, turns), _in_full(scene, turns))


def whole_story(scene: Scene[View], table: Table) -> Text:
    """Tell it in full, across the ends of rounds."""
    return _in_full(scene, _latest(scene.view, table))


def _latest(view: View, table: Table | None) -> list[_Turn]:
    if view.seat is None:
        movers = [step.seat for step in view.history]
        starts = [n for n, seat in enumerate(movers) if n == 0 or seat != movers[n - 1]]
        return _turns(view, starts[-PUBLIC_TURNS:][0])
    own = view.steps_of(view.seat)
    if table:
        sources = (move.source for move in table.moves if move.seat == view.seat)
        own = [step for step, source in zip(own, sources, strict=False) if source in BY_HAND]
    first = max(own, default=0)
    if first and PARTS[view.game].presenter.leaves_move_open(view.history[first - 1].events):
        first -= 1
    return _turns(view, first)


def _turns(view: View, first: int) -> list[_Turn]:
    """Group the events from a step of the history on."""

    def placed() -> Iterator[tuple[int, int | None, Event]]:
        earlier = (event for step in reversed(view.history[:first]) for event in reversed(step.events))
        number = next((event.round for event in earlier if isinstance(event, NewRound)), 1)
        for seat, events in view.history[first:]:
            mover, dealt = seat, {event.round for event in events if isinstance(event, NewRound)}
            for event in events:
                if isinstance(event, NewRound | RoundResult):
                    number, mover = event.round, None
                yield number, mover, event
                if isinstance(event, RoundResult) and number + 1 in dealt:
                    number += 1

    turns: list[_Turn] = []
    for number, seat, event in placed():
        if seat is not None and turns and turns[-1][:2] == (number, seat):
            turns[-1].events.append(event)
        else:
            turns.append(_Turn(number, seat, [event]))
    return turns


def _in_full(scene: Scene[View], turns: Sequence[_Turn]) -> Text:
    """After a very long absence, the oldest turns are only counted."""
    told = [tell(scene, turn.events) for turn in turns]
    if len(told) <= scene.view.seats + SPARE_ENTRIES:
        return small(*told)
    lengths = accumulate(len(ENGLISH.say(text, _spelled_out)) for text in reversed(told))
    first = sum(length > MOST_CHARACTERS for length in lengths)
    earlier = plural("{n} earlier turn, and then:", "{n} earlier turns, and then:", _count(turns[:first]))
    return small(earlier if first else "", *told[first:])


def _spelled_out(text: UserText | Brief) -> Text:
    return text.text if isinstance(text, UserText) else text.full


def _briefly(scene: Scene[View], turns: Sequence[_Turn]) -> Text:
    """Give each turn as a name and notes. Of too many, the middle ones are counted, and their marks shown."""
    view, players = scene.view, players_of(scene)
    note = PARTS[view.game].presenter.note
    noted = [(_notes(scene, t), t) for t in turns if any(note(event, players) != "" for event in t.events)]
    entries: list[tuple[Text, list[_Turn]]] = []
    for notes, same in groupby(noted, key=lambda each: each[0]):
        alike = [turn for _, turn in same]
        if notes:
            names = commas(players.label(turn.seat or 0) for turn in alike)
            entries.append((msg("{names}: {moves}", names=names, moves=notes), alike))
        else:
            entries += [(tell(scene, turn.events), [turn]) for turn in alike]
    texts, room = [text for text, _ in entries], view.seats + SPARE_ENTRIES
    if len(entries) > room:
        end = len(entries) - view.seats
        texts[1:end] = [_gap(view, [turn for _, alike in entries[1:end] for turn in alike])]
    if len(texts) == view.seats == 2:
        return small(*texts)
    return small(dotted(*texts) if any(notes for notes, _ in noted) else sentences(*texts))


def _notes(scene: Scene[View], turn: _Turn) -> Text:
    """Give nothing for a turn that needs whole sentences."""
    presenter, players, found = PARTS[scene.view.game].presenter, players_of(scene), []
    for event in turn.events:
        if turn.seat is None or (note := presenter.note(event, players)) is None:
            return ""
        found.append(marked(presenter.mark(event), note) if presenter.mark(event) else note)
    return commas(found)


def _gap(view: View, turns: Sequence[_Turn]) -> Text:
    marks = dict.fromkeys(PARTS[view.game].presenter.mark(event) for turn in turns for event in turn.events)
    text = plural("({n} more turn in Details)", "({n} more turns in Details)", _count(turns))
    return sentences("".join(marks), text)


def _count(turns: Sequence[_Turn]) -> int:
    return sum(turn.seat is not None for turn in turns)
