"""Words say all that the pictures show."""

import pytest

from bot.games.registry import PARTS
from bot.ui.readers import Reader
from bot.ui.screens import position, story
from engines.koikoi.state import Phase
from engines.paskahousu.events import PickedUp, Toppled
from rendering import Look, Scene, draw_guide
from rendering.paint.canvas import Canvas
from tests.opponents.games import ALL_TABLES
from tests.opponents.games import positions as positions_of
from tests.rendering.looking import positions

spoken = Reader(Look(), text_only=True).plain


@pytest.mark.parametrize("table", ALL_TABLES, ids=str)
def test_every_cell_and_note_of_a_chart_is_in_its_words(table, monkeypatch):
    view, painted, text = positions_of(*table)[0].view(None), [], Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda *a, **k: painted.append(a[1]) or text(*a, **k))
    draw_guide(view, Look())
    presenter = PARTS[view.game].presenter
    words = spoken(presenter.chart(view))
    headings = {"Yaku and their points", "What goes on what", "While stock lasts", "With no stock"}
    headings |= {"Poker hands, best first", "What you can play", "Suits, low to high"}
    assert [each for each in map(str, painted) if each not in words and each not in headings] == []


def test_koi_koi_tells_kinds_calls_what_the_other_would_bank_and_the_score_sheet():
    checked = set()
    for match in (match for seed in range(3) for match in positions("koikoi", seed=seed)):
        view = match.view(0)
        words = spoken(position.listing(position.facts_of(Scene(view, ["Ann", "Ben"]))))
        if view.over:
            assert words.count("By round: ") == 2
            continue
        assert all(f"{card.name} (month {card.month}, " in words for card in view.hand)
        if view.phase is Phase.DECIDE and view.turn == 1:
            checked.add(f"Stop for {view.payout(1).total}?" in words and "stop")
        if any(view.calls):
            checked.add("Koi-koi" in words and "call")
    assert checked == {"stop", "call"}


def test_paskahousu_names_the_cards_that_were_picked_up_or_toppled():
    seen = set()
    for match in positions("paskahousu", 3):
        words = spoken(story.story(Scene(view := match.view(None), ["Ann", "Ben", "Cho"])))
        for event in view.latest:
            if isinstance(event, PickedUp | Toppled):
                assert all(str(card.name) in words for card in event.cards)
                seen.add(type(event))
    assert len(seen) == 2


@pytest.mark.parametrize("game", ["koikoi", "paskahousu", "pusoy"])
async def test_every_label_can_be_spoken_and_the_end_gives_the_cards_left(room, game):
    await room.app.preferences.players.change(room.ann.id, text_only=True)
    hand = await room.ann.solo(game, preset={"pusoy": "classic"}.get(game, ""))
    while True:
        assert not [label for label in hand.labels if not label.isascii()]
        if not await room.ann.move():
            break
    assert game == "koikoi" or " left" in hand.text
