"""Fits a picture of any shape to a card or a room, without distortion."""

from PIL import Image, ImageFilter, ImageStat

from eggsearch.content.packs.crops import SIZES, WHOLE, Crop, Framing
from eggsearch.content.packs.decoder.reading import PAPER
from eggsearch.content.packs.pack import CARDS, ROOMS

Size = tuple[int, int]

SMALL_SIZES = {CARDS: (400, 560), ROOMS: (480, 480)}

_CUT_FROM_TOP = 0.1
"""Heads are near the top, so most of a crop comes off the bottom."""
_PLAIN_SPREAD = 5
_SAMPLE = 64
_PULL_TO_MIDDLE = 0.35
"""How much less the detail at a side counts, since people aim at what matters."""
_BICUBIC = Image.Resampling.BICUBIC


def usual_crop(picture: Image.Image, kind: str) -> Crop:
    """A drawing on a sheet is shown whole, and a photo fills the card."""
    framing = Framing(picture.size, kind)
    sample = _sample(picture)
    if _plain_border(sample):
        return framing.settled(WHOLE)
    window = framing.window(Crop())
    y = (1 - window.height) * _CUT_FROM_TOP + window.height / 2
    return framing.settled(Crop(_busiest_middle(sample, window.width), y))


def shown_part(picture: Image.Image, kind: str, crop: Crop) -> Image.Image:
    """At the size that it has on the card. It is smaller than the card where ground shows."""
    left, top, width, height = Framing(picture.size, kind).window(crop)
    shares = (left, top, left + width, top + height)
    x0, y0, x1, y1 = (
        min(max(share, 0), 1) * side for share, side in zip(shares, picture.size * 2, strict=True)
    )
    across, down = SIZES[kind]
    size = (max(1, round(across / max(1, width))), max(1, round(down / max(1, height))))
    return picture.resize(size, _BICUBIC, (x0, y0, x1, y1))


def on_ground(part: Image.Image, kind: str) -> Image.Image:
    size = SIZES[kind]
    if part.size == size:
        return part
    plain = _plain_border(_sample(part))
    ground = Image.new("RGB", size, plain) if plain else _blurred_ground(part, size)
    ground.paste(part, ((size[0] - part.width) // 2, (size[1] - part.height) // 2))
    return ground


def small_copy(fitted: Image.Image, kind: str) -> Image.Image:
    return fitted.resize(SMALL_SIZES[kind], _BICUBIC)


def _sample(picture: Image.Image) -> Image.Image:
    return picture.resize((_SAMPLE, _SAMPLE), Image.Resampling.BOX, reducing_gap=2)


def _busiest_middle(sample: Image.Image, width: float) -> float:
    """Where a window of this width holds the most detail."""
    inner = _SAMPLE - 2  # The filter leaves the outermost pixels as they were.
    edges = sample.convert("L").filter(ImageFilter.FIND_EDGES).crop((1, 1, inner + 1, inner + 1))
    columns = edges.resize((inner, 1), Image.Resampling.BOX).tobytes()

    def worth(middle: float) -> float:
        # Detail counts most in the middle of the window, so that the subject ends up there.
        aways = (abs((column + 1.5) / _SAMPLE - middle) * 2 / width for column in range(inner))
        detail = sum((1 + d) * max(0, 1 - away**2) for d, away in zip(columns, aways, strict=True))
        return detail * (1 - _PULL_TO_MIDDLE * abs(2 * middle - 1))

    return max((step / _SAMPLE for step in range(_SAMPLE + 1)), key=worth)


def _plain_border(sample: Image.Image) -> tuple[int, ...] | None:
    """The colour of a drawing's sheet, which can be extended without a seam."""
    border = Image.new("L", sample.size, 255)
    border.paste(0, (1, 1, _SAMPLE - 1, _SAMPLE - 1))
    colours = ImageStat.Stat(sample, border)
    return tuple(colours.median) if max(colours.stddev) < _PLAIN_SPREAD else None


def _blurred_ground(picture: Image.Image, size: Size) -> Image.Image:
    """Squeezed, so that the sky goes on above the picture and the grass below it."""
    tiny = picture.resize((size[0] // 20, size[1] // 20), Image.Resampling.BOX)
    soft = tiny.filter(ImageFilter.GaussianBlur(6))
    pale = Image.blend(soft, Image.new("RGB", soft.size, PAPER), 0.3)
    return pale.resize(size, Image.Resampling.BILINEAR)
