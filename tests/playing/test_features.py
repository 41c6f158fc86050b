"""The core stands without its features."""

import re
from pathlib import Path

import pytest

import bot
from bot.gateway import wiring


@pytest.mark.parametrize(
    "left_out", ["daily", "night", "rivals", "home", "daily night home rivals records learn coach privacy"]
)
async def test_the_bot_starts_and_plays_a_game_without(room, monkeypatch, left_out):
    kept = [build for build in wiring.FEATURES if build.__name__ not in left_out.split()]
    assert len(kept) == len(wiring.FEATURES) - len(left_out.split())
    monkeypatch.setattr(wiring, "FEATURES", kept)
    await room.restart()
    assert not {command.name for command in room.env.bot.tree.get_commands()} & {*left_out.split()}
    await room.start("koikoi", room.ann, room.ben, choose=["rounds=1"])
    await room.play_out(room.ann, room.ben)
    listed = await room.ann.click(page := await room.ann.slash("help"), custom_id=page.ids("commands")[0])
    assert "/solo" in listed.text
    assert not any(f"/{name}" in listed.text for name in left_out.split())


def test_the_core_names_no_feature():
    core = [
        path
        for name in ("tables", "storage", "ui", "blocks")
        for path in (Path(bot.__file__).parent / name).rglob("*.py")
    ]
    named = re.compile(r"(?<!card )\b(daily|nights?|rivals?|coach|practice|ratings)\b", re.IGNORECASE)
    assert len(core) > 50
    assert [path.name for path in core if named.search(path.read_text())] == []
