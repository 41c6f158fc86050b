"""`cardnight replay`."""

import argparse
import json
import re
from pathlib import Path

from bot.commands.english import counted
from bot.commands.records import read_match, seat_names
from bot.runtime.errors import UserError
from engines import Match
from engines.dealing import digest
from engines.registry import GAMES
from engines.text import Ordinal, all_of, sentences
from engines.words import Players


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a game record, as /replay gives it")
    parser.add_argument("--hash", help="the SHA-256 that the table showed; fail unless it is the seed's")
    parser.add_argument("--json", action="store_true", help="print only the scores and winners, as JSON")


def run(args: argparse.Namespace) -> None:
    match = read_match(args.file)
    seed = match.record().get("seed")
    if args.hash is not None:
        _verify(seed, args.hash)
    if args.json:
        print(json.dumps({"scores": match.scores, "winners": match.winners}))
        return
    _tell(match)
    if seed is not None:
        print(f"SHA-256 of the seed: {digest(seed)}")
    if args.hash is not None:
        print("It matches the hash that you gave, so the decks were fixed when the table showed it.")


def _verify(seed: str | None, shown: str) -> None:
    shown = re.sub(r"[\s`]", "", shown).lower()
    if not re.fullmatch("[0-9a-f]{64}", shown):
        raise UserError("--hash must be all 64 hexadecimal digits that the table showed.")
    if seed is None:
        raise UserError("The record has arranged decks and no seed, so there is no hash to check.")
    if digest(seed) != shown:
        raise UserError(f"The hash does not match: the SHA-256 of this record's seed is {digest(seed)}.")


def _tell(match: Match) -> None:
    view, names = match.view(None), seat_names(match)
    game = GAMES[view.game]
    print(f"{game.title}, {view.seats} seats, {counted(len(match.record()['moves']), 'move')}\n")
    views = {seat: match.view(seat) for seat in (None, *range(view.seats))}
    for number, step in enumerate(view.history):
        told = (game.narrate(event, Players(names)) for event in step.events)
        print(sentences(*told, game.hindsight(views[step.seat], number) or ""))
    if view.turn is None:
        print(f"\n{all_of(names[seat] for seat in view.winners) or 'Nobody'} won.")
    else:
        print(f"\nThe game is not over: {names[view.turn]} is to move.")
    for place, name, score in sorted(zip(view.places, names, view.scores, strict=True)):
        print(f"{Ordinal(place)}: {name}" + (f", {counted(score, 'point')}" if view.has_points else ""))
