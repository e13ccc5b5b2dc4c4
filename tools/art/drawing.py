"""Turn one SVG drawing into a finished picture in the game's shared look."""

import io
import xml.etree.ElementTree as ET
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import Image, ImageFilter

ASSETS = Path(__file__).resolve().parents[2] / "assets"
DRAWINGS = ASSETS / "drawings"
LOOK = DRAWINGS / "look.svg"
SVG = "{http://www.w3.org/2000/svg}"

ET.register_namespace("", SVG.strip("{}"))


class DrawingError(Exception):
    """A drawing that cannot be baked, with the file and the cause."""


@dataclass(frozen=True)
class Drawing:
    path: Path
    title: str
    description: str
    size: tuple[float, float]
    data: dict[str, str]
    is_cut_out: bool

    @property
    def kind(self) -> str:
        return self.path.parent.name

    @property
    def key(self) -> str:
        return f"{self.kind}/{self.path.stem}"


def read_drawing(path: Path) -> Drawing:
    try:
        root = ET.parse(path).getroot()
        _, _, width, height = (float(part) for part in root.get("viewBox", "").split())
    except ET.ParseError as error:
        raise DrawingError(f"{path}: {error}") from error
    except ValueError as error:
        raise DrawingError(f"{path}: the viewBox needs four numbers") from error
    title, description = (root.findtext(SVG + tag, "").strip() for tag in ("title", "desc"))
    if not title or not description:
        raise DrawingError(f"{path}: a drawing needs a <title> and a <desc>")
    data = {key[5:]: value for key, value in root.attrib.items() if key.startswith("data-")}
    is_cut_out = root.find(f"{SVG}g[@id='backdrop']") is None
    return Drawing(path, title, description, (width, height), data, is_cut_out)


def all_drawings(folder: Path = DRAWINGS) -> list[Drawing]:
    return [read_drawing(path) for path in sorted(folder.glob("*/*.svg"))]


def render(drawing: Drawing, width: int, oversample: float = 1.3) -> Image.Image:
    pixels = round(width * oversample)
    source = ET.parse(drawing.path).getroot()
    defs = source.findall(SVG + "defs")
    backdrop = source.findall(f"{SVG}g[@id='backdrop']")
    rounded = {"stroke-linecap": "round", "stroke-linejoin": "round"}
    inked = ET.Element(SVG + "g", {"filter": "url(#ink)", **rounded})
    inked.extend(child for child in source if child not in defs + backdrop)
    shapes = _layer([*defs, inked], drawing.size, pixels)
    size = (width, round(width * drawing.size[1] / drawing.size[0]))
    if drawing.is_cut_out:
        image = _with_paper_rim(shapes) if drawing.kind in ("obstacles", "pawns") else shapes
        return image.resize(size, Image.Resampling.LANCZOS)
    image = _layer(defs + backdrop, drawing.size, pixels)
    wash, edge, grain = _finishes(drawing.size, pixels)
    for layer in (wash, shapes, edge, grain):
        image.alpha_composite(layer)
    # The brush wobble pulls shapes back from the border, so a sliver is trimmed off.
    x, y = image.width * 0.005, image.height * 0.005
    trimmed = (x, y, image.width - x, image.height - y)
    return image.convert("RGB").resize(size, Image.Resampling.LANCZOS, box=trimmed)


@cache
def _finishes(size: tuple[float, float], pixels: int) -> list[Image.Image]:
    paints = [{"filter": "url(#wash)"}, {"fill": "url(#edge)"}, {"filter": "url(#grain)"}]
    covers = [ET.Element(SVG + "rect", paint, width="100%", height="100%") for paint in paints]
    return [_layer([cover], size, pixels) for cover in covers]


def _layer(elements: list[ET.Element], size: tuple[float, float], pixels: int) -> Image.Image:
    import resvg_py  # Only baking needs it, and it does not load under Wine 8.

    root = ET.Element(SVG + "svg", viewBox=f"0 0 {size[0]} {size[1]}")
    root.extend(ET.parse(LOOK).getroot())
    # In resvg the wobble grows faster than the zoom; this keeps it alike at every size.
    for wobble in root.iter(SVG + "feDisplacementMap"):
        wobble.set("scale", str(float(wobble.attrib["scale"]) / (pixels / size[0]) ** 0.5))
    root.extend(elements)
    source = ET.tostring(root, encoding="unicode")
    png = resvg_py.svg_to_bytes(svg_string=source, width=pixels, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def _with_paper_rim(image: Image.Image) -> Image.Image:
    """A pale rim inside a dark one sets a cut-out off from light and dark rooms alike."""
    blurred = image.getchannel("A").filter(ImageFilter.GaussianBlur(image.width * 0.02))
    rimmed = Image.new("RGBA", image.size, (43, 26, 58, 0))
    for threshold, colour in ((5, (43, 26, 58)), (26, (255, 248, 232))):
        layer = Image.new("RGBA", image.size, colour)
        layer.putalpha(blurred.point([255 * (alpha >= threshold) for alpha in range(256)]))
        rimmed.alpha_composite(layer)
    rimmed.alpha_composite(image)
    return rimmed
