"""How much a pack may hold. docs/packs.md states these for players."""

MAX_PICTURES = 2_000
MAX_ENTRIES = 20_000
"""Files and folders of any kind, so that dropping a whole disk is refused quickly."""
MAX_NESTING = 8
MAX_NAME = 120
MAX_FILE_BYTES = 100_000_000
MAX_SIDE = 40_000
MAX_PIXELS = 65_000_000
MAX_WEBP_PIXELS = 25_000_000
"""The WebP decoder holds four copies of the picture."""
MAX_JPEG_PIXELS = 210_000_000
"""A camera's JPEG is shrunk while it is decoded. A progressive one has to be held whole."""

MAX_SECONDS = 60
"""For one picture."""
MAX_MEMORY = 460_000_000
"""For a worker that has the computer to itself."""
SHARED_MEMORY = 360_000_000
"""For all the workers that run side by side."""
MAX_WORKERS = 4
