"""Three people click anything in sight, while time passes and the bot restarts."""

import random

import pytest

from bot.tables.table import Presence, Status
from engines.registry import GAMES
from tests.room import BUTTON, MENU

SLOW_ACTIONS = ("review", "thread", "name-preset")


async def click_something(room, player, dice):
    in_sight = room.messages(viewer=player.actor)[-3:] + [room.board] * bool(room.public())
    parts = [(message, part) for message in in_sight for part in message.parts(BUTTON, MENU)]
    parts = [
        (m, p) for m, p in parts if not p.get("disabled") and p["custom_id"].split(":")[3] not in SLOW_ACTIONS
    ]
    if parts:
        message, part = dice.choice(parts)
        values = [dice.choice(part["options"])["value"]] if part["type"] == MENU else None
        await player.raw(message, part["custom_id"], values)


async def do_something(room, player, dice):
    match dice.choices(["click", "move", "open", "command", "wait", "restart"], [12, 6, 2, 3, 2, 0.3])[0]:
        case "click":
            await click_something(room, player, dice)
        case "move":
            await player.move()
        case "open":
            await player.slash(dice.choice(["play", "play", "solo"]), game=dice.choice(list(GAMES)))
        case "command":
            await player.slash(dice.choice(["hand", "table", "leave", "end", "settings", "replay", "stats"]))
        case "wait":
            await room.wait(dice.choice([25, 130, 700]))
        case "restart":
            await room.restart()


@pytest.mark.parametrize("seed", range(2))
async def test_whatever_people_do_the_table_shows_the_truth_and_someone_can_move(room, seed, monkeypatch):
    monkeypatch.setattr("bot.ui.throttle.BURST", 10_000)
    dice, players = random.Random(seed), [room.ann, room.ben, room.cho]
    await room.start(dice.choice(["paskahousu", "pusoy"]), *players, computers=1)
    for _ in range(60):
        await do_something(room, dice.choice(players), dice)
        table = await room.table()
        if table is None:
            continue
        assert table == await room.app.store.load(table.id)
        assert room.board.ids("join" if table.status is Status.LOBBY else "hand")[0].split(":")[1] == table.id
        assert not table.computer_to_move
        assert table.paused or any(
            s.user_id == table.host_id and s.presence is Presence.HERE for s in table.seats
        )
        if seat := table.person_to_move:
            assert f"**{seat.name}**" in room.board.text
    table = await room.table()
    if table and (seat := table.person_to_move):
        hand = await next(player for player in players if player.id == seat.user_id).slash("hand")
        assert hand.ids("move") or hand.ids("stage")
