"""One run in a fresh process, under caps on time and memory."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import psutil

SCRIPTS = Path(__file__).resolve().parents[1]
ROOT = SCRIPTS.parent
MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024
OUT_OF_MEMORY_EXIT_CODE = 99
# A job caps its own timed section. This much more is allowed for its loading and checking.
UNTIMED_ALLOWANCE_SECONDS = 600
POLL_SECONDS = 0.1

Status = Literal["ok", "time cap", "memory cap", "failed"]


@dataclass(frozen=True)
class Caps:
    seconds: float
    memory_bytes: int


@dataclass
class Outcome:
    status: Status
    seconds: float
    peak_bytes: int
    error: str = ""
    parts: dict[str, float] = field(default_factory=dict)
    late_imports: list[str] = field(default_factory=list)
    facts: dict[str, Any] = field(default_factory=dict)


def run_command(command: Sequence[str], caps: Caps) -> Outcome:
    """Time a whole command, start-up included, in an empty working folder."""
    with tempfile.TemporaryDirectory(prefix="concise-bench-") as folder:
        return _run(command, Path(folder), caps)


def run_job(
    job: str, arguments: Mapping[str, object], caps: Caps | None, should_check: bool = False
) -> Outcome:
    """Call `module:function` in a fresh interpreter; the time is that of its timed section."""
    request = {
        "job": job,
        "arguments": arguments,
        "time_cap": caps.seconds if caps else None,
        "memory_cap": caps.memory_bytes if caps else None,
        "should_check": should_check,
    }
    command = [sys.executable, "-m", "bench.trial", json.dumps(request, default=str)]
    if caps:
        caps = Caps(caps.seconds + UNTIMED_ALLOWANCE_SECONDS, caps.memory_bytes)
    with tempfile.TemporaryDirectory(prefix="concise-bench-") as name:
        folder = Path(name)
        outcome = _run(command, folder, caps)
        timing_file = folder / "timing.json"
        timing = json.loads(timing_file.read_text()) if timing_file.exists() else {}
        if outcome.status == "ok":
            facts = json.loads((folder / "facts.json").read_text())
            return Outcome(**(vars(outcome) | timing | {"facts": facts}))
        if timing and outcome.status != "failed":
            # The tool itself finished, so it must not be counted as capped.
            outcome.status, outcome.error = "failed", f"checking hit the {outcome.status}"
        return outcome


def _run(command: Sequence[str], folder: Path, caps: Caps | None) -> Outcome:
    search_path = filter(None, [str(SCRIPTS), str(ROOT), os.environ.get("PYTHONPATH")])
    log = folder / "stderr.txt"
    with log.open("w") as stderr:
        started = time.perf_counter()
        process = subprocess.Popen(
            command,
            cwd=folder,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(search_path)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=stderr,
            process_group=0,
        )
    watchdog = _Watchdog(process.pid, caps)
    try:
        watchdog.start()
        _, wait_status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(wait_status)
    finally:
        watchdog.finished.set()
        _kill_group(process.pid)  # Whatever it started, such as R, must not slow the next run.

    outcome = Outcome("ok", seconds, max(usage.ru_maxrss * MAXRSS_UNIT, watchdog.peak_bytes))
    if watchdog.cap_hit:
        outcome.status = watchdog.cap_hit
    elif process.returncode == -signal.SIGALRM:
        outcome.status = "time cap"
    elif process.returncode == OUT_OF_MEMORY_EXIT_CODE:
        outcome.status = "memory cap"
    elif process.returncode:
        last_lines = log.read_text(errors="replace").strip().splitlines()[-25:]
        outcome.status = "failed"
        outcome.error = "\n".join([f"exit code {process.returncode}", *last_lines])
    return outcome


class _Watchdog(threading.Thread):
    """Kills a process group that passes a cap.

    It watches resident memory, as a limit on address space would stop threaded tools long before
    they use that much.
    """

    def __init__(self, pid: int, caps: Caps | None) -> None:
        super().__init__(daemon=True)
        self.pid = pid
        self.caps = caps
        self.finished = threading.Event()
        self.cap_hit: Status | None = None
        self.peak_bytes = 0

    def run(self) -> None:
        started = time.perf_counter()
        while self.caps and not self.finished.wait(POLL_SECONDS):
            with contextlib.suppress(psutil.NoSuchProcess):
                leader = psutil.Process(self.pid)
                family = [leader, *leader.children(recursive=True)]
                resident = sum(member.memory_info().rss for member in family)
                self.peak_bytes = max(self.peak_bytes, resident)
            if self.peak_bytes > self.caps.memory_bytes:
                self.cap_hit = "memory cap"
            elif time.perf_counter() - started > self.caps.seconds:
                self.cap_hit = "time cap"
            if self.cap_hit:
                _kill_group(self.pid)
                return


def _kill_group(pid: int) -> None:
    # macOS answers PermissionError for a group that holds only zombies.
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(pid, signal.SIGKILL)
