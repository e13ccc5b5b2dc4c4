"""What systems, network drives and photo programs keep beside a family's pictures."""

import os
import re
import stat
import sys
from collections.abc import Sequence

_CLUTTER = re.compile(
    r"""
    \..*
    | __macosx | \$recycle\.bin | recycler | system\ volume\ information | lost\+found
    # Network drives: Synology, QNAP, NetApp and Apple's file sharing
    | @eadir | @__thumb | @transcode | [@\#]recycle | [\#~]snapshot | @recently-snapshot
    | synophoto_(thumb|film).* | synofile_thumb.* | network\ trash\ folder | temporary\ items
    # Lightroom, Capture One, iTunes and Windows Media Player
    | .*\.lrdata | .*\.lrcat-data | captureone | ipod\ photo\ cache | albumart(small|_\{.*)\.jpg
    """,
    re.VERBOSE | re.IGNORECASE,
)
_LIBRARIES = (
    *(".photoslibrary", ".photolibrary", ".migratedphotolibrary", ".aplibrary"),
    *(".lrlibrary", ".cocatalog", "iphoto library"),
)
_ORIGINALS = ("originals", "masters")
_PREVIEW_FOLDER = re.compile(r"[_@]*(thumb|thumbnail|preview)s?", re.IGNORECASE)
_PREVIEW_MARK = re.compile(
    r"^(thumb|thumbnail|tn)[-_.]|[-_.](thumb|thumbnail|preview)$", re.IGNORECASE
)


def is_stray(name: str) -> bool:
    return _CLUTTER.fullmatch(name) is not None


def is_clutter(entry: os.DirEntry[str], folder_name: str) -> bool:
    """Of a photo program's library, only the originals count."""
    is_library = folder_name.casefold().endswith(_LIBRARIES)
    if is_stray(entry.name) or (is_library and entry.name.casefold() not in _ORIGINALS):
        return True
    if sys.platform == "win32":
        return bool(
            entry.stat(follow_symlinks=False).st_file_attributes & stat.FILE_ATTRIBUTE_HIDDEN
        )
    return False


def without_previews(names: Sequence[str]) -> set[str]:
    """A picture is only taken for a preview if its original is there too."""
    stems = {name: _original_stem(name) for name in names}
    originals = {stem for stem, is_marked in stems.values() if not is_marked}
    return {
        name for name, (stem, is_marked) in stems.items() if not (is_marked and stem in originals)
    }


def _original_stem(name: str) -> tuple[str, bool]:
    """Also whether its name or its folder marks it as a preview."""
    *folders, file = name.casefold().split("/")
    stem, marks = _PREVIEW_MARK.subn("", file.rpartition(".")[0])
    if marks or any(map(_PREVIEW_FOLDER.fullmatch, folders)):
        # The preview of "a.heic" may be "a.heic.jpg".
        return re.sub(r"\.(jpe?g|png|hei[cf]|tiff?)$", "", stem), True
    return stem, False
