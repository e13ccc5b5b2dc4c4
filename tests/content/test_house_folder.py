"""Maps are remembered between runs, and read again when they or their tilesets change."""

import shutil

import pytest

from eggsearch.content import house_folder
from eggsearch.content.house_folder import HouseFolder
from support.tmx import ANY, CELLS, layer, saved, tmx

COUNT = 50


def opened(data):
    return HouseFolder(data / "houses", data / "cache")


@pytest.fixture
def data(tmp_path):
    (folder := tmp_path / "data" / "houses").mkdir(parents=True)
    for number in range(COUNT):
        saved(folder, tmx(layer()), f"{number:02}.tmx")
    opened(folder.parent).houses()
    return folder.parent


def test_a_later_run_reads_only_the_map_that_changed(data, monkeypatch):
    read, original = [], house_folder.read_house
    monkeypatch.setattr(house_folder, "read_house", lambda p, b: read.append(p) or original(p, b))
    changed = saved(data / "houses", tmx(layer([[ANY] * 4])), "00.tmx")
    (data / "houses" / "01.tmx").unlink()
    (first, *rest), problems = opened(data).houses()
    assert (read, len(first.cells), problems) == ([changed], 4, [])
    assert [plan.cells for plan in rest] == [CELLS] * (COUNT - 2)
    assert rest[0] == original(data / "houses" / "02.tmx")


def test_a_tileset_that_appears_beside_the_maps_counts_at_once(data):
    folder = opened(data)
    assert len(folder.houses()[0]) == COUNT
    saved(data / "houses", "<tileset/>", "rooms.tsx")
    plans, problems = folder.houses()
    assert (plans, len(problems)) == ([], COUNT)


def test_a_copy_of_the_data_folder_reads_its_own_maps(data, tmp_path):
    copy = shutil.copytree(data, tmp_path / "copy")
    saved(copy / "houses", tmx(layer([[ANY] * 4])), "00.tmx")
    assert len(opened(copy).houses()[0][0].cells) == 4
