"""Running independent steps side by side. DuckDB gives a step on small tables just one thread."""

import threading
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from concise_sql.engine.session import Session

_SECONDS_BETWEEN_LOOKS = 0.05


@dataclass(eq=False)
class Step:
    """A statement, and the work tables that it reads and writes."""

    run: Callable[[Session], Any]
    reads: Collection[str]
    writes: Collection[str]
    #: Asked once its inputs exist. A large step uses all threads itself, and much memory.
    is_large: Callable[[], bool] = bool

    def must_follow(self, earlier: "Step") -> bool:
        """Whether the order of the two matters."""
        return any(name in earlier.writes for name in self.reads) or any(
            name in earlier.reads or name in earlier.writes for name in self.writes
        )


class Lanes:
    """One thread for each session. Steps have the effect of running in the order they were added.

    After a failure no further step starts, and each wait raises it.
    """

    def __init__(self, sessions: list[Session]) -> None:
        self._sessions = sessions
        self._unfinished: list[Step] = []
        #: The steps that are running, and whether each is large.
        self._running: dict[Step, bool] = {}
        self._failure: BaseException | None = None
        self._is_closed = False
        self._change = threading.Condition()
        self._threads = [
            threading.Thread(target=self._work, args=[session], daemon=True) for session in sessions
        ]
        for thread in self._threads:
            thread.start()

    def add(self, step: Step) -> None:
        """Queue a step."""
        with self._change:
            self._unfinished.append(step)
            self._change.notify_all()

    def wait(self, names: Collection[str] | None, check: Callable[[], None]) -> None:
        """Wait until some tables, or all, are written. `check` may raise, to end the wait."""
        with self._change:
            while not self._failure and any(
                names is None or any(name in step.writes for name in names)
                for step in self._unfinished
            ):
                self._change.wait(_SECONDS_BETWEEN_LOOKS)
                check()
            if self._failure:
                raise self._failure

    def close(self) -> None:
        """Stop whatever still runs. An interrupted call can be repeated."""
        with self._change:
            self._is_closed = True
            self._change.notify_all()
            while self._running:
                # DuckDB forgets an interrupt that comes just before a statement.
                for session in self._sessions:
                    session.connection.interrupt()
                self._change.wait(_SECONDS_BETWEEN_LOOKS)
        for thread in self._threads:
            thread.join()

    def _work(self, session: Session) -> None:
        while step := self._take():
            failure = None
            try:
                step.run(session)
            except BaseException as error:
                failure = error
            with self._change:
                self._failure = self._failure or failure
                del self._running[step]
                self._unfinished.remove(step)
                self._change.notify_all()

    def _take(self) -> Step | None:
        with self._change:
            while not (self._is_closed or self._failure):
                for position, step in enumerate(self._unfinished):
                    if step in self._running or any(
                        map(step.must_follow, self._unfinished[:position])
                    ):
                        continue
                    is_large = step.is_large()
                    if not (is_large and any(self._running.values())):
                        self._running[step] = is_large
                        return step
                self._change.wait()
        return None
