"""Paskahousu's moments, headline and highlights."""

from collections.abc import Callable, Sequence

from engines.drama import Feat, Headline, Highlight, Moment, Mood, last_card, out_moment
from engines.paskahousu import events as saw
from engines.paskahousu.view import PaskahousuView
from engines.paskahousu.words import narrate
from engines.text import all_of, msg, plural
from engines.words import Players, n_cards

BIG_PILE = 6


def moment(view: PaskahousuView, step: int, players: Players) -> Moment | None:
    seat, events = view.history[step]
    if seat is None:
        return None
    if view.hand_sizes[seat] == 1 and view.steps_of(seat)[-1] == step and isinstance(events[0], saw.Played):
        return last_card(players, seat)
    for event in reversed(events):
        match event:
            case saw.WentOut(_, place):
                return out_moment(players, seat, place)
            case saw.Toppled(_, cards):
                weight = 1 + (len(cards) >= BIG_PILE)
                return Moment(Mood.FEAT, seat, msg("Topple!"), narrate(event, players), None, cards, weight)
            case saw.PassedOn(_, to, cards):
                words = msg("{name} cost {other} a turn.", name=players.names[seat], other=players.names[to])
                return Moment(Mood.BLOW, seat, msg("Passed on"), words, to, cards)
            case saw.PickedUp(_, cards) if len(cards) >= BIG_PILE:
                return _pick_up(event, view.history[step - 1].seat, players)
    return None


def _pick_up(event: saw.PickedUp, last_player: int | None, players: Players) -> Moment:
    """A pile is on the table only if the move before put its top card there."""
    assert last_player is not None
    words = msg(
        "{name} left {other} to pick up {cards}.",
        name=players.names[last_player],
        other=players.names[event.seat],
        cards=n_cards(len(event.cards)),
    )
    title = plural("+{n} card", "+{n} cards", len(event.cards))
    return Moment(Mood.BLOW, last_player, title, words, event.seat, event.cards, 3)


def headline(places: Sequence[int], players: Players) -> Headline | None:
    """Whoever is last is the paskahousu, whether or not the game was played to a loser."""
    last = tuple(seat for seat, place in enumerate(places) if place == max(places))
    if len(last) == len(places):
        return None
    if len(last) > 1:
        names = all_of(players.names[seat] for seat in last)
        return Headline(last, msg("{names} are the paskahousus!", names=names))
    own, other = msg("You're the paskahousu!"), msg("{name} is the paskahousu!")
    return Headline(last, players.tell(last[0], own, other))


def _piles(kind: type[saw.PickedUp | saw.Toppled]) -> Callable[[PaskahousuView, int], list[Feat]]:
    return lambda view, seat: [
        (len(event.cards), "") for event in view.events() if isinstance(event, kind) and event.seat == seat
    ]


BIGGEST_PICK_UP = Highlight(
    "pick-up", _piles(saw.PickedUp), lambda cards, _: msg("Biggest pick-up: {cards}", cards=n_cards(cards))
)


def highlights() -> tuple[Highlight, ...]:
    return (
        BIGGEST_PICK_UP,
        Highlight(
            "topple",
            _piles(saw.Toppled),
            lambda cards, _: msg("Biggest topple: {cards}", cards=n_cards(cards)),
        ),
        Highlight(
            "topples",
            lambda view, seat: [(1, "") for _ in _piles(saw.Toppled)(view, seat)],
            lambda count, _: msg("Most topples: {count}", count=count),
            adds_up=True,
        ),
    )
