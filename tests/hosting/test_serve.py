"""`cardnight` with no command, against a Discord on loopback."""

import os
import pty
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from filelock import FileLock

from bot.commands.cli import COMMANDS
from bot.runtime.privatefiles import sweep
from bot.runtime.settings import Settings
from bot.ui.permissions import NEEDED
from tests.hosting.club import ROOT, mode, start_and_stop
from tests.hosting.gate import TOKEN, aim_at


@pytest.fixture(autouse=True)
def keep_pytests_logging(monkeypatch, gate):
    monkeypatch.setattr("bot.commands.serve.start_logging", lambda secrets: None)


@contextmanager
def real_process(gate, program=("-m", "tests.hosting.gate"), **streams):
    command = [sys.executable, *program, gate.url]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    with subprocess.Popen(command, env=environment, start_new_session=True, text=True, **streams) as process:
        try:
            yield process
        finally:
            process.kill()


def test_the_bot_prints_its_invite_link_keeps_a_second_one_out_and_stops_on_sigterm(gate, cardnight):
    with real_process(gate, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert gate.identified.wait(60)
        gate.requests.clear()
        second = cardnight()
        assert (second.status, "already running" in second.err) == (2, True)
        assert ("GET", "/users/@me") not in gate.requests
        process.send_signal(signal.SIGTERM)
        out, err = process.communicate(timeout=30)
    assert process.returncode == 0
    assert f"client_id=42&scope=bot+applications.commands&permissions={NEEDED.value}" in out
    assert "Stopped" in err
    assert not any(word in out + err for word in (TOKEN, "Traceback", "WARNING", "ERROR")), err


def test_on_a_terminal_it_asks_for_the_token_without_echo_and_stops_on_ctrl_c(gate, monkeypatch):
    monkeypatch.delenv("DISCORD_TOKEN")
    keyboard, terminal = pty.openpty()
    screen = b""
    with real_process(gate, stdin=terminal, stdout=terminal, stderr=terminal) as process:
        os.close(terminal)
        while b"hidden): " not in screen:
            screen += os.read(keyboard, 4096)
        os.write(keyboard, f" {TOKEN} \n".encode())
        while b"oauth2" not in screen:
            screen += os.read(keyboard, 4096)
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(30) == 0
        screen += os.read(keyboard, 65536)
    os.close(keyboard)
    assert TOKEN.encode() not in screen
    assert b"Traceback" not in screen
    assert (Path(".env").read_text(), mode(".env")) == (f"DISCORD_TOKEN={TOKEN}\n", 0o600)


def test_with_no_token_and_no_terminal_it_explains_the_set_up(cardnight, monkeypatch, data_dir):
    monkeypatch.delenv("DISCORD_TOKEN")
    status, _, err = cardnight()
    assert (status, "Reset Token" in err, data_dir.exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("fault", "status", "complaint"),
    [
        ({"close_code": 4004}, 2, "rejected the token"),
        ({"close_code": 4014}, 2, "intents"),
        ({"close_code": 4011}, 2, "CARDNIGHT_SHARD"),
        ({"status": 401}, 2, "rejected the token"),
        ({"status": 503}, 75, "status 503"),
        ({"gateway_up": False}, 75, "Cannot reach Discord"),
    ],
)
def test_a_refusal_gets_one_line_and_only_an_outage_asks_for_a_retry(
    gate, cardnight, fault, status, complaint
):
    vars(gate).update(fault)
    outcome = cardnight()
    assert (outcome.status, outcome.err.count("\n")) == (status, 1)
    assert complaint in outcome.err
    assert complaint in cardnight("status").out


def test_a_second_bot_in_the_same_folder_runs_with_a_warning(gate, cardnight, data_dir, caplog):
    data_dir.mkdir()
    gate.close_code = 4014
    with FileLock(data_dir / "status-0.lock"):
        assert "intents" in cardnight().err
    assert "Give each its own CARDNIGHT_DATA_DIR" in caplog.text


@pytest.mark.parametrize("name", ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"])
def test_a_proxy_that_cannot_be_used_stops_the_start(gate, cardnight, monkeypatch, name):
    for each in ("HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"):
        monkeypatch.delenv(each, raising=False)
    for value in ("socks5://me:secret@127.0.0.1:1080", "http://me:secret@127.0.0.1:99999", "http://"):
        monkeypatch.setenv(name, value)
        status, _, err = cardnight()
        assert (status, gate.requests) == (2, [])
        assert (f"{name.upper()} is not an HTTP proxy" in err, "secret" in err) == (True, False)


def test_all_proxy_is_used_unless_https_proxy_is_set():
    assert Settings.read({"ALL_PROXY": "proxy:3128"}).proxy == "http://proxy:3128"
    assert Settings.read({"ALL_PROXY": "socks5://a", "HTTPS_PROXY": "http://b"}).proxy == "http://b"


def test_settings_saved_as_env_txt_are_named(cardnight, monkeypatch):
    monkeypatch.delenv("DISCORD_TOKEN")
    Path(".env.example").touch()
    assert "does not read" not in cardnight("doctor").out
    Path(".env.txt").write_text(f"DISCORD_TOKEN={TOKEN}")
    assert "FIX  Token: DISCORD_TOKEN is not set. The bot does not read '.env.txt'" in cardnight("doctor").out
    assert ".env.txt" in cardnight().err


ENDLESS_BACKUP = """
import runpy, time
from bot.gateway import client
from bot.storage import files

def snapshot(path, scratch):
    print("backing up", flush=True)
    time.sleep(600)

client.FIRST_UPKEEP_SECONDS, files.snapshot = 0.01, snapshot
runpy.run_module("tests.hosting.gate", run_name="__main__")
"""


def test_sigterm_does_not_wait_for_a_backup_whose_remains_the_next_start_sweeps(gate, data_dir):
    with real_process(gate, ("-c", ENDLESS_BACKUP), stdout=subprocess.PIPE) as process:
        assert any("backing up" in line for line in process.stdout)
        sweep(data_dir / "backups")
        (partial,) = (data_dir / "backups").iterdir()  # One that is being written is left alone.
        process.send_signal(signal.SIGTERM)
        assert process.wait(30) == 0
    assert partial.exists()
    (own := data_dir / "backups" / ".cardnight-my_notes").mkdir()
    (own / "notes.txt").touch()
    start_and_stop()
    assert list((data_dir / "backups").iterdir()) == [own]


def test_no_network_is_an_outage(cardnight, monkeypatch):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        aim_at(f"http://127.0.0.1:{silent.getsockname()[1]}", monkeypatch.setattr)
        status, _, err = cardnight()
    assert (status, "Cannot reach Discord" in err) == (75, True)


def test_an_unwritable_data_folder_is_named_before_any_login(gate, cardnight, data_dir):
    data_dir.write_text("a file in the folder's place")
    status, _, err = cardnight()
    assert (status, "CARDNIGHT_DATA_DIR" in err, gate.requests) == (2, True, [])


def test_the_running_bot_carries_no_other_command_and_nothing_that_sqlite_can_do_without():
    script = (
        "import sys, bot.commands.cli, bot.commands.serve, bot.gateway.client\n"
        "bot.storage.database.Database('sqlite:///never-opened.db')\n"
        "bot.commands.cli._parse([]); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    others = {module for module, _ in COMMANDS.values()}
    assert not set(loaded) & (others | {"alembic", "simcord", "asyncpg"})
    assert not set(loaded) & {"sqlalchemy.orm", "sqlalchemy.dialects.postgresql"}
