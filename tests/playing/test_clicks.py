"""Clicks that must make no move, and hands that must stay usable."""

import re

import pytest

from bot.ui import throttle
from tests.playing.situations import ann_starts, deal_next, fast_forward, reaches
from tests.words import says


@pytest.fixture
async def pusoy(room, monkeypatch):
    """Ann against Ben, with Ann to open."""
    deal_next(monkeypatch, "pusoy", 2, ann_starts)
    await room.start("pusoy", room.ann, room.ben)


async def moves_made(room):
    return [move.notation for move in (await room.table()).moves]


async def test_a_double_click_makes_one_move(room, pusoy):
    hand = room.ann.hand
    first, second = hand.ids("move")[:2]
    clicks = [room.ann.send_raw(hand, custom_id) for custom_id in (first, first, second)]
    await room.env.settle()
    assert all(click.responded for click in clicks)
    assert await moves_made(room) == [first.split(":")[-1]]
    assert "**Ben** to move" in hand.text


async def test_a_stale_button_is_refused_even_when_its_move_is_legal_again(room, pusoy):
    old = room.ann.hand.ids("move")[-1]
    await room.ann.move()
    await room.ben.click(room.ben.hand, "Pass and draw")
    answer = await room.ann.raw(room.ann.hand, old)
    assert "out of date" in answer.text
    assert answer.ids("move")
    assert len(await moves_made(room)) == 2


async def test_another_players_button_moves_nothing_and_shows_no_cards_of_theirs(room, pusoy):
    anns = room.ann.hand.ids("move")[0]
    for player in (room.ben, room.cho):
        answer = await player.raw(room.board, anns)
        assert (answer.private, answer.shows_hand) == (True, player is room.ben)
    assert await moves_made(room) == []
    assert not room.board.shows_hand


async def test_a_button_does_not_work_from_another_channel(room, pusoy):
    elsewhere = room.ann.at(room.guild.create_text_channel("elsewhere"))
    anchor = await elsewhere.slash("help")
    assert "another channel" in (await elsewhere.raw(anchor, room.ann.hand.ids("move")[0])).text


@pytest.mark.parametrize(
    "custom_id",
    ["", "junk", "2:a:0:move", "1:nowhere:0:hand", "1:{}:1:move:ZZ", "1:{}:1:move:@everyone", "1:{}:1:nope",
     "1:{}:1:thread:x", "1:{}:1:shelve", "1:{}:1:option", "1:{}:1:set:x", "1:{}:1:explain:x", "1:{}:1:agree",
     "1:{}:1:rematch", "1:{}:1:join", "1:{}:1:hint", "1:{}:1:preset", "1:{}:1:move"],
)  # fmt: skip
async def test_a_strange_id_gets_a_private_answer_and_changes_nothing(room, pusoy, custom_id):
    before = await room.table()
    answer = await room.ann.raw(room.board, custom_id.format(before.id))
    assert answer.private
    assert not answer.says("Something went wrong on my side. Your game is safe: use `/hand` to keep playing.")
    assert await room.table() == before


async def test_my_hand_opens_a_new_panel_and_deletes_the_old(room, pusoy):
    for _ in range(2):
        old = room.ann.hand.id
        new = await room.ann.click(room.board, "My hand")
        assert new.id != old
        assert [message.id for message in room.ann.private_messages] == [new.id]
    assert (await room.ann.slash("hand")).ids("move")


async def test_refresh_revives_a_panel_whose_token_died(room, monkeypatch):
    deal_next(monkeypatch, "pusoy", 2, ann_starts)
    await room.start("pusoy", room.ann, room.ben, pace="no clock")
    await room.wait(16 * 60)
    await room.ann.move()
    assert not room.ben.hand.ids("move")
    assert (await room.ben.click(room.ben.hand, "🔄")).ids("move")


async def test_the_table_is_posted_anew_when_it_is_buried_old_or_asked_for(room, monkeypatch):
    deal_next(monkeypatch, "paskahousu", 2, ann_starts)
    await room.start("paskahousu", room.ann, room.ben, pace="no clock")

    async def chat():
        for _ in range(8):
            await room.cho.actor.send(room.channel, "chatter")

    for bury in (chat, lambda: room.wait(51 * 60)):
        old = room.board.id
        await bury()
        assert room.board.id == old, "it is never reposted on a timer"
        assert await room.step(room.ann, room.ben)
        assert room.board.id != old
        assert room.board.payload["flags"] & 1 << 12, "it is posted silently"
    new = await room.cho.slash("table")
    assert [m.id for m in room.public() if not m.payload["content"]] == [new.id]


async def test_a_45_card_hand_asks_for_a_rank_and_then_a_count(room, monkeypatch):
    def hoard(view):
        if view.seat == 0 and view.pile:
            return "take"
        return ([card for card in view.hand if view.fits(card.rank)] or view.legal_moves())[-1]

    def huge(match):
        view = match.view(0)
        return match.turn == 0 and len(view.hand) >= 45 and len(view.legal_moves()) >= 20

    deal_next(monkeypatch, "paskahousu", 2, reaches(hoard, huge))
    await room.start("paskahousu", room.ann, room.ben)
    table = await fast_forward(room, hoard, huge)
    hand = await room.ann.slash("hand")
    offered = {custom_id.split(":")[-1] for custom_id in hand.ids("move")}
    for rank in hand.ids("stage"):
        await room.ann.click(hand, custom_id=rank)
        offered |= {custom_id.split(":")[-1] for custom_id in hand.ids("move")}
        await room.ann.click(hand, "Back")
    assert offered == set(map(str, table.match.legal_moves()))


@pytest.mark.parametrize("game", ["koikoi", "paskahousu", "pusoy"])
async def test_nobody_is_shown_anothers_cards_or_the_seed(room, game):
    await room.start(game, room.ann, room.ben)
    for _ in range(4):
        table = await room.table()
        for seat, other in enumerate((room.ben, room.ann)):
            seen = " ".join(str(m.payload["components"]) for m in room.messages(viewer=other.actor))
            assert table.seed not in seen
            public = repr(table.view(1 - seat))
            for card in table.view(seat).hand:
                if repr(card) not in public:
                    assert not re.search(rf"[: ']{card}[ ']", seen)
                    words = getattr(card, "symbol", str(card.name))
                    assert words.endswith("plain") or words not in seen
                    assert words.endswith("plain") or not re.search(rf"\b{card.name}|_{card}\b", seen)
        await room.step(room.ann, room.ben)


async def test_clicking_too_fast_is_refused_but_playing_fast_is_not(room, monkeypatch):
    monkeypatch.setattr(throttle, "BURST", 3)
    monkeypatch.setattr(throttle, "A_SECOND", 0.001)
    hand = await room.ann.solo("koikoi")
    for _ in range(6):
        assert await room.ann.move()
    answers = [(await room.ann.click(hand, "🔄")).text for _ in range(4)]
    assert "too fast" in answers[-1]
    assert not says(answers[0], "You're clicking too fast. Wait a few seconds, then try again.")
