"""The process that weighs a review's decisions."""

import multiprocessing
import os
import subprocess
import sys
from pathlib import Path

import pytest

from bot.features.coach.thinker import NICENESS, Thinker
from engines import advice
from tests.opponents.games import pusoy

pytestmark = pytest.mark.skipif(
    sys.platform == "win32", reason="These tests use POSIX priorities and signals."
)

VIEW = pusoy("4S 9H 9D 2H", "5S 6H 8C", "KH 6C 2D").view(0)


@pytest.fixture
async def thinker():
    thinker = Thinker()
    yield thinker
    await thinker.close()


async def test_a_quiet_worker_answers_as_this_process_would_is_replaced_if_it_dies_and_ends_on_close(thinker):
    others = set(multiprocessing.active_children())
    assert await thinker.assess(VIEW, "9H") == advice.assess(VIEW, "9H")
    (first,) = set(multiprocessing.active_children()) - others
    assert os.getpriority(os.PRIO_PROCESS, first.pid) >= min(19, os.nice(0) + NICENESS)
    first.kill()
    assert await thinker.assess(VIEW, "2H") == advice.assess(VIEW, "2H")
    await thinker.close()
    assert await thinker.assess(VIEW, "2H") is None
    assert set(multiprocessing.active_children()) == others


async def test_a_worker_that_cannot_start_gives_no_verdict(thinker, monkeypatch):
    def refuse(process):
        raise OSError("no more processes")

    monkeypatch.setattr(multiprocessing.get_context("spawn").Process, "start", refuse)
    assert await thinker.assess(VIEW, "9H") is None


def test_the_worker_never_runs_the_bots_script_and_ends_with_a_bot_that_is_killed(tmp_path):
    script = tmp_path / "unguarded.py"
    source = """
import asyncio, os
from bot.features.coach.thinker import Thinker
from engines import Match
print("started", flush=True)
match, thinker = Match("pusoy", seed="worker"), Thinker()
print(asyncio.run(thinker.assess(match.view(match.turn), str(match.legal_moves()[0]))).best, flush=True)
os.kill(os.getpid(), 9)
"""
    script.write_text(source)
    environ = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    # The worker shares the pipe, so this returns only once it has gone too.
    result = subprocess.run([sys.executable, script], env=environ, capture_output=True, timeout=60)
    started, _best = result.stdout.splitlines()
    assert (result.returncode, started) == (-9, b"started")
