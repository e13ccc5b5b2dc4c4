"""Finding a font for every letter, and setting one line of text in it."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import font_fredoka_one
import fontpkg_fira_sans
import pygame
import pygame.freetype
from pygame import Surface

from eggsearch.ui.theme import Colour

BODY = str(Path(fontpkg_fira_sans.__file__).parent / "files" / "FiraSans-Medium.ttf")
DISPLAY = str(Path(font_fredoka_one.__file__).parent / "files" / "FredokaOne-Regular.ttf")
LINE_HEIGHT = 1.22

_LIKELY_SYSTEM_FONTS = (
    "segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui",
    "segoeuiemoji", "pingfang", "hiraginosans", "applesdgothicneo", "arialunicode",
    "notosans", "dejavusans",
)  # fmt: skip
_SCRIPT_TAGS = {
    "ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "BENGALI": "Beng", "THAI": "Thai",
    "TAMIL": "Taml", "TELUGU": "Telu", "GUJARATI": "Gujr", "GURMUKHI": "Guru", "KANNADA": "Knda",
    "MALAYALAM": "Mlym", "SINHALA": "Sinh", "KHMER": "Khmr", "MYANMAR": "Mymr", "LAO": "Laoo",
}  # fmt: skip


def width_of(text: str, face: str, pixels: int) -> int:
    return sum(font.size(run)[0] for font, run in _runs(text, face, pixels))


def set_line(text: str, face: str, pixels: int, colour: Colour) -> Surface:
    height = round(pixels * LINE_HEIGHT)
    line = Surface((max(1, width_of(text, face, pixels)), height), pygame.SRCALPHA)
    x = 0
    for font, run in _runs(text, face, pixels):
        if width := font.size(run)[0]:
            top = round(pixels * 0.96) - font.get_ascent()
            line.blit(font.render(run, True, colour), (x, top))
            x += width
    return line


def _runs(text: str, face: str, pixels: int) -> Iterator[tuple[pygame.font.Font, str]]:
    if text.isascii() and text.isprintable():
        yield _font(face, pixels, ""), text
        return
    letters = [letter for letter in text if letter.isprintable()]
    if any(letter.isalpha() and not _has(face, letter) for letter in letters):
        face = BODY
    styled: list[tuple[tuple[str, str], str]] = []
    for index, letter in enumerate(letters):
        following = letters[index + 1] if index + 1 < len(letters) else " "
        joins_words = letter == " " and styled and styled[-1][0][1] == _script(following) != ""
        path = _face_for(letter, face)
        style = styled[-1][0] if joins_words else (path or face, _script(letter))
        styled.append((style, letter if path else "?"))
    for (path, script), group in groupby(styled, key=lambda each: each[0]):
        yield _font(path, pixels, script), "".join(letter for _, letter in group)


def _script(letter: str) -> str:
    return _SCRIPT_TAGS.get(unicodedata.name(letter, " ").split(" ")[0], "")


@lru_cache(maxsize=48)
def _font(path: str, pixels: int, script: str) -> pygame.font.Font:
    font = pygame.font.Font(path, max(1, pixels))
    if script:
        font.set_script(script)
    if script in ("Arab", "Hebr"):
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@cache
def _face_for(letter: str, preferred: str) -> str | None:
    ours = (path for path in (preferred, BODY) if _has(path, letter))
    return next(ours, None) or next((p for p in _system_fonts() if _has(p, letter)), None)


@cache
def _system_fonts() -> list[str]:
    names = sorted(pygame.font.get_fonts(), key=lambda n: not n.startswith(_LIKELY_SYSTEM_FONTS))
    paths = (pygame.font.match_font(name) for name in names if "lastresort" not in name)
    return list(dict.fromkeys(path for path in paths if path))


def _has(path: str, letter: str) -> bool:
    # A system may hold fonts that FreeType cannot open or scale; they just do not count.
    with suppress(OSError, pygame.error):
        face = _outlines(path)
        return face.scalable and face.get_metrics(letter)[0] is not None
    return False


@lru_cache(maxsize=8)
def _outlines(path: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(path, 16)
