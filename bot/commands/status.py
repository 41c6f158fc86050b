"""`cardnight status`."""

import argparse

import msgspec

from bot.host import status_file
from bot.runtime.settings import load_settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print it as JSON")


def run(args: argparse.Namespace) -> int:
    """Exit with 1 unless all is well, which is what a container's health check expects."""
    status = status_file.read(load_settings())
    print(msgspec.json.encode(status).decode() if args.json else "\n".join(status.lines()))
    return int(not status.connected or status.trouble is not None)
