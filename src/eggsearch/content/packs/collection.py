"""All the packs that a family has: those in the packs folder, and those dropped on the window."""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from eggsearch.content.naming import unique_names
from eggsearch.content.packs.cache import PictureCache
from eggsearch.content.packs.files import VERSION
from eggsearch.content.packs.importing import Import, Job
from eggsearch.content.packs.index import Index, Record
from eggsearch.content.packs.outcomes import gather, in_stock
from eggsearch.content.packs.pack import KINDS, NoPicturesError, Pack, PackError, folder_name
from eggsearch.content.packs.scanning import Scan, full_path, is_stray, real_path, scan_folder

LOOSE_NAME = "Loose pictures"


class PackCollection:
    def __init__(self, packs_folder: Path, cache_folder: Path) -> None:
        self._packs_folder = packs_folder
        self._cache_folder = cache_folder
        # A folder for each version, so that an older game leaves a newer one's files alone.
        versioned = cache_folder / f"v{VERSION}"
        self._cache = PictureCache(versioned)
        self._index = Index(versioned / "index")

    def packs(self) -> list[Pack]:
        """Opens no picture. A folder that cannot be a pack is listed empty, with its problem."""
        stock = self._cache.stock()
        records = {real_path(record.folder): record for record in self._index.records()}
        packs = []
        for real, folder in self._kept_folders().items():
            record = records.pop(real, None)
            try:
                packs.append(self._pack(folder, self._scan(folder), record, stock))
            except PackError as error:
                if not (self._is_top(folder) and isinstance(error, NoPicturesError)):
                    packs.append(Pack(self._name(folder), folder, (), {}, (str(error),), True))
        dropped = [self._dropped(record, stock) for record in records.values() if record.is_dropped]
        packs += [pack for pack in dropped if pack.cards or pack.rooms or not pack.is_ready]
        return _with_unique_names(packs)

    def start_import(self, folder: Path) -> Import:
        """Raises PackError if the folder has no pictures or passes a limit."""
        real = real_path(folder)
        kept = self._kept_folders().get(real)
        folder = kept or full_path(folder)
        job = Job(folder, kept is None, self._scan(folder), self._cache, self._index)

        def describe() -> Pack:
            listed = (pack.name for pack in self.packs() if real_path(pack.folder) == real)
            return gather(next(listed, self._name(folder)), folder, job.scan, job.outcomes)

        return Import(job, describe)

    def picture_path(self, picture: str, kind: str, small: bool) -> Path | None:
        return self._cache.path(picture, kind, small)

    def colours(self, picture: str) -> Mapping[str, float]:
        """Those of the picture itself, without any ground that it was fitted on."""
        for kind in KINDS:
            if notes := self._cache.notes(picture, kind):
                return notes.colours
        return {}

    def _kept_folders(self) -> dict[Path, Path]:
        """The packs folder and those in it, by their real paths."""
        top = full_path(self._packs_folder)
        inside = []
        with suppress(OSError), os.scandir(top) as entries:
            for entry in entries:
                with suppress(OSError):
                    if entry.is_dir() and not is_stray(entry.name):
                        inside.append(top / entry.name)
        folders = {real_path(top): top}
        for folder in sorted(inside, key=lambda path: (path.name.casefold(), path.name)):
            folders.setdefault(real_path(folder), folder)
        folders.pop(real_path(self._cache_folder), None)
        return folders

    def _is_top(self, folder: Path) -> bool:
        return folder == full_path(self._packs_folder)

    def _name(self, folder: Path) -> str:
        return LOOSE_NAME if self._is_top(folder) else folder_name(folder)

    def _scan(self, folder: Path) -> Scan:
        return scan_folder(folder, loose_only=self._is_top(folder), skip=self._cache_folder)

    def _pack(
        self, folder: Path, scan: Scan, record: Record | None, stock: set[tuple[str, str]]
    ) -> Pack:
        outcomes = in_stock(record.outcomes, stock) if record else {}
        return gather(self._name(folder), folder, scan, outcomes)

    def _dropped(self, record: Record, stock: set[tuple[str, str]]) -> Pack:
        try:
            scan = self._scan(record.folder)
        except PackError as error:
            problems = [] if isinstance(error, NoPicturesError) else [str(error)]
            scan = Scan(list(in_stock(record.outcomes, stock)), problems)
        return self._pack(record.folder, scan, record, stock)


def _with_unique_names(packs: list[Pack]) -> list[Pack]:
    names = unique_names(pack.name for pack in packs)
    return [replace(pack, name=name) for pack, name in zip(packs, names, strict=True)]
