"""Turns any picture file into an upright sRGB image of a workable size."""

import io
import warnings
from pathlib import Path

import pi_heif
from PIL import ExifTags, Image, ImageCms, ImageStat, UnidentifiedImageError

from eggsearch.content.packs import limits
from eggsearch.content.packs.pack import PictureError

PAPER = (251, 246, 234)
DUSK = (74, 84, 122)

_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "GIF", "BMP", "TIFF")
_LONG_SIDE = 1500
"""Enough for the largest fitted picture after its crop."""
_STRIP_ROWS = 64
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
Image.MAX_IMAGE_PIXELS = limits.MAX_JPEG_PIXELS
# Odd metadata is common in photos, and nothing that a player could act on.
warnings.filterwarnings("ignore", module=r"PIL\.")


def read_picture(path: Path) -> Image.Image:
    """The file's content decides its format. An animation gives its first frame."""
    try:
        with path.open("rb") as file, Image.open(file, formats=_FORMATS) as image:
            _check_size(image)
            shrink = max(1, max(image.size) // _LONG_SIDE)
            image.draft(None, (max(1, image.width // shrink), max(1, image.height // shrink)))
            image.load()
            turn = _turn(image)
            picture = _flattened(_in_srgb(_shrunk(image), image.info.get("icc_profile")))
    except PictureError:
        raise
    except UnidentifiedImageError as error:
        raise PictureError("is damaged, or is not a PNG, JPEG, WebP or HEIC picture") from error
    except Image.DecompressionBombError as error:
        raise PictureError(f"has more than {limits.MAX_JPEG_PIXELS // 10**6} megapixels") from error
    except MemoryError as error:
        raise PictureError("is too large for this computer's memory") from error
    except Exception as error:  # the decoders raise a dozen different kinds on bad data
        raise PictureError("is damaged or incomplete") from error
    picture.info.clear()
    return picture if turn is None else picture.transpose(turn)


def _check_size(image: Image.Image) -> None:
    most = limits.MAX_PIXELS
    if image.format == "WEBP":
        most = limits.MAX_WEBP_PIXELS
    elif image.format in ("JPEG", "MPO") and not image.info.get("progressive"):
        most = limits.MAX_JPEG_PIXELS
    if image.width * image.height > most:
        raise PictureError(f"has more than {most // 10**6} megapixels")
    if max(image.size) > limits.MAX_SIDE:
        raise PictureError(f"is more than {limits.MAX_SIDE:,} pixels long")


def _turn(image: Image.Image) -> Image.Transpose | None:
    if image.format in ("HEIF", "TIFF"):
        return None  # their decoders have turned them already
    try:
        return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # damaged metadata is no reason to lose a good picture
        return None


def _shrunk(image: Image.Image) -> Image.Image:
    """Works in strips: a second full copy would double the memory and hold up other threads."""
    factor = max(1, max(image.size) // _LONG_SIDE)
    size = (-(-image.width // factor), -(-image.height // factor))
    result = Image.new(_working_mode(image), size)
    for row in range(0, result.height, _STRIP_ROWS):
        bottom = min(image.height, (row + _STRIP_ROWS) * factor)
        strip = _eight_bit(image.crop((0, row * factor, image.width, bottom)))
        result.paste(strip.convert(result.mode).reduce(factor), (0, row))
    return result


def _working_mode(image: Image.Image) -> str:
    if image.has_transparency_data:
        return "RGBA"
    if image.mode == "CMYK":
        return "CMYK"
    return "L" if image.mode != "P" and len(image.getbands()) == 1 else "RGB"


def _eight_bit(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips deep greys to white."""
    if image.mode == "F":
        return image.point(lambda value: value * 255).convert("L")
    if not image.mode.startswith("I"):
        return image
    grey = image.convert("I").point(lambda value: value / 257 + 0.5).convert("L")
    if "transparency" in image.info:
        grey.info["transparency"] = round(image.info["transparency"] / 257)
    return grey


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        try:
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.buildTransform(source, srgb, image.mode, mode).apply(image)
        except (ImageCms.PyCMSError, OSError, TypeError, ValueError):
            pass  # a broken or mismatched profile: the plain colours are near enough
    return image.convert(mode)


def _flattened(image: Image.Image) -> Image.Image:
    if image.mode != "RGBA":
        return image
    alpha = image.getchannel("A")
    # A drawing in white would vanish on paper.
    is_pale = alpha.getbbox() and ImageStat.Stat(image.convert("L"), alpha).mean[0] > 240
    ground = Image.new("RGB", image.size, DUSK if is_pale else PAPER)
    ground.paste(image, mask=alpha)
    return ground
