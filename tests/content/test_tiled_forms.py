"""However a map is saved, it is the same house."""

import json

import pytest

from eggsearch.content.houses import read_house
from support.tmx import (
    ANY,
    ATTIC,
    CELLS,
    FIXTURES,
    FORMS,
    GRID,
    ROOMS,
    STUDIO,
    chunk,
    layer,
    properties,
    raw_layer,
    saved,
    tmx,
)

TOP, REST = GRID[:1], GRID[1:]
FULL = [[ANY] * 3] * 3
AWKWARD = (
    '<properties><property name="name" value="x"/><property name="width" type="int" value="9"/>'
    '<property name="id" type="object" value="0"/><property name="type">two\nlines</property>'
    '<property name="visible" type="bool" value="false"/>'
    '<property name="style" type="class" propertytype="Style">'
    f"{properties(room='pond', eggsearch_format=9)}</property></properties>"
)
SHAPE = '<objectgroup name="Notes"><object id="1" x="3.5" y="4"><ellipse/></object></objectgroup>'


def embedded(first=1, rooms=("any", "art-studio", "attic"), inside=""):
    tiles = (
        f'<tile id="{number}" class="Room">{inside}{properties(room=room)}'
        '<image source="gone.png"/></tile>'
        for number, room in enumerate(rooms)
    )
    return f'<tileset firstgid="{first}" name="mine">{inside}{"".join(tiles)}</tileset>'


def renumbered(change):
    return [[change(number) if number else 0 for number in row] for row in GRID]


SAME = {
    "empty borders": tmx(layer([[0] * 5, *([0, *row, 0] for row in GRID), [0] * 5])),
    "layers add up": tmx(layer(TOP), layer([[0] * 3, *REST], "zlib")),
    "the top layer covers": tmx(layer([[ATTIC, STUDIO]]), layer()),
    "hidden layer": tmx(layer(), layer(FULL, extra='visible="0"')),
    "see-through layer": tmx(layer(extra='opacity="0.3"'), layer(FULL, extra='opacity="0"')),
    "hidden group": tmx(layer(), f'<group visible="0"><group>{layer(FULL)}</group></group>'),
    "layer offset": tmx(layer(TOP), layer(REST, extra='offsety="160"')),
    "old layer position": tmx(layer(TOP), layer(REST, extra='y="1"')),
    "group offsets add up": tmx(
        layer(TOP, extra='offsetx="-160"'),
        '<group offsety="480"><group offsetx="-160" offsety="-320">',
        layer(REST),
        "</group></group>",
    ),
    "nudged layer": tmx(layer(TOP, extra='offsetx="1e-05"'), layer(REST, extra='offsety="150.5"')),
    "all off the grid": tmx(layer(TOP, extra='offsety="80"'), layer(REST, extra='offsety="240"')),
    "empty layer off the grid": tmx(layer([[0]], extra='offsetx="80"'), layer()),
    "empty infinite layer": tmx(raw_layer("", "zlib"), layer(), infinite=True),
    **{f"flip {n}": tmx(layer(renumbered((n << 28).__or__), "gzip")) for n in (1, 2, 4, 8, 14)},
    "awkward properties": tmx(AWKWARD, "<group>", AWKWARD, layer(inside=AWKWARD), "</group>"),
    "shapes and pictures": tmx(layer(), SHAPE, '<imagelayer><image source="a.png"/></imagelayer>'),
    "hidden tile objects": tmx(
        layer(),
        '<objectgroup visible="0"><object gid="1"/></objectgroup>',
        '<objectgroup><object gid="1" visible="0"/></objectgroup>',
    ),
    "embedded tileset": tmx(layer(), tilesets=embedded(inside=AWKWARD + SHAPE)),
    "reordered tileset": tmx(
        layer(renumbered(lambda n: 4 - n)), tilesets=embedded(1, ("attic", "art-studio", "any"))
    ),
    "two tilesets": tmx(
        layer(renumbered(lambda n: 900 if n == ATTIC else n)),
        tilesets=ROOMS + embedded(900, ["attic"]),
    ),
    "unused missing tileset": tmx(
        layer(renumbered(lambda n: n + 70)),
        tilesets='<tileset firstgid="1" source="gone.tsx"/>' + ROOMS.replace('"1"', '"71"'),
    ),
    "moved from Windows": tmx(layer(), tilesets=ROOMS.replace("rooms", r"C:\Spiele\Rooms")),
    "moved from afar": tmx(layer(), tilesets=ROOMS.replace("rooms", "../../x/maps/rooms")),
    "CRLF": tmx(layer()).replace("\n", "\r\n"),
    "CR": tmx(layer()).replace("\n", "\r"),
    "BOM": "\ufeff" + tmx(layer()),
    "UTF-16": tmx(layer()).replace("UTF-8", "UTF-16").encode("utf-16"),
    "UTF-16 that claims UTF-8": tmx(layer()).encode("utf-16"),
    "old DOCTYPE": tmx(layer()).replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><map'),
    "our format": tmx(properties(eggsearch_format=1), layer()),
}


@pytest.mark.parametrize("name", SAME)
def test_the_same_house(tmp_path, name):
    assert read_house(saved(tmp_path, SAME[name])).cells == CELLS


@pytest.mark.parametrize("form", FORMS)
def test_every_encoding_whole_and_in_chunks(tmp_path, form):
    chunks = chunk(TOP, -2, -1, form) + chunk(REST, -2, 0, form)
    for content in tmx(layer(form=form)), tmx(raw_layer(chunks, form), infinite=True):
        assert read_house(saved(tmp_path, content)).cells == CELLS


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*.tmx")), ids=lambda path: path.stem)
def test_maps_saved_by_tiled_and_by_each_format_version(path):
    assert read_house(path).cells == CELLS


@pytest.mark.parametrize("name", ["mäp #1 100%.TMX", "家.xml", "no suffix", "a.b.tmx"])
def test_any_file_name(tmp_path, name):
    path = saved(tmp_path, tmx(layer()), name)
    plan = read_house(path)
    assert (plan.name, plan.cells, plan.path) == (path.stem, CELLS, path)


def test_a_tileset_beside_the_map_wins_over_ours(tmp_path):
    saved(tmp_path, embedded(rooms=("any", "attic", "art-studio")), "rooms.tsx")
    swapped = {(0, 0): "attic", (2, 2): "art-studio"}
    assert read_house(saved(tmp_path, tmx(layer()))).cells == CELLS | swapped


def test_a_json_tileset(tmp_path):
    rooms = enumerate(["any", "art-studio", "attic"])
    tiles = [{"id": n, "properties": [{"name": "room", "value": room}]} for n, room in rooms]
    saved(tmp_path, json.dumps({"type": "tileset", "tiles": tiles}), "mine.tsj")
    content = tmx(layer(), tilesets=ROOMS.replace("rooms.tsx", "mine.tsj"))
    assert read_house(saved(tmp_path, content)).cells == CELLS


def test_a_template_of_a_shape(tmp_path):
    saved(tmp_path, '<template><object name="note"><point/></object></template>', "note.tx")
    objects = '<object template="note.tx"/>' * 200
    content = tmx(layer(), f"<objectgroup>{objects}</objectgroup>")
    assert read_house(saved(tmp_path, content)).cells == CELLS
