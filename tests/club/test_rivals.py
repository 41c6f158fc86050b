"""`/rivals`, games against a rival, its lines and its badge."""

import re
from dataclasses import replace
from itertools import product

import pytest

from bot.features.privacy.store.erasing import erase
from bot.features.rivals.banter import with_banter
from bot.features.rivals.rules import Meeting, deal, earned_badge, record_of, rival_at
from bot.features.rivals.store import rival_records
from bot.language.translator import LANGUAGES, translator_for
from bot.tables import computers, lobby, turns
from bot.tables.options import TableOptions
from bot.ui.screens.common import scene_of
from bot.ui.screens.story import story
from engines import Match, opponent
from engines.rivals import LADDERS, RIVALS
from tests.club.games import conceded, person, store, under_way, words_only

MEETINGS = {
    "W": Meeting("won", False, 1, 2, False),
    "h": Meeting("won with a hint", False, 1, 2, True),
    "L": Meeting("lost", False, 2, 1, False),
    "T": Meeting("tied", False, 1, 1, False),
    "?": Meeting("unfinished", True, None, None, False),
}
BADGES = "Badges: {names}"


@pytest.mark.parametrize(
    ("games", "badge"),
    [
        *((games, True) for games in ("WW", "WLW", "LLWW", "WhW", "WWLLL")),
        *((games, False) for games in ("", "W", "Wh", "WT", "WLLW", "W??W", "hhh")),
    ],
)
def test_two_unhelped_wins_in_three_games_earn_a_badge_for_good(games, badge):
    assert record_of([MEETINGS[each] for each in games]).badge is badge


def test_exactly_the_win_that_completes_two_of_three_earns_the_badge():
    for games in map("".join, product("WhL?", repeat=5)):
        meetings = [MEETINGS[each]._replace(table_id=str(number)) for number, each in enumerate(games)]
        earning = [n for n in range(5) if earned_badge(meetings[: n + 1], str(n))]
        first = re.search("W.?W", games)
        assert earning == ([first.start() + games[first.start() + 1 :].index("W") + 1] if first else [])


@pytest.mark.parametrize("rival", RIVALS.values(), ids=RIVALS)
def test_a_rival_is_found_by_its_name_in_any_language_however_it_is_typed(rival):
    for name in (translator_for(language).say(rival.name) for language in LANGUAGES):
        for typed in (
            name,
            f" {name.upper()}\u3000",
            " ".join(name),
            name.replace("o", "ö").replace("a", "á"),
        ):
            assert rival_at(rival.game, typed) is rival


def test_either_kana_and_either_width_names_a_rival():
    assert [rival_at("koikoi", each).key for each in ("ボタン", "つる", "ﾎﾟﾝﾀ", "ＫＯＮ")] == [
        "botan",
        "tsuru",
        "ponta",
        "kon",
    ]


def test_a_record_counts_helped_wins_and_no_unfinished_game():
    record = record_of([MEETINGS[each] for each in "WhL?T"])
    assert (record.wins, record.losses, record.ties, record.unfinished_id) == (2, 1, 1, "unfinished")


def course(table, player, hinted=False):
    """Yield each position of a game in which the person plays as the expert."""
    yield table
    while table.turn is not None:
        if table.computer_to_move:
            table = turns.computer_moves(table, computers.choose(table), table.active_at)
        else:
            move = str(opponent("expert", seed=0).choose(table.view(0)))
            table = turns.person_moves(table, person(player), table.prompt(0), move, hinted, table.active_at)
        yield table


def dealt(room, player, key, now=1e9):
    table = lobby.new_table(room.guild.id, None, RIVALS[key].game, {}, TableOptions(), person(player), now)
    return replace(deal(key, table, now), version=1)


async def win(room, player, key, now, hinted=False):
    ends = (list(course(dealt(room, player, key, now), player, hinted))[-1] for _ in range(20))
    return await store(room, next(table for table in ends if table.seats[0].place == 1))


async def test_the_ladder_lists_six_rivals_and_any_of_them_deals_a_private_game(room):
    ladder = await room.ann.slash("rivals", game="pusoy")
    assert len(ladder.ids("rival")) == 6
    assert all(ladder.says(rival.blurb.key) for rival in LADDERS["pusoy"].rivals)
    hand = await room.ann.click(ladder, "Ulap")
    assert hand.shows_hand
    assert hand.says(RIVALS["ulap"].greeting.key)
    assert room.public() == []
    again = await room.ann.slash("rivals")
    await room.ann.click(again, "Ulap")
    assert len(await room.app.store.unfinished_for(room.ann.id)) == 1


async def test_a_whole_game_ends_in_a_last_word_a_record_and_a_rematch(room):
    await room.app.presets.remember(room.guild.id, "pusoy", {"preset": "classic"})
    hand = await room.ann.solo("pusoy", rival="Tikoy")
    table, rival = await room.table(), RIVALS["tikoy"]
    assert (table.rules["preset"], table.options.level) == ("draw", "beginner")
    assert (await room.app.presets.last_played(room.guild.id, "pusoy"))["preset"] == "classic"
    assert not room.board.says(rival.greeting.key)
    await room.play_out(room.ann)
    won = hand.says("You win!")
    assert (hand.says(rival.farewell.key), hand.says(rival.boast.key)) == (won, not won)
    ladder = await room.ann.click(hand, "Rivals")
    assert ladder.says("{against}: {won} won, {lost} lost", against="**Tikoy**", won=int(won), lost=1 - won)
    await room.ann.click(room.board, "Play again")
    table = await room.table()
    assert (table.occasion, table.seats[1].character) == ("rival", "tikoy")


