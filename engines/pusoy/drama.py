"""Pusoy Dos's moments and highlights."""

from engines.drama import Feat, Highlight, Moment, Mood, last_card, out_moment
from engines.pusoy import events as saw
from engines.pusoy.combinations import Kind
from engines.pusoy.view import PusoyView
from engines.pusoy.words import narrate, played
from engines.text import Capital, msg, plural
from engines.words import Players, n_cards


def moment(view: PusoyView, step: int, players: Players) -> Moment | None:
    match view.history[step].events:
        case [saw.Played(seat, play), _, saw.Scored() as result, *_]:
            title = plural("+{n} point", "+{n} points", result.points[seat])
            return Moment(Mood.WIN, seat, title, narrate(result, players), None, play.cards, 3)
        case [saw.Played(seat, play), saw.WentOut(_, place), *_]:
            return out_moment(players, seat, place, play.cards)
        case [saw.Played(seat, play) as event, *_] if (
            view.hand_sizes[seat] == 1 and event is _plays(view, seat)[-1]
        ):
            return last_card(players, seat)
        case [saw.Played(seat, play), *_] if len(play.cards) == 5:
            beaten, words = _on_top_before(view, step), played(players, seat, play.kind.title)
            if beaten is not None:
                words = msg(
                    "{name} beat {other} with a {combination}.",
                    name=players.names[seat],
                    other=players.names[beaten],
                    combination=play.kind.title,
                )
            title = msg("{yaku}!", yaku=Capital(play.kind.title))
            return Moment(Mood.FEAT, seat, title, words, beaten, play.cards, 2)
    return None


def _plays(view: PusoyView, seat: int) -> list[saw.Played]:
    return [event for event in view.events() if isinstance(event, saw.Played) and event.seat == seat]


def _on_top_before(view: PusoyView, step: int) -> int | None:
    """Find whose play a step had to beat. A lead had none."""
    for earlier in reversed(view.history[:step]):
        for event in reversed(earlier.events):
            if isinstance(event, saw.TrickEnded | saw.Dealt):
                return None
            if isinstance(event, saw.Played):
                return event.seat
    return None


def _tricks(view: PusoyView, seat: int) -> list[Feat]:
    on_top, won = None, []
    for event in view.events():
        if isinstance(event, saw.Played):
            on_top = event.seat
        elif isinstance(event, saw.TrickEnded) and on_top == seat:
            won.append((1, ""))
    return won


def _margin(view: PusoyView, seat: int) -> list[Feat]:
    """Count the runner-up's cards."""
    won = view.out == (seat,) and view.rules.deals == 1
    return [(min(filter(None, view.hand_sizes)), "")] if won else []


def highlights() -> tuple[Highlight, ...]:
    return (
        Highlight(
            "play",
            lambda view, seat: [
                (kind, "") for each in _plays(view, seat) if (kind := each.combination.kind) > Kind.PAIR
            ],
            lambda kind, _: msg("Best play: {combination}", combination=Kind(kind).title),
        ),
        Highlight("tricks", _tricks, lambda count, _: msg("Most tricks: {count}", count=count), adds_up=True),
        Highlight("margin", _margin, lambda cards, _: msg("Won by {cards}", cards=n_cards(cards))),
        Highlight(
            "passes",
            lambda view, seat: [
                (1, "") for e in view.events() if isinstance(e, saw.Passed) and e.seat == seat
            ],
            lambda count, _: msg("Most passes: {count}", count=count),
            adds_up=True,
        ),
    )
