"""Paskahousu's words and buttons."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from bot.blocks.ids import Ids
from bot.blocks.screen import Button, ButtonStyle, Row
from bot.games import shedding
from bot.games.paskahousu.rules import how_to_play
from bot.games.presenter import Controls, Fact, Presenter, back_button, move_button, packed_rows
from engines.french import RANK_LETTERS, Card, of_a_rank, rank_plural, symbols
from engines.paskahousu import events as saw
from engines.paskahousu import facts, words
from engines.paskahousu.moves import Action, Play
from engines.paskahousu.rules import STALEMATE_MOVES, topples
from engines.paskahousu.view import PaskahousuView
from engines.text import Brief, Capital, Text, msg, plural, sentences
from engines.view import Event
from engines.words import Players, n_cards

MOST_DIRECT_PLAYS = 15
STALEMATE_WARNING = 80
_MARKS: dict[type, str] = {saw.Toppled: "💥", saw.PickedUp: "📥", saw.PassedOn: "⏩"}


class PaskahousuPresenter(Presenter[PaskahousuView]):
    pitch = msg("Beat the pile or pick it up, topple it with tens and aces, and be first out of cards.")

    def basics(self, view: PaskahousuView) -> list[Text]:
        return [
            msg("Match or beat the pile, or pick it up."),
            msg("**2s** always fit. **10s** and **aces** clear the pile."),
            msg("Get rid of all your cards."),
        ]

    def surprise(self, rules: Mapping[str, Any]) -> Text:
        return "" if rules["play_to_loser"] else msg("It ends as soon as one player is out of cards.")

    def solo_seats(self, rules: Mapping[str, Any]) -> int:
        return 3

    def mark(self, event: Event) -> str:
        if isinstance(event, saw.Chanced):
            return "" if event.fitted else "🎲"
        return _MARKS.get(type(event), "")

    def note(self, event: Event, players: Players) -> Text | None:
        return words.note(event, players)

    def cards(self, cards: Sequence[Card]) -> Text:
        return shedding.by_rank(cards)

    def facts(self, view: PaskahousuView, players: Players) -> list[Fact]:
        pile = msg("empty")
        if view.pile:
            top = of_a_rank(view.pile[-1].rank, view.run)
            pile = msg("{cards}, with {top} on top", cards=n_cards(len(view.pile)), top=top)
        return [
            (msg("Pile"), pile),
            (msg("Top of the pile, newest first"), symbols(view.pile[:-6:-1])),
            shedding.card_counts(view, players),
            shedding.stock(view.stock_size),
        ]

    def controls(self, view: PaskahousuView, ids: Ids, picks: Sequence[str]) -> Controls:
        legal = view.legal_moves()
        plays = [move for move in legal if isinstance(move, Play)]
        forced = ButtonStyle.MAIN if legal == [Action.TAKE] else ButtonStyle.PLAIN
        take = [move_button(view, Action.TAKE, ids, forced)] if Action.TAKE in legal else []
        by_rank = {rank: list(same) for rank, same in groupby(plays, key=lambda play: play.rank)}

        def button(play: Play) -> Button:
            whole_set = len(play.cards) > 1 and play == by_rank[play.rank][-1]
            style = (
                ButtonStyle.GOOD
                if topples(view.pile, play.cards)
                else ButtonStyle.MAIN
                if whole_set
                else ButtonStyle.PLAIN
            )
            return move_button(view, play, ids, style)

        if len(plays) <= MOST_DIRECT_PLAYS:
            buttons = list(map(button, plays))
        elif chosen := next((same for rank, same in by_rank.items() if RANK_LETTERS[rank] in picks), None):
            counts, cards = [Row(list(map(button, chosen)))], frozenset(chosen[-1].cards)
            return Controls(msg("How many?"), counts, take, [back_button(ids)], cards)
        else:
            buttons = [
                Button(
                    Brief(
                        f"{RANK_LETTERS[rank]}…",
                        msg("{ranks}: choose how many", ranks=Capital(rank_plural(rank))),
                    ),
                    ids("stage", RANK_LETTERS[rank]),
                    ButtonStyle.MAIN,
                )
                if len(same) > 1
                else button(same[0])
                for rank, same in by_rank.items()
            ]
        if Action.CHANCE in legal:
            buttons.append(
                move_button(view, Action.CHANCE, ids, ButtonStyle.PLAIN if plays else ButtonStyle.MAIN)
            )
        question = sentences(self._question(view, bool(plays)), _stalemate(view))
        return Controls(question, packed_rows((each, _width(each)) for each in buttons), take)

    def _question(self, view: PaskahousuView, can_play: bool) -> Text:
        if view.opening_rank is not None:
            return msg(
                "You must open with {ranks}.",
                ranks=rank_plural(view.opening_rank),
            )
        if can_play:
            return (
                msg("Play on {card}.", card=of_a_rank(view.pile[-1].rank))
                if view.pile
                else msg("Start a new pile.")
            )
        if view.stock_size:
            return msg("Nothing fits.")
        return msg("Nothing fits, so take the pile.")

    def how_to_play(self, view: PaskahousuView) -> Text:
        return how_to_play(view.rules)

    def chart(self, view: PaskahousuView) -> Text:
        return shedding.chart(facts.chart(view.rules), facts.chart_notes(view.rules))


def _width(button: Button) -> float:
    """Topples and the last chance have longer labels."""
    return 2.5 if button.id.endswith(f":{Action.CHANCE}") else 1.5 if button.style is ButtonStyle.GOOD else 1


def _stalemate(view: PaskahousuView) -> Text:
    if view.quiet_moves < STALEMATE_WARNING:
        return ""
    left = STALEMATE_MOVES - view.quiet_moves
    return plural(
        "Stalemate in {n} move: fewest cards win.", "Stalemate in {n} moves: fewest cards win.", left
    )
