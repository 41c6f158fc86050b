"""The daily deal."""

from datetime import UTC, datetime

import pytest

from bot.features.daily import days, store
from bot.features.daily import rules as daily
from bot.features.privacy.store.exporting import export_part
from bot.features.records.store.schema import hidden_players
from bot.runtime.settings import Shard
from bot.tables import computers, turns
from bot.tables.table import Person
from engines import opponent
from tests.outages import DAY, HOUR, be_down, restart_with_clock, wait_until
from tests.room import Player


async def table_of(room, player):
    return await room.app.tables.get(player.hand.ids("refresh")[0].split(":")[1])


async def play_today(room, player, game="koikoi", level="casual"):
    """Play a whole deal with no clicks, and return its table."""

    def one_move(table, now):
        move = opponent(level, len(table.moves)).choose(table.view(0))
        return turns.person_moves(
            table, Person(player.id, player.name), table.prompt(0), str(move), False, now
        )

    def to_the_end(table, now):
        while table.turn is not None:
            table = (
                turns.computer_moves(table, computers.choose(table), now)
                if table.turn
                else one_move(table, now)
            )
        return table

    await player.slash("daily", game=game)
    table = await room.app.tables.change((await table_of(room, player)).id, to_the_end)
    await room.env.settle()
    return table


async def give_up_today(player, game="koikoi"):
    await player.slash("daily", game=game)
    await player.move()
    await player.leave()


async def erase(player):
    await player.raw(await player.slash("help"), "1:-:0:erase-now")


async def hide(room, player):
    await room.app.database.put(
        hidden_players, {"scope_id": room.guild.id, "user_id": player.id, "name": "x"}
    )


@pytest.mark.parametrize("game", ["koikoi", "paskahousu", "pusoy"])
async def test_everyone_gets_the_same_game_and_the_experts_moves_score_par(room, game):
    for player in (room.ann, room.ben):
        assert not (await player.slash("daily", game=game)).ids("hint")
    ann = await play_today(room, room.ann, game, "expert")
    await room.restart()
    ben = await play_today(room, room.ben, game, "expert")
    assert [move.notation for move in ann.moves] == [move.notation for move in ben.moves]
    assert (ann.sharps, room.public()) == ([], [])
    ranking = await room.ben.slash("daily", game=game)
    assert ranking.says("🟨 Tied with the expert")
    assert ranking.text.count("**1.**") == 2
    shared = await room.ben.click(ranking, "Share")
    assert (shared.private, shared.files) == (False, {})
    await room.ann.dm.slash("daily", game=game)
    assert (await table_of(room, room.ann.dm)).seed != ann.seed


async def test_the_seed_is_secret_everywhere_until_nobody_can_play_the_deal(room, rare_ticks):
    await room.ben.slash("daily", game="pusoy")
    table, hand = await play_today(room, room.ann, "pusoy"), room.ann.hand
    for action in ("replay", "review", "record", "step"):
        answer = await room.ann.raw(hand, f"1:{table.id}:0:{action}")
        assert answer.says(
            "Others can still play that deal, so its cards are secret. You can see them {when}."
        )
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
    await give_up_today(room.ann)
    assert (await room.ann.slash("daily", game="koikoi")).says("gave up")
    await erase(room.ann)
    answer = await room.ann.slash("daily", game="koikoi")
    assert answer.says("You've had your try today. There's a new deal at midnight.")


async def test_the_day_turns_in_the_servers_zone_with_a_streak_and_yesterdays_winner(room, rare_ticks):
    await room.app.preferences.servers.change(room.guild.id, time_zone="Asia/Tokyo")
    first = await play_today(room, room.ann, "pusoy")
    assert datetime.fromtimestamp(first.secret_until - daily.GRACE_SECONDS, UTC).hour == 15
    await room.wait(DAY)
    assert (await play_today(room, room.ann, "pusoy")).seed != first.seed
    ranking = await room.ann.click(room.ann.hand, "Par and ranking")
    assert ranking.says("🔥 {n} days in a row", n=2)
    assert ranking.says("Best the day before: {names}", names="Ann")


