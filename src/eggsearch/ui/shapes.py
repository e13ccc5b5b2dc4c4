"""Smooth-edged shapes, in pixels."""

from itertools import product

import pygame
from pygame import Rect, Surface

from eggsearch.ui.theme import INK, SHADE, Colour

Size = tuple[int, int]


def rounded(size: Size, colour: Colour, radius: int, outline: int = 0, alpha: int = 255) -> Surface:
    """Only the corners are drawn finely, so a large panel costs little more than a fill."""
    radius = min(max(radius, outline, 1), min(size) // 2)
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((*colour, alpha))
    if outline:
        surface.fill((*colour, 0), surface.get_rect().inflate(-2 * outline, -2 * outline))
    fine = 4 if radius < 40 else 2
    disc = Surface((2 * radius * fine,) * 2, pygame.SRCALPHA)
    disc.fill((*colour, 0))
    pygame.draw.circle(
        disc, (*colour, alpha), disc.get_rect().center, radius * fine, outline * fine
    )
    disc = pygame.transform.smoothscale(disc, (2 * radius,) * 2)
    for right in (0, 1):
        for low in (0, 1):
            corner = Rect(right * (size[0] - radius), low * (size[1] - radius), radius, radius)
            surface.fill((0, 0, 0, 0), corner)
            quarter = Rect(right * radius, low * radius, radius, radius)
            surface.blit(disc, corner, quarter, pygame.BLEND_RGBA_MAX)
    return surface


def with_round_corners(picture: Surface, radius: int) -> Surface:
    result = rounded(picture.size, (255, 255, 255), radius)
    result.blit(picture, (0, 0), special_flags=pygame.BLEND_RGB_MIN)
    return result


def cut_corners(surface: Surface, radius: int) -> None:
    """In place. Doing it again changes nothing."""
    if radius := min(radius, min(surface.size) // 2):
        disc = rounded((2 * radius, 2 * radius), (255, 255, 255), radius)
        for right, low in product((0, 1), repeat=2):
            corner = (right * (surface.width - radius), low * (surface.height - radius))
            quarter = Rect(right * radius, low * radius, radius, radius)
            surface.blit(disc, corner, quarter, pygame.BLEND_RGBA_MIN)


def turned(upright: Surface, degrees: int) -> Surface:
    return pygame.transform.rotozoom(upright, -degrees, 1) if degrees else upright


def round_piece(picture: Surface, piece: Rect) -> Surface:
    ground = Surface(piece.size)
    ground.fill(INK)
    ground.blit(picture, (-piece.x, -piece.y))
    return with_round_corners(ground, piece.w // 2)


def halo(size: Size, spread: int, colour: Colour = SHADE, alpha: int = 170) -> Surface:
    """A blurred rectangle, `spread` larger than `size` on every side."""
    shrink = max(1.0, spread / 4)
    core = Rect(4, 4, max(1, round(size[0] / shrink)), max(1, round(size[1] / shrink)))
    small = Surface((core.w + 8, core.h + 8), pygame.SRCALPHA)
    small.fill((*colour, 0))
    small.fill((*colour, alpha), core)
    blurred = pygame.transform.box_blur(pygame.transform.box_blur(small, 2), 1)
    return pygame.transform.smoothscale(blurred, (size[0] + 2 * spread, size[1] + 2 * spread))


def as_card(picture: Surface, size: Size, border: Colour) -> Surface:
    """The picture inside a paper border, over a shadow of its own."""
    spread = max(2, size[0] // 20)
    card = halo(size, spread)
    card.blit(rounded(size, border, size[0] // 14), (spread, spread))
    face = with_round_corners(picture, size[0] // 22)
    card.blit(face, face.get_rect(center=card.get_rect().center))
    return card
