"""Presets, the rules editor and the rules page."""

import pytest

from bot.tables.options import TableOptions, options_for
from engines.registry import GAMES
from tests.room import MENU, TEXT
from tests.words import key


async def editor_for(player, game, **options):
    lobby = await player.slash("play", game=game, **options)
    return lobby, await player.click(lobby, "Rules")


async def suggestions(player, game, typed):
    choices = await player.actor.autocomplete(player.channel, "play", "preset", typed, game=game)
    return [choice["value"] for choice in choices]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_the_editor_offers_every_value_of_every_option_with_its_help(room, game):
    _, editor = await editor_for(room.ann, game.name)
    offered = {o["value"]: o["description"] for menu in editor.parts(MENU) for o in menu["options"]}
    now = {option.key: option.choices[0] for option in game.rulebook.options} | vars(TableOptions())
    for option in (*game.rulebook.options, *options_for(game)):
        assert all(
            offered[f"{option.key}={option.token(value)}"] == str(option.help)
            for value in option.choices
            if value != now[option.key]
        )


async def test_the_lobby_lists_what_differs_and_the_server_remembers_it(room):
    await room.start(
        "koikoi", room.ann, room.ben, preset="koikoi-japan", choose=["rounds=3", "viewings=rain"]
    )
    assert "Koi-Koi Japan · Rounds: 3 · Viewings: rain" in (await room.cho.slash("rules")).text
    elsewhere = room.cho.at(room.guild.create_text_channel("elsewhere"))
    assert "Koi-Koi Japan · Rounds: 3 · Viewings: rain" in (await elsewhere.slash("play", game="koikoi")).text


async def test_a_conflicting_pair_is_refused_by_name(room):
    _, editor = await editor_for(room.ann, "pusoy")
    await room.ann.pick(editor, editor.ids("option")[0], "flush_by=rank")
    assert "`flush_by`" in editor.parts(TEXT)[0]["content"], "the answer is at the top"
    assert "`full_ladder`" in editor.text
    assert (await room.table()).rules["flush_by"] == "suit"


async def test_only_the_host_changes_the_rules(room):
    lobby, editor = await editor_for(room.ann, "pusoy")
    await room.ben.click(lobby, "Join")
    assert not (await room.ben.click(lobby, "Rules")).parts(MENU)
    setup = await room.ann.click(lobby, "Set up")
    assert "Only the host" in (await room.ben.raw(lobby, setup.ids("setup")[0], ["pace=relaxed"])).text
    await room.ann.pick(setup, setup.ids("setup")[0], "pace=relaxed")
    await room.ann.pick(editor, editor.ids("preset")[0], "big-two")
    table = await room.table()
    assert (table.options.pace, table.rules["preset"]) == ("relaxed", "big-two")
    assert "Big Two" in lobby.text


async def test_presets_autocomplete_and_an_unknown_one_is_refused_by_name(room):
    assert await suggestions(room.ann, "pusoy", "") == ["draw", "classic", "big-two"]
    assert await suggestions(room.ann, "pusoy", " BIG") == ["big-two"]
    refusal = await room.ann.slash("solo", game="pusoy", preset="poker")
    assert '"poker"' in refusal.text
    assert "classic" in refusal.text


async def test_a_manager_saves_names_and_deletes_presets(room):
    manager = room.member("Boss", manage_guild=True)
    lobby, editor = await editor_for(room.ann, "paskahousu")
    await room.ann.pick(editor, editor.ids("option")[0], "hand_size=6")
    assert key("Save as a preset") not in editor.labels
    editor = await manager.click(lobby, "Rules")
    assert not editor.ids("option") + editor.ids("preset"), "a manager saves rules, and only the host edits"
    for name, outcome in (("Standard", "built-in"), ("  Mökki: *ours*, 2 ", "Saved as")):
        await manager.click(editor, "Save as a preset")
        assert outcome in (await manager.fill_in(name=name)).text
    assert await suggestions(room.ann, "paskahousu", "mö") == ["Mökki: *ours*, 2"]
    assert "Mökki" in lobby.text
    elsewhere = room.guild.create_text_channel("elsewhere")
    await room.ben.at(elsewhere).solo("paskahousu", preset="mökki: *OURS*, 2")
    assert (await room.table(elsewhere)).rules["hand_size"] == 6

    delete = editor.ids("delete-preset")[0]
    assert "Manage Server" in (await room.ann.raw(lobby, delete, ["Mökki: *ours*, 2"])).text
    question = await manager.pick(editor, delete, "Mökki: *ours*, 2")
    assert await suggestions(room.ann, "paskahousu", "mö") == ["Mökki: *ours*, 2"]
    await manager.click(question, "Delete the preset")
    assert await suggestions(room.ann, "paskahousu", "mö") == []


@pytest.mark.parametrize(
    ("preset", "expected"), [("draw", "triple plus any two"), ("classic", "flush < full house")]
)
async def test_the_rules_page_follows_this_channels_table(room, preset, expected):
    await room.ann.solo("pusoy", preset=preset)
    page = await room.ben.slash("rules")
    assert expected in page.text
    assert page.private
    assert len(page.files) == 1


async def test_with_no_table_rules_and_help_lead_to_each_game(room):
    assert "Louie Mantia" in (await room.ann.slash("help")).text
    for game in GAMES.values():
        page = await room.ann.click(await room.ann.slash("rules"), custom_id=f"1:-:0:explain:{game.name}")
        assert page.text.startswith(f"### {game.title}")
        assert "Louie Mantia" in (await room.ann.click(page, "Back")).text


@pytest.mark.parametrize(
    ("game", "preset", "rule"),
    [
        ("koikoi", "standard", "If your last card gains points, you score right away."),
        ("koikoi", "standard", "If the hands run out, nobody scores"),
        ("koikoi", "koikoi-japan", "If the hands run out, the dealer scores 1"),
        ("paskahousu", "standard", "Your turn ends either way, even if it topples."),
        ("pusoy", "classic", "Whoever has the lowest card starts"),
    ],
)
async def test_the_rules_page_has_the_corners_too(room, game, preset, rule):
    await room.ann.slash("play", game=game, preset=preset)
    assert rule in (await room.ann.slash("rules")).text


async def test_a_preset_is_named_unless_it_is_the_default_and_a_lesson_deals_what_it_taught(room):
    hand = await room.ann.solo("pusoy", preset="Classic ")
    assert hand.says("Classic")
    assert room.board.says("Classic")
    ben = room.ben.at(room.guild.create_text_channel("more"))
    last = await ben.raw(await ben.slash("learn", game="pusoy"), "1:-:0:lesson-page:pusoy 6")
    await ben.click(last, "Play a real game")
    assert (await room.table(ben.channel)).rules["preset"] == "draw"
    assert not ben.hand.says("Draw")


async def test_a_hand_gives_changed_rules_one_name_and_the_table_gives_both(room):
    await room.ann.slash("play", game="pusoy", preset="classic")
    editor = await room.ann.click(room.board, custom_id=room.board.ids("rules")[0])
    await room.ann.pick(editor, editor.ids("option")[0], "pass_locks_out=yes")
    await room.ben.click(room.board, "Join")
    await room.ann.click(room.board, "Start")
    assert "Classic · House rules" in room.board.text
    assert room.ann.hand.says("House rules")
    assert not room.ann.hand.says("Classic")
