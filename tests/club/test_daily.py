"""The daily deal."""

from datetime import UTC, datetime

import pytest

from bot.features.daily import rules as daily
from bot.features.privacy.store.exporting import export_part
from bot.tables.errors import Refusal
from bot.ui.time_zones import zone_named
from engines import opponent
from engines.registry import GAMES

DAY = 24 * 3600


async def table_of(room, player):
    return await room.app.tables.get(player.hand.ids("refresh")[0].split(":")[1])


async def play(room, player, level="casual"):
    while (table := await table_of(room, player)).turn is not None:
        move = opponent(level, len(table.moves)).choose(table.view(0))
        await player.raw(player.hand, f"1:{table.id}:{table.prompt(0)}:move:{move}")
    return table


@pytest.mark.parametrize("game", GAMES)
async def test_everyone_gets_the_same_game_and_the_experts_moves_score_par(room, game):
    for player in (room.ann, room.ben):
        assert not (await player.slash("daily", game=game)).ids("hint")
    ann = await play(room, room.ann, "expert")
    await room.restart()
    await room.ben.slash("daily", game=game)
    ben = await play(room, room.ben, "expert")
    assert [move.notation for move in ann.moves] == [move.notation for move in ben.moves]
    assert (ann.sharps, room.public()) == ([], [])
    ranking = await room.ben.slash("daily", game=game)
    assert ranking.says("🟨 Level with the expert")
    assert ranking.text.count("**1.**") == 2
    shared = await room.ben.click(ranking, "Share")
    assert (shared.private, shared.files) == (False, {})
    await room.ann.dm.slash("daily", game=game)
    assert (await table_of(room, room.ann.dm)).seed != ann.seed


async def test_the_seed_is_secret_everywhere_until_nobody_can_play_the_deal(room):
    await room.ann.slash("daily", game="pusoy")
    await room.ben.slash("daily", game="pusoy")
    table, hand = await play(room, room.ann), room.ann.hand
    for action in ("replay", "review", "record", "step"):
        answer = await room.ann.raw(hand, f"1:{table.id}:0:{action}")
        assert answer.says("Others can still play that deal, so its cards are secret. They open {when}.")
    assert table.seed not in (await room.ann.click(hand, "Details")).text

    async def exported():
        return (
            await export_part(
                room.app.database, room.app.features, room.ann.id, 0, 10**6, room.app.tables.clock()
            )
        ).total

    assert await exported() == 0
    await room.wait(DAY + daily.GRACE_SECONDS)
    assert await room.app.store.unfinished_for(room.ben.id) == []
    assert await exported() == 1
    assert (await room.ann.raw(await room.ann.slash("help"), f"1:{table.id}:0:replay")).ids("step")


async def test_giving_up_counts_and_erasing_earns_no_second_attempt(room):
    await room.ann.slash("daily", game="koikoi")
    await room.ann.leave()
    assert (await room.ann.slash("daily", game="koikoi")).says("gave up")
    await room.ann.raw(await room.ann.slash("help"), "1:-:0:erase-now")
    answer = await room.ann.slash("daily", game="koikoi")
    assert answer.says("You have had today's attempt. A new deal comes at midnight.")


async def test_the_day_turns_in_the_servers_zone_with_a_streak_and_yesterdays_winner(room):
    assert (await room.ann.slash("settings", time_zone="tokyo")).says(
        "That needs the Manage Server permission."
    )
    assert (
        "Asia/Tokyo"
        in (await room.member("Boss", manage_guild=True).slash("settings", time_zone="tokyo")).text
    )
    await room.ann.slash("daily", game="pusoy")
    first = await play(room, room.ann)
    assert datetime.fromtimestamp(first.secret_until - daily.GRACE_SECONDS, UTC).hour == 15
    await room.wait(DAY)
    await room.ann.slash("daily", game="pusoy")
    assert (await play(room, room.ann)).seed != first.seed
    ranking = await room.ann.click(room.ann.hand, "Par and ranking")
    assert ranking.says("🔥 {n} days in a row", n=2)
    assert ranking.says("Best the day before: {names}", names="Ann")


def test_a_change_of_zone_never_brings_a_day_back():
    east = daily.next_deal(1, "pusoy", 0, "Pacific/Auckland", 1_800_000_000)
    assert daily.next_deal(1, "pusoy", east.day, "Pacific/Honolulu", east.closes_at).day == east.day + 1


@pytest.mark.parametrize("typed", ["America/New_York", " new york ", "america/new york", "NEW_YORK"])
def test_a_zone_is_read_as_people_type_it(typed):
    assert zone_named(typed) == "America/New_York"


@pytest.mark.parametrize("typed", ["EST", "GMT+2", "Europe", "../etc"])
def test_what_is_not_one_zone_is_refused(typed):
    with pytest.raises(Refusal, match="not one time zone"):
        zone_named(typed)


async def test_after_midnight_an_attempt_resumes_and_does_not_count_toward_the_limit(room):
    hand = await room.ann.slash("daily", game="koikoi")
    first = await table_of(room, room.ann)
    assert not hand.says("House rules")
    assert await room.app.store.private_games(room.ann.id) == 0
    await room.wait(first.secret_until - room.app.tables.clock() - 1800)
    await room.ann.slash("daily", game="koikoi")
    assert (await table_of(room, room.ann)).id == first.id


async def test_a_result_is_shared_once_and_only_while_its_deal_is_open(room):
    for player in (room.ann, room.ben):
        await player.slash("daily", game="pusoy")
        await play(room, player)
    ann, ben = [await player.slash("daily", game="pusoy") for player in (room.ann, room.ben)]
    await room.ann.click(ann, "Share")
    assert (await room.ann.click(ann, "Share")).says("You have shared this result already.")
    await room.wait(DAY + daily.GRACE_SECONDS)
    assert (await room.ben.click(ben, "Share")).says("That deal is over. `/daily` has today's.")
    assert len(room.public()) == 1
