"""Has pictures decoded in other processes, so that a crash or a hang costs one picture alone.

Not `multiprocessing`: that runs the main script again in each child, and a program that merely
calls the game need not be written for it.
"""

import base64
import json
import os
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import IO, Any, TypeVar, cast

from eggsearch.content.packs import limits
from eggsearch.content.packs.cache import Prepared, read_notes
from eggsearch.content.packs.crops import Crop, read_crop
from eggsearch.content.packs.faults import Fault, PictureError
from eggsearch.words.message import WordedError, msg

Item = TypeVar("Item")

WORKER_OPTION = "--picture-worker"
"""A built program has no Python to start, so it starts itself with this."""
_SERVE = "from eggsearch.content.packs.decoder.serving import serve; serve()"
_BESIDES_DECODING = 60_000_000
"""What a worker holds anyway: Python, the decoders' code and the fitted copies."""
_WATCH_EVERY = 0.02
_GIVE_MEMORY_BACK = {"MALLOC_MMAP_THRESHOLD_": "20000000", "MALLOC_ARENA_MAX": "1"}
"""Left alone, glibc keeps a freed photo for each of a decoder's threads."""


class WorkerError(WordedError):
    """No worker can be started, which is no picture's fault."""


class CancelledError(Exception):
    pass


class _CrowdedError(Exception):
    """The picture needs more than this worker's share of the memory."""


@dataclass(frozen=True, slots=True)
class Uncropped:
    jpeg: bytes
    size: tuple[int, int]
    crop: Crop


def worker_command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, WORKER_OPTION]
    code = f"import sys; sys.path[:] = sys.argv[1:]; {_SERVE}"
    return [sys.executable, "-c", code, *map(str, sys.path)]


def share_out(
    items: Sequence[Item], work: Callable[[Item, "Worker"], None], cancelled: threading.Event
) -> None:
    """Does `work` on each item, on several cores. The first error stops it, and is raised.

    Pictures too large for a share of the memory wait for a later round with fewer workers.
    """
    count = min(_cores(), limits.MAX_WORKERS)
    while items and not cancelled.is_set():
        count = min(count, len(items))
        items = _round(deque(items), work, count, cancelled)
        count //= 2


def _round(
    waiting: deque[Item],
    work: Callable[[Item, "Worker"], None],
    count: int,
    cancelled: threading.Event,
) -> list[Item]:
    too_large: list[Item] = []
    errors: list[Exception] = []

    def take_turns() -> None:
        with closing(Worker(cancelled, count)) as worker:
            while not (errors or cancelled.is_set()):
                try:
                    item = waiting.popleft()
                except IndexError:
                    return
                try:
                    with suppress(CancelledError):
                        work(item, worker)
                except _CrowdedError:
                    too_large.append(item)
                except Exception as error:
                    errors.append(error)

    threads = [threading.Thread(target=take_turns, daemon=True) for _ in range(count)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    if errors:
        raise errors[0]
    return too_large


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Worker:
    """One process, started when first needed and again after a picture has ended it."""

    def __init__(self, cancelled: threading.Event, one_of: int = 1) -> None:
        self._cancelled = cancelled
        self._is_alone = one_of == 1
        self._memory = limits.MAX_MEMORY if self._is_alone else limits.SHARED_MEMORY // one_of
        self._process: subprocess.Popen[bytes] | None = None
        self._stopped_for: Fault | None = None

    def prepare(self, path: Path, kind: str, crop: Crop | None = None) -> Prepared:
        answer = self._ask("prepare", path, kind, crop)
        large, small = (base64.b64decode(answer[size]) for size in ("large", "small"))
        return Prepared(large, small, read_notes(answer, kind))

    def uncropped(self, path: Path, kind: str, crop: Crop | None) -> Uncropped:
        answer = self._ask("uncropped", path, kind, crop)
        width, height = answer["size"]
        jpeg = base64.b64decode(answer["image"])
        return Uncropped(jpeg, (width, height), read_crop(answer["crop"]))

    def close(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(OSError), process:
                process.kill()

    def _ask(self, task: str, path: Path, kind: str, crop: Crop | None) -> dict[str, Any]:
        request = {
            "task": task,
            "path": str(path),
            "kind": kind,
            "crop": crop and astuple(crop),
            "memory": None if self._is_alone else self._memory - _BESIDES_DECODING,
        }
        process, line = self._running(), b""
        with self._watching(process), suppress(OSError):
            requests, answers = cast("tuple[IO[bytes], ...]", (process.stdin, process.stdout))
            requests.write(json.dumps(request).encode("ascii") + b"\n")
            requests.flush()
            line = answers.readline()
        if not line.endswith(b"\n"):
            self._give_up()
            line = json.dumps({"fault": self._stopped_for or Fault.CRASHED, "detail": ""}).encode()
        answer: dict[str, Any] = json.loads(line)
        if answer.get("fault") == Fault.OUT_OF_MEMORY and not self._is_alone:
            raise _CrowdedError
        if "fault" in answer:
            raise PictureError(Fault(answer["fault"]), answer["detail"])
        return answer

    def _running(self) -> "subprocess.Popen[bytes]":
        if self._process and self._stopped_for is None and self._process.poll() is None:
            return self._process
        self.close()
        self._stopped_for = None
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
        with suppress(OSError):
            self._process = process = subprocess.Popen(
                worker_command(),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                creationflags=flags,
                env={**os.environ, **_GIVE_MEMORY_BACK},
            )
            with self._watching(process):
                if b"ready\n" in (process.stdout or ()):
                    return process
        self._give_up()
        raise WorkerError(msg("The part of the game that reads pictures could not be started."))

    def _give_up(self) -> None:
        self.close()
        if self._cancelled.is_set():
            raise CancelledError

    @contextmanager
    def _watching(self, process: "subprocess.Popen[bytes]") -> Iterator[None]:
        """Ends the process if it passes a limit meanwhile, which frees whoever waits for it."""
        is_over, deadline = threading.Event(), time.monotonic() + limits.MAX_SECONDS

        def watch() -> None:
            while not is_over.wait(_WATCH_EVERY):
                if self._cancelled.is_set() or time.monotonic() > deadline:
                    self._stopped_for = Fault.TOO_SLOW
                elif _memory_of(process.pid) > self._memory:
                    self._stopped_for = Fault.OUT_OF_MEMORY
                if self._stopped_for:
                    process.kill()
                    return

        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        try:
            yield
        finally:
            is_over.set()
            watcher.join()


def _memory_of(pid: int) -> int:
    """Watched from outside, since macOS ignores a limit that a process sets itself."""
    import psutil  # Not at the top: the game starts sooner without it.

    with suppress(psutil.Error):
        process = psutil.Process(pid)
        # In a virtual environment on Windows, python.exe only starts the real one.
        family = [process, *(process.children() if sys.platform == "win32" else ())]
        return sum(member.memory_info().rss for member in family)
    return 0
