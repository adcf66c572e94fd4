"""On a Spark cluster of two executors: concise_sql beside MLlib's FPGrowth."""

import importlib.util
import shutil
import sys
from typing import TYPE_CHECKING, Any

from bench import report
from bench.harness import Bench
from bench.report import Table
from bench.workloads import named

if TYPE_CHECKING:
    from pyspark.sql import DataFrame

    from bench.trial import Trial

MASTER = "local-cluster[2,1,4096]"
SETTINGS = {
    "spark.driver.memory": "2g",
    "spark.executor.memory": "4g",
    "spark.sql.shuffle.partitions": "8",
    "spark.ui.showConsoleProgress": "false",
}
# Over 10 million rows each.
WORKLOADS = named("retail-x13@0.1%", "connect-x4@60%")


def run(bench: Bench) -> list[Table]:
    if importlib.util.find_spec("pyspark") is None or shutil.which("java") is None:
        print("spark is skipped: it needs pyspark and Java", file=sys.stderr)
        return []
    table = Table(
        "On Spark, beside MLlib's FPGrowth",
        f"From (tid, item) in Parquet, on `{MASTER}`, with the executors and their Python workers "
        "started. FPGrowth lists the frequent itemsets, and no rules. `itemsets` is our "
        "generators, closed and maximal itemsets; `everything` adds the four bases and the "
        "shortlist. The check compares all frequent itemsets and their counts.",
    )
    for case in bench.cases(WORKLOADS):
        job = f"{__name__}:ours"
        itemsets = bench.measure(case, job, variant="itemsets", bases="none")
        everything = bench.measure(case, job, variant="everything", bases="all")
        peer = bench.measure(case, f"{__name__}:fpgrowth", tool="mllib")
        agrees = {"mllib": peer.facts == itemsets.facts} if peer.is_ok and itemsets.is_ok else {}
        table.rows.append(
            {
                "workload": case.name,
                "rows": f"{case.n_rows:,}",
                "frequent itemsets": report.fact_cell(itemsets, "frequent"),
                "FPGrowth, s": report.time_cell(peer),
                "itemsets, s": report.time_cell(itemsets),
                "speed-up": report.ratio_cell(peer, itemsets),
                "everything, s": report.time_cell(everything),
                "same counts": bench.verdict(case, agrees),
            }
        )
    return [table]


def ours(trial: "Trial", table: str, min_count: int, bases: str) -> dict[str, Any]:
    from concise_sql import mine

    lines = _lines(table)
    with trial.timed():
        result = mine(lines, transaction="tid", item="item", min_count=min_count, bases=bases)
    lines.sparkSession.stop()
    if not (trial.should_check and bases == "none"):
        return {}
    return _digest(result.expand())


def fpgrowth(trial: "Trial", table: str, min_count: int) -> dict[str, Any]:
    from pyspark.ml.fpm import FPGrowth
    from pyspark.sql import functions

    lines = _lines(table)
    with trial.timed():
        baskets = lines.groupBy("tid").agg(functions.collect_set("item").alias("items")).cache()
        # FPGrowth rounds its share of the transactions up to a count.
        model = FPGrowth(minSupport=(min_count - 0.5) / baskets.count()).fit(baskets)
        found = model.freqItemsets.toDF("itemset", "support_count").toArrow()
    lines.sparkSession.stop()
    return _digest(trial.connect().from_arrow(found)) if trial.should_check else {}


def _lines(table: str) -> "DataFrame":
    """The source, on a cluster that has already run one small job on each executor."""
    from concise_sql.spark.session import start_session

    def imported(batches: Any) -> Any:
        importlib.import_module("concise_sql.spark.tasks")
        return batches

    session = start_session(MASTER, SETTINGS | {"spark.scheduler.minRegisteredResourcesRatio": "1"})
    session.range(2, numPartitions=2).mapInArrow(imported, "id long").collect()
    return session.read.parquet(table)


def _digest(itemsets: Any) -> dict[str, Any]:
    hashed = "hash(list_sort(itemset)::VARCHAR, support_count::BIGINT)"
    [(count, digest)] = itemsets.aggregate(f"count(*), sum({hashed})").fetchall()
    return {"frequent": count, "digest": digest}
