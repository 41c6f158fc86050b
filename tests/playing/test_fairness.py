"""What players see of the principles in docs/club.md."""

import pytest

from bot.features.records.store.standings import Standings
from bot.tables import clock, leaving
from bot.tables.table import Ending, MoveSource, Presence
from engines import opponent
from tests.club.games import beat, dealt, played_out, store, under_way
from tests.playing.situations import ann_starts, deal_next, fast_forward

DAY = 24 * 3600
DANGER = 4


@pytest.fixture
def begin(room, monkeypatch):
    async def start(*more, **options):
        deal_next(monkeypatch, "pusoy", 2 + len(more), ann_starts)
        await room.start("pusoy", room.ann, room.ben, *more, **options)
        return await room.table()

    return start


async def test_whoever_wakes_first_cannot_start_the_others_clock(room, begin):
    await begin()
    await room.wait(6 * 3600)
    asleep = await room.table()
    early, late = (room.ben, room.ann) if asleep.turn == 0 else (room.ann, room.ben)
    await early.click(await early.slash("hand"), "Resume")
    assert not early.hand.ids("stand-in")
    await room.wait(DAY - 600)
    assert (await room.table()).moves == asleep.moves
    assert [f"<@{late.id}>" in message.text for message in room.mentions] == [True]
    await room.wait(600)
    await early.click(await early.slash("hand"), "Play on without them")
    assert (await room.table()).moves[-1].source is MoveSource.STAND_IN
    await room.play_out(early)
    assert f"**2nd** {late.name} (away)" in room.board.text


async def paused(room, *players):
    for player in players:
        await player.click(await player.slash("end"), "Ask for a pause")
    assert "Paused" in room.board.text


async def test_whoever_waited_hours_for_the_other_is_called_in_turn(room, begin):
    await begin()
    await paused(room, room.ann, room.ben)
    await room.ann.click(room.ann.hand, "Resume")
    await room.ann.move()
    await room.wait(7200)
    await room.ben.slash("hand")
    await room.ben.move()
    await room.wait(3600)
    assert [move.source for move in (await room.table()).moves] == [MoveSource.PERSON] * 2
    assert [f"<@{room.ann.id}>" in message.text for message in room.mentions] == [True]


@pytest.mark.usefixtures("rare_ticks")
@pytest.mark.parametrize("claims", [True, False])
async def test_shelving_does_not_stop_the_day_of_someone_who_is_called(room, begin, claims):
    table = await begin()
    await paused(room, room.ann, room.ben)
    await room.ben.click(room.ben.hand, "Resume")
    for _ in range(2):
        await room.wait(DAY / 4)
        await room.ann.click(await room.ann.slash("play", game="koikoi"), "Save for later")
        await room.ann.slash("leave")
        await room.wait(DAY / 4 + 1)
        await room.ben.click(await room.ben.slash("games"), "Resume here")
    if claims:
        await room.ben.click(room.ben.hand, "Claim the win")
    else:
        await room.app.tables.change(table.id, leaving.shelve)
        await room.wait(14 * DAY + 60)
    assert "**1st** Ben\n**2nd** Ann (never came back)" in room.board.text


@pytest.mark.parametrize(
    ("label", "agree"), [("Play on without them", "Agree to play on"), ("End the game", "Agree to end")]
)
async def test_the_others_need_not_wait_for_a_friend_who_wandered_off_from_the_lobby(
    room, monkeypatch, label, agree
):
    deal_next(monkeypatch, "pusoy", 3, ann_starts)
    lobby = await room.ann.slash("play", game="pusoy")
    await room.wait(300)
    for player in (room.ben, room.cho):
        await player.click(lobby, "Join")
    await room.ben.click(lobby, "Start")
    table = await room.table()
    assert label not in room.ben.hand.labels
    await room.wait(121)
    await room.ben.click(room.ben.hand, label)
    assert (await room.table()).moves == ()
    await room.cho.click(room.cho.hand, agree)
    await room.play_out(room.ben, room.cho)
    places = [seat.place for seat in (await room.app.store.load(table.id)).seats]
    assert places[0] is None
    assert (1 in places) == (None not in places[1:]) == (agree == "Agree to play on")
    assert "No finished games" in (await room.ann.slash("stats")).text


