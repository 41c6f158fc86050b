"""What `cardnight status` and `/status` report."""

import json
import shutil
import subprocess
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib.metadata import distribution, version
from pathlib import Path

import msgspec

from bot.art import deck_in_use
from bot.runtime.settings import BACKUPS_FOLDER

FULL_BYTES = 5_000_000
"""With less free than this, moves are refused or soon will be."""


class BotStatus(msgspec.Struct, kw_only=True):
    """Its fields are those of `--json`, so they are public."""

    running: bool = False
    connected: bool = False
    trouble: str | None = None
    """Why moves are being refused."""
    version: str
    commit: str | None
    uptime_seconds: int | None = None
    open_tables: int | None = None
    recent_errors: list[str] = []
    last_backup: str | None
    deck: str

    @classmethod
    def at_rest(cls, data_dir: Path) -> "BotStatus":
        """Gather what can be known without a running bot."""
        times = (datetime.fromtimestamp(path.stat().st_mtime, UTC) for path in daily_backups(data_dir)[-1:])
        return cls(
            trouble=_full_disk(data_dir),
            version=version("cardnight"),
            commit=_commit(),
            last_backup=next((each.isoformat(timespec="seconds") for each in times), None),
            deck=deck_in_use(data_dir),
        )

    def lines(self) -> list[str]:
        state = "running and connected" if self.connected else "running, but not connected to Discord"
        facts = {
            "Bot": state if self.running else "not running",
            "Unhealthy": self.trouble,
            "Version": f"{self.version}, commit {self.commit or 'unknown'}",
            "Uptime": None if self.uptime_seconds is None else timedelta(seconds=self.uptime_seconds),
            "Open tables": self.open_tables,
            "Last daily backup": self.last_backup or "none yet",
            "Deck": self.deck,
            "Recent errors": "".join(f"\n  {error}" for error in self.recent_errors) or "none",
        }
        return [f"{name}: {value}" for name, value in facts.items() if value is not None]


def _full_disk(data_dir: Path) -> str | None:
    with suppress(OSError):  # The first start makes the folder.
        if shutil.disk_usage(data_dir).free < FULL_BYTES:
            return f"The disk that holds {data_dir} is full. Make room."
    return None


def daily_backups(data_dir: Path) -> list[Path]:
    """List them oldest first."""
    return sorted((data_dir / BACKUPS_FOLDER).glob("daily-????-??-??.db"))


@cache
def _commit() -> str | None:
    """Ask the checkout, or else what pip noted when it installed from a git URL."""
    root = Path(__file__).parents[2]
    with suppress(OSError, subprocess.CalledProcessError):
        ask = ["git", f"--git-dir={root / '.git'}", "rev-parse", "--short", "HEAD"]
        return subprocess.run(ask, capture_output=True, text=True, check=True).stdout.strip()
    origin = json.loads(distribution("cardnight").read_text("direct_url.json") or "{}")
    return str(origin.get("vcs_info", {}).get("commit_id", ""))[:7] or None
