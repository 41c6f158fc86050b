"""Pusoy Dos's buttons: the plays themselves where they are few, and else a way to pick any cards."""

from collections.abc import Sequence
from itertools import groupby

from bot.blocks.ids import Ids
from bot.blocks.markdown import bold
from bot.blocks.screen import Block, Button, ButtonStyle, Row, Section, rows
from bot.games.presenter import Controls, back_button, move_button, packed_rows
from bot.tables.selection import LASTING
from engines.french import Card, symbols, without
from engines.pusoy.combinations import Combination
from engines.pusoy.moves import Action
from engines.pusoy.view import PusoyView, move_for
from engines.pusoy.words import describe, outline, spoken_outline
from engines.text import Brief, Capital, Text, msg, sentences, term
from engines.view import IllegalMove
from engines.words import remarked

MOST_SINGLES = 15
MOST_PAIRS = 9
SHORTCUT_ROWS = 2
A_PAGE = 15
BY_SUIT = f"{LASTING}suit"
_WIDTHS = {1: 1.0, 2: 1.5, 3: 1.75, 5: 2.5}
"""Of a play's button, by its number of cards."""
_PICKING, _PAGE = "pick", "page"


def controls(view: PusoyView, ids: Ids, picks: Sequence[str]) -> Controls:
    style = ButtonStyle.PLAIN if view.plays else ButtonStyle.MAIN
    give_up = [move_button(view, Action.PASS, ids, style)] if view.to_beat else []
    if not view.plays:
        return Controls(sentences(_question(view), msg("You have nothing higher.")), apart=give_up)
    if _PICKING in picks or any(str(card) in picks for card in view.hand):
        return _picker(view, ids, picks)
    sizes = {len(play.cards) for play in view.plays}
    one_size = sizes.pop() if len(sizes) == 1 else 0
    offered, more = list(view.plays), Button(msg("Pick cards"), ids("stage", _PICKING), ButtonStyle.MAIN)
    if one_size not in (1, 2):
        return Controls(_question(view), _shortcuts(view, ids, more), give_up)
    most, width = (MOST_SINGLES, 5) if one_size == 1 else (MOST_PAIRS, 3)
    if len(offered) > most:
        offered = _spread(view, most)
    buttons = [play_button(play, ids) for play in offered]
    if len(offered) < len(view.plays) or not view.to_beat:
        buttons.append(more)
    return Controls(_question(view), rows(buttons, width), give_up)


def _question(view: PusoyView) -> Text:
    if view.to_beat:
        return msg("Beat {play}.", play=describe(view.to_beat))
    if not view.opening:
        return msg("Play anything.")
    if view.rules.draws:
        return msg("Start with any one card.")
    return msg("Your first play must have {card}.", card=symbols([min(view.hand, key=view.rules.power)]))


def _spread(view: PusoyView, room: int) -> list[Combination]:
    """From a huge hand, offer the lowest answer of each rank, leaving room for Pick cards."""
    lowest = list({play.decider.rank: play for play in reversed(view.plays)}.values())[::-1]
    return lowest if len(lowest) < room else [*lowest[: room - 2], lowest[-1]]


def _shortcuts(view: PusoyView, ids: Ids, more: Button) -> list[Row]:
    """Offer as many good plays as fit in two rows of a phone, and then the way to any other."""

    def packed(plays: Sequence[Combination]) -> list[Row]:
        ordered = sorted(plays, key=view.plays.index)
        sized = [(play_button(play, ids), _WIDTHS[len(play.cards)]) for play in ordered]
        return packed_rows([*sized, (more, _WIDTHS[3])])

    kept: list[Combination] = []
    for play in _good(view):
        if len(packed([*kept, play])) <= SHORTCUT_ROWS:
            kept.append(play)
    return packed(kept)


def _good(view: PusoyView) -> list[Combination]:
    """List each kind's lowest play that splits no rank, and then its highest, if that reads differently."""

    def splits(play: Combination) -> int:
        return len(
            {card.rank for card in play.cards} & {card.rank for card in without(view.hand, play.cards)}
        )

    kinds = [list(same) for _, same in groupby(view.plays, key=lambda play: play.kind)]
    kinds = kinds[:2] + kinds[:1:-1]  # A single and a pair always have their place.
    wanted = [*(min(same, key=splits) for same in kinds), *(same[-1] for same in kinds)]
    by_label: dict[Text, Combination] = {}
    for play in wanted:
        by_label.setdefault(outline(play), play)
    return list(by_label.values())


def play_button(play: Combination, ids: Ids) -> Button:
    return Button(Brief(outline(play), spoken_outline(play)), ids("move", move_for(play)))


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
    blocks: list[Block] = [*rows(cards), _confirm(view, selected, ids)]
    return Controls(
        _question(view), blocks, tools=[back_button(ids), sort], selected=frozenset(selected), weighty=True
    )


def _toggle(card: Card, selected: bool, ids: Ids) -> Button:
    if selected:
        spoken = remarked(card.name, msg("selected"))
        return Button(Brief(card.symbol, spoken), ids("stage", f"-{card} +{_PICKING}"), ButtonStyle.MAIN)
    return Button(symbols([card]), ids("stage", f"+{card}"))


def _confirm(view: PusoyView, selected: Sequence[Card], ids: Ids) -> Section:
    """Name the combination beside the button that plays it, or say there why there is none."""
    label, why = term("the picked cards", "Play"), msg("Tap the cards to play")
    waiting = Button(label, ids("stage", f"+{_PICKING}"), disabled=True)
    if not selected:
        return Section(why, waiting)
    try:
        play = view.check(selected)
    except IllegalMove as refusal:
        return Section(refusal.text, waiting)
    return Section(
        bold(Capital(describe(play))), Button(label, ids("move", move_for(play)), ButtonStyle.GOOD)
    )
