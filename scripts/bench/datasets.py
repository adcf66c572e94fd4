"""Finding a workload's data, and keeping it as a prepared table in the cache."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

from bench.generated import GENERATORS
from bench.process import run_job
from bench.workloads import Workload

# Shop data holds well under 1% of its items in a transaction; a coded table holds over 10%.
DENSE_ABOVE = 0.05
_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Case:
    """A workload that is ready to run."""

    workload: Workload
    table: Path  # Parquet: distinct (tid, item), with tid from 0 and without gaps
    baskets_file: Path | None  # the same data, one basket a line, if it exists in that form
    n_rows: int
    n_transactions: int
    n_items: int

    @property
    def name(self) -> str:
        return self.workload.name

    @property
    def min_count(self) -> int:
        return self.workload.min_count(self.n_transactions)

    @property
    def is_dense(self) -> bool:
        return self.n_rows > DENSE_ABOVE * self.n_transactions * self.n_items


def prepare(workload: Workload, data: Path | None, cache: Path) -> Case | None:
    """The workload with its table, or None if the data folder lacks its source."""
    cache.mkdir(parents=True, exist_ok=True)
    source = _find_source(workload.source, data, cache)
    if source is None:
        return None
    files = sorted(source.glob("*.csv*")) if source.is_dir() else [source]
    stem = f"{workload.dataset}-{_digest([*files, _HERE / 'jobs' / 'prepare.py'])}"
    table, sizes = cache / f"{stem}.parquet", cache / f"{stem}.json"
    if not (table.exists() and sizes.exists()):
        arguments = {"files": files, "copies": workload.copies, "target": table}
        outcome = run_job("bench.jobs.prepare:write_table", arguments, caps=None)
        if outcome.status != "ok":
            raise SystemExit(f"could not read {source}: {outcome.error}")
        sizes.write_text(json.dumps(outcome.facts))
    baskets_file = source if source.is_file() and not workload.copies else None
    return Case(workload, table, baskets_file, **json.loads(sizes.read_text()))


def _find_source(name: str, data: Path | None, cache: Path) -> Path | None:
    if name in GENERATORS:
        path = cache / f"{name}-{_digest([_HERE / 'generated.py'])}.dat"
        if not path.exists():
            partial = path.with_suffix(".partial")
            with partial.open("w") as file:
                for basket in GENERATORS[name]():
                    print(*sorted(basket), file=file)
            partial.replace(path)
        return path
    if data is None:
        return None
    found = [*data.rglob(f"{name}.dat"), *data.rglob(f"{name}.dat.gz")]
    if name == "online_retail":
        found += [folder for folder in data.rglob(name) if folder.is_dir()]
    return min(found, default=None)


def _digest(files: list[Path]) -> str:
    """Names a cache entry after its inputs and the code that made it, so it is never stale."""
    digest = hashlib.sha256()
    for path in files:
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:12]
