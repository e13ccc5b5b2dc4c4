"""Most of the game is imported on first use, so that the first screen comes sooner."""

from types import ModuleType
from typing import TYPE_CHECKING

__all__ = ["import_later_parts", "later"]


def import_later_parts() -> ModuleType:
    from eggsearch.app import later_parts

    return later_parts


class _Later:
    def __getattr__(self, name: str) -> object:
        return getattr(import_later_parts(), name)


if TYPE_CHECKING:
    from eggsearch.app import later_parts as later
else:
    later = _Later()