@pytest.mark.parametrize("hour", range(0, 24, 3))
@pytest.mark.parametrize(
    "zone", ["Asia/Tokyo", "Asia/Manila", "Europe/Helsinki", "Australia/Sydney", "America/Los_Angeles"]
)
def test_whoever_plays_at_one_hour_has_a_new_deal_and_a_longer_streak_across_a_change_of_zone(zone, hour):
    first, played = datetime(2027, 7, 6, hour, 30, tzinfo=UTC).timestamp(), []
    for count in range(1, 6):
        now = first + count * DAY
        played.append(days.day_at(now, "UTC" if count < 3 else zone, played[-1] if played else None))
        assert (played[-1].number, days.streak(played, played[-1], [])) == (count, count)
    played.append(days.day_at(now + 2 * DAY, zone, played[-1]))
    assert days.streak(played, played[-1], []) == 1


@pytest.mark.parametrize(
    ("down", "streak"),
    [((), 1), ((30, 30.5), 1), ((30, 32), 2), ((47.8, 48.1), 2), ((1, 23), 1), ((49, 60), 1)],
)
def test_a_missed_day_is_excused_only_by_an_outage_in_it(down, streak):
    played = [days.Day(1, 0, DAY), days.Day(2, 2 * DAY, 3 * DAY)]
    outages = [days.Outage(down[0] * HOUR, down[1] * HOUR)] if down else []
    assert days.streak(played, played[1], outages) == streak


async def test_after_midnight_an_attempt_resumes_and_does_not_count_toward_the_limit(room, rare_ticks):
    hand = await room.ann.slash("daily", game="koikoi")
    first = await table_of(room, room.ann)
    assert not hand.says("House rules")
    assert await room.app.store.private_games(room.ann.id) == 0
    await room.wait(first.secret_until - room.app.tables.clock() - 1800)
    await room.ann.slash("daily", game="koikoi")
    assert (await table_of(room, room.ann)).id == first.id


async def test_a_result_is_shared_once_and_only_while_its_deal_is_open(room, rare_ticks):
    for player in (room.ann, room.ben):
        await play_today(room, player, "pusoy")
    ann, ben = [await player.slash("daily", game="pusoy") for player in (room.ann, room.ben)]
    await room.ann.click(ann, "Share")
    assert (await room.ann.click(ann, "Share")).says("You've already shared this result.")
    await room.wait(DAY + daily.GRACE_SECONDS)
    assert (await room.ben.click(ben, "Share")).says("That deal is over. `/daily` has today's.")
    assert len(room.public()) == 1


async def test_the_hand_names_the_deal_and_its_end_and_with_no_move_it_counts_for_nothing(room, rare_ticks):
    hand = await room.ann.slash("daily", game="koikoi")
    first = await table_of(room, room.ann)
    assert hand.says("Daily deal")
    closes = f"<t:{round(first.secret_until)}:R>"
    assert hand.says("You get one try, starting with your first move. It closes {when}.", when=closes)
    await room.ann.leave()
    await room.ann.click(room.ann.hand, "Play today's deal")
    again = await table_of(room, room.ann)
    assert (again.seed, again.status) == (first.seed, "playing")
    await room.wait(DAY + HOUR)
    assert (await room.ann.slash("stats")).says(
        "No finished games in this server yet. `/solo` or `/play` starts one."
    )
    await play_today(room, room.ann)
    ranking = await room.ann.slash("daily", game="koikoi")
    assert ranking.says("🔥 {n} day in a row", n=1)
    assert "The day before" not in ranking.labels


async def test_an_erased_winner_keeps_first_place_and_has_no_replay(room, rare_ticks):
    await play_today(room, room.ann)
    await give_up_today(room.ben)
    result = room.ben.hand
    await erase(room.ann)
    await room.wait(DAY + HOUR)
    ranking = await room.ben.click(result, "Par and ranking")
    assert "**2.** Ben" in ranking.text
    assert "Ann" not in ranking.text
    assert [label for label in ranking.labels if "replay" in label] == ["My replay"]


