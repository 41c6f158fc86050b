"""The command line. Only the chosen command's module is imported, to save the running bot's memory."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version

import truststore

from bot.runtime.errors import Outage, UserError

NEEDS_FIXING = 2
"""The exit status that deploy/ never retries. argparse gives it too."""
TRY_AGAIN = 75
INTERRUPTED = 130

COMMANDS = {
    "demo": ("bot.commands.demo", "play in a simulated Discord in the browser, with no token"),
    "replay": ("bot.commands.replay", "check a game record, and tell the game"),
    "render": ("bot.commands.render", "draw a position from a game record"),
    "arena": ("bot.commands.arena", "play matches between computer opponents"),
    "art": ("bot.commands.art", "install Louie Mantia's hanafuda"),
    "doctor": ("bot.commands.doctor", "check the set-up, and say how to fix it"),
    "status": (
        "bot.commands.status",
        "say how the running bot is; the exit status is 1 unless all is well",
    ),
    "selftest": ("bot.commands.selftest", "try a table's messages in a real channel, then clean up"),
    "fix-install": (
        "bot.commands.fix_install",
        "make Discord's Add App button add the bot, with the permissions that it needs",
    ),
    "clear-commands": (
        "bot.commands.clear_commands",
        "remove the slash commands that another bot left in a server",
    ),
    "backup": ("bot.commands.backup", "save the database to a file; the bot may keep running"),
    "restore": ("bot.commands.restore", "replace the database with a backup"),
    "forget": ("bot.commands.forget", "delete all of one server's data, after asking"),
    "copy": ("bot.commands.copy", "copy a SQLite database into the empty PostgreSQL one in DATABASE_URL"),
}
"""Each module has `add_arguments(parser)` and `run(args)`, which may return an exit status."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and return the exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    truststore.inject_into_ssl()  # Before aiohttp is imported. Python on macOS has no root certificates.
    try:
        args = _parse(sys.argv[1:] if arguments is None else arguments)
        return import_module(args.module).run(args) or 0
    except UserError as error:
        print(error, file=sys.stderr)
        return TRY_AGAIN if isinstance(error, Outage) else NEEDS_FIXING
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # The output was piped to a program that has exited, such as `head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="cardnight",
        description="Koi-Koi, Paskahousu, Valepaska and Pusoy Dos for Discord. With no command, run the bot.",
        epilog="Settings come from the environment, then from .env in the current folder.",
        allow_abbrev=False,
    )
    parser.set_defaults(module="bot.commands.serve")
    parser.add_argument("--version", action="version", version=f"cardnight {version('cardnight')}")
    commands = parser.add_subparsers(title="commands", metavar="[COMMAND]")
    chosen = next((word for word in arguments if not word.startswith("-")), None)
    for name, (module, summary) in COMMANDS.items():
        description = f"{summary[0].upper()}{summary[1:]}."
        command = commands.add_parser(name, help=summary, description=description, allow_abbrev=False)
        command.set_defaults(module=module)
        if name == chosen:
            import_module(module).add_arguments(command)
    return parser.parse_args(arguments)
