"""Houses as files: the ones that come with the game, and the players' own."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from eggsearch.content.assets import MAPS
from eggsearch.content.plan import Plan
from eggsearch.content.tiled.limits import MapError
from eggsearch.content.tiled.reading import read_map
from eggsearch.content.tiled.tilesets import own_tiles
from eggsearch.content.tiled.writing import write_map
from eggsearch.rules.errors import SetupError
from eggsearch.rules.house import Point

MAP_SUFFIXES = (".tmx", ".xml", ".tmj", ".json")
"""What Tiled calls its maps. The JSON ones are picked up only to say why they do not play."""
DEFAULT_HOUSE = "classic"


class HouseError(Exception):
    """The message names the file and the cause."""


def own_rooms() -> dict[str, tuple[Point, ...]]:
    return {room: tile.slots for room, tile in own_tiles().items() if room is not None}


def read_house(path: Path) -> Plan:
    with _blaming(path.name or str(path), "It cannot be read"):
        return Plan(_printable(path.stem), read_map(path), path)


def built_in_houses() -> list[Plan]:
    return list(_built_in_houses())


@cache
def _built_in_houses() -> tuple[Plan, ...]:
    plans = map(read_house, MAPS.glob("*.tmx"))
    return tuple(sorted(plans, key=lambda p: (p.name != DEFAULT_HOUSE, len(p.cells), p.name)))


def houses_in(folder: Path) -> tuple[list[Plan], list[str]]:
    """The plans by name, and a message for each map that cannot be played."""
    try:
        with _blaming(folder.name, "The folder cannot be read"):
            paths = list(folder.iterdir()) if folder.exists() else []
    except HouseError as error:
        return [], [str(error)]
    plans, problems = [], []
    for path in sorted(paths, key=lambda path: (path.stem.casefold(), path.name)):
        if path.suffix.lower() in MAP_SUFFIXES and not path.name.startswith("."):
            try:
                plans.append(read_house(path))
            except HouseError as error:
                problems.append(str(error))
    return plans, problems


def write_house(plan: Plan, folder: Path) -> Path:
    """Returns the new map. No file that is already there is changed."""
    with _blaming(plan.name or "The house", f"It cannot be saved in {folder}"):
        return write_map(plan.name, plan.cells, folder)


def export_starter(folder: Path) -> Path:
    """Fills `folder` with the tileset, its pictures and a map to start from; returns the map."""
    cells = read_house(MAPS / f"{DEFAULT_HOUSE}.tmx").cells
    return write_house(Plan("starter", cells), folder)


@contextmanager
def _blaming(name: str, failure: str) -> Iterator[None]:
    try:
        yield
    except (MapError, SetupError) as error:
        raise HouseError(_printable(f"{name}: {error}")) from error
    except OSError as error:
        raise HouseError(_printable(f"{name}: {failure} ({error.strerror or error}).")) from error


def _printable(text: str) -> str:
    """File names may hold line breaks, or bytes that are no letter and crash a font."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
