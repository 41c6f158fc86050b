import sqlite3
from contextlib import closing
from pathlib import Path

import discord
import pytest

from bot.art.installer import deck_folder
from bot.ui.permissions import NEEDED
from tests.hosting.club import play_an_evening
from tests.hosting.gate import TOKEN


def files():
    return {path: (path.stat().st_mode, path.is_file() and path.read_bytes()) for path in Path().rglob("*")}


def to_fix(outcome):
    return [line[5:].partition(":")[0] for line in outcome.out.splitlines() if line.startswith("FIX")]


def test_a_new_host_lacks_only_a_token_and_nothing_is_made(cardnight):
    outcome = cardnight("doctor")
    assert (outcome.status, to_fix(outcome), files()) == (2, ["Token"], {})


def test_a_sound_set_up_passes_unchanged_and_offline(cardnight, gate, either_database):
    play_an_evening()
    before = files()
    outcome = cardnight("doctor")
    assert (outcome.status, outcome.out.count("ok "), gate.requests) == (0, 8, [])
    assert TOKEN not in outcome.out
    assert files() == before


def test_each_fault_comes_with_its_fix(cardnight, gate, data_dir, monkeypatch):
    deck_folder(data_dir).mkdir(parents=True)
    (deck_folder(data_dir) / "1a.png").write_text("not a picture")
    (data_dir / "cardnight.db").write_text("not a database" * 50)
    monkeypatch.setattr("rendering.paint.fonts.EMOJI", Path("lost.ttf"))
    before = files()
    outcome = cardnight("doctor")
    assert (to_fix(outcome), outcome.err) == (["Database", "Art", "Fonts"], "3 problems to fix.\n")
    for fix in ("cardnight restore", "cardnight art", "install Card Night again"):
        assert fix in outcome.out
    assert files() == before
    monkeypatch.setenv("CARDNIGHT_ART_DOWNLOAD", "maybe")
    assert "must be on or off" in cardnight("doctor").out


def test_online_it_names_each_server_that_withholds_a_permission(cardnight, gate):
    gate.servers = [
        {"id": str(n), "name": f"Club {n}", "permissions": str(NEEDED.value)} for n in range(1, 251)
    ]
    gate.servers[0]["permissions"] = str(discord.Permissions(administrator=True).value)
    fine = cardnight("doctor", "--online")
    assert (fine.status, "in 250 servers" in fine.out) == (0, True)

    gate.servers[-1]["permissions"] = str(NEEDED.value & ~discord.Permissions(attach_files=True).value)
    gate.application["interactions_endpoint_url"] = "http://127.0.0.1/"
    outcome = cardnight("doctor", "--online")
    assert to_fix(outcome) == ["Discord"]
    assert "In 'Club 250' it lacks Attach Files." in outcome.out
    assert "Interactions Endpoint URL" in outcome.out
    assert {method for method, _ in gate.requests} == {"GET"}
    assert not gate.identified.is_set()


def test_online_it_reports_a_rejected_token(cardnight, gate, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "an.old.token")
    outcome = cardnight("doctor", "--online")
    assert (to_fix(outcome), "Reset Token" in outcome.out) == (["Discord"], True)


def test_offline_it_objects_to_a_placeholder_token_and_a_misspelt_name(cardnight):
    Path(".env").write_text("DISCORD_TOKEN=your_token_here\n")
    assert to_fix(cardnight("doctor")) == ["Token"]
    Path(".env").write_text("DISCORD_TOKEN=your_token_here\nDATABSE_URL=x\n")
    assert to_fix(cardnight("doctor")) == ["Settings"]
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}\nDATABSE_URL=sqlite:///x.db\nHTTP_PROXY=x\nTZ=UTC\n")
    assert "DATABSE_URL is set, and is no setting. Did you mean DATABASE_URL?" in cardnight("doctor").out
    assert "Did you mean DATABASE_URL?" in cardnight().err


def test_online_it_catches_a_code_grant(cardnight, gate):
    gate.application["bot_require_code_grant"] = True
    assert "Requires OAuth2 Code Grant" in cardnight("doctor", "--online").out


def crashed(data_dir):
    """Leave the files as a kill does, with the latest commit in the log."""
    play_an_evening()
    with closing(sqlite3.connect(data_dir / "cardnight.db")) as connection:
        connection.executescript("DELETE FROM heartbeats; UPDATE tables SET stale = 1, version = version + 1")
        left = {path: path.read_bytes() for path in data_dir.glob("cardnight.db*")}
    for path, data in left.items():
        path.write_bytes(data)
        path.chmod(0o600)


@pytest.mark.parametrize("index", ["kept", "lost"])
def test_after_a_crash_it_changes_no_file(cardnight, gate, data_dir, index):
    crashed(data_dir)
    if index == "lost":
        (data_dir / "cardnight.db-shm").unlink()
    before = files()
    assert cardnight("doctor").status == 0
    assert files() == before


@pytest.mark.parametrize("command", [["doctor"], ["backup", "new.db"], ["restore", "old.db"], []])
def test_an_empty_database_with_a_full_log_is_refused_untouched(
    cardnight, gate, data_dir, command, monkeypatch
):
    monkeypatch.setattr("bot.commands.serve.start_logging", lambda secrets: None)
    crashed(data_dir)
    cardnight("backup", "old.db")
    (data_dir / "cardnight.db").write_bytes(b"")
    log = (data_dir / "cardnight.db-wal").read_bytes()
    outcome = cardnight(*command)
    assert (outcome.status, "cardnight.db-wal beside it holds data" in outcome.out + outcome.err) == (2, True)
    assert (data_dir / "cardnight.db-wal").read_bytes() == log != b""


def test_a_backup_to_a_name_with_a_slash_makes_a_folder(cardnight):
    play_an_evening()
    assert cardnight("backup", "newdir/").status == 0
    assert len(list(Path("newdir").glob("cardnight-*.db"))) == 1
