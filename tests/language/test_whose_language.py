"""A private message is in its player's language, and a public one in the server's."""

from bot.language.translator import translator_for
from engines.text import msg


def speaks(message, language, english):
    return translator_for(language).say(msg(english)) in message.labels


async def test_two_players_and_the_table_each_get_their_own_even_by_a_push_after_a_restart(room):
    await room.start("pusoy", room.ann, room.ben)
    room.locales |= {room.ann.id: "fi", room.ben.id: "ja", room.guild.id: "ja"}
    for player in (room.ann, room.ben):
        await player.slash("hand")
    await room.restart()
    for _ in range(2):
        await room.step(room.ann, room.ben)
        assert speaks(room.ann.hand, "fi", "Details")
        assert speaks(room.ben.hand, "ja", "Details")
        assert speaks(room.board, "ja", "My hand")
    assert "Details" not in room.ann.hand.labels + room.ben.hand.labels + room.board.labels


async def test_filipino_is_one_pick_from_help_and_outranks_discords_language(room):
    room.locales[room.ann.id] = "fi"
    page = await room.ann.slash("help")
    await room.ann.pick(page, page.ids("help-language")[0], "fil")
    assert speaks(page, "fil", "All commands")
    refusal = msg("There's no game in this channel. Use `/play` or `/solo` to start one.")
    assert (await room.ann.slash("leave")).text == translator_for("fil").say(refusal) != str(refusal)
    settings = await room.ann.slash("settings")
    await room.ann.pick(settings, settings.ids("language")[0], "auto")
    assert speaks(settings, "fi", "Erase my data")


async def test_only_a_manager_sets_the_servers_and_an_unknown_one_is_english(room):
    room.locales |= {room.ann.id: "de", room.guild.id: "pt-BR"}
    assert "Details" in (await room.ann.solo("pusoy")).labels
    refusal = await room.ann.raw(room.board, "1:-:0:language:server", ["fi"])
    assert refusal.says("You need the Manage Server permission for that.")
    boss = room.member("Boss", manage_guild=True)
    settings = await boss.slash("settings")
    await boss.pick(settings, settings.ids("language")[1], "fi")
    assert speaks(room.board, "fi", "My hand")
    assert "Details" in room.ann.hand.labels


async def test_commands_keep_their_names_and_are_described_in_each_language(room):
    synced = next(each.json for each in room.env.http_requests if each.path.endswith("/commands"))
    solo = next(command for command in synced if command["name"] == "solo")
    assert not solo.get("name_localizations")
    assert set(solo["description_localizations"]) == {"fi", "ja"}
    assert solo["options"][0]["choices"][0]["name_localizations"]["ja"] == "こいこい"


async def test_a_refusal_before_any_query_is_in_the_chosen_language(room):
    await room.app.preferences.players.change(room.ann.id, language="fil")
    room.app.closing = True
    restarting = msg("I'm restarting. Your game is safe: try again in a moment.")
    assert (await room.ann.slash("help")).text == translator_for("fil").say(restarting) != str(restarting)
