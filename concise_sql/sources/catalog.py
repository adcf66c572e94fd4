"""Sources inside the database: tables, views, queries and relations."""

import csv

import duckdb

from concise_sql.engine.live import LiveEngine
from concise_sql.engine.templates import identifier
from concise_sql.errors import InputError, did_you_mean
from concise_sql.sources.frames import open_arrow
from concise_sql.sources.records import Records, columns_of, folded, listed


def name_parts(name: str) -> list[str]:
    """The parts of `catalog.schema.table`, any of which may be in double quotes."""
    return next(csv.reader([name], delimiter="."), [""])


def open_table(engine: LiveEngine, name: str) -> Records | None:
    """The table or view of that name, if there is one."""
    known = engine.fetch("sources/tables")
    for parts in [[name], *([name_parts(name)] if name.isprintable() else [])]:
        *place, table = map(folded, parts)
        matches = [
            entry
            for entry in known
            if folded(entry["name"]) == table
            and set(place) <= {folded(entry["catalog"]), folded(entry["schema"])}
        ]
        if matches:
            sql = ".".join(map(identifier, parts))
            collated = any(entry["may_be_collated"] for entry in matches)
            is_table = all(entry["is_table"] for entry in matches)
            return Records(sql, name, columns_of(engine, sql, name, collated), is_stable=is_table)
    return None


def table_hint(engine: LiveEngine, name: str) -> str:
    """A sentence about the tables that there are, led by a space."""
    names = [entry["name"] for entry in engine.fetch("sources/tables")]
    if not names:
        return " For a table, name its database with `db`."
    return did_you_mean(name, names) or f" The database has {listed(names)}."


def open_query(engine: LiveEngine, query: str) -> Records:
    """The rows of a user's SELECT."""
    # The line break ends a comment at the end of the query.
    sql = "(" + query.strip().rstrip("; \n") + "\n)"
    return Records(sql, query.strip(), columns_of(engine, sql, "`query` as a SELECT", True))


def open_relation(engine: LiveEngine, relation: duckdb.DuckDBPyRelation) -> Records:
    """A relation's rows. One from another connection crosses over as Arrow."""
    name = "a relation"
    try:
        sql = engine.register(relation)
    except duckdb.InvalidInputException:
        return open_arrow(engine, relation, "a relation of another connection")
    return Records(sql, name, columns_of(engine, sql, name, True))


def refuse_default_collation(engine: LiveEngine) -> None:
    """A default collation would merge items in every work table, whatever the source."""
    ((collation,),) = engine.execute("SELECT current_setting('default_collation')")
    if (collation or "").lower() not in ("", "binary", "c", "posix"):
        raise InputError(
            f"The setting default_collation = {collation!r} would merge different items. "
            "Run RESET default_collation first."
        )
