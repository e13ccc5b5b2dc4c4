"""Surfaces kept within a memory budget."""

from collections import OrderedDict
from collections.abc import Hashable

from pygame import Surface


class SurfaceCache:
    """Drops what was used longest ago. A surface in here is never drawn on again."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self._used = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable) -> Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        return surface

    def put(self, key: Hashable, surface: Surface) -> Surface:
        self._surfaces[key] = surface
        self._used += _bytes(surface)
        while self._used > self.budget and len(self._surfaces) > 1:
            self._used -= _bytes(self._surfaces.popitem(last=False)[1])
        return surface

    def clear(self) -> None:
        self._surfaces.clear()
        self._used = 0


def _bytes(surface: Surface) -> int:
    return 4 * surface.width * surface.height + 512
