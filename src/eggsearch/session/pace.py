"""How long computer players wait, so that people can follow what happens."""

from enum import Enum, auto

from eggsearch.rules.events import (
    ClueGiven,
    EggFound,
    Event,
    RoomFellAsleep,
    RoomGrewDrowsy,
    SeekerJoined,
)

STEP_SECONDS = 0.9
CLUE_SECONDS = 2.2
"""To take in a clue, or to undo a turn before the next clue makes it final."""
SEARCH_SECONDS = 3.6
"""As long as a screen takes to reveal an egg."""
_NEWS = (ClueGiven, RoomFellAsleep, RoomGrewDrowsy, SeekerJoined)


class Waiting(Enum):
    """Which computer players must stand still for now."""

    NOBODY = auto()
    HIDERS = auto()
    EVERYBODY = auto()


def seconds_to_follow(event: Event) -> float:
    if isinstance(event, EggFound):
        return SEARCH_SECONDS
    return CLUE_SECONDS if isinstance(event, _NEWS) else STEP_SECONDS
