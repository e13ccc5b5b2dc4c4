"""`eggsearch check`: does a house, a save or a pack load? It never tells where an egg is."""

import json
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from eggsearch.content.houses import HouseError, read_house
from eggsearch.content.packs import PackError, check_pack
from eggsearch.storage.errors import SaveError
from eggsearch.storage.saves import read_save

Findings = tuple[str, dict[str, object]]
"""A sentence, and the same for a program."""
_TILED_KEYS = (
    b'"tiledversion"',
    b'"tilewidth"',
    b'"orientation"',
    b'"layers"',
    b'"compressionlevel"',
)


def check(path: Path, as_json: bool) -> int:
    kind = _kind_of(path)
    try:
        sentence, facts = _CHECKS[kind](path)
    except (HouseError, SaveError, PackError) as error:
        if as_json:
            print(json.dumps({"kind": kind, "ok": False, "error": str(error)}))
        print(f"eggsearch: {error}", file=sys.stderr)
        return 1
    print(json.dumps({"kind": kind, "ok": True, **facts}) if as_json else sentence)
    return 0


def _kind_of(path: Path) -> str:
    """By what is in it, since a map may have any name, and JSON may be a save or a map."""
    if os.path.isdir(path):  # noqa: PTH112, as Path.is_dir can raise
        return "pack"
    start = b""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(4096).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if (
        start.startswith(b"{")
        and b'"eggsearch-' not in start
        and any(k in start for k in _TILED_KEYS)
    ):
        return "house"
    is_json = start.startswith((b"{", b"[")) or path.suffix.lower() == ".json"
    return "save" if is_json and not start.startswith(b"<") else "house"


def _house(path: Path) -> Findings:
    cells = sorted(read_house(path).cells)
    return f"A house of {len(cells)} rooms, ready to play.", {"cells": cells}


def _save(path: Path) -> Findings:
    actions = len(read_save(path).actions)
    return f"A saved game that opens. Actions so far: {actions}.", {"actions": actions}


def _pack(path: Path) -> Findings:
    pack = check_pack(path)
    cards, rooms, problems = len(pack.cards), len(pack.rooms), list(map(str, pack.problems))
    lines = [
        f"A picture pack. Cards: {cards}. Rooms: {rooms}.",
        *(f"Left out: {p}" for p in pack.problems),
    ]
    return "\n".join(lines), {"cards": cards, "rooms": rooms, "problems": problems}


_CHECKS: dict[str, Callable[[Path], Findings]] = {"house": _house, "save": _save, "pack": _pack}
