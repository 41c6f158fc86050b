"""The database that each release wrote, and the buttons that it had posted. The files never change."""

import json
import re
import sqlite3
from contextlib import closing
from itertools import product
from pathlib import Path

import pytest

from bot.features.night.service import Nights
from bot.features.privacy.store.exporting import export_part
from bot.runtime.settings import DATABASE_FILE
from bot.tables.table import Permit
from tests.club.games import rows

HERE = Path(__file__).parent


class Release:
    """Its database, with the ids changed to a room's, and its buttons."""

    def __init__(self, room, revision):
        self.room, self.revision = room, revision
        self.posted = json.loads((HERE / f"database-{revision}.json").read_text())
        self.channels = {name: room.guild.create_text_channel(name) for name in self.posted["channels"]}

    async def open(self, folder, then=""):
        room, posted = self.room, self.posted
        ids = {posted["guild"]: room.guild.id}
        ids |= {old: getattr(room, name.lower()).id for name, old in posted["people"].items()}
        ids |= {posted["channels"][name]["id"]: channel.id for name, channel in self.channels.items()}
        dump = (HERE / f"database-{self.revision}.sql").read_text()
        dump = re.sub(
            r"(?<=[(,-])\d{19}(?=[,)])", lambda old: str(ids.get(int(old[0]), int(old[0]) - 10**9)), dump
        )
        folder.mkdir()
        with closing(sqlite3.connect(folder / DATABASE_FILE)) as connection:
            connection.executescript(dump + then)
        with room.clock():
            await room.restart(CARDNIGHT_DATA_DIR=str(folder))
        return self

    async def press(self, where, action, values=None):
        """Click the last old button that has an action. Return its id, and the answer."""
        posted = self.posted["channels"][where]
        player = getattr(self.room, posted["player"].lower()).at(self.channels[where])
        custom_id = [each for each in posted["buttons"] if each.split(":")[3] == action][-1]
        return custom_id, await player.raw(await player.slash("help"), custom_id, values)


@pytest.fixture
async def release(room, tmp_path, revision):
    return await Release(room, revision).open(tmp_path / "released")


def of_release(*revisions):
    return pytest.mark.parametrize("revision", revisions)


@of_release("0002")
async def test_ratings_settings_presets_and_finished_games_are_whole(room, release):
    stored = await rows(room.app.database, "ratings", "results")
    ratings = {(row["name"], row["game"]): row["rating"] for row in stored["ratings"]}
    assert (ratings["Ben", "koikoi"], ratings["Ann", "koikoi"]) == (1078, 1045)
    assert "1078" in (await room.ann.slash("leaderboard", game="koikoi")).text
    assert (await room.app.preferences.players.get(room.ben.id)).four_colour
    assert (await room.app.presets.saved(room.guild.id, "koikoi"))["Short"]["rounds"] == 3
    assert (await export_part(room.app.database, room.app.features, room.ann.id, 0, 10**6, 0)).total == 5
    listing = await room.ann.slash("replay")
    assert len(listing.ids("replay")) == 5
    for custom_id in listing.ids("replay"):
        assert (await room.ann.click(listing, custom_id=custom_id)).ids("step")


@pytest.mark.parametrize(
    ("revision", "game", "action"),
    [
        *product(("0002", "0006", "0011"), ("koikoi", "paskahousu", "pusoy"), ["move"]),
        ("0002", "pusoy", "follow"),
    ],
)
async def test_an_old_button_plays_its_move_and_the_game_goes_on(room, release, game, action):
    custom_id, _ = await release.press(game, action)
    assert (await room.table(release.channels[game])).moves[-1].notation == custom_id.split(":")[4]
    players = [room.ann.at(release.channels[game]), room.ben.at(release.channels[game])]
    for player in players:
        await player.slash("hand")
    for _ in range(4):
        assert await room.step(*players)


@of_release("0002")
async def test_an_old_menu_gets_a_fresh_hand(room, release):
    _, hand = await release.press("pusoy", "stage", ["KC"])
    assert hand.shows_hand
    assert hand.ids("move")


@of_release("0002")
async def test_an_old_lobby_deals_and_an_old_result_plays_again(room, release):
    await release.press("lobby", "option", ["pace=no clock"])
    await release.press("lobby", "start")
    table = await room.table(release.channels["lobby"])
    assert (table.status, table.deadline) == ("playing", None)
    await release.press("result", "rematch")
    assert (await room.table(release.channels["result"])).series_game == 2


