"""`/games` tells a player's games apart."""

from dataclasses import replace

from bot.ui.screens.games import MOST_OWN
from tests.club.games import dealt, store
from tests.room import TEXT


async def test_no_two_games_read_alike_and_each_names_its_server(room):
    for number in range(MOST_OWN):
        table = dealt(room.guild.id, ["koikoi", "pusoy"][number % 2], room.ann, computers=1)
        await store(room, replace(table, channel_id=None, started_at=1e9))
    for player in (room.ann, room.ann.dm):
        entries = [
            part["content"]
            for part in (await player.slash("games")).parts(TEXT)
            if " with " in part["content"]
        ]
        assert len(set(entries)) == MOST_OWN
        assert all(room.guild.name in each for each in entries)
