import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot.runtime.envfile import ENV_FILE, save_token
from bot.runtime.errors import UserError
from bot.runtime.settings import NAMES, Shard, load_environ, load_settings
from bot.storage.database import Database
from tests.hosting.club import ROOT, mode

WINDOWS = ' DISCORD_TOKEN = "Bot abc.def" \r\n\r\n# Mine\r\nCARDNIGHT_DATA_DIR=C:\\new\\täble\r\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_file_saved_on_windows_just_works(monkeypatch, encoding):
    monkeypatch.delenv("CARDNIGHT_DATA_DIR")
    ENV_FILE.write_bytes(f"\ufeff{WINDOWS}".encode(encoding))
    settings = load_settings()
    assert (settings.token, settings.data_dir) == ("abc.def", Path("C:\\new\\täble").absolute())


def test_a_value_may_use_a_name_from_above_or_from_the_environment(monkeypatch, tmp_path):
    monkeypatch.delenv("CARDNIGHT_DATA_DIR")
    monkeypatch.setenv("DISK", str(tmp_path))
    ENV_FILE.write_text("BASE=${DISK}/club\ncardnight_data_dir=${BASE}/${UNSET_PART:-data}")
    assert load_settings().data_dir == tmp_path / "club" / "data"


def test_a_dollar_in_a_password_stays():
    ENV_FILE.write_text("DATABASE_URL=postgresql://me:pa$word@db/cards")
    assert load_settings().database_url == "postgresql+asyncpg://me:pa$word@db/cards"


@pytest.mark.parametrize(
    "text",
    [
        "CARDNIGHT_DATA_DIR=${BASE}/data",
        "CARDNIGHT_DATA_DIR=${BASE}/data\nBASE=club",
        "BASE=club\nCARDNIGHT_DATA_DIR=$BASE/data",
        "CARDNIGHT_DATA_DIR=~no-such-user/data",
        'CARDNIGHT_DATA_DIR="C:\\new\\table"',
        "DATABASE_URL=sqlite:///$BASE/cards.db",
        "DATABASE_URL=postgresql://me:${hunter2}@db/cards",
        "HTTPS_PROXY=socks5://me:hunter2@127.0.0.1:1080",
    ],
)
def test_doctor_names_an_unusable_value(cardnight, monkeypatch, text):
    monkeypatch.delenv("CARDNIGHT_DATA_DIR")
    monkeypatch.delenv("https_proxy", raising=False)
    monkeypatch.setenv("HOME", str(Path.cwd()))
    ENV_FILE.write_text(text)
    name, outcome = next(name for name in NAMES if name in text), cardnight("doctor")
    assert re.search(f"^FIX .*{name}", outcome.out, re.MULTILINE)
    assert "hunter2" not in outcome.out + outcome.err


@pytest.mark.parametrize("home", ["~", "$HOME", "${HOME}"])
def test_paths_may_begin_at_home(monkeypatch, tmp_path, home):
    monkeypatch.delenv("CARDNIGHT_DATA_DIR")
    monkeypatch.setenv("HOME", str(tmp_path))
    ENV_FILE.write_text(f"CARDNIGHT_DATA_DIR={home}/cards\nDATABASE_URL=sqlite:///{home}/cards.db")
    assert load_settings().data_dir == tmp_path / "cards"
    assert Database(load_settings().database_url).path == tmp_path / "cards.db"


def test_a_folder_with_accents_works_in_the_c_locale(monkeypatch):
    monkeypatch.delenv("CARDNIGHT_DATA_DIR")
    ENV_FILE.write_text("CARDNIGHT_DATA_DIR=päivä", encoding="utf-8")
    ascii_only = {"LC_ALL": "C", "PYTHONPATH": str(ROOT)}
    script = "from bot.runtime.settings import load_settings; load_settings().make_data_dir()"
    subprocess.run([sys.executable, "-c", script], env=os.environ | ascii_only, check=True)
    assert Path("päivä").is_dir()


def test_another_programs_value_may_run_over_several_lines():
    ENV_FILE.write_text('KEY="one\ntwo"\r# a="b\rDISCORD_TOKEN="abc.def"')
    assert (load_environ()["KEY"], load_settings().token) == ("one\ntwo", "abc.def")


def test_the_environment_wins_unless_it_is_empty(monkeypatch):
    ENV_FILE.write_text("DISCORD_TOKEN=file\nexport CARDNIGHT_AI_DELAY_MS=5 # quick\n")
    monkeypatch.setenv("DISCORD_TOKEN", "environment")
    monkeypatch.setenv("CARDNIGHT_AI_DELAY_MS", "")
    assert (load_settings().token, load_settings().ai_delay_ms) == ("environment", (5, 5))


def test_the_example_names_every_setting_and_each_line_works():
    example = (ROOT / ".env.example").read_text()
    ENV_FILE.write_text(re.sub(r"\n#(?=[A-Z])", "\n", example))
    assert set(load_environ()) | {"DISCORD_TOKEN"} == set(NAMES)
    assert load_settings().shard == Shard(0, 1)


def test_saving_a_token_keeps_the_other_lines_and_makes_the_file_private():
    ENV_FILE.write_bytes(WINDOWS.encode("utf-16"))
    save_token("new.token")
    saved = ENV_FILE.read_text(encoding="utf-8")
    assert saved == "# Mine\nCARDNIGHT_DATA_DIR=C:\\new\\täble\nDISCORD_TOKEN=new.token\n"
    assert mode(ENV_FILE) == 0o600


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("\n\nhunter2", "Line 3"),
        ('A=1\nDISCORD_TOKEN="hunter2', "Line 2"),
        ('# As the command prompt writes it:\n"DISCORD_TOKEN=hunter2" ', "Line 2"),
        ("DISCORD_TOKEN=hunter2 x", "holds a space"),
        ("CARDNIGHT_DELAY=5", "does not exist"),
        ("CARDNIGHT_AI_DELAY_MS=600-300", "a range"),
        ("CARDNIGHT_SHARD=2/2", "such as 0/2"),
        ("CARDNIGHT_SHARD=0/2", "needs a PostgreSQL"),
        ("DATABASE_URL=mysql://me:hunter2@db/cards", "must begin with"),
        ("DATABASE_URL=sqlite:///:memory:", "must name a file"),
        ("DATABASE_URL=sqlite://data/cards.db", "sqlite:///relative"),
        ("DATABASE_URL=sqlite:///cards.db?timeout=x", "no options"),
        ("DATABASE_URL=postgres://me:p@hunter2@db/cards", "%40"),
        ("DATABASE_URL=postgres://me:hunter2@db:70000/cards", "port"),
        ("DATABASE_URL=postgres://me:hunter2/cards", "not a valid"),
    ],
)
def test_a_bad_setting_is_named_and_no_secret_is_repeated(line, complaint):
    ENV_FILE.write_text(line)
    with pytest.raises(UserError, match=complaint) as caught:
        Database(load_settings().database_url)
    assert "hunter2" not in str(caught.value)
