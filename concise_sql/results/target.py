"""The schema that holds a result: finding it, checking it, and replacing what is in it."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from concise_sql.engine.live import AS_WRITTEN, LiveEngine
from concise_sql.engine.templates import identifier, literal
from concise_sql.errors import InputError, did_you_mean
from concise_sql.results.stored import FORMAT_VERSION, MARK, Stored
from concise_sql.sources.catalog import name_parts
from concise_sql.sources.records import folded

RESERVED_SCHEMAS = ("temp", "system", "information_schema", "pg_catalog")


@dataclass(frozen=True)
class Target:
    """A schema in one attached database."""

    catalog: str
    name: str
    is_read_only: bool = False

    @property
    def sql(self) -> str:
        """The schema's full SQL name. What is stored must use `identifier(name)` alone."""
        return f"{identifier(self.catalog)}.{identifier(self.name)}"

    def table(self, name: str) -> str:
        """The full SQL name of one of its objects."""
        return f"{self.sql}.{identifier(name)}"

    def exists(self, engine: LiveEngine) -> bool:
        """Whether the schema is there."""
        return bool(engine.fetch("results/schema", catalog=self.catalog, name=self.name))

    def objects(self, engine: LiveEngine, *, with_macros: bool = True) -> list[dict[str, Any]]:
        """The name, kind and is_ours of everything in the schema."""
        return engine.fetch(
            "results/objects",
            catalog=literal(self.catalog),
            name=self.name,
            mark=MARK,
            with_macros=with_macros,
        )


def split_schema(schema: str) -> tuple[str, str]:
    """The catalog, which may be empty, and the name."""
    catalog, _, name = schema.rpartition(".")
    if not name or "\0" in schema:
        raise InputError('`schema` needs a name, such as `schema="concise"`.')
    return catalog, name


def find_target(engine: LiveEngine, schema: str) -> Target:
    """Resolve `schema` or `catalog.schema` against the attached databases."""
    catalog, name = split_schema(schema)
    catalogs = {row["name"].lower(): row for row in engine.fetch("results/catalogs")}
    current = next((key for key, row in catalogs.items() if row["is_current"]), "")
    found = catalogs.get(catalog.lower() or current)
    if found is None:
        raise InputError(
            f"`schema` names the database {catalog!r}, which is not attached."
            f"{did_you_mean(catalog, catalogs)} Attach it, or leave out the dot."
        )
    if name.lower() in {*catalogs, *RESERVED_SCHEMAS}:
        raise InputError(
            f"The schema {name!r} has the name of a database, so {name}.rules would be ambiguous. "
            'Rename the file, or choose another schema, such as `schema="mined"`.'
        )
    return Target(found["name"], name, found["is_read_only"])


def check_writable(
    engine: LiveEngine, target: Target, names: Iterable[str], *, with_macros: bool = False
) -> list[dict[str, Any]]:
    """Refuse unless objects of these names can be published. Returns what is there of ours.

    Listing macros takes ten times as long as the rest, so by default it is left to `publish`.
    """
    if target.is_read_only:
        raise InputError(
            f"The database {target.catalog!r} is read-only. Put the results elsewhere: run "
            "ATTACH 'results.duckdb' AS results (READ_WRITE), and pass "
            f'`schema="results.{target.name}"`.'
        )
    existing = target.objects(engine, with_macros=with_macros)
    wanted = set(names)
    for row in existing:
        if not row["is_ours"] and row["name"].lower() in wanted:
            raise InputError(
                f"{target.name}.{row['name']} exists, and is not from concise_sql. "
                "Rename it, or choose another `schema`."
            )
    ours = [row for row in existing if row["is_ours"]]
    if any(row["name"] == "run" for row in ours):
        check_format(engine, target)
    return ours


def check_source_stays(engine: LiveEngine, target: Target, origin: str) -> None:
    """Refuse a table, view or query that reads the transactions which the new result would drop."""
    if _reads_transactions(engine, target, f"FROM {origin}"):
        raise InputError(
            f"The source reads {target.name}.transactions, which would be dropped with the old "
            f'result. Put the new one elsewhere, such as `schema="{target.name}_2"`.'
        )


def _reads_transactions(engine: LiveEngine, target: Target, select: str) -> bool:
    own = [folded(target.catalog), folded(target.name), "transactions"]
    _, plan = engine.execute(f"EXPLAIN (FORMAT json) {select}")[-1]
    scanned = [list(map(folded, name_parts(node["Table"]))) for node in _having("Table", plan)]
    if own[2:] not in scanned:
        return own in scanned
    # DuckDB 1.4 explains with bare names. Where it cannot serialize the plan, assume the worst.
    [(plan,)] = engine.execute(f"SELECT json_serialize_plan({literal(select)})")
    scanned = [
        [folded(node[part]) for part in ("catalog", "schema", "table")]
        for node in _having("is_index_scan", plan)
    ]
    return own in scanned or not scanned


def _having(key: str, document: str) -> list[dict[str, Any]]:
    """The objects of a JSON document, at any depth, that have a key."""
    nodes: list[dict[str, Any]] = []
    json.loads(document, object_hook=nodes.append)
    return [node for node in nodes if key in node]


def check_format(engine: LiveEngine, target: Target) -> None:
    """Refuse a result that a later release wrote."""
    [(version,)] = engine.execute(f"SELECT max(format_version) FROM {target.table('run')}")
    if version is not None and version > FORMAT_VERSION:
        raise InputError(
            f"The result in schema {target.name!r} has format {version}, and this release knows "
            f"up to {FORMAT_VERSION}. Upgrade concise_sql, or choose another `schema`."
        )


def publish(
    engine: LiveEngine,
    target: Target,
    objects: Sequence[Stored],
    segment_columns: Sequence[str],
    *,
    is_new_result: bool,
) -> None:
    """Create the objects in one transaction.

    A new result first drops everything of ours in the schema; anything else replaces only the
    objects of the same names.
    """
    names = [stored.name for stored in objects]
    has_macros = is_new_result or any("MACRO" in stored.kind for stored in objects)
    with_macros = has_macros and target.exists(engine)
    ours = check_writable(engine, target, names, with_macros=with_macros)
    replaced = [row for row in ours if is_new_result or row["name"] in names]
    with engine.atomic():
        drops = [f"DROP {row['kind']} {target.table(row['name'])}" for row in replaced]
        engine.execute(";\n".join([f"CREATE SCHEMA IF NOT EXISTS {target.sql}", *drops]), "clear")
        comments = []
        for stored in objects:
            create, *described = stored.statements(target.sql, segment_columns)
            engine.execute(create, f"publish {stored.name}")
            comments += described
        engine.execute(";\n".join(comments), "publish comments", AS_WRITTEN)
