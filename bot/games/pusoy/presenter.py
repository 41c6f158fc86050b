"""Pusoy Dos's words."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from bot.blocks.ids import Ids
from bot.blocks.markdown import bullets, lines
from bot.blocks.screen import Button
from bot.games import shedding
from bot.games.presenter import Controls, Fact, Presenter
from bot.games.pusoy import controls
from bot.games.pusoy.rules import how_to_play, suit_order
from engines.french import Card, symbols
from engines.pusoy import facts
from engines.pusoy.events import Scored, WentOut
from engines.pusoy.moves import Play
from engines.pusoy.view import PusoyView
from engines.pusoy.words import describe, note
from engines.text import Capital, Text, commas, joined, msg, sentences
from engines.view import Event
from engines.words import Players, n_cards, remarked, signed


class PusoyPresenter(Presenter[PusoyView]):
    pitch = msg("Beat the last play with singles, pairs or poker hands. Empty your hand to win.")

    def basics(self, view: PusoyView) -> list[Text]:
        return [
            msg("Play higher with as many cards, or pass."),
            msg("Aces are high, and twos are lowest.")
            if view.rules.draws
            else msg("Twos are the highest cards."),
            msg("Get rid of all your cards."),
        ]

    def surprise(self, rules: Mapping[str, Any]) -> Text:
        return msg("Twos are lowest here, and a pass draws a card.") if rules["preset"] == "draw" else ""

    def offer_to_move(self, view: PusoyView) -> Text:
        return msg("Pass for me when I can't play") if [*map(str, view.legal_moves())] == ["pass"] else ""

    def solo_seats(self, rules: Mapping[str, Any]) -> int:
        return 2 if rules["preset"] == "draw" else 4

    def progress(self, view: PusoyView) -> Text:
        several = view.rules.deals > 1
        return msg("deal {number} of {total}", number=view.deal, total=view.rules.deals) if several else ""

    def mark(self, event: Event) -> str:
        return "🏁" if isinstance(event, WentOut) else ""

    def note(self, event: Event, players: Players) -> Text | None:
        return note(event)

    def arranged(self, view: PusoyView, picks: Sequence[str]) -> PusoyView:
        if controls.BY_SUIT not in picks:
            return view
        return replace(
            view, hand=tuple(sorted(view.hand, key=lambda card: view.rules.suits.index(card.suit)))
        )

    def cards(self, cards: Sequence[Card]) -> Text:
        return symbols(cards)

    def facts(self, view: PusoyView, players: Players) -> list[Fact]:
        if last := facts.last_of_several(view):
            return self.result_facts(view, last, players)
        points = commas(remarked(players.label(seat), score) for seat, score in enumerate(view.scores))
        return [
            (msg("To beat"), self._to_beat(view, players)),
            shedding.card_counts(view, players, view.passed),
            (msg("Points"), points if view.rules.deals > 1 else ""),
            *([shedding.stock(view.stock_size)] if view.rules.draws else []),
            (msg("Suits, low to high"), suit_order(view.rules)),
        ]

    def _to_beat(self, view: PusoyView, players: Players) -> Text:
        if view.to_beat is None or view.last_player is None:
            return msg("nothing")
        own, other = msg("{play}, played by you"), msg("{play}, played by {name}")
        return players.tell(view.last_player, own, other, play=describe(view.to_beat))

    def result_facts(self, view: PusoyView, result: Scored, players: Players) -> list[Fact]:
        row = msg("{cards} left, {gain} for the deal, {total} in all")
        return [
            (players.label(seat), row.given(cards=n_cards(left), gain=signed(gain), total=signed(total)))
            for seat, (left, gain, total) in enumerate(facts.payments(view, result))
        ]

    def controls(self, view: PusoyView, ids: Ids, picks: Sequence[str]) -> Controls:
        return controls.controls(view, ids, picks)

    def shortcut(self, view: PusoyView, move: Play, ids: Ids) -> Button:
        return controls.play_button(view.check(move.cards), ids)

    def how_to_play(self, view: PusoyView) -> Text:
        return how_to_play(view.rules)

    def chart(self, view: PusoyView) -> Text:
        plays = (
            joined(": ", [Capital(play.kind.title), symbols(play.cards)]) for play in facts.chart(view.rules)
        )
        return lines(bullets(*plays), sentences(*facts.chart_notes(view.rules)))
