"""Small pictures and folders for the tests of picture packs."""

from importlib.util import find_spec
from pathlib import Path

import pytest
from PIL import Image

from eggsearch.content.packs import PackCollection

TURNED_HEIC = Path(__file__).parents[1] / "fixtures" / "packs" / "turned.heic"
"""`quarters()` stored on its side, with both a HEIC rotation and EXIF orientation 6."""
needs_heic = pytest.mark.skipif(not find_spec("pillow_heif"), reason="no HEIC decoder is installed")
QUARTERS = ((255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0))


def quarters(size=(64, 96)):
    image = Image.new("RGB", (2, 2))
    image.putdata(QUARTERS)
    return image.resize(size, Image.Resampling.NEAREST)


def is_near(colour, wanted, within=12):
    return all(abs(a - b) <= within for a, b in zip(colour, wanted, strict=True))


def is_upright(image):
    width, height = image.size
    found = [image.getpixel((width * x // 4, height * y // 4)) for y in (1, 3) for x in (1, 3)]
    return all(map(is_near, found, QUARTERS))


def make_folder(folder, *names, first=0):
    """Each file gets a picture of its own, in shades of red."""
    for number, name in enumerate(names, first):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (8, 8), (255, number, 0)).save(folder / name, "PNG")
    return folder


def collection_in(folder):
    return PackCollection(folder / "packs", folder / "cache")


def imported(collection, folder):
    job = collection.start_import(folder)
    job.wait()
    assert (job.is_finished, job.error, job.done) == (True, None, job.total)
    return job.pack


def problems_of(pack):
    return [str(problem) for problem in pack.problems]


def contents(folder):
    return {p: (p.read_bytes(), p.stat().st_mtime_ns) for p in folder.rglob("*") if p.is_file()}