async def test_someone_who_stays_silent_holds_nobody_for_long(room, begin):
    await begin(room.cho)
    await paused(room, room.ann, room.ben, room.cho)
    await room.ben.click(room.ben.hand, "Resume")
    await room.cho.slash("hand")
    await room.wait(121)
    await room.ben.click(room.ben.hand, "Play on without them")
    assert (await room.table()).moves == ()
    await room.wait(500)
    assert (await room.table()).moves[0].source is MoveSource.STAND_IN


async def test_someone_who_timed_out_in_full_view_blocks_no_agreement(room, begin):
    table = await begin(room.cho)
    await room.app.tables.change(table.id, lambda t, now: clock.set_presence(t, 2, Presence.AWAY, now))
    await room.ann.click(await room.ann.slash("end"), "Ask the others")
    await room.ben.click(room.ben.hand, "Agree to end")
    assert room.board.says("It doesn't count for anyone.")


async def test_after_a_change_of_pace_a_player_leaves_for_free_and_the_rest_play_on(room, begin):
    table = await begin(room.cho, room.dev, choose=["pace=relaxed"])
    assert (await room.dev.slash("leave")).says("You left the game, and it won't count against you.")
    await room.play_out(room.ann, room.ben, room.cho)
    assert [seat.place is None for seat in (await room.app.store.load(table.id)).seats] == [False] * 3 + [
        True
    ]
    assert "Dev" not in (await room.ann.slash("leaderboard", game="pusoy")).text


async def test_timing_out_of_a_game_never_raises_a_rating(room):
    table = under_way(dealt(room.guild.id, "pusoy", room.ann, room.ben, room.cho))
    table = clock.set_presence(table, 0, Presence.AWAY, table.turn_began)
    table = clock.set_presence(table, 1, Presence.AWAY, table.turn_began)
    await store(room, table := played_out(table))
    changes = await Standings(room.app.database).changes(table)
    assert [changes[player.id][1] <= 0 for player in (room.ann, room.ben, room.cho)] == [True, True, False]


async def test_leaving_and_rejoining_a_series_keeps_the_wins(room, begin):
    await begin(room.cho)
    await room.play_out(room.ann, room.ben, room.cho)
    winner = next(each for each in (room.ann, room.ben, room.cho) if each.hand.says("You win!"))
    other = room.ann if winner is not room.ann else room.ben
    lobby = await other.click(room.board, "Play again")
    await winner.click(lobby, "Leave")
    await winner.click(lobby, "Join")
    assert f"{winner.name} 1" in lobby.text


async def test_players_pause_by_agreement_and_keep_their_time(room, begin):
    await begin()
    await room.wait(60)
    await room.ann.click(await room.ann.slash("end"), "Ask for a pause")
    assert room.board.says("{names} asked for a pause.", names="Ann")
    await room.ben.click(room.ben.hand, "Agree to pause")
    await room.wait(3 * DAY)
    await room.restart()
    assert "Paused" in room.board.text
    await room.ann.click(room.board, "Resume")
    await room.wait(110)
    assert (await room.table()).moves == ()
    await room.wait(15)
    assert [move.source for move in (await room.table()).moves] == [MoveSource.STAND_IN]


@pytest.mark.usefixtures("rare_ticks")
async def test_a_game_that_nobody_resumes_lapses_and_counts_for_nobody(room, begin):
    table = await begin(pace="no clock")
    await room.app.tables.change(table.id, leaving.shelve)
    await room.wait(13 * DAY)
    await room.restart()
    assert (await room.app.store.load(table.id)).ending is None
    await room.wait(DAY + 60)
    assert (await room.app.store.load(table.id)).ending is Ending.LAPSED
    assert room.board.says("It doesn't count for anyone.")


async def test_conceding_while_the_other_is_away_loses_and_a_game_hardly_played_gives_nothing(room, begin):
    table = await begin()
    await room.app.tables.change(table.id, lambda t, now: clock.set_presence(t, 1, Presence.AWAY, now))
    await room.ann.click(await room.ann.slash("end"), "Concede and end")
    assert "**1st** Ben" in room.board.text
    assert "**2nd** Ann (conceded)\n" in room.board.text
    ratings = await room.ben.click(room.board, "Ratings")
    assert "**Ben**: no change, as the game had barely started.\n**Ann**: 1000 → **895**" in ratings.text


