"""Tries out a folder as a pack, without importing it."""

from pathlib import Path

from eggsearch.content.packs.outcomes import Imported, Outcome, Refused, check_usable, gather
from eggsearch.content.packs.pack import Pack, PictureError, folder_name, picture_id
from eggsearch.content.packs.scanning import Source, full_path, scan_folder


def check_pack(folder: Path) -> Pack:
    """Decodes every picture and writes nothing. Raises PackError if none can be used."""
    folder = full_path(folder)
    scan = scan_folder(folder)
    outcomes = {source: _try(folder, source) for source in scan.sources}
    pack = gather(folder_name(folder), folder, scan, outcomes)
    check_usable(pack)
    return pack


def _try(folder: Path, source: Source) -> Outcome:
    from eggsearch.content.packs.preparing import try_out

    path = folder / source.name
    try:
        return Imported(picture_id(path), try_out(path, source.kind))
    except PictureError as error:
        return Refused(str(error))
