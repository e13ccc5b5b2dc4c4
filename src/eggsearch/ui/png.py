"""Writing a surface as a PNG file."""

from pathlib import Path

import pygame
from pygame import Surface


def save_png(surface: Surface, path: Path) -> None:
    """Raises OSError. Pillow, unlike pygame, can be told to hurry and lets other threads run."""
    from PIL import Image

    path.parent.mkdir(parents=True, exist_ok=True)
    image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    image.save(path, "PNG", compress_level=1)
