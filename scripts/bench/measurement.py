"""The repeats of one job, as the figures that a table shows."""

import statistics
from dataclasses import dataclass, field
from typing import Any

from bench.process import Status


@dataclass
class Measurement:
    suite: str
    workload: str
    tool: str
    variant: str  # which of a suite's jobs for this tool, or the peer's route that won
    status: Status
    samples: list[float]  # seconds of each repeat; the time cap alone, if either cap was hit
    peak_bytes: int
    parts: dict[str, float] = field(default_factory=dict)  # median seconds of each named part
    facts: dict[str, Any] = field(default_factory=dict)  # what the job returned

    @property
    def is_ok(self) -> bool:
        return self.status == "ok"

    @property
    def is_capped(self) -> bool:
        return self.status in ("time cap", "memory cap")

    @property
    def seconds(self) -> float:
        return statistics.median(self.samples)

    @property
    def spread(self) -> float:
        """Half the range of the repeats, as a share of their median."""
        return (max(self.samples) - min(self.samples)) / 2 / self.seconds
