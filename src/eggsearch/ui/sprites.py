"""Loading pictures without holding up a frame."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame import Rect, Surface

from eggsearch.ui.cache import SurfaceCache
from eggsearch.ui.shapes import Size

STAND_IN = "table/stand-in"
GREY = "grey/"
"""Before a key, for that picture without its colours."""
SMALL_SIDE = 560
"""Up to this size a picture comes from its small file, within the frame that asks for it."""
SECONDS_A_FRAME = 0.008
"""Of loading and scaling alone, so that even the slowest frame brings a picture."""
MOST_WAITING = 6


_head_starts: dict[Path | None, Future[Surface]] = {}


def start_decoding(path: Path) -> None:
    """For the first screen's picture, which can be read while the game is still being imported."""
    worker = ThreadPoolExecutor(max_workers=1)
    _head_starts[path] = worker.submit(pygame.image.load, path)
    worker.shutdown(wait=False)


class Sprites:
    def __init__(self, locate: Callable[[str, bool], Path | None]) -> None:
        """`locate(key, small)` finds a picture's file."""
        self._locate = locate
        self._sources = SurfaceCache(28_000_000)
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._jobs: dict[tuple[str, Size], Future[Surface]] = {}
        self._spent = 0.0
        self.is_patient = False
        """Wait for every picture, as a screenshot must."""
        self.is_behind = False
        """A picture was asked for this frame and was not ready."""

    def begin_frame(self) -> None:
        self._spent = 0.0
        self.is_behind = False

    @property
    def has_time(self) -> bool:
        return self.is_patient or self._spent <= SECONDS_A_FRAME

    @contextmanager
    def timed(self) -> Iterator[None]:
        """Counts against this frame's time for pictures."""
        began = time.perf_counter()
        yield
        self._spent += time.perf_counter() - began

    def sized(self, key: str, size: Size) -> Surface | None:
        """The picture filling `size`, or None if it has to wait for a later frame."""
        if max(size) > SMALL_SIDE and not key.startswith(("eggs/", "pawns/", "obstacles/")):
            return self._large(key, size)
        with self.timed():
            source = self._small(key)
            return source and _filling(source, size)

    def part(self, key: str, size: Size, part: Rect) -> Surface | None:
        """Of the picture stretched to `size`, which is never made whole. For soft backgrounds."""
        with self.timed():
            if not (source := self._small(key)):
                return None
            x, y = source.width / size[0], source.height / size[1]
            cut = Rect(part.x * x, part.y * y, max(1, part.w * x), max(1, part.h * y))
            return pygame.transform.smoothscale(
                source.subsurface(cut.clamp(source.get_rect())), part.size
            )

    def rough(self, key: str, size: Size) -> Surface | None:
        """Something to show until `sized` delivers."""
        source = self._sources.get(key)
        return source and pygame.transform.scale(source, size)

    def load_ahead(self, key: str, size: Size) -> None:
        if (key, size) not in self._jobs:
            while len(self._jobs) >= MOST_WAITING:
                self._jobs.pop(next(iter(self._jobs))).cancel()
            job = self._worker.submit(lambda: _filling(self._load(key, small=False), size))
            self._jobs[key, size] = job

    def forget_jobs(self) -> None:
        while self._jobs:
            self._jobs.popitem()[1].cancel()

    def forget_all(self) -> None:
        """After a picture's file has changed."""
        self.forget_jobs()
        self._sources.clear()

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)

    def _small(self, key: str) -> Surface | None:
        if not self.has_time:
            self.is_behind = True
            return None
        return self._sources.get(key) or self._sources.put(key, self._load(key, small=True))

    def _large(self, key: str, size: Size) -> Surface | None:
        if self.is_patient or len(self._jobs) < MOST_WAITING:
            self.load_ahead(key, size)
        elif (key, size) not in self._jobs and all(job.done() for job in self._jobs.values()):
            self._jobs.pop(next(iter(self._jobs)))
        job = self._jobs.get((key, size))
        if job and (self.is_patient or job.done()):
            return self._jobs.pop((key, size)).result()
        self.is_behind = True
        return None

    def _load(self, key: str, small: bool) -> Surface:
        if key.startswith(GREY):
            return pygame.transform.grayscale(self._load(key.removeprefix(GREY), small))
        try:
            path = self._locate(key, small)
            begun = _head_starts.pop(path, None)
            image = begun.result() if begun else pygame.image.load(path or "")
        except (OSError, pygame.error):
            if key == STAND_IN:
                raise
            return self._load(STAND_IN, small)
        return image.convert_alpha() if image.get_flags() & pygame.SRCALPHA else image.convert()


def _filling(source: Surface, size: Size) -> Surface:
    """Scaled evenly, and cropped where the shapes differ."""
    part = Rect((0, 0), size).fit(source.get_rect())
    return pygame.transform.smoothscale(source.subsurface(part) if part else source, size)
