"""A Koi-Koi turn: a tap on a card, the question, and the round's result."""

import pytest

from bot.tables import clock
from engines import opponent
from engines.koikoi.cards import matches
from engines.koikoi.state import Phase
from tests.playing.situations import ann_starts, deal_next, fast_forward, reaches
from tests.room import BUTTON, GALLERY

GREEN = 3


def casual(view):
    return opponent("casual", seed=0).choose(view)


def asked(match):
    return match.view(None).phase is Phase.DECIDE


def card_buttons(hand):
    return [button for button in hand.parts(BUTTON) if "emoji" in button]


def two_matches(match, alike):
    view = match.view(0)
    pairs = {card: matches(card, view.field) for card in view.hand}
    return [card for card, two in pairs.items() if len(two) == 2 and (two[0].kind is two[1].kind) == alike]


async def test_each_card_has_a_button_with_its_face_and_month_and_only_a_real_choice_takes_two_taps(
    room, monkeypatch
):
    deal_next(
        monkeypatch, "koikoi", 2, lambda m: ann_starts(m) and two_matches(m, True) and two_matches(m, False)
    )
    await room.start("koikoi", room.ann, room.ben)
    hand, match = room.ann.hand, (await room.table()).match
    view, buttons = match.view(0), card_buttons(hand)
    assert [(b["emoji"]["name"], b["label"], b["style"] == GREEN) for b in buttons] == [
        (f"b1_{card}", str(card.month), bool(matches(card, view.field))) for card in view.hand
    ]
    assert {each.split(":")[4] for each in hand.ids("stage")} == set(map(str, two_matches(match, False)))
    before = hand.files
    await room.ann.click(hand, custom_id=hand.ids("stage")[0])
    assert (len(hand.ids("move")), hand.files != before) == (2, True)
    await room.ann.click(hand, "Back")
    assert (card_buttons(hand), hand.files, (await room.table()).moves) == (buttons, before, ())
    await room.ann.click(hand, custom_id=hand.ids("stage")[0])
    await room.ann.click(hand, custom_id=(pick := hand.ids("move")[1]))
    assert (await room.table()).moves[0].notation == pick.split(":")[4]
    assert "<:b1_" in room.ben.hand.text, "faces tell the last turn"


async def test_a_drawn_card_that_meets_twin_plains_needs_no_tap(room, monkeypatch):
    def meets_twins(match):
        if not ann_starts(match):
            return False
        match.play(match.legal_moves()[0])
        return match.view(0).pointless_pick()

    deal_next(monkeypatch, "koikoi", 2, meets_twins)
    await room.start("koikoi", room.ann, room.ben)
    table = await room.table()
    await room.ann.raw(room.ann.hand, f"1:{table.id}:1:move:{table.match.legal_moves()[0]}")
    table = await room.table()
    assert (table.turn, len(table.moves)) == (1, 2)


@pytest.fixture
async def question(room, monkeypatch):
    """Ann has a yaku that doubles, in the first round."""

    def ann_may_double(match):
        view = reaches(casual, asked)(match) and match.view(0)
        return view and view.my_turn and view.round == 1 and view.payout(0).doubled_at_seven

    deal_next(monkeypatch, "koikoi", 2, ann_may_double)
    with room.clock():
        await room.start("koikoi", room.ann, room.ben)
        return (await fast_forward(room, casual, asked)).view(0)


async def test_the_question_gives_the_stakes_with_its_buttons_above_the_picture(room, question):
    hand = room.ann.hand
    assert hand.says("**Stop** and score **{points}**: {sum}.", points=question.payout(0).total)
    assert hand.says("×2 for seven or more")
    assert all(f"{made.yaku.title} {made.points}" in hand.text for made in question.yaku(0))
    order = [part.get("custom_id", "picture").split(":")[-1] for part in hand.parts(BUTTON, GALLERY)]
    assert order[:3] == ["stop", "koikoi", "picture"]


async def test_a_round_ends_on_its_own_screen_which_holds_nobody_up_and_outlasts_a_restart(room, question):
    ann, ben, total = room.ann, room.ben, question.payout(0).total
    await ann.click(ann.hand, f"Stop and score {total}")
    assert ann.hand.says("Round {round}: You scored {points} ({sum}).", points=total)
    assert not any(
        name.endswith(".gif") for message in (ann.hand, ben.hand, room.board) for name in message.files
    )
    assert all(str(card.name) in ben.hand.alt_texts[0] for made in question.yaku(0) for card in made.cards)
    table = await room.table()
    assert table.deadline - table.turn_began == 120 + clock.READING_SECONDS
    onward = ann.hand.ids("next")[0]
    for _ in range(2):
        assert (await ann.raw(ann.hand, onward)).ids("move")
    await room.restart()
    assert not (await ann.slash("hand")).ids("next")
    while await ann.move():
        pass
    assert ben.hand.ids("next"), "Ann played on while Ben was reading"
    assert ben.hand.says("**Your turn.**")
    assert (await ben.click(ben.hand, "Next")).ids("move")


async def test_a_stand_in_banks_and_its_player_still_sees_the_result(room, question, monkeypatch):
    monkeypatch.setattr(
        "bot.tables.computers.opponent", lambda *_, **__: pytest.fail("it could call koi-koi")
    )
    await room.wait(121)
    assert (await room.table()).moves[-1][1:3] == ("stop", "stand-in")
    assert room.ann.hand.ids("next")
