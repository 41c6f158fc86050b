"""`/stats` and `/leaderboard`."""

from bot.features.records.store.standings import LEADERS
from bot.tables import leaving
from bot.tables.table import Person
from engines import opponent
from tests.club.games import beat, conceded, dealt, person, played_out, store, under_way, words_only
from tests.playing.situations import fast_forward


async def test_a_conceded_game_moves_both_ratings_and_survives_a_restart(room):
    await room.start("koikoi", room.ann, room.ben)
    await fast_forward(room, opponent("casual", 1).choose, lambda match: len(match.record()["moves"]) > 11)
    await room.ann.click(await room.ann.slash("end"), "Concede and end")
    await room.restart()
    changes = await room.cho.click(room.board, "Ratings")
    assert changes.private
    assert "**Ben**: 1000 → **1138** (+138)\n**Ann**: 1000 → **895** (−105)" in changes.text
    board = await room.ann.slash("leaderboard", game="koikoi")
    assert "**1.** Ben: **1138** · 1 game · provisional\n**2.** Ann (you): **895** · 1 game" in board.text
    assert "Nobody here has a rating" in (await room.ann.click(board, "Pusoy Dos")).text


async def test_stats_give_streaks_rivals_and_a_graph_and_keep_computers_apart(room):
    ann, ben, cho = room.ann, room.ben, room.cho
    for winner, loser in [(ann, ben), (ann, ben), (ann, cho), (ben, ann), (cho, ann)]:
        await beat(room, winner, loser)
    await beat(room, ann, ben, "pusoy")
    await store(
        room, conceded(under_way(dealt(room.guild.id, "koikoi", ann, computers=1, level="expert")), ann)
    )
    stats = await ann.slash("stats")
    assert stats.private
    assert "People: 3 won, 2 lost\n-# 5 games · lost the last 2 · best streak 3" in stats.text
    assert "Expert computers: 0 won, 1 lost" in stats.text
    assert "Against Ben: 3 won, 1 lost\nAgainst Cho: 1 won, 1 lost" in stats.text
    assert "Koi-Koi rating over the last 5 rated games: from 1000" in stats.alt_texts[0]
    await ann.click(stats, custom_id=stats.ids("stats")[0])
    assert "### Ann at Koi-Koi" in stats.text
    assert "Against Ben: 2 won, 1 lost" in stats.text
    assert "Koi-koi calls: 0 won, 0 lost" in stats.text

    await words_only(room, ben)
    theirs = await ben.slash("stats", player=ann.actor, game="pusoy")
    assert "### Ann at Pusoy Dos" in theirs.text
    assert "from 1000 to 1138" in theirs.text
    assert not theirs.files
    assert "### Ann\n" in (await ben.click(theirs, "All games")).text


async def test_hints_make_a_game_unrated_and_a_moderators_end_counts_for_nobody(room):
    await beat(room, room.ann, room.ben, hints=True)
    table = dealt(room.guild.id, "koikoi", room.ann, room.ben)
    await store(room, leaving.end(table, Person(1, "Mod", moderator=True), 5))
    stats = await room.ann.slash("stats")
    assert "People: 1 won, 0 lost\n-# 1 game" in stats.text
    assert not stats.says("Rating **{rating}**, number {rank} here")


async def test_someone_who_left_is_last_and_has_no_figures_from_the_stand_in(room):
    table = dealt(room.guild.id, "pusoy", room.ann, room.ben, room.cho)
    winner = played_out(table).view(None).winners[0]
    leaver = [room.ann, room.ben, room.cho][winner]
    table = await store(room, played_out(leaving.leave(table, person(leaver), 5)))
    assert table.view(None).winners == (winner,)
    stats = await leaver.slash("stats", game="pusoy")
    assert "People: 0 won, 1 lost" in stats.text
    assert "number 3 here" in stats.text
    assert "Plays: 0" in stats.text


async def test_a_shared_first_place_is_a_tie(room):
    games = (played_out(dealt(room.guild.id, "koikoi", room.ann, room.ben, seed=str(n))) for n in range(99))
    await store(room, next(table for table in games if len(table.view(None).winners) == 2))
    assert "People: 0 won, 0 lost, 1 tied" in (await room.ann.slash("stats")).text
    assert (await room.ann.slash("leaderboard", game="koikoi")).text.count("**1.**") == 2


async def test_each_server_has_its_own_records(room):
    await store(room, conceded(dealt(room.guild.id + 1, "koikoi", room.ann, room.ben), room.ben))
    assert "No finished games" in (await room.ann.slash("stats")).text
    assert "Ann" not in (await room.ann.slash("leaderboard", game="koikoi")).text


async def test_the_leaderboard_escapes_names_and_finds_the_asker_far_down(room):
    for number in range(1, LEADERS + 3):
        await beat(room, Person(number, f"**@everyone{number}"), room.ann)
    await beat(room, room.ann, room.ben)
    board = await room.ben.slash("leaderboard", game="koikoi")
    assert board.text.index("**1.** Ann") < board.text.index("provisional")
    assert f"**{LEADERS + 4}.** Ben (you)" in board.text
    assert board.text.count("\\*\\*@") == LEADERS - 1
    assert "@everyone" not in board.text + (await room.ann.slash("stats")).text


async def test_a_garbled_id_gets_a_fresh_screen(room):
    stats = await room.ann.slash("stats")
    for argument in ("stats:x", f"stats:{'9' * 19}", "stats:1 chess", "leaders:chess"):
        assert (await room.ann.raw(stats, f"1:-:0:{argument}")).ids("commands")
