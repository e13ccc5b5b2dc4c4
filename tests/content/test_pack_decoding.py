import io
import random
import struct
import zlib

import pytest
from PIL import Image, ImageCms, ImageOps

from eggsearch.content.packs.decoding import DUSK, PAPER, read_picture
from eggsearch.content.packs.pack import PictureError
from support.packs import TURNED_HEIC, is_near, is_upright, quarters


@pytest.fixture
def reread(tmp_path):
    def save_and_read(image, file_format, **options):
        image.save(tmp_path / "picture.jpg", file_format, **options)
        return read_picture(tmp_path / "picture.jpg")

    return save_and_read


def encoded(image, file_format, **options):
    data = io.BytesIO()
    image.save(data, file_format, **options)
    return bytearray(data.getvalue())


@pytest.mark.parametrize("file_format", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_exif_orientation_comes_out_upright(reread, file_format, orientation):
    stored = quarters()
    stored.getexif()[274] = {6: 8, 8: 6}.get(orientation, orientation)
    exif = Image.Exif()
    exif[274] = orientation
    picture = reread(ImageOps.exif_transpose(stored), file_format, exif=exif)
    assert picture.size == (64, 96)
    assert is_upright(picture)


def test_heic_is_turned_once():
    picture = read_picture(TURNED_HEIC)
    assert picture.size == (64, 96)
    assert is_upright(picture)


def test_broken_metadata_does_not_lose_the_picture(reread):
    assert is_upright(reread(quarters(), "PNG", exif=b"Exif\0\0nonsense", icc_profile=b"nonsense"))


@pytest.mark.parametrize(
    ("mode", "file_format"),
    [("CMYK", "JPEG"), ("CMYK", "TIFF"), ("P", "PNG"), ("P", "GIF"), ("RGBA", "WEBP")],
)
def test_colour_modes(reread, mode, file_format):
    assert is_upright(reread(quarters().convert(mode), file_format))


@pytest.mark.parametrize(
    ("mode", "value", "file_format", "grey"),
    [
        ("I;16", 0x8080, "PNG", 128),
        ("I;16B", 0x4040, "TIFF", 64),
        ("F", 0.5, "TIFF", 127),
        ("1", 1, "PNG", 255),
        ("LA", (90, 255), "PNG", 90),
        ("L", 90, "JPEG", 90),
    ],
)
def test_greys_keep_their_shade(reread, mode, value, file_format, grey):
    assert reread(Image.new(mode, (4, 4), value), file_format).getpixel((1, 1)) == (grey,) * 3


@pytest.mark.parametrize(("ink", "ground"), [("black", PAPER), ("white", DUSK)])
@pytest.mark.parametrize("file_format", ["PNG", "GIF"])
def test_a_transparent_drawing_gets_a_ground_that_shows_it(reread, ink, ground, file_format):
    drawing = Image.new("RGBA", (8, 8))
    drawing.paste(ink, (4, 4, 8, 8))
    picture = reread(drawing, file_format)
    assert picture.getpixel((0, 0)) == ground
    assert picture.getpixel((6, 6)) == drawing.getpixel((6, 6))[:3]


@pytest.mark.parametrize("file_format", ["GIF", "PNG", "WEBP"])
def test_an_animation_gives_its_first_frame(reread, file_format):
    later = [Image.new("RGB", (64, 96))]
    assert is_upright(reread(quarters(), file_format, save_all=True, append_images=later))


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_colour_profile_is_applied(reread, mode):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")
    picture = reread(Image.new(mode, (4, 4), "red"), "PNG", icc_profile=swapped)
    assert is_near(picture.getpixel((0, 0)), (0, 0, 255))


@pytest.mark.parametrize("file_format", ["JPEG", "PNG"])
def test_a_large_picture_is_shrunk_without_seams(reread, file_format):
    picture = reread(Image.new("RGB", (4501, 601), (200, 200, 200)), file_format)
    assert 1500 <= picture.width < 3000
    assert picture.width / picture.height == pytest.approx(7.5, abs=0.05)
    assert picture.getextrema() == ((200, 200),) * 3


@pytest.mark.parametrize(
    ("size", "cause"),
    [((9000, 9000), "65 megapixels"), ((60000, 60000), "210 megapixels"), ((1, 40001), "40,000")],
)
def test_too_many_pixels_are_refused_from_the_header(tmp_path, size, cause):
    data = encoded(quarters(), "PNG")
    data[16:24] = struct.pack(">II", *size)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    (tmp_path / "huge.png").write_bytes(data)
    with pytest.raises(PictureError, match=cause):
        read_picture(tmp_path / "huge.png")


@pytest.mark.parametrize("file_format", ["JPEG", "PNG", "WEBP", "GIF", "HEIF"])
def test_a_mutated_file_loads_or_is_refused(tmp_path, file_format):
    whole = TURNED_HEIC.read_bytes() if file_format == "HEIF" else encoded(quarters(), file_format)
    chance = random.Random(4)
    results = set()
    for _ in range(40):
        data = bytearray(whole[: chance.choice((len(whole), chance.randrange(1, len(whole))))])
        data[chance.randrange(len(data))] ^= 1 << chance.randrange(8)
        (tmp_path / "picture").write_bytes(data)
        try:
            results.add(read_picture(tmp_path / "picture").mode)
        except PictureError:
            results.add("refused")
    assert results - {"RGB"} == {"refused"}
