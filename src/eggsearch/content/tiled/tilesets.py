"""Which room a tile stands for, in our tileset and in the ones that a map names."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from eggsearch.content.assets import MAPS
from eggsearch.content.tiled.document import (
    check_format,
    linked_path,
    open_linked,
    property_of,
    whole,
)
from eggsearch.content.tiled.limits import Budget, MapError
from eggsearch.rules.house import Point

OWN_TILESET = MAPS / "rooms.tsx"
ANY_ROOM = "any"
_OWN_NAMES = re.compile(r"rooms(-[0-9]+)?\.tsx", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Tile:
    number: int
    picture: Path
    slots: tuple[Point, ...]


@cache
def own_tiles() -> dict[str | None, Tile]:
    """By room, with None for "any room"."""
    tiles: dict[str | None, Tile] = {}
    for tile in _own_tileset().iterfind("tile"):
        room = property_of(tile, "room")
        pairs = (pair.split(",") for pair in (property_of(tile, "slots") or "").split())
        tiles[None if room == ANY_ROOM else room] = Tile(
            whole(tile, "id"),
            MAPS / next(tile.iterfind("image")).attrib["source"],
            tuple((float(x), float(y)) for x, y in pairs),
        )
    return tiles


def rooms_by_number(tileset: Element) -> dict[int, str]:
    tiles = tileset.iterfind("tile")
    return {whole(tile, "id"): room for tile in tiles if (room := property_of(tile, "room"))}


def plain_tilesets(
    root: Element, used: Collection[int], folder: Path, budget: Budget
) -> Iterator[Element]:
    """The map's tilesets, embedded and cut down to the `room` property of the tiles in use."""
    entries = root.findall("tileset")
    by_first = {whole(entry, "firstgid"): entry for entry in entries}
    if len(by_first) < len(entries) or min(by_first, default=1) < 1:
        raise MapError("Each of its tilesets needs a firstgid of its own, from 1 up.")
    left = set(used)
    for first in sorted(by_first, reverse=True):
        if mine := {number for number in left if number >= first}:
            left -= mine
            plain = Element("tileset", firstgid=str(first))
            for number, room in rooms_by_number(_opened(by_first[first], folder, budget)).items():
                if first + number in mine:
                    add_property(SubElement(plain, "tile", id=str(number)), "room", room)
            yield plain


def add_property(node: Element, name: str, value: str | int) -> None:
    typed = {"name": name} | ({"type": "int"} if isinstance(value, int) else {})
    SubElement(SubElement(node, "properties"), "property", typed, value=str(value))


def _opened(entry: Element, folder: Path, budget: Budget) -> Element:
    if not (source := entry.get("source")):
        check_format(entry)
        return entry
    path = linked_path(folder, source)
    if path == OWN_TILESET or (_OWN_NAMES.fullmatch(path.name) and _is_gone(path)):
        return _own_tileset()
    return open_linked(path, "tileset", budget)


def _is_gone(path: Path) -> bool:
    try:
        return not path.is_file()
    except OSError:
        # A map from another computer may well point into somebody else's home folder.
        return True


@cache
def _own_tileset() -> Element:
    return open_linked(OWN_TILESET, "tileset", Budget())