async def test_a_badge_needs_wins_without_hints_shows_in_stats_and_is_erased(room):
    ann = room.ann
    await win(room, ann, "tikoy", 1e9)
    await win(room, ann, "tikoy", 1e9 + 1, hinted=True)
    assert not (await ann.slash("stats")).says(BADGES)
    await win(room, ann, "tikoy", 1e9 + 2)
    assert (await room.ben.slash("stats", player=ann.actor)).says(BADGES, names="Tikoy")
    assert not (await room.ben.slash("stats")).says(BADGES)
    await words_only(room, ann)
    assert (await ann.slash("rivals")).says("badge earned")
    await erase(room.app.database, room.app.store, room.app.features, ann.id, 2e9, "mark")
    assert await rival_records(room.app.database, room.guild.id, ann.id) == {}


async def test_the_record_marks_each_win_and_only_the_one_that_earns_the_badge_is_cheered(room):
    cheered = []
    for number, hinted in enumerate([False, True, False, False]):
        table = await win(room, room.ann, "tikoy", 1e9 + number, hinted)
        hand = await room.ann.raw(await room.ann.slash("rivals"), f"1:{table.id}:0:hand")
        cheered.append(hand.says("**You earned {rival}'s badge!**", rival="Tikoy"))
    assert cheered == [False, False, True, False]
    assert "✅💡✅✅" in (await room.ann.slash("rivals")).text
    await words_only(room, room.ann)
    assert "win that counts, win with a hint, win that counts" in (await room.ann.slash("rivals")).text


async def test_the_first_hint_says_what_it_costs_and_can_be_declined(room):
    ann, warning = room.ann, "Then this game won't count toward the badge."
    hand = await ann.solo("koikoi", rival="ケロ", private=True)
    assert (await ann.click(hand, "Hint")).says(warning)
    assert not hand.ids("follow")
    await ann.click(hand, "Cancel")
    await ann.move()
    assert not (await rival_records(room.app.database, room.guild.id, ann.id))["kero"].meetings[0].helped
    await ann.click(await ann.click(hand, "Hint"), "Show the hint")
    await ann.click(hand, "Play it")
    while hand.ids("next"):
        await ann.click(hand, "Next")
    assert (await ann.click(hand, "Hint")).ids("follow")


async def test_a_rival_plays_in_a_dm_where_the_records_are_apart(room):
    ann = room.ann.dm
    await ann.click(await ann.slash("rivals", game="pusoy"), "Tikoy")
    while await ann.move():
        pass
    record = "{against}: {won} won, {lost} lost"
    assert (await ann.slash("rivals")).says(record, against="**Tikoy**")
    assert not (await room.ann.slash("rivals", game="pusoy")).says(record)


async def test_giving_up_is_a_loss(room):
    await store(room, conceded(under_way(dealt(room, room.ann, "kero")), room.ann))
    record = (await rival_records(room.app.database, room.guild.id, room.ann.id))["kero"]
    assert (record.games, record.losses) == (1, 1)


@pytest.mark.parametrize("text_only", [False, True])
async def test_a_player_can_silence_the_rivals(room, text_only):
    await room.app.preferences.players.change(room.ann.id, text_only=text_only)
    greeting = RIVALS["otso"].greeting.key
    ladder = await room.ann.click(await room.ann.slash("rivals"), "Silence rivals")
    hand = await room.ann.solo("paskahousu", rival="otso", private=True)
    assert not hand.says(greeting)
    await room.ann.click(ladder, "Let rivals talk")
    assert (await room.ann.click(hand, custom_id=hand.ids("refresh")[0])).says(greeting)


@pytest.mark.parametrize("key", ["kero", "sarvi", "ulap"])
async def test_a_rival_boasts_at_most_once_in_play_and_keeps_all_the_news(room, key):
    rival, boasts = RIVALS[key], []
    for seed in range(6):
        table = dealt(room, room.ann, key)
        table = replace(table, seed=str(seed), match=Match(rival.game, 2, table.rules, str(seed)))
        scenes = [scene_of(each, 0) for each in course(table, room.ann) if each.turn == 0]
        news = [str(with_banter(scene, story(scene))) for scene in scenes]
        boasts.append(sum(str(rival.boast) in text for text in news))
        assert sum(str(rival.greeting) in text for text in news) == 1
        assert all(text.startswith(str(story(scene))) for text, scene in zip(news, scenes, strict=True))
    assert max(boasts) == 1


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        ({"rival": "otso"}, "{game} has no rival by that name. `/rivals` lists them."),
        ({"rival": "nobody"}, "{game} has no rival by that name. `/rivals` lists them."),
        (
            {"rival": "tikoy", "seats": 3},
            "Rivals play one on one, by the usual rules. Leave out `preset` and `seats`.",
        ),
    ],
)
async def test_a_rival_that_cannot_play_that_game_is_refused(room, options, refusal):
    assert (await room.ann.slash("solo", game="pusoy", **options)).says(refusal)
    assert await room.table() is None


async def test_solo_suggests_the_games_own_rivals(room):
    choices = await room.ann.actor.autocomplete(room.channel, "solo", "rival", "k", game="koikoi")
    assert [choice["value"] for choice in choices] == ["kero", "kon"]


async def test_a_taken_channel_offers_the_same_rival_privately(room):
    await room.ben.slash("play", game="koikoi")
    hand = await room.ann.click(await room.ann.slash("solo", game="koikoi", rival="kon"), "Play privately")
    assert hand.says(RIVALS["kon"].greeting.key)


async def test_an_unfinished_game_in_another_channel_is_pointed_to(room):
    await room.ann.solo("koikoi", rival="kon")
    ann = room.ann.at(room.guild.create_text_channel("other"))
    answer = await ann.click(await ann.slash("rivals"), "Kon")
    assert answer.says("That game is in another channel: {channel}.", channel=f"<#{room.channel.id}>")
