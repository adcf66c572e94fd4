"""The objects that `mine` stores, and those that every result shares."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from concise_sql.engine.base import Engine
from concise_sql.engine.live import LiveEngine
from concise_sql.engine.templates import identifier, literal
from concise_sql.errors import InputError
from concise_sql.itemsets.search import Search
from concise_sql.options.mining import RuleOptions, SearchOptions
from concise_sql.results import columns
from concise_sql.results.decision_macros import decision_macros
from concise_sql.results.lookup_macros import lookup_macros
from concise_sql.results.stored import FORMAT_VERSION, Stored
from concise_sql.rules.bases import rule_tables
from concise_sql.sources import Source
from concise_sql.version import __version__

BASES = {
    "cbe_positive": ("CBE+", "Exact positive rules: generator -> the rest of its closure."),
    "cba_positive": ("CBA+", "Approximate positive rules: generator -> a larger closed itemset."),
    "cbe_negative": ("CBE-", "Exact negative rules: itemsets that never occur together."),
    "cba_negative": ("CBA-", "Approximate negative rules: itemsets that avoid each other."),
}
#: Checked against the user's own objects before any mining.
MINED_NAMES = (
    *("run", "items", "generators", "closed_itemsets", "maximal_itemsets", "_identity"),
    *("_sides", "_rule_counts", "_all_rules", "rules", "shortlist", "rule_items", *BASES),
)


def check_segment_columns(source: Source) -> None:
    """Refuse a segment column that would clash with a column of the result."""
    for name in source.segment_columns:
        if name.lower() in columns.all_names():
            raise InputError(
                f"`by` names the column {name!r}, and results have a column of that name. "
                "Rename it in a view or in `query`."
            )


def common_objects(
    engine: Engine,
    options: SearchOptions,
    *,
    kind: str,
    run_columns: Mapping[str, str],
    about_run_columns: Mapping[str, str],
    timings: Mapping[str, float],
    is_complete: str = "TRUE",
    segments: str = "segments",
) -> list[Stored]:
    """`run`, `items` and what the source gave.

    `run_columns` are this kind's own columns of `run`, as SQL over the work table `segments`.
    """
    source: Source = engine.shared["source"]
    run = engine.render(
        "results/run",
        format_version=FORMAT_VERSION,
        tool_version=__version__,
        kind=kind,
        options=options,
        given_options=given_options(options),
        columns=run_columns,
        timings=timings,
        is_complete=is_complete,
        segments=segments,
    )
    objects = [
        Stored(
            "run", "TABLE", "How the result was made.", run, columns.RUN | dict(about_run_columns)
        ),
        _table(engine, "items", "Every item that occurs.", columns.ITEMS),
    ]
    if source.is_stored:
        objects.append(_table(engine, "transactions", "The source as read.", columns.TRANSACTIONS))
    if source.bins:
        bins = engine.render("results/bins")
        about = "The intervals into which numbers were cut."
        objects.append(Stored("bins", "TABLE", about, bins, columns.BINS, has_segments=False))
    return objects


def mined_objects(
    engine: Engine, options: RuleOptions, found: Search, timings: Mapping[str, float]
) -> list[Stored]:
    """Everything that `mine` stores, in the order of creation."""
    chosen = {
        "bases": literal(options.bases),
        "alpha": literal(options.alpha),
        "correction": literal(options.correction),
        "min_confidence": literal(options.min_confidence),
        "min_mgk": literal(options.min_mgk),
        "max_generator_length": f"{literal(options.max_generator_length)}::INTEGER",
        "antecedent": f"{literal(list(map(str, options.antecedent)))}::VARCHAR[]",
        "consequent": f"{literal(list(map(str, options.consequent)))}::VARCHAR[]",
    }
    identity = _identity(engine)
    beyond = engine.work("kept", found.levels.stop)
    maximal = engine.render("results/maximal_itemsets")
    return [
        *common_objects(
            engine,
            options,
            kind="concise",
            run_columns={name: chosen.get(name, name) for name in columns.RUN_RULES},
            about_run_columns=columns.RUN_RULES,
            timings=timings,
            is_complete=f"segment NOT IN (SELECT segment FROM {beyond})",
            segments="test_levels",
        ),
        _table(engine, "generators", "The frequent generators.", columns.GENERATORS),
        _table(engine, "closed_itemsets", "The frequent closed itemsets.", columns.CLOSED),
        Stored("maximal_itemsets", "VIEW", "The maximal itemsets.", maximal, columns.ITEMSET),
        *_rule_objects(engine, options),
        identity,
        *lookup_macros(engine, options),
        *decision_macros(engine, options),
    ]


def _identity(engine: Engine) -> Stored:
    """The table by which macros know their own result. See sql/lib/own_result.sql."""
    column = f"This macro is from another result. First USE its database. {engine.token}"
    may_have_twins = not isinstance(engine, LiveEngine)
    engine.shared["identity"] = {"column": column, "may_have_twins": may_have_twins}
    about = "Internal: how the macros know their own result."
    sql = f"SELECT TRUE AS {identifier(column)} WHERE FALSE"
    described = {column: "Only its name matters."}
    return Stored("_identity", "TABLE", about, sql, described, has_segments=False)


def _rule_objects(engine: Engine, options: RuleOptions) -> list[Stored]:
    def view(name: str, about: str, condition: str) -> Stored:
        sql = engine.render("results/some_rules", condition=condition)
        return Stored(name, "VIEW", about, sql, columns.RULES)

    signs = options.signs
    template = "results/sides" if signs else "results/no_sides"
    sides = engine.render(template, signs=signs, tables=rule_tables(options))
    counts = engine.render("results/rule_counts", signs=signs)
    every = engine.render(
        "results/all_rules" if signs else "results/no_rules", numbers=columns.RULE_COUNTS
    )
    every_columns = columns.RULES | {"in_shortlist": columns.STORED_COUNTS["in_shortlist"]}
    items = engine.render("results/rule_items")
    return [
        Stored("_sides", "TABLE", "Internal: the sides of the rules.", sides, columns.SIDES),
        Stored(
            "_rule_counts",
            "TABLE",
            "Internal: the counts behind the rule views.",
            counts,
            columns.STORED_COUNTS,
            has_segments=False,
        ),
        Stored("_all_rules", "VIEW", "Internal: rules and shortlist.", every, every_columns),
        view("rules", "The four bases.", "basis IS NOT NULL"),
        view("shortlist", "The rules to read: every item earns its place.", "in_shortlist"),
        *(view(name, about, f"basis = {literal(basis)}") for name, (basis, about) in BASES.items()),
        Stored("rule_items", "VIEW", "Each item of each rule.", items, columns.RULE_ITEMS),
    ]


def _table(engine: Engine, name: str, about: str, described: Mapping[str, str]) -> Stored:
    return Stored(name, "TABLE", about, engine.render(f"results/{name}"), described)


def given_options(options: Any) -> dict[str, str]:
    """The options that differ from their defaults. Frames and the like go by their type."""
    given = {}
    for declared in fields(options):
        value = getattr(options, declared.name)
        if "spec" not in declared.metadata or declared.name == "db" or value is None:
            continue
        if isinstance(value, tuple):
            if value:
                given[declared.name] = ", ".join(map(str, value))
        elif not isinstance(value, str | int | float):
            given[declared.name] = type(value).__name__
        elif value != declared.default:
            given[declared.name] = str(value)
    return given
