"""From any map that Tiled saves to a plain one, which pytmx reads reliably, and on to its rooms."""

import os
from collections.abc import Collection, Mapping
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from eggsearch.content.plan import top_left
from eggsearch.content.tiled.document import open_map
from eggsearch.content.tiled.layers import flatten
from eggsearch.content.tiled.limits import Budget, MapError, quoted
from eggsearch.content.tiled.tilesets import ANY_ROOM, own_tiles, plain_tilesets
from eggsearch.rules.house import MAX_ROOMS, MIN_ROOMS, Cell, check_shape, cut_off


def read_map(path: Path) -> dict[Cell, str | None]:
    """The room in each cell, with None for any room. Raises MapError, SetupError or OSError."""
    budget = Budget()
    root = open_map(path, budget)
    if (orientation := root.get("orientation")) != "orthogonal":
        raise MapError(f"Its orientation is {quoted(orientation)}; a house must be orthogonal.")
    tiles = flatten(root, path.parent, budget)
    _check_shape(tiles)
    plain = Element("map")
    plain.extend(list(plain_tilesets(root, set(tiles.values()), path.parent, budget)))
    add_layer(plain, tiles)
    rooms = _rooms(plain, tiles)
    check_rooms(rooms)
    return rooms


def add_layer(root: Element, tiles: Mapping[Cell, int], margin: int = 0) -> None:
    """Sizes the map to fit `tiles`, with `margin` empty cells all round."""
    left, top = top_left(tiles)
    columns = range(left - margin, max(x for x, _ in tiles) + margin + 1)
    rows = range(top - margin, max(y for _, y in tiles) + margin + 1)
    size = {"width": str(len(columns)), "height": str(len(rows))}
    root.attrib |= size
    layer = SubElement(root, "layer", {"id": "1", "name": "Rooms"} | size)
    lines = (",".join(str(tiles.get((x, y), 0)) for x in columns) for y in rows)
    SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(lines) + "\n"


def check_rooms(rooms: Mapping[Cell, str | None]) -> None:
    seen: dict[str, Cell] = {}
    for cell, room in rooms.items():
        if room not in own_tiles():
            raise MapError(
                f"The room {quoted(room)} in {_place(cell, rooms)} is unknown: "
                "a map can hold only the rooms that come with this version of the game."
            )
        if room is not None and seen.setdefault(room, cell) != cell:
            raise MapError(
                f"The room {quoted(room)} appears twice: "
                f"in {_place(seen[room], rooms)} and in {_place(cell, rooms)}."
            )


def _check_shape(cells: Collection[Cell]) -> None:
    # A stray tile far from the rest is better named than reported as a house too wide.
    if MIN_ROOMS <= len(cells) <= MAX_ROOMS and (lost := cut_off(cells)):
        raise MapError(f"The room in {_place(lost[0], cells)} is cut off from the rest.")
    check_shape(cells)


def _rooms(plain: Element, tiles: Mapping[Cell, int]) -> dict[Cell, str | None]:
    # pytmx imports pygame, whose greeting would spoil the output of a command.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx

    tiled = pytmx.TiledMap().parse_xml(plain)
    left, top = top_left(tiles)
    rooms: dict[Cell, str | None] = {}
    for x, y, gid in tiled.layers[0].iter_data():
        if gid:
            cell = left + x, top + y
            if (properties := tiled.get_tile_properties_by_gid(gid)) is None:
                raise MapError(
                    f"The unknown tile {tiles[cell]} in {_place(cell, tiles)} is not a room; "
                    "paint with the rooms tileset only."
                )
            rooms[cell] = None if properties["room"] == ANY_ROOM else properties["room"]
    return rooms


def _place(cell: Cell, cells: Collection[Cell]) -> str:
    """As a person counts within the house, and as Tiled's status bar shows it."""
    (x, y), (left, top) = cell, top_left(cells)
    return f"column {x - left + 1}, row {y - top + 1} (at {x}, {y} in Tiled)"
