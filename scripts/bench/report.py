"""Results as Markdown and JSON, and the cells that tables share."""

import importlib.metadata
import math
import platform
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import psutil

from bench.harness import Bench, arules_version
from bench.measurement import Measurement


@dataclass
class Table:
    """Rows of text by column name. A cell that a row lacks is left blank."""

    title: str
    note: str = ""
    rows: list[dict[str, str]] = field(default_factory=list)

    def markdown(self) -> str:
        columns = list(dict.fromkeys(column for row in self.rows for column in row))
        lines = [
            columns,
            ["---"] + ["--:"] * (len(columns) - 1),
            *([row.get(column, "") for column in columns] for row in self.rows),
        ]
        grid = "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
        return "\n\n".join(filter(None, [f"### {self.title}", self.note, grid]))


@dataclass
class Results:
    setup: str
    tables: list[Table]
    records: list[Measurement]
    problems: list[str]

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Results":
        tables = [Table(**table) for table in stored["tables"]]
        records = [Measurement(**record) for record in stored["records"]]
        return cls(stored["setup"], tables, records, stored["problems"])


def describe_setup(bench: Bench) -> str:
    """The hardware, versions and method, without which the figures mean little."""
    installed = {
        distribution.name.replace("_", "-").lower(): distribution.version
        for distribution in importlib.metadata.distributions()
    }
    names = ["concise-sql", "duckdb", "pyfim", "rusket", "mlxtend"]
    versions = [f"{name} {installed[name]}" for name in names if name in installed]
    if arules_version():
        versions.append(f"arules {arules_version()}")
    return (
        f"{_processor()}, {psutil.cpu_count()} cores, "
        f"{psutil.virtual_memory().total / 1e9:.0f} GB, {platform.system()}. "
        f"Python {platform.python_version()}, {', '.join(versions)}.\n"
        f"Fresh processes per figure: {bench.repeats}. Times are medians in seconds, ± half the "
        "range. Peak memory is the whole process, with its imports and input table.\n"
        f"Caps: {bench.caps.seconds:g} s and {bench.caps.memory_bytes / 1e9:g} GB. "
        "A run that hits either counts at the time cap."
    )


def _processor() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    for line in cpuinfo.read_text().splitlines() if cpuinfo.exists() else []:
        if line.startswith("model name"):
            return line.partition(":")[2].strip()
    return platform.machine()


def number(value: float, digits: int = 3) -> str:
    """At least so many significant digits, and never an exponent."""
    decimals = max(0, digits - 1 - math.floor(math.log10(value))) if value else 0
    return f"{value:,.{decimals}f}"


def time_cell(measurement: Measurement) -> str:
    if not measurement.is_ok:
        return measurement.status
    spread = f" ±{measurement.spread:.0%}" if len(measurement.samples) > 1 else ""
    return number(measurement.seconds) + spread


def memory_cell(measurement: Measurement) -> str:
    """Megabytes. A run that was stopped might have needed more."""
    if measurement.status == "failed":
        return ""
    return f"{'> ' if measurement.is_capped else ''}{measurement.peak_bytes / 1e6:,.0f}"


def fact_cell(measurement: Measurement, name: str) -> str:
    return f"{measurement.facts[name]:,}" if name in measurement.facts else ""


def time_ratio(top: Measurement, bottom: Measurement) -> float | None:
    """None where the two times say nothing about each other."""
    if "failed" in (top.status, bottom.status) or (top.is_capped and bottom.is_capped):
        return None
    return top.seconds / bottom.seconds


def ratio_cell(top: Measurement, bottom: Measurement) -> str:
    ratio = time_ratio(top, bottom)
    if ratio is None:
        return ""
    bound = "> " if top.is_capped else "< " if bottom.is_capped else ""
    return f"{bound}{number(ratio, 2)}x"