async def test_going_out_first_stands_when_the_others_agree_to_end(room, begin):
    players = [room.ann, room.ben, room.cho]
    table = await begin(room.cho, choose=["play_for_places=yes"])
    out = await fast_forward(room, opponent("casual", 1).choose, lambda match: match.view(None).out)
    for player in players:
        await player.raw(room.board, f"1:{table.id}:0:propose")
    places = [seat.place for seat in (await room.app.store.load(table.id)).seats]
    assert (places.pop(out.view(None).out[0]), places) == (1, [2, 2])
    assert room.board.says("Places already earned still count, and everyone still playing ties.")


async def test_leave_asks_first_with_a_red_button_and_the_cost(room, begin):
    table = await begin()
    question = await room.ann.slash("leave")
    assert question.says("Your rating may go down, and can't go up.")
    assert [button["style"] for button in question.parts(2) if button["label"] != "Cancel"] == [DANGER]
    await room.ann.click(question, "Cancel")
    assert await room.table() == table


async def test_a_solo_game_dropped_before_the_first_move_counts_for_nothing(room):
    await room.ann.solo("pusoy")
    assert not (await room.ann.slash("leave")).ids("quit")
    assert room.board.says("It doesn't count for anyone.")
    assert "No finished games" in (await room.ann.slash("stats")).text


async def test_rules_that_changed_after_joining_can_be_declined(room, begin):
    await begin(choose=["pass_locks_out=yes"])
    await room.ben.slash("leave")
    assert room.board.says("It doesn't count for anyone.")


async def test_someone_who_joined_long_before_the_deal_has_no_clock_until_they_click(room):
    lobby = await room.ann.slash("play", game="koikoi")
    await room.wait(1500)
    await room.ben.click(lobby, "Join")
    assert [f"<@{room.ann.id}>" in message.text for message in room.mentions] == [True]
    await room.ben.click(lobby, "Start")
    await room.ben.move()
    await room.wait(3600)
    assert all(move.seat == 1 for move in (await room.table()).moves)


async def test_the_host_removes_a_player_and_shuffles_the_seats(room):
    lobby = await room.ann.slash("play", game="paskahousu")
    for player in (room.ben, room.cho, room.dev):
        await player.click(lobby, "Join")
    editor = await room.ann.click(lobby, "Set up")
    remove = editor.ids("remove-player")[0]
    assert "Only the host" in (await room.ben.raw(lobby, remove, [str(room.cho.id)])).text
    await room.ann.pick(editor, remove, str(room.cho.id))
    orders = set()
    for _ in range(6):
        await room.ann.click(editor, custom_id=editor.ids("shuffle")[0])
        orders.add(tuple(seat.name for seat in (await room.table()).seats))
    assert len(orders) > 1
    assert all(sorted(order) == ["Ann", "Ben", "Dev"] for order in orders)


async def test_someone_who_has_left_the_server_is_not_dealt_in(room):
    lobby = await room.ann.slash("play", game="pusoy")
    for player in (room.ben, room.cho):
        await player.click(lobby, "Join")
    room.guild.remove_member(room.cho.actor)
    await room.ann.click(lobby, "Start")
    assert [seat.name for seat in (await room.table()).seats] == ["Ann", "Ben"]


async def test_a_newcomer_gets_the_seat_of_a_player_whose_last_game_it_was(room):
    await room.start("koikoi", room.ann, room.ben, choose=["rounds=1"])
    await room.cho.click(await room.cho.click(room.board, "My hand"), "Play in the next game")
    await room.ben.click(await room.ben.click(room.board, "Details"), "Last game for me")
    first = await room.table()
    await room.restart()
    await room.ben.slash("hand")
    await room.play_out(room.ann, room.ben)
    lobby = await room.ann.click(room.board, "Play again")
    assert [f"<@{room.cho.id}>" in message.text for message in room.mentions] == [True]
    await room.cho.click(lobby, "Join")
    points = (await room.app.store.load(first.id)).seats[0].score
    assert [(s.name, s.points) for s in (await room.table()).seats] == [("Ann", points), ("Cho", 0)]


