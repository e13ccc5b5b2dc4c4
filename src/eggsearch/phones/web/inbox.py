"""How the server's thread hands work to the game's loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")


class Inbox:
    def __init__(self, wake: Callable[[], None]) -> None:
        """`wake` ends the loop's sleep between two frames."""
        self.wake = wake
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()

    async def ask(self, job: Callable[[], T]) -> T:
        """On the server's thread: waits for the game's loop to run `job`."""
        answer: Future[T] = Future()
        self._jobs.put((job, answer))
        self.wake()
        return await asyncio.wrap_future(answer)

    def run_jobs(self) -> bool:
        """On the game's thread. Tells whether there were any."""
        waiting = self._jobs.qsize()
        for _ in range(waiting):
            try:
                job, answer = self._jobs.get_nowait()
            except Empty:
                break
            # A phone that has hung up no longer waits, and will send its request again.
            if answer.set_running_or_notify_cancel():
                try:
                    answer.set_result(job())
                except Exception as error:
                    answer.set_exception(error)
                    raise
        return waiting > 0
