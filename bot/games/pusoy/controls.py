"""Pusoy Dos's buttons: the plays themselves where they are few, and else a way to pick any cards."""

from collections.abc import Sequence
from itertools import groupby

from bot.blocks.ids import Ids
from bot.blocks.screen import Button, ButtonStyle, Row, rows
from bot.games.presenter import Controls, back_button, move_button
from bot.tables.selection import LASTING
from engines.french import RANK_LETTERS, SUIT_SYMBOLS, Card, symbols, without
from engines.pusoy.combinations import Combination, Kind
from engines.pusoy.moves import Action
from engines.pusoy.view import PusoyView, move_for
from engines.pusoy.words import describe, label
from engines.text import Brief, Text, msg, sentences
from engines.view import IllegalMove
from engines.words import remarked

MOST_SINGLES = 15
MOST_PAIRS = 9
SHORTCUTS = 5
A_PAGE = 15
BY_SUIT = f"{LASTING}suit"
_PICKING, _PAGE = "pick", "page"


def controls(view: PusoyView, ids: Ids, picks: Sequence[str]) -> Controls:
    style = ButtonStyle.PLAIN if view.plays else ButtonStyle.MAIN
    give_up = [move_button(view, Action.PASS, ids, style)] if view.to_beat else []
    if not view.plays:
        return Controls(sentences(_question(view), msg("You cannot.")), apart=give_up)
    if _PICKING in picks or any(str(card) in picks for card in view.hand):
        return _picker(view, ids, picks)
    sizes = {len(play.cards) for play in view.plays}
    one_size = sizes.pop() if len(sizes) == 1 else 0
    offered, width = list(view.plays), 5 if one_size == 1 else 3
    if len(offered) > {1: MOST_SINGLES, 2: MOST_PAIRS}.get(one_size, 0):
        offered = (
            _spread(view, MOST_PAIRS if one_size == 2 else MOST_SINGLES)
            if one_size in (1, 2)
            else _good(view)
        )
    buttons = [play_button(view, play, ids) for play in offered]
    if len(offered) < len(view.plays) or max(len(play.cards) for play in offered) > 2 or not view.to_beat:
        buttons.append(Button(msg("Pick cards"), ids("stage", _PICKING), ButtonStyle.MAIN))
    return Controls(_question(view), rows(buttons, width), give_up)


def _question(view: PusoyView) -> Text:
    if view.to_beat:
        return msg("Beat {play}.", play=describe(view.to_beat))
    if view.played:
        return msg("Lead anything.")
    if view.rules.draws:
        return msg("Open with any single.")
    return msg("Open with a play that has {card}.", card=symbols([min(view.hand, key=view.rules.power)]))


def _spread(view: PusoyView, room: int) -> list[Combination]:
    """From a huge hand, offer the lowest answer of each rank, leaving room for Pick cards."""
    lowest = list({play.decider.rank: play for play in reversed(view.plays)}.values())[::-1]
    return lowest if len(lowest) < room else [*lowest[: room - 2], lowest[-1]]


def _good(view: PusoyView) -> list[Combination]:
    """Offer each kind's lowest play that splits no rank, and then its highest. Larger plays come first."""

    def splits(play: Combination) -> int:
        return len(
            {card.rank for card in play.cards} & {card.rank for card in without(view.hand, play.cards)}
        )

    kinds = [list(same) for _, same in groupby(view.plays, key=lambda play: play.kind)]
    kinds = kinds[:2] + kinds[:1:-1]  # A single and a pair always have their place.
    wanted = [*(min(same, key=splits) for same in kinds), *(same[-1] for same in kinds)]
    kept = list(dict.fromkeys(wanted))[:SHORTCUTS]
    return [play for play in view.plays if play in kept]


def play_button(view: PusoyView, play: Combination, ids: Ids) -> Button:
    """Three or five cards go by their ranks, to fit a phone. A flush has its suit."""
    move = move_for(play)
    short = symbols(play.cards)
    if len(play.cards) > 2:
        suit = SUIT_SYMBOLS[play.decider.suit] if play.kind in (Kind.FLUSH, Kind.STRAIGHT_FLUSH) else ""
        short = " ".join(RANK_LETTERS[card.rank] for card in play.cards) + suit
    return Button(Brief(short, label(view, move)), ids("move", move))


def _picker(view: PusoyView, ids: Ids, picks: Sequence[str]) -> Controls:
    """No card's button plays it here. Each keeps its place as others go in and out."""
    selected = [card for card in view.hand if str(card) in picks]
    size = A_PAGE if len(view.hand) <= A_PAGE else A_PAGE - 1
    pages = -(-len(view.hand) // size)
    page = next((number for number in range(pages) if f"{_PAGE}{number}" in picks), 0)
    cards = [_toggle(card, card in selected, ids) for card in view.hand[page * size : (page + 1) * size]]
    if pages > 1:
        turn = ids("stage", f"-{_PAGE}{page} +{_PAGE}{(page + 1) % pages}")
        cards.append(Button(Brief(f"{page + 1}/{pages} ▶", msg("More cards")), turn))
    sort = Button(msg("By suit"), ids("stage", f"+{_PICKING} +{BY_SUIT}"))
    if BY_SUIT in picks:
        sort = Button(msg("By rank"), ids("stage", f"+{_PICKING} -{BY_SUIT}"))
    blocks = [*rows(cards), Row([_confirm(view, selected, ids)])]
    return Controls(
        _question(view), blocks, tools=[back_button(ids), sort], selected=frozenset(selected), weighty=True
    )


def _toggle(card: Card, selected: bool, ids: Ids) -> Button:
    if selected:
        spoken = remarked(card.name, msg("selected"))
        return Button(Brief(card.symbol, spoken), ids("stage", f"-{card} +{_PICKING}"), ButtonStyle.MAIN)
    return Button(symbols([card]), ids("stage", f"+{card}"))


def _confirm(view: PusoyView, selected: Sequence[Card], ids: Ids) -> Button:
    """Name the combination, or say why there is none."""
    why: Text = msg("Tap the cards to play")
    if selected:
        try:
            play = view.check(selected)
        except IllegalMove as refusal:
            why = refusal.text
        else:
            name = describe(play) if len(selected) < 3 else play.kind.title
            return Button(msg("Play {play}", play=name), ids("move", move_for(play)), ButtonStyle.GOOD)
    return Button(why, ids("stage", f"+{_PICKING}"), disabled=True)
