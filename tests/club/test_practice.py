"""Undo, Try again, and a hint's mark."""

from dataclasses import replace

import pytest

from bot.blocks.ids import Ids
from bot.features.coach.rules import practice
from bot.features.coach.rules.practice import can_undo, is_practice
from bot.features.coach.screens import hint as hints
from bot.tables.service import PRIVATE_GAMES
from bot.tables.table import Ending, Permit, Presence, Status
from engines.advice import Hint, hint
from engines.registry import GAMES
from tests.club.games import dealt, move, played_out, rows, store, words_only
from tests.engines.koikoi_deals import deck, koikoi
from tests.opponents.games import TABLES, paskahousu, positions, pusoy
from tests.room import BUTTON
from tests.words import key


async def private_tables(room, player):
    unfinished = await room.app.store.unfinished_for(player.id)
    return [await room.app.store.load(row.id) for row in unfinished if row.channel_id is None]


async def choose(player, table_now):
    """Play until a move was a real choice. Return the view that it was made from."""
    while True:
        view, waiting = (await table_now()).view(0), player.hand.ids("go-on")
        assert await player.move()
        if len(view.legal_moves()) > 1 and not waiting:
            while player.hand.ids("go-on"):
                await player.move()
            return view


async def undo(player):
    hand = await player.click(player.hand, custom_id=player.hand.ids("undo")[0])
    return await player.click(hand, custom_id=hand.ids("undo")[0]) if "Cancel" in hand.labels else hand


async def try_again(player, table, moves_made):
    return await player.raw(await player.slash("replay"), f"1:{table.id}:0:try-again:{moves_made}")


@pytest.fixture
def seeded(monkeypatch):
    monkeypatch.setattr("bot.tables.dealing.new_seed", lambda: "practice")


@pytest.mark.parametrize("game", GAMES)
async def test_undo_asks_first_concedes_the_game_and_goes_on_as_practice_in_the_same_message(
    room, game, seeded
):
    await words_only(room, room.ann)
    hand = await room.ann.solo(game, sharps=False)
    assert not hand.ids("undo")
    before, original = await choose(room.ann, room.table), await room.table()
    await room.ann.click(hand, "Undo")
    assert "counts as a loss" in hand.text
    assert hand.labels == ["Undo and practise", "Cancel"]
    assert (await room.table()).status is Status.PLAYING
    await room.ann.click(hand, "Undo and practise")
    (table,) = await private_tables(room, room.ann)
    assert (table.occasion, table.view(0)) == ("practice", before)
    assert hand.ids("refresh") == [f"1:{table.id}:{table.prompt(0)}:refresh"]
    assert hand.says("Practice")
    assert len(room.ann.private_messages) == len(room.public()) == 1
    ended = await room.app.store.load(original.id)
    assert (ended.ending, ended.seats[0].place) == (Ending.CONCEDED, len(ended.seats))
    assert [row["table_id"] for row in (await rows(room.app.database))["results"]] == [original.id]


async def test_practice_is_set_back_at_once_and_in_place_and_counts_for_nothing(room, seeded):
    await words_only(room, room.ann)
    await room.ann.solo("pusoy", private=True)

    async def table_now():
        (table,) = await private_tables(room, room.ann)
        return table

    views = [await choose(room.ann, table_now) for _ in range(3)]
    await undo(room.ann)
    counted, first = await rows(room.app.database), await table_now()
    old_move = room.ann.hand.ids("move")[0]
    await room.restart()
    for view in views[1::-1]:
        await undo(room.ann)
        assert ((await table_now()).id, (await table_now()).view(0)) == (first.id, view)
    assert not room.ann.hand.ids("undo")
    assert "out of date" in (await room.ann.raw(room.ann.hand, old_move)).text
    while await room.ann.move():
        pass
    assert room.ann.hand.says("This was practice, so your stats stay the same.")
    assert await rows(room.app.database) == counted
    await room.ann.click(room.ann.hand, "Try again")
    assert (await table_now()).view(0) == views[0]


async def test_try_again_seats_computers_for_the_others_and_never_meets_the_limit(room):
    await words_only(room, room.ben)
    table = await store(room, played_out(dealt(room.guild.id, "koikoi", room.ann, room.ben)))
    for _ in range(PRIVATE_GAMES):
        await store(room, replace(dealt(room.guild.id, "pusoy", room.ben, computers=1), channel_id=None))
    for made in [number for number, each in enumerate(table.moves) if each.seat == 1][:3]:
        hand = await try_again(room.ben, table, made)
        (again,) = filter(is_practice, await private_tables(room, room.ben))
        assert again.view(1) == (await practice.position_after(table, made)).match.view(1)
        assert [seat.presence for seat in again.seats] == [Presence.COMPUTER, Presence.HERE]
        assert hand.private
        assert hand.ids("hint")
    assert await room.ben.move()
    assert not room.public()


async def test_try_again_is_only_from_ones_own_move_in_a_game_that_is_no_longer_secret(room):
    table = await store(
        room, played_out(dealt(room.guild.id, "pusoy", room.ann, room.ben, channel_id=room.channel.id))
    )
    anns = next(number for number, each in enumerate(table.moves) if each.seat == 0)
    for player, made in (
        (room.ben, anns),
        (room.cho, anns),
        (room.ann, 999),
        (room.ann, "x"),
        (room.ann, ""),
    ):
        assert (await try_again(player, table, made)).says(
            "You can only try again from one of your own moves."
        )
    going = await store(room, move(move(dealt(room.guild.id, "pusoy", room.ann, room.ben))))
    assert "still secret" in (await try_again(room.ann, going, 0)).text
    assert not await private_tables(room, room.ann)


