"""Sharing a leaderboard, and one's own record."""

import pytest

from tests.club.test_daily import erase, hide
from tests.night.test_evening import played_out


@pytest.fixture
async def rated(room):
    """Ann, Ben and Cho each have a rating."""
    with room.clock():
        await room.start("pusoy", room.ann, room.ben, room.cho, preset="classic")
        await room.app.tables.change((await room.table()).id, played_out)
        await room.env.settle()


async def test_a_leaderboard_is_posted_once_a_press_with_no_hidden_or_erased_player(room, rated):
    own = await room.ann.slash("leaderboard", game="pusoy")
    await hide(room, room.ben)
    await erase(room.cho)
    shared = await room.ann.click(own, "Share")
    assert not shared.private
    assert [line.split()[1] for line in shared.text.splitlines() if line.startswith("**")] == ["Ann:"]
    assert (await room.ann.click(own, "Share")).says("You've already shared this.")
    assert (await room.dev.click(shared, "Leaderboard")).private


async def test_only_ones_own_record_is_shared_and_it_names_nobody_else(room, rated):
    assert "Share" not in (await room.ben.slash("stats", player=room.ann.actor)).labels
    for options in ({}, {"game": "pusoy"}):
        own = await room.ann.slash("stats", **options)
        shared = await room.ann.click(own, "Share")
        assert (shared.private, "Ann" in shared.text, "Ben" in own.text) == (False, True, True)
        assert "Ben" not in shared.text
    await hide(room, room.ben)
    assert (await room.ben.click(await room.ben.slash("stats"), "Share")).private
