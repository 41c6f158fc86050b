"""Facts that the games with French cards share."""

from collections.abc import Container, Sequence
from itertools import groupby

from bot.blocks.markdown import bullets, lines
from bot.games.presenter import Fact
from engines.french import Card, of_a_rank
from engines.text import Ordinal, Text, commas, msg, sentences, term
from engines.view import View
from engines.words import Players, n_cards, remarked

OUT = term("has no cards left", "out")


def card_counts(view: View, players: Players, passed: Container[int] = ()) -> Fact:
    def state(seat: int, size: int) -> Text:
        place = view.earned_place(seat)
        return commas(
            [
                str(size) if size or (not place and view.challenge(view.turn)) else OUT,
                Ordinal(place) if place else "",
                msg("passed") if seat in passed else "",
            ]
        )

    counts = (remarked(players.label(seat), state(seat, size)) for seat, size in enumerate(view.hand_sizes))
    return msg("Cards held"), commas(counts)


def stock(size: int) -> Fact:
    return msg("Stock"), n_cards(size) if size else msg("empty")


def by_rank(cards: Sequence[Card]) -> Text:
    """List sorted cards, where suits never matter."""
    return commas(of_a_rank(rank, len(list(same))) for rank, same in groupby(card.rank for card in cards))


def chart(rows: Sequence[Sequence[Text]], notes: Sequence[Text]) -> Text:
    """Say what goes on what."""
    row = msg("Top card {top}: {early} while the stock lasts, and then {late}.")
    same = msg("Top card {top}: {early}.")
    fitting = (
        same.given(top=top, early=early) if early == late else row.given(top=top, early=early, late=late)
        for top, early, late in rows
    )
    return lines(bullets(*fitting), sentences(*notes))
