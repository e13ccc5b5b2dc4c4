"""Where the game's own files are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel or a built program carries the assets inside the package; a checkout has them on top.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parents[1] / "assets"
SPRITES = ASSETS / "sprites"
MAPS = ASSETS / "maps"
SOUNDS = ASSETS / "sounds"