async def test_an_open_daily_deal_has_no_undo_hint_or_try_again(room, seeded):
    await words_only(room, room.ann)
    hand = await room.ann.slash("daily", game="pusoy")
    assert await room.ann.move()
    assert not hand.ids("undo") + hand.ids("hint")
    forged = hand.ids("refresh")[0].replace("refresh", "undo:yes")
    assert (await room.ann.raw(hand, forged)).says("You can't undo a move in this game.")
    (table,) = await private_tables(room, room.ann)
    await room.ann.leave()
    assert "Others can still play that deal" in (await try_again(room.ann, table, 0)).text


async def test_only_a_solo_game_outside_a_night_can_be_undone(room):
    solo = replace(move(move(dealt(1, "pusoy", room.ann, computers=1))), solo=True)
    assert can_undo(solo, 0)
    assert not can_undo(replace(solo, permits=Permit.COUNT), 0)
    assert not can_undo(move(move(dealt(1, "pusoy", room.ann, room.ben))), 0)


async def test_undo_waits_for_a_move_that_was_a_choice(room):
    only_passed = 0
    for seed in range(20):
        table, chose = replace(dealt(1, "pusoy", room.ann, computers=3, seed=str(seed)), solo=True), False
        for _ in range(9):
            chose |= table.turn == 0 and len(table.view(0).legal_moves()) > 1
            table = move(table, str(table.view(table.turn).legal_moves()[-1]) if not table.moves else None)
            assert can_undo(table, 0) is chose
            only_passed += table.moves[-1].seat == 0 and not chose
    assert only_passed


@pytest.mark.parametrize("game", GAMES)
async def test_a_hint_marks_one_button_and_goes_with_the_move(room, game, seeded):
    hand = await room.ann.solo(game)
    await room.ann.click(hand, key("Hint"))
    advised = hand.ids("follow")[0].split(":")[-1]
    (marked,) = [b for b in hand.parts(BUTTON) if hints.MARK in b["label"]]
    assert marked["custom_id"].endswith(f":{advised}") or ":stage:" in marked["custom_id"]
    await room.ann.click(hand, custom_id=hand.ids("follow")[0])
    assert not any(hints.MARK in label for label in hand.labels)


@pytest.mark.parametrize(
    ("position", "picks", "advised", "button"),
    [
        (lambda: koikoi(deck("9c", "", "9a 9b")), (), "9c 9a", "stage:9c"),
        (lambda: koikoi(deck("9c", "", "9a 9b")), ("9c",), "9c 9a", "move:9c 9a"),
        (lambda: paskahousu("7S 7H 9S", "KS", pile="5S"), (), "7H", "move:7H"),
        (lambda: paskahousu("7S 7H 9S", "KS", pile="5S"), (), "take", "move:take"),
        (lambda: pusoy("4S 9H", "KS", to_beat="3S"), (), "pass", "move:pass"),
    ],
)
def test_the_marked_button_is_the_move_or_the_way_to_it_and_alone_is_blue(position, picks, advised, button):
    view = position().view(0)
    controls = hints.controls(view, Ids(), picks, Hint(advised, ""))
    buttons = [*controls.apart, *(each for block in controls.blocks for each in block.buttons)]
    assert [each.id for each in buttons if hints.MARK in str(each.label)] == [f"1:-:0:{button}"]
    assert [each.id for each in buttons if each.style.name == "MAIN"] == [f"1:-:0:{button}"]


@pytest.mark.parametrize("table", TABLES)
def test_every_hint_has_a_button_and_only_pusoy_needs_a_new_one(table):
    for match in positions(*table)[:-1:3]:
        view = match.view(match.turn)
        plain, controls = (hints.controls(view, Ids(), (), each) for each in (None, hint(view)))
        buttons = [*controls.apart, *(each for block in controls.blocks for each in block.buttons)]
        assert sum(hints.MARK in str(each.label) for each in buttons) == 1
        assert len(controls.blocks) - len(plain.blocks) <= (view.game == "pusoy")


async def test_a_second_press_on_undo_leaves_the_practice_hand(room):
    hand = await room.ann.solo("pusoy", private=True)
    while not hand.ids("undo"):
        await room.ann.move()
    confirm = (await room.ann.click(hand, custom_id=hand.ids("undo")[0])).ids("undo")[0]
    for _ in range(2):
        await room.ann.raw(hand, confirm)
    (table,) = await private_tables(room, room.ann)
    assert hand.ids("move")[0].split(":")[1] == table.id


async def test_undo_in_a_dm_game_that_was_opened_from_a_server_stays_in_the_dm(room):
    await room.ann.dm.solo("koikoi")
    while not room.ann.dm.hand.ids("undo"):
        await room.ann.dm.move()
    listing = await room.ann.slash("games")
    hand = await room.ann.click(listing, custom_id=listing.ids("hand")[0])
    await room.ann.click(hand, custom_id=hand.ids("undo")[0])
    await room.ann.click(hand, custom_id=hand.ids("undo")[0])
    (practice,) = await room.app.store.unfinished_for(room.ann.id)
    assert (practice.occasion, practice.scope_id) == ("practice", -room.ann.id)
