"""The cookbook of docs/sql.md, which calls every look-up macro, on millions of rules."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from bench import report
from bench.harness import Bench
from bench.report import Table
from bench.workloads import named

if TYPE_CHECKING:
    from bench.trial import Trial

NOTE = "The shop's products stand for the items that are in the most rules."
PAGE = Path(__file__).parents[3] / "docs" / "sql.md"
PRODUCTS = ["pasta", "tomato sauce", "tea", "coffee", "cola"]


def run(bench: Bench) -> list[Table]:
    table = Table("Macros and cookbook queries", NOTE)
    for case in bench.cases(named("mushrooms@10%")):
        result = bench.measure(case, f"{__name__}:ask")
        times = {name: report.number(seconds) for name, seconds in result.parts.items()}
        for name, cell in (times | {"all": report.time_cell(result)}).items():
            table.rows.append({"workload": case.name, "query": name, "time": cell})
    return [table]


def ask(trial: "Trial", table: str, min_count: int) -> None:
    from concise_sql import mine

    con = trial.connect(table)
    layout = {"db": con, "transaction": "tid", "item": "item"}
    mine("lines", min_count=min_count, **layout)
    con.execute(f"""
        CREATE TABLE products AS
        SELECT item AS code, coalesce({PRODUCTS}[rank], item::VARCHAR) AS item,
            rank % 5 AS category, rank / 10 AS unit_price
        FROM (
            SELECT item, row_number() OVER (ORDER BY count(*) DESC, item) AS rank
            FROM concise.rule_items GROUP BY item
        );
        CREATE TABLE shop AS
        SELECT tid, products.item, hash(tid) % 3 AS store
        FROM lines JOIN products ON code = lines.item
    """)
    mine("shop", min_count=min_count, **layout)
    mine("shop", min_count=min_count, schema="station", where="store = 0", **layout)
    mine("shop", min_count=min_count, schema="stores", by="store", **layout)
    cookbook = PAGE.read_text(encoding="utf-8").partition("\n## Macros")[0]
    recipes = re.findall(
        r"^### ([^\n]*).*?^```sql\n(.*?);\n```", cookbook, re.MULTILINE | re.DOTALL
    )
    with trial.timed():
        for question, statements in recipes:
            with trial.part(question):
                con.execute(statements.rpartition(";")[2]).fetchall()
