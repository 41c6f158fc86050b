"""Choosing cards in Pusoy Dos and Paskahousu."""

import asyncio
import gc
import weakref
from dataclasses import replace

import pytest

from bot.blocks.ids import Ids
from bot.blocks.screen import Button, Row, Screen
from bot.games.registry import PARTS
from bot.tables import selection as picks
from bot.ui.layout import build
from bot.ui.readers import Reader
from engines import Match, opponent
from engines.french import DECK
from rendering import Look
from tests.playing.situations import ann_starts, deal_next, fast_forward, reaches
from tests.room import BUTTON, GALLERY


def casual(view):
    return opponent("casual", seed=0).choose(view)


@pytest.fixture
async def cards(room, monkeypatch):
    """Ann opens a solo game of classic Pusoy Dos."""
    deal_next(monkeypatch, "pusoy", 2, ann_starts, {"preset": "classic"})
    with room.clock():
        await room.ann.solo("pusoy", preset="classic", seats=2)
        return list(map(str, (await room.table()).view(0).hand))


async def test_cards_go_in_and_out_of_a_selection_and_only_play_plays(room, cards):
    hand = await room.ann.select(cards[0], cards[-1])
    assert hand.ids("move") == []
    assert "Two cards must be a pair." in hand.text
    await room.ann.click(hand, custom_id=next(each for each in hand.ids("stage") if f":-{cards[-1]}" in each))
    (play,) = hand.ids("move")
    assert (play.split(":")[4], (await room.table()).moves) == (cards[0], ())
    toggle = hand.ids("stage")[1]
    await room.ann.click(hand, custom_id=play)
    assert "out of date" in (await room.ann.raw(hand, toggle)).text


async def test_quick_taps_add_up_and_a_double_one_selects_once(room, cards):
    hand = await room.ann.select()
    first, second = hand.ids("stage")[:2]
    for custom_id in (first, first, second):
        room.ann.send_raw(hand, custom_id)
    await room.env.settle()
    assert sum(":-" in each for each in hand.ids("stage")) == 2


async def test_a_selection_the_order_and_the_fact_of_a_hint_survive_a_restart(room, cards):
    await room.ann.click(room.ann.hand, "Hint")
    await room.ann.click(await room.ann.select(cards[0]), "By suit")
    await room.restart()
    hand = await room.ann.slash("hand")
    suits = [each.split(":")[4].split()[0][-1] for each in hand.ids("stage")[:13]]
    assert suits == sorted(suits, key="CSHD".index)
    await room.ann.click(hand, custom_id=hand.ids("move")[0])
    table = await room.table()
    assert table.moves[0][1:3] == (cards[0], "hinted")
    assert (await room.app.selections.get(table.id, 0, table.prompt(0))).picks == ("@suit",)


async def test_a_message_that_was_sent_is_freed_without_the_collector():
    payload = await build(Screen(["Your turn", Row([Button("Pass", "pass")])]), Reader(Look()))
    parts = [weakref.ref(each) for each in (payload.view, *payload.view.walk_children())]
    gc.disable()
    try:
        payload.close()
        del payload
        assert [part() for part in parts] == [None] * 4
    finally:
        gc.enable()


def buttons_of(view, chosen):
    controls = PARTS["pusoy"].presenter.controls(view, Ids("t", 1), chosen)
    assert asyncio.run(build(Screen(controls.blocks), Reader(Look()))).view.total_children_count <= 30
    rows = (getattr(block, "buttons", None) or [block.button] for block in controls.blocks)
    return [button.id.split(":", 3)[3] for row in rows for button in row]


def test_every_card_of_a_40_card_hand_is_reached_and_a_play_is_made_across_pages():
    match = Match("pusoy", seed="1")
    view = match.view(match.turn)
    view = replace(view, hand=view.rules.sort(DECK[:40]), opening=False)
    assert len(buttons_of(view, ())) == 5
    chosen, seen = ("pick",), set()
    for _ in range(3):
        *toggles, turn, _ = (each.removeprefix("stage:") for each in buttons_of(view, chosen))
        seen |= {toggle[1:] for toggle in toggles}
        for click in [*{"+4S", "+5S", "+6H", "+7S", "+8C"}.intersection(toggles), turn]:
            chosen = picks.after(chosen, click.split())
    assert seen == set(map(str, view.hand))
    assert buttons_of(view, chosen)[-1] == "move:4S 5S 6H 7S 8C"


@pytest.mark.parametrize("preset", ["draw", "classic"])
def test_every_legal_play_has_a_button_or_pick_cards_is_there(preset):
    for seed in range(6):
        match = Match("pusoy", 3, {"preset": preset}, str(seed))
        while match.turn is not None:
            view = match.view(match.turn)
            offered, legal = (
                set(buttons_of(view, ())),
                {f"move:{move}" for move in view.legal_moves()} - {"move:pass"},
            )
            if view.to_beat and len(view.to_beat.cards) == 1:
                assert offered == legal
            assert offered == legal or offered - legal == {"stage:pick"}
            match.play(casual(view))


async def test_a_deal_of_a_match_ends_on_its_own_screen(room):
    await room.start("pusoy", room.ann, room.ben, choose=["deals=4", "play_for_places=yes"])
    table = await fast_forward(room, casual, lambda match: match.view(None).deal == 2)
    left = max(table.unseen_results(0)[0].cards_left)
    for player in (room.ann, room.ben):
        assert f"-{left} for the deal".replace("-", "−") in player.hand.alt_texts[0]
        assert not (await player.click(player.hand, "Next")).ids("next")
    table = await fast_forward(room, casual, lambda match: match.turn is None)
    left = max(table.view(None).hand_sizes)
    assert f"−{left} for the deal" in room.board.alt_texts[0]


@pytest.mark.parametrize(("game", "move"), [("paskahousu", "take"), ("pusoy", "pass")])
async def test_a_move_that_gives_something_up_is_above_the_picture(room, monkeypatch, game, move):
    deal_next(monkeypatch, game, 2, ann_starts)
    await room.start(game, room.ann, room.ben)
    await room.ann.move()
    order = [part.get("custom_id", "picture").split(":")[-1] for part in room.ben.hand.parts(BUTTON, GALLERY)]
    assert order[:2] == [move, "picture"]


async def test_a_topple_is_told_even_after_four_other_turns(room, monkeypatch):
    def long_ago(match):
        view = match.view(0)
        since = view.history[max(view.steps_of(0), default=0) :]
        kinds = [type(event).__name__ for step in since[:2] for event in step.events]
        return match.turn == 0 and len(since) > 5 and "Toppled" in kinds

    players = [room.ann, room.ben, room.cho, room.dev, room.eve]
    deal_next(monkeypatch, "paskahousu", 5, reaches(casual, long_ago))
    await room.start("paskahousu", *players)
    await fast_forward(room, casual, long_ago)
    assert "💥" in room.ann.hand.text
