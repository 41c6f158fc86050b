"""Delete a server's data. The tables are found by their columns, so a new feature's are covered too."""

from sqlalchemy import Connection, String, delete, func, select, union_all

from bot.features.privacy.store import marks
from bot.storage.transfer import reflected


def forget_server(connection: Connection, server_id: int, mark: str) -> None:
    """Delete the rows with its `scope_id`, and those whose `..._id` names one. Cascades do the rest."""
    tables = reflected(connection).values()
    scoped = [table for table in tables if "scope_id" in table.c]
    named = [table for table in scoped if "id" in table.c and isinstance(table.c.id.type, String)]
    ids = union_all(*(select(table.c.id).filter_by(scope_id=server_id) for table in named))
    for table in reversed(tables):
        for column in () if table in scoped else table.columns:
            if column.name.endswith("_id") and isinstance(column.type, String):
                connection.execute(delete(table).where(column.in_(ids)))
    for table in reversed(scoped):
        connection.execute(delete(table).filter_by(scope_id=server_id))
    marks.record(connection, mark)


def count_rows(connection: Connection, server_id: int) -> dict[str, int]:
    """Count a server's rows in each table that has any under its `scope_id`."""
    counts = {
        name: connection.scalar(select(func.count()).select_from(table).filter_by(scope_id=server_id))
        for name, table in reflected(connection).items()
        if "scope_id" in table.c
    }
    return {name: count for name, count in counts.items() if count}
