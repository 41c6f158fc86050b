"""`/replay`, and the buttons on a result."""

import json

import discord
import pytest

from bot.commands.cli import main
from bot.tables import leaving, turns
from bot.ui.throttle import BURST
from engines.dealing import digest
from engines.french import symbols
from engines.registry import GAMES
from tests.club.games import beat, conceded, dealt, move, open_replay, played_out, store, words_only


async def test_replay_on_a_hand_opens_a_new_message_that_outlives_a_restart(room):
    await room.start("pusoy", room.ann, room.ben)
    table = await room.table()
    await room.step(room.ann, room.ben)
    await room.ann.click(await room.ann.slash("end"), "Concede and end")
    assert {"Replay", "Review"} <= set(room.board.labels)
    hand = room.ann.hand
    replay = await room.ann.click(hand, "Replay")
    assert replay.private
    assert replay.id != hand.id
    assert "Play again" in hand.labels
    assert f"Ben's hand: {symbols(table.view(1).hand).full}" in replay.alt_texts[0]
    assert replay.alt_texts
    await room.restart()
    assert (await room.ann.click(replay, "Next")).id == replay.id
    assert "move 1 of 1" in replay.text
    assert "Ben wins" in replay.text
    assert (await room.cho.click(room.board, "Replay")).private


@pytest.mark.parametrize("game", GAMES)
async def test_a_game_is_stepped_through_and_its_record_verifies(room, game, tmp_path, capsys):
    people = [room.ann, room.ben, room.cho][: GAMES[game].seats[0]]
    table = await store(room, played_out(dealt(room.guild.id, game, *people)))
    last = len(table.moves)
    replay = await open_replay(room.ann, table)
    for label, where in [
        ("Last", f"move {last} of"),
        ("Previous", f"move {last - 1} of"),
        ("First", "the deal"),
    ]:
        assert where in (await room.ann.click(replay, label)).text
    assert "move 10 of" in (await room.ann.pick(replay, replay.ids("jump")[0], "10")).text
    ((name, data),) = (await room.ann.click(replay, "Download record")).files.items()
    assert json.loads(data) == {**table.match.record(), "seed_sha256": digest("club")}
    (tmp_path / name).write_bytes(data)
    assert main(["replay", str(tmp_path / name), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["winners"] == table.match.winners


async def test_a_match_jumps_by_round_and_quick_stepping_is_never_throttled(room):
    table = dealt(room.guild.id, "koikoi", room.ann, room.ben, rules={"rounds": 6})
    await store(room, table := played_out(table, stand_in_for=0))
    await words_only(room, room.ann)
    replay = await open_replay(room.ann, table)
    assert not replay.files
    assert "Ann's hand" in replay.text
    assert replay.says("To move")
    rounds = {option["label"]: option["value"] for option in replay.parts(3)[0]["options"]}
    assert list(rounds) == [f"Round {number}" for number in range(1, 7)]
    assert "dealt round 2" in (await room.ann.pick(replay, replay.ids("jump")[0], rounds["Round 2"])).text
    for _ in range(BURST - 10):
        room.app.throttle.allow(room.ann.id)
    start = int(rounds["Round 2"])
    for move_made in table.moves[start : start + 20]:
        assert (await room.ann.click(replay, "Next")).id == replay.id
        assert replay.says("A computer made this move for them.") == (move_made.seat == 0)


async def test_a_sharps_secret_move_takes_no_step(room):
    table = dealt(room.guild.id, "paskahousu", room.ann, computers=1, rules={"cheats": [1]})
    while table.turn != 1:
        table = move(table)
    table = turns.computer_moves(table, ["rig 10", str(table.match.legal_moves()[0])], 5)
    await store(room, table := conceded(table, room.ann))
    replay = await room.ann.click(await open_replay(room.ann, table), "Last")
    assert f"of {len(table.moves) - 1}" in replay.text
    assert "Wren played" in replay.text


async def test_no_button_opens_a_game_that_is_unfinished_or_another_servers(room):
    ann, ben = room.ann, room.ben
    playing = await store(room, dealt(room.guild.id, "pusoy", ann, ben))
    shelved = await store(room, leaving.shelve(dealt(room.guild.id, "pusoy", ann, ben), 5))
    foreign = await store(room, played_out(dealt(room.guild.id + 1, "pusoy", ann, ben)))
    listing = await ann.slash("replay")
    assert "No finished games" in listing.text
    for table_id, why in [
        (playing.id, "isn't over"),
        (shelved.id, "isn't over"),
        (foreign.id, "can't find"),
        ("x", "can't find"),
    ]:
        for action in ("replay", "step", "jump", "record", "review", "ratings"):
            answer = await ann.raw(listing, f"1:{table_id}:1:{action}", ["1"] if action == "jump" else None)
            assert why in answer.text
            assert not answer.files


async def test_the_list_has_the_askers_games_or_the_servers_newest_first(room):
    await beat(room, room.ann, room.ben, channel_id=room.channel.id)
    await beat(room, room.cho, room.ben, "pusoy", channel_id=room.channel.id)
    listing = await room.ann.slash("replay")
    assert "Ann beat Ben" in listing.text
    assert "Cho" not in listing.text
    await room.ann.click(listing, "The server's games")
    assert listing.text.index("Cho beat Ben") < listing.text.index("Ann beat Ben")
    assert len((await room.dev.slash("replay")).ids("replay")) == 2


async def test_a_game_opens_only_for_its_players_and_those_who_can_see_its_channel(room):
    backend, guild, player, insider, outsider = room.env.backend, room.guild, room.ann, room.cho, room.dev
    sight = {guild.default_role: False, insider.actor: True}
    overwrites = {who: discord.PermissionOverwrite(view_channel=sees) for who, sees in sight.items()}
    den = guild.create_text_channel("den", overwrites=overwrites)
    gone = guild.create_text_channel("gone")
    backend.delete_channel(gone.id)
    private = backend.create_thread(room.channel.id, "ours", backend.bot_user.id, type=12)
    backend.add_thread_member(private.id, insider.id)
    archived = backend.create_thread(room.channel.id, "old", backend.bot_user.id)
    in_den = backend.create_thread(den.id, "inner", backend.bot_user.id)
    await room.env.settle()
    room.env.bot.get_guild(guild.id)._remove_thread(archived)  # As discord.py does with an archived one.
    listing = await player.slash("replay")
    expected = {person: set() for person in (player, insider, outsider)}
    for channel, allowed in [
        (archived, [player, insider, outsider]),
        (den, [player, insider]),
        (in_den, [player, insider]),
        (private, [player, insider]),
        (gone, [player]),
    ]:
        table = await beat(room, player, room.ben, channel_id=channel.id)
        for person in expected:
            if person in allowed:
                expected[person].add(f"1:{table.id}:0:replay")
                assert (await person.raw(listing, f"1:{table.id}:0:record")).files
                continue
            for action in ("replay", "record", "ratings"):
                answer = await person.raw(listing, f"1:{table.id}:0:{action}")
                assert "only for its players" in answer.text
                assert not answer.files
        await room.wait(30)
    for person, ids in expected.items():
        assert set((await person.raw(listing, "1:-:0:games:server")).ids("replay")) == ids
