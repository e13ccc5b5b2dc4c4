"""Most of the game is imported on first use, so that the first screen comes sooner."""

from typing import TYPE_CHECKING

__all__ = ["later"]


class _Later:
    def __getattr__(self, name: str) -> object:
        from eggsearch.app import later_parts

        return getattr(later_parts, name)


if TYPE_CHECKING:
    from eggsearch.app import later_parts as later
else:
    later = _Later()
