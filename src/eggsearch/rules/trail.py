"""What ties a game to the adventure. It changes no rule."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Stop:
    """Saves hold it, so that a game's stars reach their family whenever it is finished."""

    family: str
    hunt: str
