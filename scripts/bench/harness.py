"""What a suite measures with: selection, repeats, and a record of everything."""

import importlib.util
import shutil
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from bench import datasets, workloads
from bench.datasets import Case
from bench.measurement import Measurement
from bench.process import Caps, Outcome, run_command, run_job
from bench.workloads import Workload

OURS = "concise"
_PEER_MODULES = {"pyfim": "fim", "rusket": "rusket", "mlxtend": "mlxtend"}
TOOLS = [OURS, *_PEER_MODULES, "arules"]


@dataclass
class Bench:
    data: Path | None
    cache: Path
    caps: Caps
    repeats: int
    chosen_workloads: Sequence[str]
    chosen_tools: Sequence[str]
    suite: str = ""
    records: list[Measurement] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    def tools(self, *names: str) -> list[str]:
        """Those of the tools that were chosen and are installed."""
        return [name for name in names if name in self.chosen_tools and _is_installed(name)]

    def cases(self, defaults: Sequence[Workload]) -> Iterator[Case]:
        """A suite's workloads as the command line narrowed them, each prepared when reached."""
        if self.data is None:
            defaults = [workloads.stand_in(workload) for workload in defaults]
        for workload in workloads.select(defaults, self.chosen_workloads):
            if case := self.prepare(workload):
                yield case

    def prepare(self, workload: Workload) -> Case | None:
        case = datasets.prepare(workload, self.data, self.cache)
        if case is None:
            _log(f"{workload.name} is skipped: {workload.source} was not found under --data")
        return case

    def measure(
        self,
        case: Case,
        job: str,
        *,
        tool: str = OURS,
        variant: str = "",
        routes: Sequence[str] = (),
        **arguments: object,
    ) -> Measurement:
        """Repeat `module:function(trial, table, min_count, **arguments)` in fresh processes.

        With `routes` the job also takes `route`: each is tried once, and the fastest is repeated.
        """
        arguments |= {"table": case.table, "min_count": case.min_count}
        ways = {route: arguments | {"route": route} for route in routes} or {variant: arguments}
        tries = {way: run_job(job, ways[way], self.caps, should_check=True) for way in ways}
        # A route that fails outranks a capped one, so that the failure is seen.
        best = min(tries, key=lambda way: (_RANK[tries[way].status], tries[way].seconds))
        again = partial(run_job, job, ways[best], self.caps)
        return self._repeat(case.name, tool, best, tries[best], again)

    def measure_job(
        self, workload: str, job: str, *, variant: str = "", **arguments: object
    ) -> Measurement:
        """Repeat `module:function(trial, **arguments)`, for a job that makes its own input."""
        run = partial(run_job, job, arguments, self.caps)
        return self._repeat(workload, OURS, variant, run(), run)

    def measure_command(
        self, workload: str, command: Sequence[object], *, tool: str = OURS, variant: str = ""
    ) -> Measurement:
        """Repeat a whole command, each time in an empty working folder."""
        run = partial(run_command, [str(word) for word in command], self.caps)
        return self._repeat(workload, tool, variant, run(), run)

    def _repeat(
        self, workload: str, tool: str, variant: str, first: Outcome, again: Callable[[], Outcome]
    ) -> Measurement:
        outcomes = [first]
        while len(outcomes) < self.repeats and outcomes[-1].status == "ok":
            outcomes.append(again())
        status = outcomes[-1].status
        peak_bytes = max(outcome.peak_bytes for outcome in outcomes)
        result = Measurement(
            self.suite, workload, tool, variant, status, [self.caps.seconds], peak_bytes
        )
        if result.is_ok:
            result.samples = [outcome.seconds for outcome in outcomes]
            result.facts = first.facts
            for part in first.parts:
                result.parts[part] = statistics.median(run.parts[part] for run in outcomes)

        title = f"{self.suite} {workload} {tool} {variant}".strip()
        _log(f"{title}: {f'{result.seconds:.3f} s' if result.is_ok else status}")
        if first.late_imports:
            _log(f"  its time includes importing {', '.join(first.late_imports)}")
        if status == "failed":
            self.problems.append(f"{title}: {outcomes[-1].error}")
        self.records.append(result)
        return result

    def verdict(self, case: Case, agrees_by_peer: Mapping[str, bool]) -> str:
        """A table cell for the peers' checks; a disagreement also fails the benchmark."""
        differing = ", ".join(peer for peer, agrees in agrees_by_peer.items() if not agrees)
        if differing:
            self.problems.append(f"{self.suite} {case.name}: results differ from {differing}")
            return f"**NO** ({differing})"
        return "yes" if agrees_by_peer else "not checked"


_RANK = {"ok": 0, "failed": 1, "time cap": 2, "memory cap": 2}


@cache
def _is_installed(tool: str) -> bool:
    if tool == "arules":
        is_installed = arules_version() is not None
    else:
        is_installed = tool == OURS or importlib.util.find_spec(_PEER_MODULES[tool]) is not None
    if not is_installed:
        _log(f"{tool} is skipped: it is not installed")
    return is_installed


@cache
def arules_version() -> str | None:
    if shutil.which("Rscript") is None:
        return None
    command = ["Rscript", "-e", "cat(format(packageVersion('arules')))"]
    answer = subprocess.run(command, capture_output=True, text=True, check=False)
    return answer.stdout.strip() if answer.returncode == 0 else None


def _log(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
