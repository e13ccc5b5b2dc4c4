"""The house that we read is the one that Tiled draws. Needs Tiled on the PATH."""

import os
import random
import shutil
import subprocess

import pytest
from PIL import Image, ImageChops, ImageStat

from eggsearch.content.houses import built_in_rooms, export_starter, read_house, write_house
from eggsearch.content.plan import Plan, random_shape
from eggsearch.rules.chance import Chance
from support.tmx import CELLS, FORMS, chunk, layer, properties, raw_layer, saved, tmx

pytestmark = pytest.mark.skipif(
    not (shutil.which("tiled") and shutil.which("tmxrasterizer")), reason="Tiled is not installed"
)
SIDE, SIZE = 8, 12
ROOMS = [None, *built_in_rooms()]
SEEDS = int(os.environ.get("TILED_MAPS", "10"))


def run(folder, *command):
    homes = dict.fromkeys(["XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(folder))
    environment = os.environ | homes | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)


def drawn(path):
    run(path.parent, "tmxrasterizer", "--no-smoothing", path.name, "drawn.png")
    with Image.open(path.parent / "drawn.png") as picture:
        return picture.convert("RGBA").crop(picture.getbbox())


def test_tiled_shows_a_room_from_a_pack_and_keeps_it_when_it_saves(tmp_path):
    room = "pack-" + "0" * 24
    Image.new("RGB", (50, 50), "red").save(tmp_path / "photo.png")
    plan = Plan("Home", {(0, 0): room, (1, 0): "pond", (0, 1): None, (1, 1): None})
    path = write_house(plan, tmp_path, {room: tmp_path / "photo.png"})
    assert drawn(path).getpixel((80, 80)) == (255, 0, 0, 255)
    run(tmp_path, "tiled", "--export-map", "tmx", path.name, "again.tmx")
    assert read_house(tmp_path / "again.tmx").cells == plan.cells


def flat_colours(folder):
    """A tileset in which the amount of red tells the room."""
    tiles = ""
    for number, room in enumerate(ROOMS):
        Image.new("RGB", (SIDE, SIDE), (number, 9, 9)).save(folder / f"{number}.png")
        image = f'<image width="{SIDE}" height="{SIDE}" source="{number}.png"/>'
        tiles += f'<tile id="{number}">{properties(room=room or "any")}{image}</tile>'
    size = f'tilewidth="{SIDE}" tileheight="{SIDE}"'
    return f'<tileset firstgid="1" name="flat" {size} columns="0">{tiles}</tileset>'


def tangled_map(seed, tilesets):
    """Overlapping, shifted, flipped and hidden layers, in groups."""
    luck, shape, infinite = random.Random(seed), sorted(random_shape(Chance(seed))), seed % 2
    numbers, parts = luck.sample(range(1, len(ROOMS) + 1), 40), []
    for cells in luck.sample([shape[:9], shape[6:], shape[::3], [(0, 0), (5, 5)]], 4):
        x1, y1, x2, y2 = (luck.randint(-1, 1) for _ in range(4))
        grid = [[0] * SIZE for _ in range(SIZE)]
        for x, y in cells:
            grid[y + 3 - y1 - y2][x + 3 - x1 - x2] = numbers.pop() | luck.randrange(8) << 29
        own, group = (f'offsetx="{x * SIDE}" offsety="{y * SIDE}"' for x, y in [(x1, y1), (x2, y2)])
        if len(cells) == 2:
            hide = luck.choice([' visible="0"', ' opacity="0"'])
            own, group = luck.choice([(own + hide, group), (own, group + hide)])
        # Not every build of Tiled has zstd.
        form = luck.choice([form for form in FORMS if form != "zstd"])
        chunks = chunk(grid[:5], -6, -5, form) + chunk(grid[5:], -6, 0, form)
        tiles = raw_layer(chunks, form, (SIZE, SIZE), own) if infinite else layer(grid, form, own)
        parts.append(f"<group {group}>{tiles}</group>")
    return tmx(*parts, tilesets=tilesets, side=SIDE, size=SIZE, infinite=infinite)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_we_read_what_tiled_draws_and_what_it_saves(tmp_path, seed):
    path = saved(tmp_path, tangled_map(seed, flat_colours(tmp_path)))
    picture = drawn(path)
    pixels = {
        (x // SIDE, y // SIDE): picture.getpixel((x, y))
        for x in range(SIDE // 2, picture.width, SIDE)
        for y in range(SIDE // 2, picture.height, SIDE)
    }
    shown = {cell: ROOMS[red] for cell, (red, _, _, alpha) in pixels.items() if alpha}
    assert read_house(path).cells == shown
    run(tmp_path, "tiled", "--export-map", "tmx", path.name, "again.tmx")
    assert read_house(tmp_path / "again.tmx").cells == shown


def test_tiled_shows_the_pictures_of_a_written_house_after_its_folder_moves(tmp_path):
    export_starter(tmp_path / "here")
    name = write_house(Plan("Home", CELLS), tmp_path / "here").name
    folder = (tmp_path / "here").rename(tmp_path / "there")
    picture = drawn(folder / name).convert("RGB")
    for (x, y), room in CELLS.items():
        with Image.open(folder / "room-pictures" / f"{room or 'any'}.png") as expected:
            side = expected.width
            cell = picture.crop((x * side, y * side, (x + 1) * side, (y + 1) * side))
            assert (
                max(ImageStat.Stat(ImageChops.difference(cell, expected.convert("RGB"))).mean) < 1
            )
