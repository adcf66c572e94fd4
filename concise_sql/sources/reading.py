"""From the reading options to a `Source`."""

from pathlib import Path

from concise_sql.engine.base import Engine
from concise_sql.engine.live import LiveEngine
from concise_sql.engine.templates import identifier, literal
from concise_sql.options.reading import ReadOptions
from concise_sql.sources.source import Source


def read_source(engine: LiveEngine, options: ReadOptions, value: str | None = None) -> Source:
    """Read any source as (transaction, item)."""
    given = options.source
    if isinstance(given, list):
        import pandas

        pairs = [(n, item) for n, basket in enumerate(given, 1) for item in basket or [None]]
        frame = pandas.DataFrame(pairs, columns=["transaction_id", "item"], dtype=object)
        engine.create("source", f"FROM {engine.register(frame)}")
        return Source(engine.work("source"), "a list", "baskets", is_stored=True)
    if not isinstance(given, str | Path):
        table = engine.register(given)
    elif str(given).endswith((".dat", ".dat.gz")):
        engine.create(
            "source",
            "SELECT transaction_id, unnest(string_split(trim(line), ' ')) AS item FROM ("
            f"SELECT row_number() OVER () AS transaction_id, line FROM read_csv({literal(given)}, "
            "columns = {'line': 'VARCHAR'}, auto_detect = false, header = false) WHERE line > '')",
        )
        return Source(engine.work("source"), str(given), "baskets", is_stored=True)
    elif Path(given).is_file():
        table = f"read_csv({literal(given)}, all_varchar = true, header = true)"
    else:
        return unopened_table(engine, options)
    engine.create("source", f"FROM {_long(table, options)}")
    return Source(engine.work("source"), "a file", "long", "", tuple(options.by), is_stored=True)


def unopened_table(engine: Engine, options: ReadOptions) -> Source:
    """A long table by name, with no look at the catalog."""
    table = ".".join(map(identifier, options.source.split(".")))
    return Source(_long(table, options), options.source, "long", "", tuple(options.by))


def sample_baskets(engine: LiveEngine, source: Source) -> list[list[str]]:
    """Two baskets, for the summary."""
    return [
        basket
        for (basket,) in engine.execute(
            f"SELECT list(item::VARCHAR) FROM (FROM {source.rows} WHERE item IS NOT NULL LIMIT 999)"
            " GROUP BY transaction_id ORDER BY transaction_id LIMIT 2"
        )
    ]


def _long(table: str, options: ReadOptions) -> str:
    keys = ", ".join(map(identifier, options.transaction or ["transaction_id"]))
    key = f"struct_pack({keys})" if len(options.transaction) > 1 else keys
    segments = "".join(f", {identifier(c)} AS segment_{n}" for n, c in enumerate(options.by, 1))
    item = identifier(options.item or "item")
    return f"(SELECT {key} AS transaction_id, {item} AS item{segments} FROM {table})"
