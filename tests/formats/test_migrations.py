"""The migrations, from a checkout and from a wheel."""

import ast
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot.storage import migrate, schema
from bot.storage.files import file_revision
from bot.storage.revisions import HEAD, MIGRATIONS
from tests.club.conftest import database, postgres_url, url  # noqa: F401

ROOT = Path(__file__).parents[2]


async def test_the_migrations_make_the_schema(database):  # noqa: F811
    await migrate.prepare(database)
    drift = await database.read(lambda c: compare_metadata(MigrationContext.configure(c), schema.metadata))
    assert drift == []


def test_a_migration_imports_no_live_code():
    nodes = [node for path in MIGRATIONS.rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))]
    modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    assert {module.partition(".")[0] for module in modules} - sys.stdlib_module_names == {
        "alembic",
        "sqlalchemy",
    }


def test_a_wheel_migrates_a_database_by_itself(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
    script = (
        "import sqlalchemy; from bot.storage import revisions; print(revisions.MIGRATIONS)\n"
        "with sqlalchemy.create_engine('sqlite:///new.db').begin() as c: revisions.upgrade(c)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, check=True, capture_output=True, text=True
    )
    assert Path(done.stdout.strip()) == tmp_path / "migrations"
    assert file_revision(tmp_path / "new.db") == HEAD