async def test_a_manager_hides_a_player_and_starts_a_season_and_the_old_one_stays(room):
    manager = room.member("Mgr", manage_guild=True)
    await beat(room, room.ann, room.ben)
    board = await manager.click(await manager.slash("leaderboard", game="koikoi"), "Manage")
    hide = board.ids("hide")[0]
    assert "Manage Server" in (await room.ben.raw(board, hide, [str(room.ann.id)])).text
    await manager.pick(board, hide, str(room.ann.id))
    assert "Ann" not in (await room.ben.slash("leaderboard", game="koikoi")).text
    await manager.pick(board, board.ids("unhide")[0], str(room.ann.id))

    confirm = (await manager.click(board, "Start a new season")).id_of("Start a new season")
    await manager.raw(board, confirm)
    await beat(room, room.cho, room.dev)
    await manager.raw(board, confirm)
    board = await room.ben.slash("leaderboard", game="koikoi")
    assert ("Season 2" in board.text, "Cho" in board.text, "Ann" in board.text) == (True, True, False)
    await room.ben.pick(board, board.ids("season")[0], "1")
    assert "**1.** Ann: **1138**" in board.text


async def test_saving_over_a_preset_asks_first_whatever_its_case(room):
    manager = room.member("Mgr", manage_guild=True)
    await room.app.presets.save(room.guild.id, "koikoi", "Ours", {"preset": "standard", "rounds": 1})
    editor = await manager.click(await manager.slash("play", game="koikoi"), "Rules")
    await manager.click(editor, "Save as a preset")
    question = await manager.fill_in(name="OURS")
    assert (await room.app.presets.saved(room.guild.id, "koikoi"))["Ours"]["rounds"] == 1
    await manager.click(question, "Replace the preset")
    assert (await room.app.presets.saved(room.guild.id, "koikoi"))["Ours"]["rounds"] != 1


async def ask_to_end(player):
    question = await player.slash("end")
    await player.click(question, custom_id=question.ids("propose")[0])


async def test_nobody_pauses_alone_while_the_other_has_not_come_back(room, begin):
    await begin()
    await paused(room, room.ann, room.ben)
    await room.ann.click(room.ann.hand, "Resume")
    await room.ann.click(await room.ann.slash("end"), "Ask for a pause")
    assert not (await room.table()).paused


@pytest.mark.parametrize("answers", [True, False])
async def test_an_offer_to_end_is_put_to_everyone_who_has_a_say(room, begin, answers):
    await begin(room.cho)
    await paused(room, room.ann, room.ben, room.cho)
    await room.ben.click(room.ben.hand, "Resume")
    await room.wait(1200)
    await ask_to_end(room.ben)
    await room.wait(30)
    (mention,) = room.mentions
    assert {int(user["id"]) for user in mention.payload["mentions"]} == {room.ann.id, room.cho.id}
    await room.wait(500)
    if answers:
        await room.cho.click(mention, "My hand")
    await room.wait(100)
    assert bool(await room.table()) == answers


async def test_whoever_answers_a_call_is_not_mentioned_again_for_that_turn(room, begin):
    await begin()
    await paused(room, room.ann, room.ben)
    await room.ben.click(room.ben.hand, "Resume")
    await room.wait(600)
    await room.ann.click(room.mentions[0], "My hand")
    await room.wait(60)
    assert room.mentions == []


@pytest.mark.usefixtures("rare_ticks")
async def test_whoever_comes_back_late_to_a_relaxed_turn_has_hours(room, begin):
    await begin(pace="relaxed")
    await paused(room, room.ann, room.ben)
    await room.ben.click(room.ben.hand, "Resume")
    await room.wait(DAY + 60)
    await room.ann.slash("hand")
    await room.wait(2 * 3600)
    assert (await room.table()).moves == ()


async def test_a_game_that_went_on_without_the_only_opponent_says_that_it_does_not_count(room, begin):
    assert (await begin()).rated
    await paused(room, room.ann, room.ben)
    await room.ben.click(room.ben.hand, "Resume")
    await room.wait(130)
    await room.ben.click(await room.ben.slash("hand"), "Play on without them")
    assert not (await room.ben.click(room.ben.hand, "Details")).says("This game is rated.")
    assert (await room.ben.slash("end")).says("Leave this game? It won't count against you.")
    await room.play_out(room.ben)
    assert room.board.says("It went on without {names}, so it doesn't count.", names="Ann")
    assert room.board.says("{name} wins")


async def test_whoever_is_away_when_the_others_end_a_game_shares_no_first_place(room, begin):
    table = await begin(room.cho, room.dev)
    await room.app.tables.change(table.id, lambda t, now: clock.set_presence(t, 2, Presence.AWAY, now))
    await room.dev.leave()
    for player in (room.ann, room.ben):
        await ask_to_end(player)
    assert [seat.place for seat in (await room.app.tables.get(table.id)).seats] == [1, 1, 3, 4]
