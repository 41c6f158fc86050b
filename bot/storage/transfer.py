"""Move rows between SQLite and PostgreSQL. Both sides are reflected, so any one revision will do."""

from sqlalchemy import JSON, Connection, MetaData, Table, delete, func, insert, select

from bot.storage.revisions import VERSION_TABLE

BATCH = 5000


def copy_rows(source: Connection, target: Connection) -> None:
    """Replace the rows of every table that both sides have, within the target's transaction."""
    from tqdm import tqdm  # Imported here, since the running bot has no use for it.

    originals = reflected(source)
    copies = [table for name, table in reflected(target).items() if name in originals]
    if target.dialect.name == "postgresql":
        names = ", ".join(target.dialect.identifier_preparer.format_table(table) for table in copies)
        target.exec_driver_sql(f"TRUNCATE {names}")
    else:
        for table in reversed(copies):
            target.execute(delete(table))
    for table in copies:
        original = originals[table.name]
        total = source.scalar(select(func.count()).select_from(original))
        rows = source.execute(select(original).execution_options(yield_per=BATCH))
        with tqdm(desc=table.name, total=total, unit=" rows", delay=1, leave=False, disable=None) as progress:
            for batch in rows.mappings().partitions():
                target.execute(insert(table), [dict(row) for row in batch])
                progress.update(len(batch))
        if target.dialect.name == "postgresql" and (counter := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, counter.name)
            target.execute(select(func.setval(sequence, func.coalesce(func.max(counter), 0) + 1, False)))


def reflected(connection: Connection) -> dict[str, Table]:
    """Reflect the tables, parents first."""
    metadata = MetaData()
    metadata.reflect(connection)
    for table in metadata.tables.values():
        for column in table.columns:
            if isinstance(column.type, JSON):
                column.type.none_as_null = bool(column.nullable)
    return {table.name: table for table in metadata.sorted_tables if table.name != VERSION_TABLE}
