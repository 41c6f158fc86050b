"""Make the README's picture: `python -m benchmarks.screenshots docs/images/friends.png`.

It shows whole messages at phone width, with the built-in hanafuda. The deals are random.
"""

import asyncio
import os
import sys
import tempfile
from collections.abc import Sequence
from io import BytesIO
from typing import Any

from PIL import Image

from benchmarks.browser import Phone, ids, open_phone
from benchmarks.hands import TURN_SECONDS, deal_to_friends
from benchmarks.loopback.players import is_doubt

CHAT = ("I KNEW it", "you had that look", "never trusting you again")


async def _follow_hint(phone: Phone, players: Sequence[Any]) -> None:
    """Make one move. The demo's players are newcomers, so they have Hint."""
    tables = phone.demo.env.bot.app.tables
    before = await tables.in_channel(phone.demo.channel.id)
    phone.player = players[before.turn]
    for action in ("next", "hint", *["follow"] * 6):
        if (await tables.get(before.id)).moves == before.moves:
            for custom_id in ids(phone.hand, action)[:1]:
                await phone.player.click(phone.hand, custom_id=custom_id)
    await phone.demo.env.advance_time(TURN_SECONDS)


async def _shot(phone: Phone, message: Any) -> Image.Image:
    return Image.open(BytesIO(await (await phone.element(message)).screenshot())).convert("RGB")


async def hand_of(game: str, preset: str, moves: int) -> list[Image.Image]:
    async with open_phone() as phone:
        players = await deal_to_friends(phone, game, preset)
        for _ in range(moves):
            await _follow_hint(phone, players)
        table = await phone.demo.env.bot.app.tables.in_channel(phone.demo.channel.id)
        await phone.look_as(players[table.turn])
        return [await _shot(phone, phone.hand)]


async def caught_lying() -> list[Image.Image]:
    """The public table of Valepaska as a lie is turned up, and what the friends say."""
    async with open_phone() as phone:
        players, channel = await deal_to_friends(phone, "valepaska", "standard"), phone.demo.channel
        while True:
            await _follow_hint(phone, players)
            table = await phone.demo.env.bot.app.tables.in_channel(channel.id)
            if getattr(table.engine.parse(table.moves[-1].notation), "lie", False):
                break
        liar = players[table.moves[-1].seat]
        phone.player, *others = friends = [player for player in players if player is not liar]
        await phone.player.click(phone.hand, custom_id=next(filter(is_doubt, ids(phone.hand, "move"))))
        board = next(message for message in reversed(phone.messages()) if ids(message, "hand"))
        for number, player in enumerate(others):
            menu = (await player.click(board, custom_id=ids(board, "react")[0])).response
            await player.click(menu, custom_id=ids(menu, "react")[number])
        said = [await friend.send(channel, line) for friend, line in zip(friends, CHAT, strict=True)]
        await phone.look_as(liar)
        return [await _shot(phone, message) for message in (board, *said)]


def main(path: str) -> None:
    with tempfile.TemporaryDirectory() as no_art:
        os.environ["CARDNIGHT_DATA_DIR"] = no_art
        scenes = (caught_lying(), hand_of("koikoi", "standard", 7), hand_of("pusoy", "classic", 5))
        columns = [asyncio.run(scene) for scene in scenes]
    first = columns[0][0]
    size = first.width * len(columns), max(sum(shot.height for shot in column) for column in columns)
    sheet = Image.new("RGB", size, first.getpixel((first.width - 1, 0)))
    for number, column in enumerate(columns):
        for row, shot in enumerate(column):
            sheet.paste(shot, (number * first.width, sum(above.height for above in column[:row])))
    sheet.save(path, optimize=True)


if __name__ == "__main__":
    main(sys.argv[1])
