"""Small maps in each of the forms that Tiled has."""

import base64
import gzip
import struct
import zlib
from pathlib import Path

import zstandard

FIXTURES = Path(__file__).parents[1] / "fixtures" / "maps"
ROOMS = '<tileset firstgid="1" source="rooms.tsx"/>'
ANY, STUDIO, ATTIC = 1, 2, 3
"""Tile numbers in a map whose first tileset is ours. They never change."""
GRID = [[STUDIO, ANY, 0], [0, ANY, ANY], [0, 0, ATTIC]]
CELLS = {(0, 0): "art-studio", (1, 0): None, (1, 1): None, (2, 1): None, (2, 2): "attic"}
PACKERS = {
    "base64": bytes,
    "zlib": zlib.compress,
    "gzip": lambda raw: gzip.compress(raw, mtime=0),
    "zstd": zstandard.compress,
}
FORMS = ["csv", "xml", *PACKERS]


def encoded(grid, form):
    numbers = [number for row in grid for number in row]
    if form == "xml":
        return "".join(f'<tile gid="{number}"/>' if number else "<tile/>" for number in numbers)
    if form == "csv":
        return "\n" + ",\n".join(",".join(map(str, row)) for row in grid) + "\n"
    return base64.b64encode(PACKERS[form](struct.pack(f"<{len(numbers)}I", *numbers))).decode()


def raw_layer(content, form="csv", size=(3, 3), extra="", inside=""):
    how = {"xml": "", "csv": 'encoding="csv"', "base64": 'encoding="base64"'}.get(
        form, f'encoding="base64" compression="{form}"'
    )
    return (
        f'<layer name="Rooms" width="{size[0]}" height="{size[1]}" {extra}>'
        f"{inside}<data {how}>{content}</data></layer>\n"
    )


def layer(grid=GRID, form="csv", extra="", inside=""):
    return raw_layer(encoded(grid, form), form, (len(grid[0]), len(grid)), extra, inside)


def chunk(grid, x, y, form="csv"):
    size = f'width="{len(grid[0])}" height="{len(grid)}"'
    return f'<chunk x="{x}" y="{y}" {size}>{encoded(grid, form)}</chunk>'


def properties(**values):
    each = (f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{''.join(each)}</properties>"


def tmx(*parts, tilesets=ROOMS, side=160, size=3, orientation="orthogonal", infinite=False):
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<map version="1.8" orientation="{orientation}" width="{size}" height="{size}" '
        f'tilewidth="{side}" tileheight="{side}" infinite="{int(infinite)}">\n'
        f"{tilesets}\n{''.join(parts)}</map>\n"
    )


def saved(folder, content, name="map.tmx"):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path
