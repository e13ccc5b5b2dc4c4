"""Fits a picture of any shape to a card or a room, without distortion."""

from PIL import Image, ImageFilter, ImageOps, ImageStat

from eggsearch.content.packs.decoding import PAPER
from eggsearch.content.packs.pack import CARDS, ROOMS

Size = tuple[int, int]

SIZES = {CARDS: (1000, 1400), ROOMS: (1100, 1100)}
SMALL_SIZES = {CARDS: (400, 560), ROOMS: (480, 480)}

_MOST_CROPPED = {CARDS: 0.12, ROOMS: 0.26}
"""Every corner of a clue may matter. A room looks best filled, as from a 4:3 photo."""
_CROP_CENTRE = (0.5, 0.1)
"""Heads are near the top, so most of a crop comes off the bottom."""
_PLAIN_SPREAD = 5
_LANCZOS = Image.Resampling.LANCZOS


def fit(picture: Image.Image, kind: str) -> Image.Image:
    size = SIZES[kind]
    stretch = (picture.width / picture.height) / (size[0] / size[1])
    cropped = 1 - min(stretch, 1 / stretch)
    if plain := _plain_border(picture):
        ground = Image.new("RGB", size, plain)
    elif cropped <= _MOST_CROPPED[kind]:
        return ImageOps.fit(picture, size, _LANCZOS, centering=_CROP_CENTRE)
    else:
        ground = _blurred_ground(picture, size)
    scale = min(size[0] / picture.width, size[1] / picture.height)
    width, height = (max(1, round(side * scale)) for side in picture.size)
    corner = ((size[0] - width) // 2, (size[1] - height) // 2)
    ground.paste(picture.resize((width, height), _LANCZOS), corner)
    return ground


def small_copy(fitted: Image.Image, kind: str) -> Image.Image:
    return fitted.resize(SMALL_SIZES[kind], _LANCZOS)


def _plain_border(picture: Image.Image) -> tuple[int, ...] | None:
    """The colour of a drawing's sheet, which can be extended without a seam."""
    side = 64
    border = Image.new("L", (side, side), 255)
    border.paste(0, (1, 1, side - 1, side - 1))
    colours = ImageStat.Stat(picture.resize((side, side), Image.Resampling.BOX), border)
    return tuple(colours.median) if max(colours.stddev) < _PLAIN_SPREAD else None


def _blurred_ground(picture: Image.Image, size: Size) -> Image.Image:
    """Squeezed, so that the sky goes on above the picture and the grass below it."""
    tiny = picture.resize((size[0] // 20, size[1] // 20), Image.Resampling.BOX)
    soft = tiny.filter(ImageFilter.GaussianBlur(6))
    pale = Image.blend(soft, Image.new("RGB", soft.size, PAPER), 0.3)
    return pale.resize(size, Image.Resampling.BILINEAR)
