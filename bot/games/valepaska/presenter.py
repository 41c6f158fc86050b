"""Valepaska's words."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from bot.blocks.ids import Ids
from bot.blocks.markdown import bullets, lines, paragraphs
from bot.games import shedding
from bot.games.presenter import Controls, Fact, Presenter
from bot.games.valepaska.controls import controls
from engines.french import Card, of_a_rank, symbols
from engines.paskahousu.rules import STALEMATE_MOVES
from engines.text import Text, commas, msg, sentences
from engines.valepaska import events as saw
from engines.valepaska import facts
from engines.valepaska.view import ValepaskaView
from engines.valepaska.words import note, passed_off
from engines.view import Event
from engines.words import Players, n_cards, remarked

STALEMATE_WARNING = 90
_MARKS: dict[type, str] = {saw.Toppled: "💥", saw.Shown: "🔎", saw.PickedUp: "📥"}


class ValepaskaPresenter(Presenter[ValepaskaView]):
    pitch = msg("Paskahousu with the cards face down: lie if you dare, and call your friends' bluffs.")

    def basics(self, view: ValepaskaView) -> list[Text]:
        return [
            msg("Play face down and name a rank. Or lie!"),
            msg("Anyone can **doubt**. The loser takes the pile."),
            msg("Get rid of all your cards."),
        ]

    def solo_seats(self, rules: Mapping[str, Any]) -> int:
        return 3

    def mark(self, event: Event) -> str:
        return _MARKS.get(type(event), "")

    def note(self, event: Event, players: Players) -> Text | None:
        return note(event, players)

    def cards(self, cards: Sequence[Card]) -> Text:
        return shedding.by_rank(cards)

    def facts(self, view: ValepaskaView, players: Players) -> list[Fact]:
        claims = (remarked(of_a_rank(c.rank, c.count), players.label(c.seat)) for c in view.pile[:-7:-1])
        shown = (card for event in view.latest if isinstance(event, saw.Shown) for card in event.cards)
        return [
            (msg("Pile"), n_cards(view.pile_size) if view.pile else msg("empty")),
            (msg("Claims, newest first"), commas(claims)),
            (msg("Your last play"), passed_off(view.own_plays[-1].play) if view.own_plays else ""),
            (msg("Turned up"), symbols(tuple(shown))),
            (msg("Picked up"), shedding.by_rank(sorted(view.taken))),
            shedding.card_counts(view, players),
            shedding.stock(view.stock_size),
        ]

    def controls(self, view: ValepaskaView, ids: Ids, picks: Sequence[str]) -> Controls:
        offered = controls(view, ids, picks)
        if view.quiet_moves < STALEMATE_WARNING:
            return offered
        warning = msg("Stalemate is near: fewest cards win.")
        return replace(offered, question=sentences(offered.question, warning))

    def how_to_play(self, view: ValepaskaView) -> Text:
        turn = msg(
            "Lay one to four cards face down, and **claim** a rank for them, true or not. Then draw up to "
            "five while the stock lasts. Or take the pile instead."
        )
        rules = bullets(
            msg(
                "A claim must be as high as the last. J, Q and K need at least {rank} under them while the "
                "stock lasts. Any claim but 10 or ace starts a pile.",
                rank=view.rules.courts_from,
            ),
            msg("**Twos** go on anything, and only a two goes on a two."),
            msg(
                "Anyone can **doubt** the last play, even out of turn, and turn it over. A liar picks "
                "up the pile, and the next player starts. If it was true, the doubter picks up, and "
                "the honest player starts."
            ),
            msg("With friends, you get at least four seconds to doubt each play."),
            msg(
                "A 10 on a number, an ace on J, Q or K, or four of a rank but twos **topples** the pile: it "
                "leaves the game, and you start again. But first the next player must believe it. The same "
                "goes for your last cards."
            ),
        )
        end = msg("The first player out of cards wins.")
        if view.rules.play_to_loser:
            end = msg("Play goes on until one player, the paskahousu, is left with cards.")
        stalemate = msg(
            "After {count} moves with no draw, topple or going out, the next pick-up ends the game.",
            count=STALEMATE_MOVES,
        )
        return paragraphs(lines(turn, rules), sentences(end, stalemate))

    def chart(self, view: ValepaskaView) -> Text:
        return shedding.chart(facts.chart(view.rules), facts.CHART_NOTES)