async def test_the_ranking_leads_to_replays_once_the_deal_is_open_and_never_to_a_hidden_players(
    room, rare_ticks
):
    won = await play_today(room, room.ann)
    await give_up_today(room.ben)
    result, ranking = room.ben.hand, await room.ben.slash("daily", game="koikoi")
    assert not ranking.ids("replay")
    assert not (await room.ben.raw(ranking, f"1:{won.id}:0:replay")).ids("step")
    spoiler = await room.cho.raw(await room.cho.slash("help"), "1:-:0:past-ranking:koikoi 1")
    assert spoiler.says("Finish today's deal first. The scores would spoil it.")
    await room.wait(DAY + HOUR)
    ranking = await room.ben.click(result, "Par and ranking")
    replay = await room.ben.click(ranking, "Winner's replay")
    assert "Ann" in (await room.ben.click(replay, "Last")).text
    assert (await room.ben.click(ranking, "My replay")).ids("step")
    await hide(room, room.ann)
    assert "Winner's replay" not in (await room.ben.click(result, "Par and ranking")).labels


async def test_an_outage_costs_no_attempt_and_no_streak_and_opens_no_seed(room, rare_ticks):
    await wait_until(room, 20)
    done = await play_today(room, room.ann)
    await room.ben.slash("daily", game="koikoi")
    await room.ben.move()
    unfinished = await table_of(room, room.ben)
    await be_down(room, 2 * DAY)
    assert not (await room.ann.raw(room.ann.hand, f"1:{done.id}:0:replay")).ids("step")
    assert (await play_today(room, room.ben)).id == unfinished.id
    assert (await play_today(room, room.ann)).seed != done.seed
    assert (await room.ann.slash("daily", game="koikoi")).says("🔥 {n} days in a row", n=2)
    await room.wait(5 * HOUR + 60)
    assert (await room.ann.raw(room.ann.hand, f"1:{done.id}:0:replay")).ids("step")


async def test_another_shards_outage_moves_nothing(room):
    await room.ann.slash("daily", game="koikoi")
    table, now = await table_of(room, room.ann), room.app.tables.clock()
    other = next(shard for shard in (Shard(0, 2), Shard(1, 2)) if not shard.serves(room.guild.id))
    await room.app.database.commit(
        lambda connection: store.forgive_downtime(other, connection, now - DAY, now)
    )
    assert (await room.app.store.load(table.id)).secret_until == table.secret_until


async def test_a_day_with_the_clock_a_year_ahead_is_put_behind_by_itself(room, rare_ticks, monkeypatch):
    await wait_until(room, 12)
    await play_today(room, room.ann)
    await restart_with_clock(room, monkeypatch, 365)
    ahead = await play_today(room, room.ann)
    await room.wait(DAY)
    await restart_with_clock(room, monkeypatch, 0)
    for streak in (2, 3):
        await room.wait(DAY * (streak - 2))
        assert (await play_today(room, room.ann)).secret_until < room.app.tables.clock() + DAY
        assert (await room.ann.slash("daily", game="koikoi")).says("🔥 {n} days in a row", n=streak)
    assert (await room.ann.raw(room.ann.hand, f"1:{ahead.id}:0:replay")).ids("step")


async def test_share_posts_only_in_its_own_server_and_once_across_a_failure_and_a_restart(room):
    await play_today(room, room.ann)
    ranking, other = await room.ann.slash("daily", game="koikoi"), room.env.create_guild()
    abroad = Player(room, other.add_member(room.ann.actor.user), other.create_text_channel("other"))
    refusal = await abroad.raw(await abroad.slash("help"), ranking.id_of("Share"))
    assert refusal.says("That game is from another server.")
    room.env.inject_error("POST", "/interactions/*/callback", status=403, code=50013)
    assert (await room.ann.click(ranking, "Share")).private
    assert not (await room.ann.click(ranking, "Share")).private
    await room.restart()
    assert (await room.ann.click(ranking, "Share")).says("You've already shared this result.")
    assert (len(room.public()), room.public(abroad.channel)) == (1, [])


async def test_a_hidden_player_who_erases_their_data_does_not_come_back_into_the_ranking(room):
    await play_today(room, room.ann)
    await give_up_today(room.ben)
    await hide(room, room.ann)
    await erase(room.ann)
    assert "**1.** Ben" in (await room.ben.slash("daily", game="koikoi")).text
