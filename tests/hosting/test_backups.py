import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from bot.storage.files import file_revision
from bot.tables import turns
from bot.tables.errors import OutOfDate
from tests.hosting.club import AINO, BEN, NOW, everything, load, mode, play_an_evening, query


def test_a_restore_brings_games_back_unrated_with_their_old_buttons_void(
    cardnight, either_database, data_dir
):
    evening = play_an_evening()
    assert all(evening[status].rated for status in ("playing", "shelved", "finished"))
    query("UPDATE tables SET stale = false")
    assert cardnight("backup", "monday.db").status == 0
    backup = Path("monday.db").read_bytes()
    later = play_an_evening(channel=500)["playing"]

    began_ms = int(time.time() * 1000)
    restored = cardnight("restore", "monday.db")

    assert "3 unfinished tables" in restored.out
    assert load(later) is None
    assert load(evening["finished"]) == evening["finished"]
    for status in ("lobby", "shelved", "playing"):
        table = load(evening[status])
        assert began_ms <= table.prompt_base <= time.time() * 1000
        assert table == replace(evening[status], rated=False, prompt_base=table.prompt_base)
    old_button = evening["playing"].prompt(table.turn), str(table.match.legal_moves()[0])
    with pytest.raises(OutOfDate):
        turns.person_moves(table, (AINO, BEN)[table.turn], *old_button, False, NOW)
    assert query("SELECT status FROM tables WHERE NOT stale") == [[("finished",)]]
    assert (Path("monday.db").read_bytes(), mode("monday.db")) == (backup, 0o600)
    assert sorted(path.name for path in Path().iterdir()) == ["data", "monday.db"]

    (kept,) = (data_dir / "backups").iterdir()
    assert str(kept) in restored.out
    assert cardnight("restore", kept).status == 0
    assert load(later).moves == later.moves


def test_an_older_releases_backup_is_migrated_as_it_is_restored(cardnight, data_dir, install_next_release):
    play_an_evening()
    cardnight("backup", "old.db")
    install_next_release()
    assert cardnight("restore", "old.db").status == 0
    assert file_revision(data_dir / "cardnight.db") == "9000"


def test_a_backup_undoes_an_upgrade(cardnight):
    finished = play_an_evening()["finished"]
    cardnight("backup", "old.db")
    query("UPDATE alembic_version SET version_num = '9999'")
    assert cardnight("restore", "old.db").status == 0
    assert load(finished) == finished


def test_a_damaged_database_is_kept_as_it_was_and_replaced(cardnight, data_dir):
    finished = play_an_evening()["finished"]
    cardnight("backup", "good.db")
    good = Path("good.db").read_bytes()
    wreck = good[:4096] + bytes(len(good) - 4096)
    (data_dir / "cardnight.db").write_bytes(wreck)
    assert "damaged" in cardnight("backup", "good.db").err
    assert Path("good.db").read_bytes() == good
    assert cardnight("restore", "good.db").status == 0
    assert [path.read_bytes() for path in (data_dir / "backups").iterdir()] == [wreck]
    assert load(finished) == finished


def test_a_bad_backup_is_refused_and_nothing_changes(cardnight, data_dir):
    play_an_evening()
    cardnight("backup", "good.db")
    good, before = Path("good.db").read_bytes(), everything()

    def after(statement):
        Path("edited.db").write_bytes(good)
        with closing(sqlite3.connect("edited.db")) as connection:
            connection.executescript(statement)
        return Path("edited.db").read_bytes()

    for content, complaint in [
        (b"", "empty"),
        (b"not a database at all, but a letter" * 9, "no database"),
        (good[: len(good) // 2], "damaged"),
        (good[:-4096] + b"\xff" * 4096, "damaged"),
        (after("DELETE FROM tables"), "belongs to no row"),
        (after("DROP TABLE hand_tokens"), "lacks hand_tokens"),
        (after("DROP TABLE alembic_version"), "not Card Night's"),
        (after("UPDATE alembic_version SET version_num = '9999'"), "newer release"),
    ]:
        Path("bad.db").write_bytes(content)
        refused = cardnight("restore", "bad.db")
        assert (refused.status, complaint in refused.err) == (2, True), refused.err
    assert "No such file" in cardnight("restore", "missing.db").err
    assert everything() == before
    assert sorted(path.name for path in data_dir.iterdir()) == ["cardnight.db", "cardnight.db-lock"]


def test_a_backup_replaces_only_an_earlier_backup(cardnight, data_dir):
    assert "No such file" in cardnight("backup", "nightly.db").err
    play_an_evening()
    Path("notes.txt").write_text("keep me")
    assert cardnight("backup", "nightly.db").status == cardnight("backup", "nightly.db").status == 0
    assert "is not a backup" in cardnight("backup", "notes.txt").err
    assert Path("notes.txt").read_text() == "keep me"
    assert "database itself" in cardnight("backup", data_dir / "cardnight.db").err
    assert "database itself" in cardnight("backup", data_dir / "cardnight.db-wal").err
    assert "Cannot write" in cardnight("backup", "nowhere/nightly.db").err


def test_root_may_not_restore_over_another_users_database(cardnight, data_dir, monkeypatch):
    play_an_evening()
    cardnight("backup", "monday.db")
    before = (data_dir / "cardnight.db").stat()
    monkeypatch.setattr("os.geteuid", lambda: before.st_uid + 1)
    assert "Restore as that user" in cardnight("restore", "monday.db").err
    assert (data_dir / "cardnight.db").stat().st_ino == before.st_ino
