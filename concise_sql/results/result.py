"""What every stored result offers."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self, overload

import duckdb

from concise_sql.engine.database import Opened, working
from concise_sql.engine.live import LiveEngine
from concise_sql.engine.templates import identifier
from concise_sql.errors import InputError
from concise_sql.options.mining import Resources
from concise_sql.results.target import Target


class Table:
    """A table or view of a result, as an attribute that gives a DuckDB relation."""

    def __init__(self, about: str) -> None:
        self.__doc__ = about

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, result: None, owner: type) -> Self: ...
    @overload
    def __get__(self, result: "Result", owner: type) -> duckdb.DuckDBPyRelation: ...
    def __get__(self, result: "Result | None", owner: type) -> Self | duckdb.DuckDBPyRelation:
        return self if result is None else result.table(self.name)


class Result:
    """A result in one schema of a database.

    If it opened a file, it holds that file until `close` or the end of a `with` block.
    """

    run = Table("How the result was made; one row for each segment.")
    items = Table("Every item that occurs.")
    transactions = Table("The source as read, for text files, workbooks, frames and lists.")
    bins = Table("The intervals into which numbers were cut.")

    def __init__(self, database: Opened, target: Target) -> None:
        self._database = database
        self.target = target
        #: Two baskets as they were read, if the command line asked for them.
        self.samples: list[list[str]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} in {self.target.catalog}.{self.target.name}>"

    @property
    def connection(self) -> duckdb.DuckDBPyConnection:
        """The connection that holds the result, for your own SQL."""
        return self._database.connection

    def close(self) -> None:
        """Release the database file. A connection that you passed stays open."""
        self._database.close()

    def table(self, name: str) -> duckdb.DuckDBPyRelation:
        """Any table or view of the result."""
        self.require(name)
        return self.connection.sql(f"FROM {self.target.table(name)}")

    def table_names(self) -> list[str]:
        """The result's public tables and views."""
        objects = self.target.objects(LiveEngine(self.connection), with_macros=False)
        return sorted(row["name"] for row in objects if row["is_ours"] and row["name"][0] != "_")

    def require(self, name: str) -> None:
        """Refuse unless the result has this table. Reading a missing one aborts a transaction."""
        if name not in (names := self.table_names()):
            raise InputError(f"This result has no table {name!r}. It has {', '.join(names)}.")

    def facts(self) -> list[dict[str, Any]]:
        """The rows of `run`, by column name."""
        return LiveEngine(self.connection).rows(f"FROM {self.target.table('run')}")

    def sizes(self) -> dict[str, int]:
        """The number of rows in each table."""
        engine = LiveEngine(self.connection)
        return {
            name: engine.execute(f"SELECT count(*) FROM {self.target.table(name)}")[0][0]
            for name in self.table_names()
        }

    @contextmanager
    def working(self, resources: Resources | None = None) -> Iterator[LiveEngine]:
        """An engine whose templates see this result.

        They read it as `stored("items")`. `schema` is its name for SQL that is itself stored.
        """
        segment_columns = self.facts()[0]["segment_columns"]
        with working(self.connection, resources or Resources()) as engine:
            engine.shared |= {
                "stored": self.target.table,
                "schema": identifier(self.target.name),
                "segment_columns": segment_columns,
            }
            yield engine
