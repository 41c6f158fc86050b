"""What `/settings` changes in the pictures and the words."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.tables import timekeeper
from bot.ui.publishing import dispatcher
from engines.french import rank_name
from tests.playing.situations import deal_next, fast_forward, reaches


async def choose(player, setting):
    return await player.click(await player.slash("settings"), custom_id=f"1:-:0:set:{setting}")


@pytest.mark.parametrize(("game", "setting"), [("pusoy", "four_colour=on"), ("koikoi", "month_numbers=off")])
async def test_a_players_setting_changes_only_their_own_picture(room, game, setting):
    await room.start(game, room.ann, room.ben)
    before = room.ann.hand.files, room.ben.hand.files, room.board.files
    await choose(room.ann, setting)
    assert room.ann.hand.files != before[0]
    assert (room.ben.hand.files, room.board.files) == before[1:]


async def test_only_a_manager_changes_the_theme_and_it_survives_a_restart(room):
    await room.ann.solo("pusoy")
    dark = room.board.files
    assert "Manage Server" in (await room.ann.raw(room.board, "1:-:0:set:theme=light")).text
    await choose(room.member("Boss", manage_guild=True), "theme=light")
    light = room.board.files
    assert light != dark
    await room.restart()
    assert (await room.ann.slash("table")).files == light


@pytest.mark.parametrize("game", ["koikoi", "paskahousu", "pusoy"])
async def test_text_only_names_every_card_in_hand_and_sends_no_picture(room, game):
    await choose(room.ann, "text_only=on")
    hand = await room.ann.solo(game)
    await room.ann.move()
    assert hand.files == {}
    for card in (await room.table()).view(0).hand:
        assert str(rank_name(card.rank) if game == "paskahousu" else card.name) in hand.text
    assert "Stock" in hand.text
    assert (await room.ann.slash("rules")).files == {}
    assert room.board.alt_texts[0]


@pytest.mark.parametrize(("animations", "extension"), [(True, ".gif"), (False, ".png")])
async def test_a_win_is_animated_unless_the_server_says_no(room, monkeypatch, animations, extension):
    monkeypatch.setattr(dispatcher.Dispatcher, "calm", True)
    if not animations:
        await choose(room.member("Boss", manage_guild=True), "animations=off")
    await room.ann.solo("pusoy", preset="classic")
    await room.play_out(room.ann)
    assert next(iter(room.board.files)).endswith(extension)


async def test_a_players_own_win_is_answered_with_a_still_and_then_animated(room, monkeypatch):
    monkeypatch.setattr(dispatcher.Dispatcher, "calm", True)
    await room.start("pusoy", room.ann, room.ben, preset="classic")
    await room.play_out(room.ann, room.ben)
    answers = [str(request.json) for request in room.env.http_requests if request.path.endswith("/callback")]
    assert "You win!" in answers[-1]
    assert not any(".gif" in answer for answer in answers)
    assert all(next(iter(player.hand.files)).endswith(".gif") for player in (room.ann, room.ben))


async def test_a_players_own_theme_outranks_the_servers(room):
    await room.start("pusoy", room.ann, room.ben)
    before = room.ann.hand.files, room.board.files
    await choose(room.ann, "own_theme=dark")
    assert room.ann.hand.files == before[0]
    await choose(room.ann, "own_theme=light")
    assert (room.ann.hand.files != before[0], room.board.files) == (True, before[1])


@pytest.mark.parametrize("wanted", [True, False])
async def test_a_forced_move_is_made_only_for_a_player_who_asks_and_not_at_once(room, monkeypatch, wanted):
    def stuck(match):
        return match.turn == 1 and list(map(str, match.legal_moves())) == ["pass"]

    def highest(view):
        return view.legal_moves()[-1 - bool(view.to_beat and view.plays)]

    monkeypatch.setattr(timekeeper, "FORCED_SECONDS", (20, 20))
    deal_next(monkeypatch, "pusoy", 2, reaches(highest, stuck))
    await room.start("pusoy", room.ann, room.ben, pace="no clock")
    if wanted:
        await choose(room.ben, "auto_forced=on")
    table = await fast_forward(room, highest, stuck)
    assert (await room.table()).moves == table.moves, "its speed would show that Ben had no answer"
    await room.restart()
    await room.wait(21)
    assert [move[1:3] for move in (await room.table()).moves[len(table.moves) :]] == [
        ("pass", "forced")
    ] * wanted


async def test_only_a_manager_sees_the_servers_settings(room):
    for player, manages in ((room.ann, False), (room.member("Boss", manage_guild=True), True)):
        page = await player.slash("settings")
        assert not any(each.get("disabled") for each in page.parts(2, 3))
        assert ("1:-:0:set:theme=light" in page.ids("set"), bool(page.ids("home"))) == (manages, manages)


@pytest.mark.parametrize(
    ("typed", "zone", "label"),
    [("sao paulo", "America/Sao_Paulo", "São Paulo"), ("utc+8", "Etc/GMT-8", "UTC+8")],
)
async def test_a_zone_shows_its_time_before_it_is_saved(room, typed, zone, label):
    boss, servers = room.member("Boss", manage_guild=True), room.app.preferences.servers
    assert (await room.ann.slash("settings", time_zone=typed)).says(
        "You need the Manage Server permission for that."
    )
    choice, *_ = await boss.actor.autocomplete(room.channel, "settings", "time_zone", typed)
    question = await boss.slash("settings", time_zone=choice["name"])
    assert f"{datetime.fromtimestamp(room.app.tables.clock(), ZoneInfo(zone)):%a %H}:" in question.text
    await room.ann.raw(question, question.id_of("Use this zone"))
    assert (await servers.get(room.guild.id)).time_zone == "UTC"
    assert label in (await boss.click(question, "Use this zone")).text
    assert (await servers.get(room.guild.id)).time_zone == zone


async def test_a_player_can_have_the_yaku_by_their_japanese_names(room):
    await choose(room.ann, "native_names=on")
    own, others = [
        " ".join((await player.slash("rules", game="koikoi")).alt_texts) for player in (room.ann, room.ben)
    ]
    assert ("Poetry Ribbons" in own, "Akatan" in own, "Poetry Ribbons" in others) == (False, True, True)
