"""Making playable settings out of whatever was stored, keeping every field that is good."""

from collections.abc import Iterator
from dataclasses import fields, replace
from typing import Any, TypeVar, get_args

from eggsearch.content.catalogue import PAWNS
from eggsearch.rules.codec import from_json
from eggsearch.rules.deal import MAX_HIDERS, MAX_SEEKERS, Options
from eggsearch.rules.errors import MalformedError
from eggsearch.rules.record import Level, Player, Table
from eggsearch.storage.names import tidy_name
from eggsearch.storage.settings import FIRST_TABLE, Settings, TableSetup

T = TypeVar("T", Settings, TableSetup, Options)


def mended(stored: object) -> Settings:
    settings = _good_fields(Settings, stored)
    return replace(
        settings,
        music=min(max(settings.music, 0.0), 1.0),
        effects=min(max(settings.effects, 0.0), 1.0),
        tips_seen=_texts(_part(stored, "tips_seen")),
        last_table=_setup(_part(stored, "last_table")),
    )


def _setup(stored: object) -> TableSetup:
    setup = _good_fields(TableSetup, stored)
    table = _table(_part(stored, "table"))
    return replace(
        setup,
        table=table,
        house=setup.house or TableSetup().house,
        options=_good_fields(Options, _part(stored, "options")),
        packs=_texts(_part(stored, "packs")),
        first_seeker=setup.first_seeker % len(table.seekers),
    )


def _table(stored: object) -> Table:
    hiders = [_hider(each) for each in _items(_part(stored, "hiders"), dict)[:MAX_HIDERS]]
    seekers = _seekers(_items(_part(stored, "seekers"), dict)[:MAX_SEEKERS])
    return Table(tuple(hiders) or FIRST_TABLE.hiders, tuple(seekers) or FIRST_TABLE.seekers)


def _hider(stored: object) -> Player:
    pawn = _part(stored, "pawn")
    return _player(stored, pawn if pawn in PAWNS else FIRST_TABLE.hiders[0].pawn)


def _seekers(stored: list[object]) -> Iterator[Player]:
    wishes = [_part(each, "pawn") for each in stored]
    spare = (pawn for pawn in PAWNS if pawn not in wishes)
    for seat, wish in enumerate(wishes):
        is_free = wish in PAWNS and wish not in wishes[:seat]
        yield _player(stored[seat], wish if is_free else next(spare))


def _player(stored: object, pawn: str) -> Player:
    name, level = _part(stored, "name"), _part(stored, "computer")
    name = tidy_name(name) if isinstance(name, str) else ""
    if level not in get_args(Level):
        level = "steady" if level else None
    return Player(name if name.strip() else pawn.title(), pawn, level)


def _good_fields(kind: type[T], stored: object) -> T:
    good = {}
    for name in (field.name for field in fields(kind)):
        try:
            good[name] = getattr(from_json(kind, {name: _part(stored, name)}), name)
        except MalformedError:
            continue
    return kind(**good)


def _part(stored: object, name: str) -> Any:
    return stored.get(name) if isinstance(stored, dict) else None


def _items(stored: object, kind: type) -> list[Any]:
    return [item for item in stored if isinstance(item, kind)] if isinstance(stored, list) else []


def _texts(stored: object) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_items(stored, str)))
