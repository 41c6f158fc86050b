"""Time a mid-game frame of each game, drawn and encoded, beside two of Pillow's PNG saves of the same image.

Run `python -m benchmarks.frames`.
It exits with 1 if a frame costs over a quarter of the default save, or 150 kB.
"""

import argparse
import io
import json
import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

from PIL import Image

from bot.language.translator import LANGUAGES, translator_for
from engines import Match, opponent
from engines.view import View
from rendering import Deck, Face, Look, Scene, animate, draw, face_from, is_big_moment, warm

TABLES = {"koikoi": (2, 7), "paskahousu": (4, 18), "pusoy": (4, 6)}  # Seats, and the moves to mid-game.
NAMES = ("Aiko", "Väinö", "山田さくら", "Жанна")
REPEATS = 40
MAX_SHARE = 0.25
MAX_BYTES = 150_000
MAX_LANGUAGE_COST = 1.3

T = TypeVar("T")


def timed(work: Callable[[], T]) -> tuple[float, T]:
    """Return the milliseconds of CPU time that some work takes, and its result."""
    began = time.thread_time()
    result = work()
    return 1000 * (time.thread_time() - began), result


def positions(game: str, seed: int) -> Iterator[Match]:
    """Yield a match between casual opponents after each move."""
    match, player = Match(game, TABLES[game][0], seed=str(seed)), opponent("casual", seed=seed)
    while match.turn is not None:
        match.play(player.choose(match.view(match.turn)))
        yield match


@cache
def avatar(seat: int) -> Face | None:
    """Stand in for a photograph, with colours that vary from pixel to pixel."""
    noise = Image.frombytes("RGB", (24, 24), random.Random(seat).randbytes(3 * 24 * 24))
    noise.resize((128, 128)).save(file := io.BytesIO(), "PNG")
    return face_from(file.getvalue())


def scene_of(view: View, names: Sequence[str] = NAMES) -> Scene[View]:
    return Scene(view, names[: view.seats], faces=[avatar(seat) for seat in range(view.seats)])


def _mid_game_match(game: str) -> Match:
    return next(match for number, match in enumerate(positions(game, 1), 1) if number == TABLES[game][1])


def mid_game(game: str, look: Look) -> dict[str, Any]:
    """Time the private frame of the seat to move. The timings take turns, so that noise hits them all."""
    match = _mid_game_match(game)
    picture = draw(scene_of(match.view(match.turn)), look)
    paletted = Image.open(io.BytesIO(picture.data))
    image = paletted.convert("RGB")
    ours, baseline, fastest = [], [], []
    for _ in range(REPEATS):
        ours.append(timed(partial(draw, scene_of(match.view(match.turn)), look))[0])
        baseline.append(timed(partial(image.save, io.BytesIO(), "PNG"))[0])
        fastest.append(timed(partial(paletted.save, io.BytesIO(), "PNG", compress_level=1))[0])
    return {
        "frame": game,
        "cpu_ms": round(statistics.median(ours), 2),
        "baseline_ms": round(statistics.median(baseline), 2),
        "fastest_save_ms": round(statistics.median(fastest), 2),
        "bytes": len(picture.data),
    }


def default_save() -> Callable[[], float]:
    """Give a function that times Pillow's default save of that Koi-Koi frame once, in milliseconds."""
    match = _mid_game_match("koikoi")
    image = Image.open(io.BytesIO(draw(scene_of(match.view(match.turn)), Look()).data)).convert("RGB")
    return lambda: timed(partial(image.save, io.BytesIO(), "PNG"))[0]


def whole_matches(game: str, look: Look) -> str:
    """Draw every seat's frame and the table after every move, with new names in each match."""
    seats = TABLES[game][0]
    costs: dict[str, list[tuple[float, int]]] = {"frames": [], "animations": []}
    for seed in range(5):
        names = [f"{name} {seed}" for name in NAMES[:seats]]
        for match in positions(game, seed):
            for seat in (None, *range(seats)):
                ms, picture = timed(partial(draw, scene_of(match.view(seat), names), look))
                costs["frames"].append((ms, len(picture.data)))
            if is_big_moment(view := match.view(None)):
                ms, picture = timed(partial(animate, scene_of(view, names), look))
                costs["animations"].append((ms, len(picture.data)))
    return "; ".join(
        f"{len(each)} {what}, mean {statistics.mean(ms for ms, _ in each):.1f} ms,"
        f" largest {max(size for _, size in each) / 1000:.0f} kB"
        for what, each in costs.items()
    )


