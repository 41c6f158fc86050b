"""From "let's play" to the first card, with no waiting that nobody needs."""

import discord
import pytest

from engines import opponent
from tests.club.games import beat
from tests.playing.situations import ann_starts, deal_next, fast_forward

BASICS = "Play higher with as many cards, or pass."
WHY = "It's a first game for {names}, so they get hints and it isn't rated."


def friends_button(message, game):
    return next(each for each in message.ids("friends") if f":{game}," in each)


async def test_three_newcomers_get_from_help_to_a_friendly_deal_in_four_taps(room, newcomers):
    page = await room.ann.slash("help")
    lobby = await room.ann.click(page, custom_id=friends_button(page, "pusoy"))
    for player in (room.ben, room.cho):
        await player.click(lobby, "Join")
    assert lobby.labels[:2] == ["Join", "Start"]
    assert lobby.says(WHY, names="Ann, Ben and Cho")
    assert lobby.says("Twos are lowest here, and a pass draws a card.")
    await room.ann.click(lobby, "Start")
    players = [room.ann, room.ben, room.cho]
    assert all(player.hand.says(BASICS) for player in players)
    table = await room.table()
    assert not table.rated
    mover = players[table.turn]
    await mover.click(mover.hand, "Hint")
    await mover.click(mover.hand, "Play it")
    assert not mover.hand.says(BASICS)


async def test_only_the_newcomer_is_helped_and_the_host_can_turn_that_off(room, newcomers, monkeypatch):
    await beat(room, room.ann, room.dev, "pusoy")
    deal_next(monkeypatch, "pusoy", 2, ann_starts)
    await room.start("pusoy", room.ann, room.ben)
    assert (room.ann.hand.ids("hint"), room.ann.hand.says(BASICS)) == ([], False)
    await room.ann.move()
    assert room.ben.hand.ids("hint")
    await room.ann.leave()
    await room.start("pusoy", room.ann, room.cho, choose=["friendly=no"])
    assert (await room.table()).rated
    assert not room.cho.hand.says(BASICS)


async def test_the_bot_says_hello_once_where_it_may_and_friends_who_press_its_button_meet(room):
    guild = room.env.create_guild("New")
    closed = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    news, general = guild.create_text_channel("news", overwrites=closed), guild.create_text_channel("general")
    ann, ben = (room.member(name, guild, general) for name in ("Ann", "Ben"))
    await room.env.settle()
    for _ in range(2):
        with room.as_bot():
            await room.env.bot.on_guild_join(room.env.bot.get_guild(guild.id))
    (hello,) = room.public(general)
    assert (room.public(news), len(hello.files), hello.payload["mentions"]) == ([], 1, [])
    for player in (ann, ben):
        await player.click(hello, custom_id=friends_button(hello, "koikoi"))
    assert [seat.name for seat in (await room.table(general)).seats] == ["Ann", "Ben"]
    hands = [await player.click(hello, "Play solo") for player in (ann, ben)]
    assert all(hand.shows_hand for hand in hands)
    await ann.click(await ann.click(hands[0], "Details"), "Give up")
    for _ in range(2):
        assert not (await ann.click(hello, "Play solo")).ids("rematch")
    assert await room.app.store.private_games(ann.id) == 1


async def test_the_hosts_controls_wait_behind_one_button_and_each_can_be_used(room):
    lobby = await room.ann.slash("play", game="koikoi", invite=room.ben.actor)
    assert (lobby.ids("add"), lobby.parts(3)) == ([], [])
    setup = await room.ann.click(lobby, "Set up")
    assert (setup.ids("add"), setup.ids("remove")) == ([], [])
    await room.ann.pick(setup, setup.ids("remove-player")[0], str(room.ben.id))
    await room.ann.click(setup, "Add computer")
    assert (setup.ids("add"), len(setup.ids("remove"))) == ([], 1)
    assert (await room.ann.click(setup, "Start")).shows_hand
    assert room.board.ids("hand")


async def test_a_guests_rules_are_a_picture_and_three_lines(room):
    lobby = await room.ann.slash("play", game="pusoy")
    page = await room.ben.click(lobby, "Rules")
    assert (len(page.files), page.text.count("\n"), page.labels) == (1, 3, ["Learn", "Full rules"])
    assert "Straight" in str((await room.ben.click(page, "Full rules")).alt_texts)


async def test_a_player_who_can_only_pass_is_offered_to_have_it_done(room):
    await room.start("pusoy", room.ann, room.ben, preset="classic")
    stuck = await fast_forward(
        room, opponent("casual", 1).choose, lambda m: [*map(str, m.legal_moves())] == ["pass"]
    )
    player = (room.ann, room.ben)[stuck.turn]
    await player.click(player.hand, "Pass for me when I can't play")
    await room.wait(5)
    assert (await room.table()).moves[len(stuck.moves)][:3] == (stuck.turn, "pass", "forced")


async def test_the_others_see_a_rematch_and_it_deals_when_all_have_pressed(room):
    players = [room.ann, room.ben, room.cho]
    await room.start("pusoy", *players)
    for player in players:
        await player.click(await player.slash("end"), "Ask the others")
    old = [player.hand for player in players]
    await room.ann.click(old[0], "Play again")
    assert old[1].says("🔁 Ready for another game: **{names}**", names="Ann")
    await room.ben.click(old[1], "Play again")
    assert old[2].says("🔁 Ready for another game: **{names}**", names="Ann and Ben")
    await room.cho.click(old[2], "Play again")
    assert (await room.table()).series_game == 2
    assert all(player.hand.shows_hand and not player.hand.ids("rematch") for player in players)


@pytest.mark.parametrize("label", ["Play in the next game", "Open a second table"])
async def test_a_full_table_offers_the_next_game_or_a_second_table(room, label):
    lobby = await room.ann.slash("play", game="koikoi")
    await room.ben.click(lobby, "Join")
    answer = await room.cho.click(await room.cho.click(lobby, "Join"), label)
    assert answer.says("Your table is in {thread}.") == (label == "Open a second table")
    assert bool(answer.ids("unjoin")) == (label == "Play in the next game")


async def test_a_solo_game_goes_on_in_private_when_friends_want_its_channel(room):
    await room.ann.solo("pusoy")
    solo, board = await room.table(), room.board
    await room.ben.slash("play", game="koikoi")
    assert (await room.table()).game == "koikoi"
    assert board.says("{name} is still playing, in private. `/games` opens the game.")
    assert await room.ann.move()
    assert len((await room.app.tables.get(solo.id)).moves) > len(solo.moves)
    assert len(room.public()) == 2
