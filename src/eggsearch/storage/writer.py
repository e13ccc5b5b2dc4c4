"""The thread that writes, so that the window never waits for a healthy disk."""

import threading
from collections.abc import Callable

Job = Callable[[], None]


class Writer:
    """A job writes the latest of something, so one that is asked for twice need run only once."""

    def __init__(self, on_failure: Callable[[Exception], None]) -> None:
        self._on_failure = on_failure
        self._changed = threading.Condition()
        self._waiting: list[Job] = []
        self._running: Job | None = None
        self._failed: set[Job] = set()
        self._is_awake = False

    def ask(self, job: Job) -> None:
        with self._changed:
            if job not in self._waiting:
                self._waiting.append(job)
            if not self._is_awake:
                # Not a daemon: if the program ends on an error, the last write still lands.
                threading.Thread(target=self._work, name="saving", daemon=False).start()
                self._is_awake = True
            self._changed.notify_all()

    def wait_for(self, job: Job) -> None:
        with self._changed:
            self._changed.wait_for(lambda: job not in self._waiting and job != self._running)

    def flush(self) -> set[Job]:
        """Waits for every job, trying again those that had failed. Gives those that still fail."""
        with self._changed:
            for job in self._failed:
                self.ask(job)
            self._changed.wait_for(lambda: not self._is_awake)
            return set(self._failed)

    def _work(self) -> None:
        while job := self._next():
            try:
                job()
            except Exception as error:
                with self._changed:
                    self._failed.add(job)
                self._on_failure(error)

    def _next(self) -> Job | None:
        with self._changed:
            job = self._running = self._waiting.pop(0) if self._waiting else None
            if job:
                self._failed.discard(job)
            self._is_awake = job is not None
            self._changed.notify_all()
            return job
