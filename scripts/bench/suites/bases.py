"""All four bases: what the negative ones add to the time, and rules per second."""

from statistics import geometric_mean

from bench import report
from bench.harness import Bench
from bench.measurement import Measurement
from bench.report import Table
from bench.workloads import HARD_SPARSE, STANDARD, named

NOTE = (
    "`rules` is a view, so the time to compute every column of it, once, is given beside the "
    "time to mine."
)


def run(bench: Bench) -> list[Table]:
    tables = {
        False: Table("All four bases, sparse data", NOTE),
        True: Table("All four bases, dense data", NOTE),
    }
    figures: dict[bool, list[dict[str, float]]] = {False: [], True: []}
    for case in bench.cases(STANDARD + named("chess@70%") + HARD_SPARSE):
        job = "bench.jobs.ours:rules"
        positive = bench.measure(case, job, variant="positive", bases="positive")
        every = bench.measure(case, job, variant="all", bases="all")
        row = {
            "workload": case.name,
            "rules": report.fact_cell(every, "rules"),
            "positive bases": report.time_cell(positive),
            "all four": report.time_cell(every),
            "peak MB": report.memory_cell(every),
        }
        # Reading mines first, off the clock, so it is tried only where mining ended.
        if positive.is_ok and every.is_ok:
            reading = bench.measure(case, "bench.jobs.ours:read_rules", variant="reading")
            derived = _figures(positive, every, reading)
            figures[case.is_dense].append(derived)
            row["reading"] = report.time_cell(reading)
            row |= {name: report.number(value) for name, value in derived.items()}
        tables[case.is_dense].rows.append(row)
    for is_dense, table in tables.items():
        if len(figures[is_dense]) > 1:
            table.rows.append(_means(figures[is_dense]))
    return list(tables.values())


def _figures(positive: Measurement, every: Measurement, reading: Measurement) -> dict[str, float]:
    figures = {"all four / positive": every.seconds / positive.seconds}
    if rules := every.facts["rules"]:
        figures["rules a second"] = rules / every.seconds
        if reading.is_ok:
            figures["with reading"] = rules / (every.seconds + reading.seconds)
    return figures


def _means(figures: list[dict[str, float]]) -> dict[str, str]:
    names = dict.fromkeys(name for row in figures for name in row)
    return {"workload": "geometric mean"} | {
        name: report.number(geometric_mean(row[name] for row in figures if name in row))
        for name in names
    }
