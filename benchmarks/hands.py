"""Measure the private hand at phone width, in the demo's page in Chromium, alone and with friends who chat.

Run `python -m benchmarks.hands`, with `chromium` on the PATH. It exits with 1 if a target is missed.
"""

import argparse
import asyncio
import json
import re
import sys
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import product
from random import Random
from typing import Any

from benchmarks.browser import Phone, ids, open_phone, parts
from benchmarks.loopback.players import is_doubt
from benchmarks.stopwatch import percentile
from bot.language.translator import LANGUAGES
from engines.registry import GAMES

TARGETS = {
    "p95_px": 640,
    "tallest_px": 760,
    "hinted_p95_px": 640,
    "hinted_tallest_px": 760,
    "p90_text": 200,
    "longest_label": 20,
    "percent_out_of_sight": 5,
}
VIEW_PX = 700
CHAT = (
    "nice",
    "who dealt this mess",
    "no way, again?",
    "brb tea",
    "I had that one coming, to be fair, after last time",
)
PICKING = 0.3
"""How often a player who is offered Pick cards uses it."""
DOUBTING = 0.2
FEWEST_SCREENS = 40
"""A game can have under twenty, and then its p95 is only its tallest."""
MOST_MOVES, TURN_SECONDS = 60, 8
"""A shared game is followed this far, at this pace."""
HOUSE_RULES = {
    "koikoi": "viewings=rain",
    "paskahousu": "chance_any_time=yes",
    "pusoy": "pass_locks_out=yes",
    "valepaska": "courts_from=7",
}


@dataclass
class Samples:
    heights: dict[bool, list[float]] = field(default_factory=lambda: defaultdict(list))
    """By whether a hint is open."""
    texts: list[int] = field(default_factory=list)
    labels: list[int] = field(default_factory=list)
    in_sight: list[bool] = field(default_factory=list)
    """As each turn at a shared table begins."""

    async def take(self, phone: Phone) -> None:
        hand = phone.hand
        self.heights[bool(ids(hand, "follow"))].append(await phone.height(hand))
        self.texts.append(sum(len(_as_read(part.get("content", ""))) for part in parts(hand)))
        cards = {*ids(hand, "move"), *ids(hand, "stage")}
        self.labels += [
            len(_as_read(part["label"])) for part in parts(hand) if part.get("custom_id") in cards
        ]

    def figures(self) -> dict[str, float]:
        plain, hinted = self.heights[False], self.heights[True] or [0]
        return {
            "screens": len(plain),
            "median_px": percentile(plain, 0.5),
            "p95_px": percentile(plain, 0.95),
            "tallest_px": percentile(plain, 1),
            "hinted_p95_px": percentile(hinted, 0.95),
            "hinted_tallest_px": percentile(hinted, 1),
            "p90_text": percentile(self.texts, 0.9),
            "longest_label": percentile(self.labels, 1),
            "percent_out_of_sight": 100 * self.in_sight.count(False) / max(len(self.in_sight), 1),
        }


def _as_read(text: str) -> str:
    """Drop the markup. An emoji is one character."""
    return re.sub(r"\*\*|-# |\ufe0e", "", re.sub(r"<:\w+:\d+>|<(/\w+):\d+>", lambda m: m[1] or "_", text))


async def play(phone: Phone, game: str, preset: str, random: Random, samples: Samples) -> None:
    """Measure every screen of a solo game. The player asks for a hint each turn, and mostly follows it."""

    async def press(custom_id: str) -> None:
        await phone.player.click(phone.hand, custom_id=custom_id)
        await samples.take(phone)

    await phone.player.slash(phone.demo.channel, "solo", game=game, preset=preset, private=True)
    await samples.take(phone)
    while not ids(phone.hand, "rematch"):
        if onward := ids(phone.hand, "next") or ids(phone.hand, "go-on"):
            await press(onward[0])
            continue
        if (staging := ids(phone.hand, "stage")) and random.random() < PICKING:
            await press(staging[-1])
            if cards := [each for each in ids(phone.hand, "stage") if re.search(r":\+\w+$", each)]:
                await press(random.choice(cards))
            for back in ids(phone.hand, "clear"):
                await press(back)
        await press(ids(phone.hand, "hint")[0])
        own = ids(phone.hand, "move") if random.random() < 0.25 else []
        await press(random.choice(own or ids(phone.hand, "follow")))


