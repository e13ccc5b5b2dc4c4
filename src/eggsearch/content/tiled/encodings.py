"""The tile numbers of a layer, in every encoding that Tiled offers."""

import base64
import re
import struct
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from eggsearch.content.tiled.document import whole
from eggsearch.content.tiled.limits import MapError, quoted

_ZLIB_WINDOWS = {"zlib": zlib.MAX_WBITS, "gzip": 16 + zlib.MAX_WBITS}
_TILE_BITS = 0x0FFFFFFF
"""The four bits above these flip and turn the picture, which leaves the room the same."""


class DamagedDataError(Exception):
    pass


def painted_tiles(data: Element, block: Element, count: int) -> Iterator[tuple[int, int]]:
    """The position and number of each tile in `block`, which is `data` or one of its chunks."""
    position = -1
    for position, number in enumerate(_numbers(data, block, count)):
        if position >= count or not 0 <= number < 2**32:
            raise DamagedDataError
        if number & _TILE_BITS:
            yield position, number & _TILE_BITS
    if position + 1 != count:
        raise DamagedDataError


def _numbers(data: Element, block: Element, count: int) -> Iterator[int]:
    encoding, text = data.get("encoding"), block.text or ""
    try:
        if not encoding:
            yield from (whole(tile, "gid", 0) for tile in block.iterfind("tile"))
        elif encoding == "csv":
            if re.search(r"[^0-9,\s]|,\s*,|\A\s*,|[0-9]{11}", text):
                raise DamagedDataError
            yield from (int(field[0]) for field in re.finditer("[^,]+", text.strip()))
        elif encoding == "base64":
            packed = base64.b64decode(text.encode().translate(None, b" \t\r\n"), validate=True)
            unpacked = _unpacked(packed, data.get("compression"), 4 * count)
            yield from (number for (number,) in struct.iter_unpack("<I", unpacked))
        else:
            raise MapError(f"The layer format {quoted(encoding)} is unknown; choose CSV in Tiled.")
    except (ValueError, struct.error, zlib.error) as error:
        raise DamagedDataError from error


def _unpacked(packed: bytes, compression: str | None, size: int) -> bytes:
    """Stops just past `size`, however much more the data would unpack to."""
    if not compression:
        return packed
    if compression in _ZLIB_WINDOWS:
        stream = zlib.decompressobj(_ZLIB_WINDOWS[compression])
        unpacked = stream.decompress(packed, size + 1)
        if not stream.eof:
            raise DamagedDataError
        return unpacked
    if compression == "zstd":
        import zstandard

        try:
            return zstandard.ZstdDecompressor().stream_reader(packed).read(size + 1)
        except zstandard.ZstdError as error:
            raise DamagedDataError from error
    raise MapError(f"The compression {quoted(compression)} is unknown; choose CSV in Tiled.")