def by_language(game: str, deck: Deck) -> dict[str, float]:
    """Give each language's cost of a frame, as a multiple of English. A first match is not counted."""
    looks = {language: Look(deck=deck, translator=translator_for(language)) for language in LANGUAGES}
    spent, names = dict.fromkeys(looks, 0.0), ["Aiko", "Ben", "Cho", "Dev"][: TABLES[game][0]]
    for seed in range(6):
        for number, match in enumerate(positions(game, seed)):
            scene = Scene(match.view(match.turn), names)
            for language in random.Random(number).sample(LANGUAGES, len(LANGUAGES)):
                spent[language] += timed(partial(draw, scene, looks[language]))[0] * (seed > 0)
    return {language: ms / spent["en"] for language, ms in spent.items()}


def resident_mb() -> float:
    """Read this process's resident memory, on Linux."""
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1000


def flood(deck: Deck) -> None:
    """Fill every cache: draw all looks in both decks, and 600 tables of long names in many scripts."""
    looks = [Look("dark", flag, flag, each) for each in {deck, Deck.builtin()} for flag in (False, True)]
    for look in looks:
        for _ in warm(look):
            pass
    dice = random.Random(0)
    scripts = (0x41, 0x410, 0x627, 0x905, 0xE01, 0x3041, 0x4E00, 0xAC00, 0x1F400)
    views = [Match(game, seats, seed="1").view(0) for game, (seats, _) in TABLES.items()]
    for _ in range(600):
        view, start = dice.choice(views), dice.choice(scripts)
        spread = 10_000 if 0x4E00 <= start <= 0xAC00 else 26
        names = ["".join(chr(start + dice.randrange(spread)) for _ in range(32)) for _ in range(view.seats)]
        draw(Scene(view, names), dice.choice(looks))


def soak(look: Look) -> None:
    """Report on the warm-up, whole matches and memory."""
    before = resident_mb()
    steps, spent = warm(look), []
    while (step := timed(lambda: next(steps, "done")))[1] != "done":
        spent.append(step[0])
    print(
        f"warm-up: {sum(spent) / 1000:.1f} s in {len(spent)} steps,"
        f" median {statistics.median(spent):.1f} ms, longest {max(spent):.0f} ms"
    )
    for game in TABLES:
        print(f"{game}: {whole_matches(game, look)}")
    print(f"memory: {resident_mb() - before:.1f} MB more after those matches")
    flood(look.deck)
    print(f"memory: {resident_mb() - before:.1f} MB more with every cache full")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--json", action="store_true", help="print the figures as JSON")
    mode.add_argument("--soak", action="store_true", help="measure whole matches and memory instead (Linux)")
    mode.add_argument("--languages", action="store_true", help="compare the languages instead")
    parser.add_argument("--deck", type=Path, metavar="FOLDER", help="use the Mantia deck installed there")
    args = parser.parse_args()
    deck = Deck.installed(args.deck) if args.deck else Deck.builtin()
    if deck is None:
        parser.error(f"{args.deck} holds no installed deck. Run `cardnight art`.")
    if args.soak:
        soak(Look(deck=deck))
        return 0
    if args.languages:
        costs = {game: by_language(game, deck) for game in TABLES}
        for game, row in costs.items():
            print(f"{game:<11}", ", ".join(f"{language} {ratio:.2f}" for language, ratio in row.items()))
        return max(max(row.values()) for row in costs.values()) > MAX_LANGUAGE_COST
    rows = [mid_game(game, Look(deck=deck)) for game in TABLES]
    if args.json:
        print(json.dumps(rows))
    else:
        for row in rows:
            print(
                f"{row['frame']:<11}{row['cpu_ms']:5.1f} ms, {row['cpu_ms'] / row['baseline_ms']:.0%} of"
                f" the default save's {row['baseline_ms']:.1f} ms; the fastest paletted save alone takes"
                f" {row['fastest_save_ms']:.1f} ms; {row['bytes'] / 1000:.0f} kB"
            )
    return any(row["cpu_ms"] > MAX_SHARE * row["baseline_ms"] or row["bytes"] > MAX_BYTES for row in rows)


if __name__ == "__main__":
    sys.exit(int(main()))