async def deal_to_friends(phone: Phone, game: str, preset: str) -> list[Any]:
    """Seat as many of the demo's newcomers as fit, on a clock and with a house rule."""
    host, *guests = players = phone.demo.players[: GAMES[game].seats[-1]]
    lobby = (await host.slash(phone.demo.channel, "play", game=game, preset=preset)).response
    for guest in guests:
        await guest.click(lobby, custom_id=ids(lobby, "join")[0])
    editor = (await host.click(lobby, custom_id=ids(lobby, "rules")[0])).response
    await host.select(editor, [HOUSE_RULES[game]], custom_id=ids(editor, "option")[0])
    await host.click(lobby, custom_id=ids(lobby, "start")[0])
    return players


def _plays(hand: Any) -> list[str]:
    return [each for each in ids(hand, "move") if not (each.endswith((":take", ":pass")) or is_doubt(each))]


async def play_shared(phone: Phone, game: str, preset: str, random: Random, samples: Samples) -> int:
    """Measure what the mover sees as each turn begins, with chat going on. Count the table's posts."""
    players, tables, posts = await deal_to_friends(phone, game, preset), phone.demo.env.bot.app.tables, set()
    while (table := await tables.in_channel(phone.demo.channel.id)) and len(table.moves) < MOST_MOVES:
        posts |= {message.id for message in phone.messages() if ids(message, "hand")}
        if (mover := players[table.turn]) is not phone.player or not table.moves:
            await phone.look_as(mover)
            await samples.take(phone)
            samples.in_sight.append(await phone.view_needed(phone.hand) <= VIEW_PX)
        while onward := ids(phone.hand, "next"):
            await mover.click(phone.hand, custom_id=onward[0])
            await samples.take(phone)
        for _ in range(random.randint(0, 5)):
            await random.choice(players).send(phone.demo.channel, random.choice(CHAT))
        while not (plays := _plays(phone.hand)) and (staging := ids(phone.hand, "stage")):
            await mover.click(phone.hand, custom_id=staging[-1 if staging[-1].endswith("+claim") else 0])
            await samples.take(phone)
        answers = [each for each in ids(phone.hand, "move") if is_doubt(each) and random.random() < DOUBTING]
        await mover.click(phone.hand, custom_id=(answers or plays or ids(phone.hand, "move"))[0])
        await phone.demo.env.advance_time(TURN_SECONDS)
        phone.drop_old_chat()
    return len(posts)


async def run(games: int, only: str | None, language: str, kinds: list[str]) -> dict[str, dict[str, Any]]:
    results = {}
    for kind, game in product(kinds, GAMES.values()):
        for preset in game.rulebook.presets if only in (None, game.name) else ():
            samples, random, posts = Samples(), Random(preset.name), []
            while len(posts) < games or len(samples.heights[False]) < FEWEST_SCREENS:
                async with open_phone(language=language) as phone:
                    playing = play_shared if kind == "shared" else play
                    posts.append(await playing(phone, game.name, preset.name, random, samples) or 0)
            results[f"{kind} {game.name} {preset.name}"] = samples.figures() | {"table_posts": max(posts)}
    return results


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hands", description=__doc__)
    parser.add_argument("--games", type=int, default=1, metavar="N", help="fewest games of each preset")
    parser.add_argument("--game", choices=GAMES, help="measure only this game's presets")
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--tables", choices=("solo", "shared"), help="measure only this kind")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    args = parser.parse_args()
    results = asyncio.run(
        run(args.games, args.game, args.language, [args.tables] if args.tables else ["solo", "shared"])
    )
    if args.json:
        print(json.dumps(results))
    for name, figures in results.items() if not args.json else ():
        print(f"{name:<30}" + ", ".join(f"{key} {value:.0f}" for key, value in figures.items()))
    misses = [
        f"{name}: {key} is over {most}"
        for name, row in results.items()
        for key, most in TARGETS.items()
        if row[key] > most
    ]
    for miss in misses:
        print(f"Missed: {miss}", file=sys.stderr)
    return int(bool(misses))


if __name__ == "__main__":
    sys.exit(main())