@of_release("0006")
async def test_nights_badges_dailies_and_languages_are_whole(room, release):
    assert (await room.ben.slash("stats")).says("🏆 {n} game night won")
    assert (await room.ann.slash("stats")).says("Badges: {names}", names="Tikoy")
    assert "**1st** Ben" in (await release.press("night", "standings"))[1].text
    await release.press("night", "join")
    planned = await room.app.find(Nights).in_channel(room.guild.id, release.channels["night"].id)
    assert {each.name for each in planned.entrants} == {"Ben", "Cho"}
    stored = await rows(room.app.database, "daily_attempts")
    assert [(row["name"], row["margin"]) for row in stored["daily_attempts"]] == [("Ben", -4)]
    assert (await room.app.preferences.players.get(room.dev.id)).language == "fil"
    assert (await room.app.preferences.servers.get(room.guild.id)).time_zone == "Europe/Helsinki"


@of_release("0006")
async def test_a_practice_game_and_a_game_in_a_dm_go_on(room, release):
    custom_id, hand = await release.press("practice", "move")
    table = await room.app.tables.get(custom_id.split(":")[1])
    assert (custom_id.split(":")[4] in [move.notation for move in table.moves], hand.shows_hand) == (
        True,
        True,
    )
    assert (await room.cho.dm.slash("rules")).text.startswith("### Pusoy Dos")


@of_release("0011")
async def test_house_rules_settings_a_morning_post_and_a_weekly_night_are_whole(room, release):
    rules = {game: (await room.table(release.channels[game])).rules for game in ("koikoi", "pusoy")}
    assert (rules["koikoi"]["preset"], rules["pusoy"]["suit_order"]) == ("nintendo", "DCHS")
    dev = await room.app.preferences.players.get(room.dev.id)
    assert (dev.language, dev.avatar, dev.reactions) == ("fil", False, False)
    assert "**1st** Ann" in (await release.press("night", "standings"))[1].text
    assert (await room.app.find(Nights).in_channel(room.guild.id, release.channels["night"].id)).weekly
    stored = await rows(room.app.database, "daily_attempts", "erasures")
    assert sorted(row["name"] for row in stored["daily_attempts"]) == ["", "Ben"]
    assert len(stored["erasures"]) == 1
    assert (await release.press("home", "daily"))[1].shows_hand


@of_release("0011")
async def test_a_play_that_was_open_with_a_move_waiting_can_still_be_doubted(room, release):
    assert (await room.table(release.channels["valepaska"])).next_move == "5D as 3"
    await release.press("valepaska", "move")
    table = await room.table(release.channels["valepaska"])
    assert [move.notation for move in table.moves] == ["4C as 3", "doubt 2"]


@pytest.mark.parametrize("revision", ["0002", "0006"])
async def test_a_game_that_was_kept_open_after_its_last_opponent_left_is_won(room, tmp_path, revision):
    release = Release(room, revision)
    table_id = release.posted["channels"]["pusoy"]["buttons"][0].split(":")[1]
    left = f"UPDATE seats SET presence = 'left' WHERE table_id = '{table_id}' AND name = 'Ben'"
    await release.open(tmp_path / "released", then=left)
    await room.wait(1)
    table = await room.app.tables.get(table_id)
    assert (table.ending, {seat.name: seat.place for seat in table.seats}) == (
        "walkover",
        {"Ann": 1, "Ben": 2},
    )
    assert table_id in [row["table_id"] for row in (await rows(room.app.database, "results"))["results"]]


async def test_a_game_that_release_0002_paused_waits_for_its_player(room, tmp_path):
    release = Release(room, "0002")
    await release.open(
        tmp_path / "released", then="UPDATE seats SET presence = 'away' WHERE presence = 'here'"
    )
    where = release.channels["koikoi"]
    before = await room.table(where)
    mover = getattr(room, before.seats[before.turn].name.lower())
    other = (room.ben if mover is room.ann else room.ann).at(where)
    await other.click(await other.slash("hand"), "Resume")
    await room.wait(600)
    assert (await room.table(where)).moves == before.moves


@of_release("0006")
async def test_what_each_table_permits_follows_from_who_dealt_it(room, release):
    tables = (await rows(room.app.database, "tables"))["tables"]
    assert {(row["occasion"], Permit(row["permits"]).name, bool(row["group_id"])) for row in tables} == {
        (None, "USUAL", False),
        ("night", "COUNT", True),
        ("rival", "PAUSE|HELP|COUNT|REMATCH", False),
        ("daily", "PAUSE|COUNT|PAST_LIMIT", False),
        ("practice", "PAUSE|HELP|PAST_LIMIT", False),
    }
