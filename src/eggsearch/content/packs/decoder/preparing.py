"""Makes what the game asks of one picture. Each result is ready to be sent as JSON."""

import base64
import io
from dataclasses import astuple
from typing import Any

from PIL import Image

from eggsearch.content.packs.crops import Crop
from eggsearch.content.packs.decoder.colours import colour_shares
from eggsearch.content.packs.decoder.fitting import on_ground, shown_part, small_copy, usual_crop
from eggsearch.content.packs.decoder.slots import calmer_side
from eggsearch.content.packs.pack import ROOMS

_UNCROPPED_SIZE = (1600, 1600)


def prepared(picture: Image.Image, kind: str, crop: Crop | None) -> dict[str, Any]:
    """All that the cache keeps of it."""
    part = shown_part(picture, kind, crop or usual_crop(picture, kind))
    fitted = on_ground(part, kind)
    return {
        "large": _jpeg(fitted),
        "small": _jpeg(small_copy(fitted, kind)),
        "slots": [calmer_side(fitted)] if kind == ROOMS else [],
        "colours": colour_shares(part),
    }


def uncropped(picture: Image.Image, kind: str, crop: Crop | None) -> dict[str, Any]:
    """For a player who is choosing the crop."""
    crop = crop or usual_crop(picture, kind)
    picture.thumbnail(_UNCROPPED_SIZE)
    return {"image": _jpeg(picture), "size": picture.size, "crop": astuple(crop)}


def _jpeg(image: Image.Image) -> str:
    data = io.BytesIO()
    # Full colour resolution keeps felt-pen lines crisp.
    image.save(data, "JPEG", quality=88, subsampling=0)
    return base64.b64encode(data.getvalue()).decode("ascii")
