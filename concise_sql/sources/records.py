"""The rows of a source as they come, before a layout says what they mean."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import duckdb

from concise_sql.engine.live import LiveEngine
from concise_sql.engine.templates import identifier
from concise_sql.errors import InputError, did_you_mean

#: How many rows from the top are the evidence for a layout.
SAMPLE_SIZE = 300

Sample = Sequence[Sequence[str]]

_NUMBER_TYPE = re.compile(r"U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|FLOAT|DOUBLE|DECIMAL.*")
_LIST_SUFFIX = re.compile(r"\[\d*\]$")


@dataclass(frozen=True)
class Column:
    """A column: the name that the user knows, and the SQL that reads it."""

    name: str
    sql: str
    #: None in a script, which never looks at the catalog.
    type: str | None = "VARCHAR"
    #: Set where text may spell numbers, as in a file.
    decimal_mark: str | None = None
    may_be_collated: bool = False

    @property
    def is_list(self) -> bool:
        return bool(_LIST_SUFFIX.search(self.type or ""))

    @property
    def is_number(self) -> bool:
        return bool(_NUMBER_TYPE.fullmatch(self.type or ""))

    @property
    def is_nested(self) -> bool:
        return self.is_list or (self.type or "").startswith(("STRUCT", "MAP", "UNION"))

    def element(self, sql: str) -> "Column":
        """One element of this column of lists, read by `sql`."""
        inner = _LIST_SUFFIX.sub("", self.type or "")
        return Column(self.name, sql, inner, may_be_collated=self.may_be_collated)


@dataclass
class Records:
    """An opened source. `sql` can stand after FROM."""

    sql: str
    name: str
    columns: list[Column]
    #: Whether each scan is cheap and gives the same rows, so that no copy is needed.
    is_stable: bool = False
    is_stored: bool = False
    #: Whether the columns go by other names in `sql` than the user's.
    is_renamed: bool = False
    #: The first rows as text, where they are at hand without a query.
    sample: Sample | None = None
    #: For lines of any length: the list of the cells after the named columns.
    other_cells: Column | None = None
    #: A frame's index, which holds no items.
    index: list[Column] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    dropped: dict[str, str] = field(default_factory=dict)

    def column(self, name: str, option: str) -> Column:
        """The column that an option names, in any letter case where that leaves no doubt."""
        matches = [column for column in self.columns if column.name == name] or [
            column for column in self.columns if folded(column.name) == folded(name)
        ]
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise InputError(
                f"`{option}` names {name!r}, but {self.name} has {len(matches)} columns of that "
                "name. Rename them; in a file, `column_names` with `header=True` does it."
            )
        names = [column.name for column in self.columns]
        raise InputError(
            f"`{option}` names {name!r}, which is not a column of {self.name}."
            f"{did_you_mean(name, names)} Its columns are {listed(names)}."
        )

    def first_rows(self, engine: LiveEngine) -> Sample:
        """The first rows as text, with an empty text for NULL."""
        if self.sample is None:
            self.sample = [
                row["cells"] for row in engine.fetch("sources/head", records=self, size=SAMPLE_SIZE)
            ]
        return self.sample


def folded(name: str) -> str:
    """A name without the differences that people do not see."""
    return unicodedata.normalize("NFC", name).strip().casefold()


def listed(names: Sequence[str], most: int = 12) -> str:
    """Names for a message."""
    rest = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(map(repr, names[:most])) + rest


def cell_name(position: int) -> str:
    """The SQL name of a column by its position. DuckDB would rename `a` and `A`, or no name."""
    return f"_cell_{position + 1}"


def columns_of(engine: LiveEngine, rows: str, what: str, collated: bool = False) -> list[Column]:
    """The columns of SQL that can stand after FROM. `what` names it in an error."""
    try:
        relation = bound(engine, f"SELECT * FROM {rows}")
    except duckdb.Error as failure:
        raise InputError(f"Cannot read {what}: {one_line(failure)}") from failure
    return [
        Column(name, identifier(name), str(type_), may_be_collated=collated)
        for name, type_ in zip(relation.columns, relation.types, strict=True)
    ]


def bound(engine: LiveEngine, select: str) -> duckdb.DuckDBPyRelation:
    """A SELECT, checked but not run. Unlike `execute`, a failure leaves a transaction alive."""
    kinds = [statement.type for statement in engine.connection.extract_statements(select)]
    if kinds != [duckdb.StatementType.SELECT]:
        raise duckdb.ParserException("it must be one statement (give PIVOT an IN list)")
    if engine.is_guest:
        # On DuckDB 1.x a bad file aborts even so. A cursor finds that, but sees no temp table.
        with (
            engine.connection.cursor() as cursor,
            suppress(duckdb.CatalogException, duckdb.BinderException),
        ):
            cursor.sql(select)
    return engine.connection.sql(select)


def one_line(failure: BaseException) -> str:
    """A library's message, without the SQL that it quotes."""
    lines = str(failure).partition("\n\n")[0].splitlines()[:2]
    text = " ".join(line for line in lines if not line.startswith("\tCandidate f")).strip()
    return text if text.endswith((".", "?", "!")) else f"{text}."
