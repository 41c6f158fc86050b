"""Koi-Koi's moments and highlights."""

from engines.drama import Feat, Highlight, Moment, Mood
from engines.koikoi.events import Called, RoundEnded
from engines.koikoi.facts import score_sheet, winning_cards
from engines.koikoi.view import KoiKoiView
from engines.koikoi.yaku import Yaku
from engines.text import Text, msg, plural
from engines.words import Players, n_points

COMEBACK = 5
"""The smallest lead that is worth telling of, once it is lost."""


def moment(view: KoiKoiView, step: int, players: Players) -> Moment | None:
    for event in view.history[step].events:
        match event:
            case RoundEnded():
                return round_moment(event, players)
            case Called(seat):
                words = msg(
                    "{name} plays on, and dares {other}.",
                    name=players.names[seat],
                    other=players.names[1 - seat],
                )
                return Moment(Mood.BLOW, seat, msg("Koi-koi!"), words, 1 - seat, weight=2)
    return None


def round_moment(result: RoundEnded, players: Players) -> Moment:
    seat = result.winner
    if seat is None:
        nothing = msg("No score in round {round}", round=result.round)
        return Moment(Mood.FEAT, None, msg("A tie"), nothing, weight=2)
    won = winning_cards(result)
    cards = tuple(dict.fromkeys(card for each in won for card in each.cards))
    caller = 1 - seat if result.calls[1 - seat] and result.yaku else None
    best: Text = max(won, key=lambda each: int(each.points)).name if won else msg("Dealer")
    words = (
        msg("{name} won round {round}: {yaku}.", round=result.round)
        if caller is None
        else msg("{name} beat {other}'s koi-koi: {yaku}.", other=players.names[caller])
    )
    title = plural("+{n} point", "+{n} points", result.points)
    return Moment(Mood.WIN, seat, title, words.given(name=players.names[seat], yaku=best), caller, cards, 2)


def _yaku_scored(view: KoiKoiView, seat: int) -> list[Feat]:
    rounds = [each for each in score_sheet(view) if each.winner == seat]
    return [(made.points, made.yaku.name) for each in rounds for made in each.yaku]


def _deficits_overcome(view: KoiKoiView, seat: int) -> list[Feat]:
    behind = [each.scores[1 - seat] - each.scores[seat] for each in score_sheet(view)]
    return [(points, "") for points in behind if points >= COMEBACK and view.winners == (seat,)]


BIGGEST_YAKU = Highlight(
    "yaku",
    _yaku_scored,
    lambda points, yaku: msg(
        "Biggest yaku: {yaku} ({points})", yaku=Yaku[yaku].title, points=n_points(points)
    ),
)


def highlights() -> tuple[Highlight, ...]:
    return (
        Highlight(
            "comeback", _deficits_overcome, lambda points, _: msg("Came back from {n} behind", n=points)
        ),
        BIGGEST_YAKU,
        Highlight(
            "calls",
            lambda view, seat: [(each.calls[seat], "") for each in score_sheet(view)],
            lambda calls, _: msg("Most koi-koi calls: {count}", count=calls),
            adds_up=True,
        ),
        Highlight(
            "round",
            lambda view, seat: [(each.points, "") for each in score_sheet(view) if each.winner == seat],
            lambda points, _: msg("Best round: {points}", points=n_points(points)),
        ),
    )
