"""The result's schema as a script sees it: checked and replaced by SQL alone."""

from collections.abc import Sequence

from concise_sql.engine.script import ScriptEngine
from concise_sql.engine.templates import identifier, literal
from concise_sql.errors import InputError
from concise_sql.results.decision_macros import MEASURES
from concise_sql.results.stored import FORMAT_VERSION, MARK, Stored
from concise_sql.results.tables import BASES
from concise_sql.results.target import RESERVED_SCHEMAS, split_schema

#: All that any command stores, each before what it reads. SQL cannot drop a name that it looks up.
EVERY_OBJECT = {
    "MACRO": ("support_count_of", "closure_of", *MEASURES),
    "MACRO TABLE": ("rules_about", "explain_rule", "rarely_with", "recommend"),
    "VIEW": (
        *("maximal_itemsets", "rules", "shortlist", "rule_items", *BASES, "derived_rules"),
        "_all_rules",
    ),
    "TABLE": (
        *("run", "items", "transactions", "bins", "generators", "closed_itemsets", "_identity"),
        *("_sides", "_rule_counts", "_derived_sides", "_derived_counts"),
        *("recommendations", "evaluation", "itemsets", "deduction_rules", "frequent_itemsets"),
    ),
}


class ScriptTarget:
    """Writes the first and the last part of a script."""

    def __init__(self, engine: ScriptEngine, schema: str) -> None:
        self.engine = engine
        catalog, self.name = split_schema(schema)
        self.sql = ".".join(identifier(part) for part in (catalog, self.name) if part)
        self._place = {
            "catalog": literal(catalog) if catalog else "current_database()",
            "name": self.name,
            "target": self.sql,
            "mark": MARK,
        }

    def check(self) -> None:
        """Before any mining: the session and the schema must allow a result."""
        engine = self.engine
        engine.assign("state", engine.passed, "Becomes the message of the first check that fails.")
        engine.assign("transaction", "txid_current()", "Repeats only inside an open transaction.")
        engine.refuse_if("script/session", InputError, reserved=RESERVED_SCHEMAS, **self._place)
        self._refuse_occupied("objects_at_start", with_macros=False)

    def publish(self, objects: Sequence[Stored], segment_columns: Sequence[str]) -> None:
        """Replace the result in one transaction, tidy up, and end with a summary or the error."""
        engine = self.engine
        published = "\n".join(stored.sql for stored in objects)
        engine.drop(*(name for name in engine.written if engine.work(name) not in published))
        self._refuse_occupied("objects_before", with_macros=True)
        engine.assign(
            "is_stopped",
            self._render("stop"),
            "A client that stops at an error stops here, with no transaction left open.",
        )
        engine.write("BEGIN", "Replace the previous result, all at once or not at all.")
        engine.write(f"CREATE SCHEMA IF NOT EXISTS {self.sql}")
        for kind, names in EVERY_OBJECT.items():
            for name in names:
                engine.write(f"DROP {kind} IF EXISTS {self.sql}.{identifier(name)}")
        for stored in objects:
            create, *comments = stored.statements(self.sql, segment_columns)
            engine.write(create + "\n", f"Publish {stored.name}")
            for comment in comments:
                engine.write(comment)
        engine.refuse_if(
            "script/incomplete",
            names=[stored.name for stored in objects],
            found=self._list_objects("objects_after", with_macros=True),
            passed=engine.passed,
        )
        engine.assign("summary", f"({self._render('summary')})", "What to show at the end.")
        engine.assign(
            "run_table",
            self._render("commit_guard"),
            "DuckDB 1.4 would commit after a missing table, but not after error().",
        )
        engine.write("COMMIT")
        engine.heading("tidying up")
        engine.drop(*engine.written)
        engine.write(self._render("outcome"), "The summary, or why nothing was published.")

    def _refuse_occupied(self, variable: str, *, with_macros: bool) -> None:
        self.engine.refuse_if(
            "script/occupied",
            InputError,
            found=self._list_objects(variable, with_macros=with_macros),
            passed=self.engine.passed,
            droppable=[f"{kind} {name}" for kind, names in EVERY_OBJECT.items() for name in names],
            names=[name for names in EVERY_OBJECT.values() for name in names],
            format_version=FORMAT_VERSION,
            **self._place,
        )

    def _list_objects(self, variable: str, *, with_macros: bool) -> str:
        """Put what the schema holds in a variable, and return the SQL that reads it."""
        objects = self.engine.render("results/objects", with_macros=with_macros, **self._place)
        listed = f"(SELECT coalesce(list(found), []) FROM (\n{objects}\n) AS found)"
        self.engine.assign(variable, listed, "What the schema holds now.")
        return self.engine.variable(variable)

    def _render(self, template: str) -> str:
        return self.engine.render(f"script/{template}", passed=self.engine.passed, **self._place)
