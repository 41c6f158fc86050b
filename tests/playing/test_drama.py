"""Faces, reactions, and a result worth sharing."""

import asyncio
from io import BytesIO

import discord
import pytest
from PIL import Image

from bot.tables import clock
from engines import opponent
from tests.playing.situations import ann_starts, deal_next, fast_forward

MAGENTA = (255, 0, 255)


def png(side):
    Image.new("RGB", (side, side), MAGENTA).save(file := BytesIO(), "PNG")
    return file.getvalue()


def has_avatar(message):
    picture = Image.open(BytesIO(next(iter(message.files.values())))).convert("RGB")
    return sum(count for count, colour in picture.getcolors() if colour == MAGENTA) > 500


@pytest.fixture
def give_avatar(room, monkeypatch):
    def give(player, data):
        async def read(asset):
            assert asset.url.endswith(".png?size=128")
            return data

        room.env.backend.get_user(player.id).avatar = "a1b2"
        monkeypatch.setattr(discord.Asset, "read", read)

    return give


async def test_an_avatar_shows_from_the_lobby_to_the_result_until_its_owner_turns_it_off(room, give_avatar):
    give_avatar(room.ann, png(128))
    lobby = await room.ann.slash("play", game="pusoy")
    assert has_avatar(lobby)
    await room.ben.click(lobby, "Join")
    await room.ann.click(lobby, "Start")
    assert (has_avatar(room.board), has_avatar(room.ben.hand)) == (True, True)
    await room.ann.raw(room.board, "1:-:0:set:avatar=off")
    assert (has_avatar(room.board), has_avatar(room.ben.hand)) == (False, False)
    await room.ann.raw(room.board, "1:-:0:set:avatar=on")
    await room.play_out(room.ann, room.ben)
    assert has_avatar(room.board)


async def test_an_avatar_that_the_last_updates_ask_for_is_not_fetched_after_the_bot_has_stopped(
    room, give_avatar, monkeypatch
):
    give_avatar(room.ann, png(128))
    await room.ann.slash("help")
    app, close = room.app, room.app.publisher.close

    async def last_updates(seconds):
        await close(seconds)
        app.avatars.of(room.guild.id, room.ann.id)
        assert app.chores

    monkeypatch.setattr(discord.Asset, "read", lambda _: asyncio.Event().wait())
    monkeypatch.setattr(app.publisher, "close", last_updates)
    await room.env.bot.close()
    assert not app.chores


@pytest.mark.parametrize("data", [b"not a picture", png(2000)], ids=["broken", "too large"])
async def test_a_bad_avatar_gives_an_initial(room, give_avatar, data):
    give_avatar(room.ann, data)
    await room.start("pusoy", room.ann, room.ben)
    assert not has_avatar(room.board)


async def test_a_reaction_shows_for_a_few_seconds_and_changes_nothing_else(room, monkeypatch):
    deal_next(monkeypatch, "pusoy", 2, ann_starts)
    await room.start("pusoy", room.ann, room.ben)
    await room.chat(9)

    def state():
        seen = [room.messages(viewer=each.actor) for each in (room.ann, room.ben, room.cho)]
        return [[(message.id, message.parts(2)) for message in each] for each in seen]

    before, picture = state(), room.board.files
    for player, message, emoji in ((room.ben, room.ben.hand, "😂"), (room.cho, room.board, "🔥")):
        palette = await player.click(message, "🙂")
        player.send_raw(palette, palette.id_of(emoji))
        await room.env.settle()
    assert "Ben: “Ha ha!” A spectator: “On fire!”" in room.board.alt_texts[0]
    assert "Ben: “Ha ha!”" in room.ann.hand.alt_texts[0]
    assert room.board.files != picture
    assert state() == before
    await room.wait(7)
    assert room.board.files == picture
    assert state() == before


async def test_reactions_are_limited_and_can_be_muted(room):
    await room.ann.raw(await room.ann.slash("help"), "1:-:0:set:reactions=off")
    await room.start("pusoy", room.ann, room.ben)
    custom_id = f"1:{(await room.table()).id}:0:react:wow"
    room.ben.send_raw(room.board, custom_id)
    await room.env.settle()
    assert "Wow!" in room.ben.hand.alt_texts[0]
    assert ("Wow!" in room.ann.hand.alt_texts[0], room.ann.hand.ids("react")) == (False, [])
    assert (await room.ben.raw(room.board, custom_id)).says("One at a time! Try again in a moment.")


async def test_the_paskahousu_is_named_and_counted_and_the_cards_left_are_turned_up(room):
    players = [room.ann, room.ben]
    await room.start("paskahousu", *players)
    table = await fast_forward(room, opponent("casual", 1).choose, lambda match: match.turn is None)
    loser = players[[seat.place for seat in table.seats].index(2)]
    assert room.board.text == f"### {loser.name} is the paskahousu!"
    assert loser.hand.says("You're the paskahousu!")
    assert f"2nd {loser.name}" in room.board.alt_texts[0]
    assert f"{loser.name}'s hand" in room.board.alt_texts[0]
    assert "The paskahousu: 1 time" in (await loser.slash("stats", game="paskahousu")).text
    assert f"Paskahousu: {loser.name} ×1" in (await loser.click(room.board, "Play again")).text


async def test_a_deal_that_others_may_still_play_shows_no_cards_at_its_end(room):
    await room.ann.slash("daily", game="pusoy")
    await room.ann.move()
    await room.ann.leave()
    assert room.ann.hand.ids("ranking")
    assert "'s hand" not in str(room.ann.hand.alt_texts)


async def test_a_named_command_can_be_tapped_but_not_one_in_a_name(room):
    page = await room.ann.click(page := await room.ann.slash("help"), custom_id=page.ids("commands")[0])
    assert "</solo:" in page.markdown
    assert "`/" not in page.markdown
    assert "</leave:" not in (await room.member("`/leave`").slash("play", game="pusoy")).markdown


async def test_a_mention_of_one_person_is_in_their_language(room, monkeypatch):
    deal_next(monkeypatch, "pusoy", 2, ann_starts)
    room.locales[room.ann.id] = "fi"
    await room.start("pusoy", room.ben, room.ann)
    await room.ben.move()
    await room.wait(21)
    assert "vuoro" in room.mentions[0].text


async def test_a_reaction_shows_that_its_player_is_back(room):
    await room.start("pusoy", room.ann, room.ben)
    table = await room.table()
    await room.app.tables.change(table.id, lambda t, now: clock.call_everyone(t))
    await room.ben.click(room.board, "🙂")
    assert [seat.is_called for seat in (await room.table()).seats] == [True, False]


@pytest.mark.parametrize("text_only", ["on", "off"])
async def test_koikois_rules_chart_the_twelve_months(room, text_only):
    await room.ann.raw(await room.ann.slash("help"), f"1:-:0:set:text_only={text_only}")
    rules = await room.ann.slash("rules", game="koikoi")
    assert len(rules.files) == (0 if text_only == "on" else 2)
    assert "12 Paulownia: Phoenix" in " ".join([rules.text, *rules.alt_texts])
