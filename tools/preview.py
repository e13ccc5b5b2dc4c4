"""Draw SVG files side by side on one sheet, large and at their size in play."""

import argparse
import sys
from pathlib import Path

from art.drawing import DrawingError, read_drawing, render
from PIL import Image

WIDTH_IN_PLAY = {"cards": 140, "rooms": 200, "obstacles": 60, "eggs": 32, "pawns": 50}
GAP = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("drawings", nargs="+", type=Path)
    parser.add_argument("--out", type=Path, required=True, help="the PNG to write")
    parser.add_argument("--width", type=int, default=380, help="of each large picture")
    parser.add_argument("--columns", type=int, default=4)
    options = parser.parse_args()
    try:
        drawings = [read_drawing(path) for path in options.drawings]
    except (DrawingError, OSError) as error:
        sys.exit(str(error))
    pairs = []
    for drawing in drawings:
        large = render(drawing, options.width).convert("RGBA")
        width = min(options.width, WIDTH_IN_PLAY.get(drawing.kind, 100))
        small = large.resize((width, width * large.height // large.width), Image.Resampling.LANCZOS)
        pairs.append((large, small))
    columns = min(options.columns, len(pairs))
    step_x = options.width + GAP
    step_y = max(large.height + small.height for large, small in pairs) + 2 * GAP
    rows = -(-len(pairs) // columns)
    sheet = Image.new("RGBA", (columns * step_x + GAP, rows * step_y + GAP), "#4a3b55")
    for index, (large, small) in enumerate(pairs):
        x, y = GAP + index % columns * step_x, GAP + index // columns * step_y
        sheet.alpha_composite(large, (x, y))
        sheet.alpha_composite(small, (x, y + large.height + GAP))
    sheet.convert("RGB").save(options.out)


if __name__ == "__main__":
    main()
