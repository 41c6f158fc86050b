"""Start, watch and stop the bot's process. Its memory and CPU time are read from Linux's /proc."""

import asyncio
import os
import signal
import sqlite3
import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from benchmarks.loopback.server import FakeDiscord
from bot.runtime.settings import DATABASE_FILE, NAMES

TOKEN = "a-token-that-only-the-fake-takes"
PATIENCE_SECONDS = 60.0
_ROOT = Path(__file__).parents[2]


async def eventually(
    condition: Callable[[], object], seconds: float = PATIENCE_SECONDS, every: float = 0.02
) -> bool:
    """Poll until a condition is true, and say whether it came true in time."""
    end = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > end:
            return False
        await asyncio.sleep(every)
    return True


class BotProcess:
    """It can be started again and again on one data folder. Leaving an `async with` kills it."""

    def __init__(self, fake: FakeDiscord, folder: Path, core: int | None = None, **settings: str) -> None:
        self.folder = folder
        self.database = folder / DATABASE_FILE
        self._output = bytearray()
        self._fake = fake
        self._core = core
        self._process: asyncio.subprocess.Process | None = None
        self._environment = {
            **{name: value for name, value in os.environ.items() if name not in NAMES},
            **settings,
            "PYTHONPATH": str(_ROOT),
            "DISCORD_TOKEN": TOKEN,
            "CARDNIGHT_DATA_DIR": str(folder),
            "CARDNIGHT_ART_DOWNLOAD": "off",
        }

    async def __aenter__(self) -> "BotProcess":
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._process:
            await self.stop(signal.SIGKILL)

    @property
    def pid(self) -> int:
        assert self._process is not None
        return self._process.pid

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.returncode is None

    @property
    def log(self) -> str:
        """All that it has printed, over every start."""
        return self._output.decode(errors="replace")

    async def launch(self) -> None:
        """Start it in its data folder, where it finds no host's `.env`."""
        self.folder.mkdir(parents=True, exist_ok=True)
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "benchmarks.loopback.launcher", self._fake.url),
            cwd=self.folder,
            env=self._environment,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        if self._core is not None:
            os.sched_setaffinity(self.pid, {self._core})  # Its threads and its worker inherit this.
        assert self._process.stdout is not None
        self._reading = asyncio.create_task(self._read(self._process.stdout))

    async def start(self) -> float:
        """Launch it, and return the seconds until it is on the gateway."""
        began, identifies = time.monotonic(), self._fake.gateway.identifies
        await self.launch()
        connected = await eventually(lambda: self._fake.gateway.identifies > identifies or not self.running)
        if not (connected and self.running):
            await self.stop(signal.SIGKILL)
            raise RuntimeError(f"The bot did not start:\n{self.log[-4000:]}")
        return time.monotonic() - began

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        if self.running:
            with suppress(ProcessLookupError):
                os.kill(self.pid, how)
        return await self.exit_status()

    async def exit_status(self) -> int:
        """Wait for it to end, and its worker too, which shares its output."""
        assert self._process is not None
        async with asyncio.timeout(PATIENCE_SECONDS):
            await asyncio.shield(self._reading)
            return await self._process.wait()

    def query(self, statement: str, *parameters: object) -> list[Any]:
        """Read its SQLite file."""
        with closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)) as connection:
            return connection.execute(statement, parameters).fetchall()

    def peak_megabytes(self) -> float:
        """Add up the peak resident memory of the bot and its children. Shared pages count twice."""
        return self._megabytes("VmHWM:")

    def megabytes(self) -> float:
        """Add up their resident memory now."""
        return self._megabytes("VmRSS:")

    def _megabytes(self, heading: str) -> float:
        lines = (line for pid in self._family() for line in _proc(pid, "status").splitlines())
        return sum(int(line.split()[1]) for line in lines if line.startswith(heading)) * 1024 / 1e6

    def cpu_seconds(self) -> tuple[float, float]:
        """Give the CPU time of the bot, and that of its children."""
        own, *children = (cpu_seconds(pid) for pid in self._family())
        return own, sum(children)

    def _family(self) -> list[int]:
        pids = (int(path.name) for path in Path("/proc").glob("[0-9]*"))
        return [self.pid, *(pid for pid in pids if _stat(pid)[1:2] == [str(self.pid)])]

    async def _read(self, output: asyncio.StreamReader) -> None:
        while chunk := await output.read(1 << 16):
            self._output += chunk


def cpu_seconds(pid: int) -> float:
    return sum(map(int, _stat(pid)[11:13])) / os.sysconf("SC_CLK_TCK")


def _stat(pid: int) -> list[str]:
    return _proc(pid, "stat").rpartition(")")[2].split()


def _proc(pid: int, name: str) -> str:
    try:
        return Path(f"/proc/{pid}/{name}").read_text()
    except OSError:
        return ""
