"""Valepaska's buttons: tap the cards, then a claim. The truth and a lie take the same taps."""

from collections.abc import Sequence
from itertools import groupby

from bot.blocks.ids import Ids
from bot.blocks.screen import BUTTONS_A_ROW, Button, ButtonStyle, Row, rows
from bot.games.presenter import Controls, back_button, move_button
from engines.french import RANK_LETTERS, Card, of_a_rank
from engines.text import Brief, Text, msg
from engines.valepaska.moves import Action, Play
from engines.valepaska.rules import MOST_CARDS
from engines.valepaska.state import Top
from engines.valepaska.view import ValepaskaView
from engines.valepaska.words import quoted
from engines.words import remarked

MOST_ROWS = 4
"""With more than this, the claims have a page of their own."""
MOST_SINGLES = 5
"""A larger hand has one button for each rank, and each tap on it adds a card."""
_CLAIMING = "claim"


def controls(view: ValepaskaView, ids: Ids, picks: Sequence[str]) -> Controls:
    doubt = [move_button(view, move, ids, ButtonStyle.RISKY)] if (move := view.challenge(view.seat)) else []
    if view.top is Top.HELD:
        question: Text = msg("Believe it, and the pile topples.")
        if not view.hand_sizes[view.pile[-1].seat]:
            question = msg("Believe it, and they're out.")
        return Controls(question, [Row([move_button(view, Action.BELIEVE, ids, ButtonStyle.MAIN)])], doubt)
    apart = [*doubt, *([move_button(view, Action.TAKE, ids)] if view.pile else [])]
    chosen = tuple(sorted(card for card in view.hand if str(card) in picks))[:MOST_CARDS]
    groups = groupby(view.hand, key=lambda card: card.rank if len(view.hand) > MOST_SINGLES else card)
    cards = [_card_button(list(group), chosen, ids) for _, group in groups]
    claims = rows([_claim_button(rank, chosen, ids) for rank in view.claims])
    how, selected = msg("Tap cards, then a claim."), frozenset(chosen)
    question = Brief("", how) if view.own_plays else how
    if (height := len(rows(cards)) + len(claims) + bool(apart)) <= MOST_ROWS:
        crowded = height == MOST_ROWS and view.seats > 4
        return Controls(question, [*rows(cards), *claims], apart, selected=selected, weighty=crowded)
    if chosen and _CLAIMING in picks:
        return Controls(question, claims, apart, [back_button(ids)], selected)
    label = Brief(msg("Claim…"), msg("Choose a claim"))
    onward = Button(label, ids("stage", f"+{_CLAIMING}"), ButtonStyle.GOOD, disabled=not chosen)
    crowded = len(cards) >= 2 * BUTTONS_A_ROW and view.seats > 4
    return Controls(question, rows([*cards, onward]), apart, selected=selected, weighty=crowded)


def _card_button(group: Sequence[Card], chosen: Sequence[Card], ids: Ids) -> Button:
    """Add a card of a group. Once no more can be added, put them all back."""
    picked, rest = [card for card in group if card in chosen], [card for card in group if card not in chosen]
    rank, label = RANK_LETTERS[group[0].rank], Brief(group[0].symbol, group[0].name)
    if len(group) > 1:
        short = f"{rank}✓{len(picked)}" if picked else f"{rank}×{len(group)}"
        label = Brief(short, of_a_rank(group[0].rank, len(group)))
    if not picked:
        return Button(label, ids("stage", f"+{rest[0]}"), disabled=len(chosen) == MOST_CARDS)
    adds = rest and len(chosen) < MOST_CARDS
    words = [f"+{rest[0]}"] if adds else [f"-{card}" for card in picked]
    spoken = remarked(label.full, msg("{count} selected", count=len(picked)))
    return Button(Brief(label.short, spoken), ids("stage", *words), ButtonStyle.MAIN)


def _claim_button(rank: int, chosen: tuple[Card, ...], ids: Ids) -> Button:
    """It is there before any card is chosen, so that nothing moves under a finger. The truth is green."""
    label = Brief(quoted(rank), msg("Claim {cards}", cards=of_a_rank(rank, len(chosen))))
    if not chosen:
        return Button(label, ids("stage", f"-{rank}"), disabled=True)
    play = Play(chosen, rank)
    return Button(label, ids("move", play), ButtonStyle.PLAIN if play.lie else ButtonStyle.GOOD)
