"""Makes all that the cache keeps of one picture."""

import io
from pathlib import Path

from PIL import Image

from eggsearch.content.packs.cache import Notes, Prepared
from eggsearch.content.packs.colours import colour_shares
from eggsearch.content.packs.decoding import read_picture
from eggsearch.content.packs.fitting import fit, small_copy
from eggsearch.content.packs.pack import ROOMS
from eggsearch.content.packs.slots import calmer_side
from eggsearch.rules.house import Point


def prepare(path: Path, kind: str) -> Prepared:
    image = read_picture(path)
    fitted = fit(image, kind)
    slots = (calmer_side(fitted),) if kind == ROOMS else ()
    notes = Notes(slots, colour_shares(image))
    return Prepared(_jpeg(fitted), _jpeg(small_copy(fitted, kind)), notes)


def try_out(path: Path, kind: str) -> tuple[Point, ...]:
    """Decodes the picture as an import would, and gives only its slots."""
    image = read_picture(path)
    return (calmer_side(fit(image, kind)),) if kind == ROOMS else ()


def _jpeg(image: Image.Image) -> bytes:
    data = io.BytesIO()
    # Full colour resolution keeps felt-pen lines crisp.
    image.save(data, "JPEG", quality=88, subsampling=0)
    return data.getvalue()
