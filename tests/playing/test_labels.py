"""No two buttons look alike and differ, and each label fits, in every language."""

import re
from collections import Counter

import pytest

from bot.blocks.ids import Ids
from bot.blocks.screen import Section
from bot.features.coach.screens import hint as hints
from bot.games.registry import PARTS
from bot.language.translator import LANGUAGES, translator_for
from bot.ui.readers import Reader
from engines.advice import Hint
from engines.koikoi.cards import DECK as HANAFUDA
from engines.koikoi.cards import Kind
from rendering import Look
from tests.opponents.games import TABLES, positions

READERS = [
    Reader(Look(translator=translator_for(language)), text_only=text_only)
    for language in LANGUAGES
    for text_only in (False, True)
]
PLAINS = {str(card) for card in HANAFUDA if card.kind is Kind.PLAIN}


def buttons_of(controls):
    under = (getattr(block, "buttons", None) or [block.button] for block in controls.blocks)
    return [*controls.apart, *(button for row in under for button in row)]


def effect(button):
    """A month's plains are alike in play."""
    return re.sub(
        r"\b(\d+)[a-d]\b", lambda card: f"{card[1]} plain" if card[0] in PLAINS else card[0], button.id
    )


def kind_of(cards, ladder):
    """Name five cards by counting. Only the ladder has flushes."""
    shape = sorted(Counter(card[:-1] for card in cards).values())
    line = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]
    run = any({card[:-1] for card in cards} == set(line[n : n + 5]) for n in range(len(line) - 4))
    if ladder and len({card[-1] for card in cards}) == 1:
        return "Straight flush" if run else "Flush"
    return "Straight" if run else "4 of a kind" if 4 in shape else "Full house" if ladder else "Triple"


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_labels_differ_fit_and_name_a_five_card_play(table):
    for match in positions(*table)[:-1:2]:
        view = match.view(match.turn)
        buttons = buttons_of(PARTS[view.game].presenter.controls(view, Ids(), ()))
        for reader in READERS:
            labels = {effect(button): reader.plain(button.label) for button in buttons}
            assert len(set(labels.values())) == len(labels), labels
            assert max(map(len, labels.values())) <= (80 if reader.text_only else 20), labels
        for button in buttons:
            if len(cards := button.id.split(":")[-1].split()) == 5:
                assert re.match(rf"{kind_of(cards, view.rules.full_ladder)} [\dJQKA]", str(button.label))


@pytest.mark.parametrize("table", [each for each in TABLES if each[0] == "pusoy"], ids=str)
def test_any_five_cards_fit_a_label_and_a_hinted_play_has_no_twin(table):
    for match in positions(*table)[:6]:
        view = match.view(match.turn)
        for move in [each for each in view.legal_moves() if len(str(each).split()) > 2][::-7][:6]:
            label = PARTS["pusoy"].presenter.shortcut(view, move, Ids()).label
            assert all(len(each.plain(label)) < (80 if each.text_only else 20) for each in READERS)
            buttons = buttons_of(hints.controls(view, Ids(), (), Hint(str(move), "")))
            (same,) = (each for each in buttons if str(each.label).removeprefix(hints.MARK) == str(label))
            assert same.id.endswith(f":{move}")


@pytest.mark.parametrize("table", [each for each in TABLES if each[0] == "pusoy"], ids=str)
def test_picked_cards_that_cannot_go_are_refused_in_text(table):
    for number, match in enumerate(positions(*table)[:-1:3]):
        view = match.view(match.turn)
        picked, legal = [*map(str, view.hand[: 1 + number % 5])], [*map(str, view.legal_moves())]
        if legal != ["pass"]:
            last = PARTS["pusoy"].presenter.controls(view, Ids(), picked).blocks[-1]
            refused = sorted(picked) not in [sorted(each.split()) for each in legal]
            assert isinstance(last, Section)
            assert (last.button.disabled, str(last.text).endswith(".")) == (refused, refused)
