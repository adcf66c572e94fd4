"""The suites. Each module here is one, named after its file and found without being listed.

To add one, write a module with `run(bench) -> list[Table]`:

    def run(bench: Bench) -> list[Table]:
        table = Table("Deriving all rules")
        for case in bench.cases(named("mushrooms@40%")):
            result = bench.measure(case, f"{__name__}:derive")
            table.rows.append({"workload": case.name, "seconds": report.time_cell(result)})
        return [table]

    def derive(trial: "Trial", table: str, min_count: int) -> None:
        from concise_sql import mine  # here, so that only the fresh process imports it

        con = trial.connect(table)
        run = mine("lines", db=con, transaction="tid", item="item", min_count=min_count)
        with trial.timed():
            run.derive()

A suite that runs peers lists them in `PEERS`; any other is skipped unless our tool is chosen.
"""

import importlib
import pkgutil

from bench.harness import OURS, Bench
from bench.report import Table


def names() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(__path__))


def run(name: str, bench: Bench) -> list[Table]:
    suite = importlib.import_module(f"{__name__}.{name}")
    tables: list[Table] = (
        suite.run(bench) if bench.tools(OURS, *getattr(suite, "PEERS", [])) else []
    )
    return tables
