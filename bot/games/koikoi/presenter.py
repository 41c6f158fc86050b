"""Koi-Koi's words and buttons."""

from collections.abc import Sequence
from dataclasses import replace

from bot.blocks.ids import Ids
from bot.blocks.markdown import bullets, dotted, lines
from bot.blocks.screen import Button, ButtonStyle, Face, Faces, Row
from bot.games.koikoi.rules import how_to_play
from bot.games.presenter import Controls, Fact, Presenter, back_button, move_button
from engines.koikoi import facts
from engines.koikoi.cards import Card, Kind
from engines.koikoi.events import Called, DrewTwoMatches, RoundEnded, YakuMade
from engines.koikoi.moves import Decision, Lay, Take
from engines.koikoi.state import Phase
from engines.koikoi.view import KoiKoiView
from engines.koikoi.words import KIND_TITLES, arithmetic, card_text, label, note, yaku_list
from engines.text import Brief, Text, commas, joined, msg, sentences
from engines.view import Event, Events
from engines.words import Players, n_cards, n_points


class KoiKoiPresenter(Presenter[KoiKoiView]):
    pitch = msg("Match flower cards by month, collect scoring sets, then score them or gamble for more.")

    def basics(self, view: KoiKoiView) -> list[Text]:
        return [
            msg("Tap a card to take one of the same month."),
            msg("Sets of cards, called **yaku**, score points."),
            msg("With a yaku, **stop** to score it, or call **koi-koi** and risk it for more."),
        ]

    def progress(self, view: KoiKoiView) -> Text:
        return msg("round {number} of {total}", number=view.round, total=view.rules.rounds)

    def mark(self, event: Event) -> str:
        return "✨" if isinstance(event, YakuMade) else "🔥" if isinstance(event, Called) else ""

    def note(self, event: Event, players: Players) -> Text | None:
        return note(event, players)

    def leaves_move_open(self, events: Events) -> bool:
        return isinstance(events[-1], DrewTwoMatches)

    def cards(self, cards: Sequence[Card]) -> Text:
        return commas(map(card_text, cards))

    def facts(self, view: KoiKoiView, players: Players) -> list[Fact]:
        if view.over and view.last_result:
            return self.result_facts(view, view.last_result, players)
        return [
            (msg("Field"), self.cards(sorted(filter(None, view.field))) or msg("empty")),
            (msg("Drawn"), card_text(view.drawn) if view.drawn else ""),
            *((players.label(seat), self._standing(view, seat)) for seat in range(2)),
            (msg("Stock"), n_cards(view.stock_size)),
            (msg("Dealer"), players.label(view.dealer)),
        ]

    def _standing(self, view: KoiKoiView, seat: int) -> Text:
        near = commas(facts.nearest(view, seat))
        captures = (
            msg(
                "{kind} {count}: {cards}",
                kind=title,
                count=len(cards),
                cards=commas(card.name for card in cards),
            )
            for kind, title in KIND_TITLES.items()
            if (cards := view.captured_as(seat, kind))
        )
        return dotted(
            n_points(view.scores[seat]),
            msg("{count} in hand", count=view.hand_sizes[seat]),
            yaku_list(view.yaku(seat)),
            facts.calls(view, seat),
            facts.stop_offer(view, seat),
            *captures,
            near and msg("Closest yaku: {yaku}", yaku=near),
        )

    def result_facts(self, view: KoiKoiView, result: RoundEnded, players: Players) -> list[Fact]:
        sheet = [each for each in facts.score_sheet(view) if each.round <= result.round]

        def by_round(seat: int) -> Text:
            points = commas(str(each.points if each.winner == seat else 0) for each in sheet)
            return msg("{points}. By round: {rounds}", points=n_points(result.scores[seat]), rounds=points)

        return [
            *(
                (joined(" ", [each.name, each.points]), self.cards(each.cards))
                for each in facts.winning_cards(result)
            ),
            *((players.label(seat), by_round(seat)) for seat in range(2)),
        ]

    def controls(self, view: KoiKoiView, ids: Ids, picks: Sequence[str]) -> Controls:
        if view.phase is Phase.DECIDE:
            answers = (Decision.STOP, ButtonStyle.GOOD), (Decision.KOIKOI, ButtonStyle.MAIN)
            buttons = [move_button(view, move, ids, style) for move, style in answers]
            return Controls(self._stakes(view), apart=buttons, weighty=True)
        if view.drawn:
            question = msg("You drew {card}. Take which one?", card=card_text(view.drawn))
            return Controls(question, [self._picks(view, view.drawn, ids)])
        if chosen := next((c for c in view.hand if str(c) in picks and len(view.choices_for(c)) > 1), None):
            question = msg("Which does {card} take?", card=card_text(chosen))
            return Controls(
                question,
                [self._picks(view, chosen, ids)],
                tools=[back_button(ids)],
                selected=frozenset([chosen]),
            )
        return Controls("", [Faces([self._hand_button(view, card, ids) for card in view.hand])])

    def _hand_button(self, view: KoiKoiView, card: Card, ids: Ids) -> Button:
        move, *others = view.choices_for(card)
        assert isinstance(move, Lay)
        if others:
            spoken = msg("{card} takes one of two", card=card.name)
            return _card_button(card, spoken, ids("stage", card), captures=True)
        return _card_button(card, label(view, move, _name), ids("move", move), bool(view.capture(move)))

    def _picks(self, view: KoiKoiView, card: Card, ids: Ids) -> Row:
        """Two cards of one month are told apart by their kinds."""
        buttons = []
        for move in view.choices_for(card):
            assert isinstance(move, Lay | Take)
            assert move.pick is not None
            button = _card_button(move.pick, label(view, move, _name), ids("move", move), captures=True)
            buttons.append(replace(button, face=Face(str(move.pick), _KINDS[move.pick.kind])))
        return Row(buttons)

    def _stakes(self, view: KoiKoiView) -> Text:
        """Say exactly what stopping scores, and what calling risks."""
        seat = view.seat
        assert seat is not None
        now = view.payout(seat)
        working = commas([yaku_list(view.yaku(seat)), *arithmetic(now)])
        risk = msg("**Koi-koi** risks it all for more.")
        if view.rules.double_after_call:
            risk = msg("**Koi-koi** risks it all, and your opponent would score double.")
        return lines(msg("**Stop** and score **{points}**: {sum}.", points=now.total, sum=working), risk)

    def how_to_play(self, view: KoiKoiView) -> Text:
        return how_to_play(view.rules)

    def chart(self, view: KoiKoiView) -> Text:
        yaku = (
            msg(
                "{yaku}: {points}. {cards}",
                yaku=name,
                points=points,
                cards=commas(card.name for card in cards),
            )
            for name, points, cards in facts.yaku_chart(view.rules)
        )
        return lines(bullets(*yaku), sentences(*facts.chart_notes(view.rules)))

    def deck_chart(self) -> Text:
        months = (joined(": ", [month, commas(map(_name, cards))]) for month, cards in facts.months())
        return lines(msg("The twelve months"), bullets(*months))


_KINDS = {
    Kind.BRIGHT: msg("Bright"),
    Kind.ANIMAL: msg("Animal"),
    Kind.RIBBON: msg("Ribbon"),
    Kind.PLAIN: msg("Plain"),
}


def _name(card: Card) -> Text:
    return card.name


def _card_button(card: Card, spoken: Text, custom_id: str, captures: bool) -> Button:
    short, month = joined(" ", [str(card.month), _KINDS[card.kind]]), str(card.month)
    style = ButtonStyle.GOOD if captures else ButtonStyle.PLAIN
    return Button(Brief(short, spoken), custom_id, style, face=Face(str(card), month))
