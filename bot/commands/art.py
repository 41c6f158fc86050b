"""`cardnight art`."""

import argparse
import asyncio
from pathlib import Path

from tqdm import tqdm

from bot.art import Route
from bot.art.installer import deck_folder, install_deck
from bot.runtime.settings import load_settings
from rendering.hanafuda import CARDS

BAR = "{desc} {percentage:3.0f}%|{bar}| {elapsed}"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--from",
        dest="source",
        type=Path,
        metavar="PATH",
        help="a folder or zip of the 48 SVGs (default: download them from Wikimedia Commons)",
    )


def run(args: argparse.Namespace) -> None:
    settings = load_settings()
    settings.make_data_dir()
    install(settings.data_dir, args.source or Route(settings.contact, settings.proxy))


def install(data_dir: Path, source: Path | Route) -> None:
    steps = len(CARDS) if isinstance(source, Path) else 2 * len(CARDS)
    with tqdm(desc="Installing hanafuda", total=steps, bar_format=BAR, leave=False, disable=None) as bar:
        asyncio.run(install_deck(data_dir, source, bar.update))
    print(f"Installed Louie Mantia's hanafuda (CC BY-SA 4.0) in {deck_folder(data_dir)}")
    print("A running bot switches to them within a minute.")
