"""What a path is. Dropping, `check`, `--house` and `--pack` all ask here."""

import mimetypes
import re
import stat
from enum import Enum, auto
from pathlib import Path

from eggsearch import files
from eggsearch.content.houses import MAP_SUFFIXES
from eggsearch.content.packs.pack import folder_name
from eggsearch.content.packs.scanning import is_picture_name
from eggsearch.words import Text, msg


class Kind(Enum):
    """A file that is meant as a house, say, is a HOUSE even if it turns out to be broken."""

    HOUSE = auto()
    SAVE = auto()
    FOLDER = auto()
    PICTURE = auto()
    ZIP = auto()
    OTHER = auto()


PACK_KINDS = (Kind.FOLDER, Kind.PICTURE, Kind.ZIP)

_START_BYTES = 4096
_PICTURE_STARTS = {
    ".png": rb"\x89PNG",
    ".jpg": rb"\xff\xd8\xff",
    ".gif": rb"GIF8[79]a",
    ".bmp": rb"BM.{12}[\x0c-\x7c]\0{3}",
    ".tif": rb"II[*+]\0|MM\0[*+]",
    ".webp": rb"RIFF.{4}WEBP",
    ".avif": rb".{4}ftypavi[fs]",
    ".heic": rb".{4}ftyp(.{4}){0,8}?(hei[cxms]|hev[cx]|m[is]f1)",
}
_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_TILED_KEYS = re.compile(rb'"(tiledversion|tilewidth|orientation|layers|compressionlevel)"')
_XML_ROOT = re.compile(rb"<([A-Za-z][\w.-]*)")
_XML_COMMENT = re.compile(rb"<!--.*?(-->|\Z)", re.DOTALL)
_DOCUMENTS = (".pdf", ".doc", ".docx", ".xlsx", ".pptx", ".odt", ".ods", ".odp", ".epub", ".rtf")
"""Most of these are zips inside, but their pictures are not meant as a pack."""
_ARCHIVES = (".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".zst")


def kind_of(path: Path) -> Kind:
    """By what is in it, since a file may have any name. The name decides only what that cannot."""
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            return Kind.FOLDER
        start = _start_of(path)
    except (OSError, ValueError):
        kind = _kind_by_name(path)
        # The readers of maps and saves say well enough why they cannot read one.
        return kind if kind in (Kind.HOUSE, Kind.SAVE) else Kind.OTHER
    return _kind_by_content(start, path) or _kind_by_name(path)


def picture_ending(path: Path) -> str:
    """The ending that suits a picture's content, or "" if it is unknown. Raises OSError."""
    return _picture_ending(_start_of(path))


def what_it_is(path: Path) -> Text:
    """A sentence for somebody who gave this path where it is of no use."""
    name = folder_name(path)
    sentence = {
        Kind.HOUSE: msg('"{name}" is a Tiled map.', name=name),
        Kind.SAVE: msg('"{name}" is a saved game.', name=name),
        Kind.FOLDER: msg('"{name}" is a folder.', name=name),
        Kind.PICTURE: msg('"{name}" is a picture.', name=name),
        Kind.ZIP: msg('"{name}" is a zip file.', name=name),
    }.get(kind_of(path))
    if not files.exists(path):
        return msg('There is no file or folder called "{name}".', name=name)
    try:
        return sentence or _what_else(name, path, _start_of(path))
    except OSError as error:
        return msg('"{name}" cannot be read ({cause}).', name=name, cause=files.cause_of(error))


def _start_of(path: Path) -> bytes:
    # Reading a pipe or a device could wait for ever.
    return files.read_bytes(path, _START_BYTES) if stat.S_ISREG(path.stat().st_mode) else b""


def _picture_ending(start: bytes) -> str:
    known = (end for end, mark in _PICTURE_STARTS.items() if re.match(mark, start, re.DOTALL))
    return next(known, "")


def _as_text(start: bytes) -> bytes:
    """Without a byte order mark or leading space, and with UTF-16 narrowed to its ASCII."""
    return start.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")


def _xml_root(text: bytes) -> bytes | None:
    root = text.startswith(b"<") and _XML_ROOT.search(_XML_COMMENT.sub(b"", text))
    return root[1].lower() if root else None


def _kind_by_content(start: bytes, path: Path) -> Kind | None:
    if _picture_ending(start):
        return Kind.PICTURE
    if start.startswith(_ZIP_STARTS):
        return Kind.OTHER if path.suffix.lower() in _DOCUMENTS else Kind.ZIP
    text = _as_text(start)
    if root := _xml_root(text):
        return Kind.HOUSE if root == b"map" else Kind.OTHER
    if text.startswith(b"<"):
        return Kind.HOUSE
    if b'"eggsearch-settings"' in text or start.startswith(b"%PDF"):
        return Kind.OTHER
    if text.startswith(b"{") and b'"eggsearch-' not in text and _TILED_KEYS.search(text):
        return Kind.HOUSE
    is_json = re.match(rb'\{\s*("|\}|$)', text) or (text.startswith(b"[") and not path.suffix)
    return Kind.SAVE if is_json else None


def _kind_by_name(path: Path) -> Kind:
    suffix = path.suffix.lower()
    if suffix in MAP_SUFFIXES:
        return Kind.SAVE if suffix == ".json" else Kind.HOUSE
    if suffix == ".zip":
        return Kind.ZIP
    return Kind.PICTURE if is_picture_name(path.name) else Kind.OTHER


def _what_else(name: str, path: Path, start: bytes) -> Text:
    text, suffix = _as_text(start), path.suffix.lower()
    family = (mimetypes.guess_type(f"file{suffix}")[0] or "").partition("/")[0]
    if not stat.S_ISREG(path.stat().st_mode):
        return msg('"{name}" is not an ordinary file.', name=name)
    if not start:
        return msg('"{name}" is empty.', name=name)
    if b'"eggsearch-settings"' in text:
        return msg('"{name}" holds the settings of Egg Search.', name=name)
    if _xml_root(text) == b"tileset":
        return msg('"{name}" is a Tiled tileset. A house is the map beside it.', name=name)
    if _xml_root(text) == b"svg" or family == "image":
        return msg('"{name}" is a picture that must first be saved as PNG or JPEG.', name=name)
    if suffix in _ARCHIVES:
        return msg('"{name}" is an archive that must first be unpacked.', name=name)
    if suffix in _DOCUMENTS or start.startswith(b"%PDF") or family == "text" or _xml_root(text):
        return msg('"{name}" is a document.', name=name)
    if family == "video":
        return msg('"{name}" is a film.', name=name)
    if family == "audio":
        return msg('"{name}" is a sound.', name=name)
    return msg('"{name}" is a kind of file that the game does not know.', name=name)
