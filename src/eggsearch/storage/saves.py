"""Reading a save. Nothing here changes a file."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from eggsearch.rules import engine
from eggsearch.rules.codec import from_json, to_json
from eggsearch.rules.deal import check_players
from eggsearch.rules.errors import IllegalActionError, MalformedError, RulesError
from eggsearch.rules.record import MAX_NAME_LENGTH, Record, Table
from eggsearch.rules.state import new_game
from eggsearch.storage.documents import Document, Format, read_bytes
from eggsearch.storage.errors import DamagedError, SaveError
from eggsearch.storage.names import with_tidy_names

SAVE = Format("save")
MAX_ACTIONS = 10_000
MAX_CARDS = 50_000
MAX_OBSTACLES = 200
_MAX_HEADING_BYTES = 4096
_MAX_CAUSE_LENGTH = 160
_RECORD_PARTS = ("table", "deal", "actions", "reasons", "computer_since")


@dataclass(frozen=True, slots=True)
class Summary:
    """Stored so that listing games needs no replay. It holds only what the whole table knows."""

    played_at: str
    finished: bool
    scores: tuple[int, ...]
    rating: int | None
    competitive: bool
    clues_given: int


@dataclass(frozen=True)
class SavedGame:
    path: Path
    played_at: datetime
    table: Table
    finished: bool
    scores: tuple[int, ...]
    rating: int | None
    competitive: bool
    clues_given: int


def read_save(path: Path) -> Record:
    """The game in a file, verified by replaying it. Raises SaveError."""
    return parse_save(path, read_bytes(path))[1]


def parse_save(path: Path, content: bytes) -> tuple[SavedGame, Record]:
    document = SAVE.parse(path, content)
    with _as_damage(path):
        game = _listing(path, document)
        record = _record(document, game.table)
        _replay(record)
    return game, record


def read_listing(path: Path) -> SavedGame:
    """From the first line alone, unless the file is laid out in another way than ours."""
    with suppress(SaveError, RulesError):
        heading = read_bytes(path, _MAX_HEADING_BYTES).partition(b"\n")[0].rstrip(b", \r")
        return _listing(path, SAVE.parse(path, heading + b"}"))
    with _as_damage(path):
        return _listing(path, SAVE.parse(path, read_bytes(path)))


def check_limits(record: Record) -> None:
    _check_count("actions", len(record.actions), MAX_ACTIONS)
    _check_count("reasons", len(record.reasons), MAX_ACTIONS)
    _check_count("cards", len(record.deal.deck), MAX_CARDS)
    _check_count("obstacles", len(record.deal.obstacles), MAX_OBSTACLES)
    if not 0 <= record.computer_since <= len(record.actions):
        raise MalformedError("computer_since must be between 0 and the number of actions")
    slots = range(len(record.deal.house.slot_cells))
    for reason in record.reasons:
        indexes = slots if reason.kind == "search" else range(MAX_ACTIONS)
        if reason.index not in indexes or (reason.meant_slot or 0) not in slots:
            raise MalformedError("a computer player's reason points outside the game")


@contextmanager
def _as_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        # A cause may quote a room's name from the file.
        cause = "".join(filter(str.isprintable, str(error)[:_MAX_CAUSE_LENGTH]))
        cause = cause.removeprefix("record.")
        raise DamagedError(path, cause[0].lower() + cause[1:]) from None


def _listing(path: Path, document: Document) -> SavedGame:
    table = from_json(Table, document.get("table"))
    check_players(len(table.seekers), len(table.hiders))
    if any(len(player.name) > MAX_NAME_LENGTH for player in table.players):
        raise MalformedError(f"a name is longer than {MAX_NAME_LENGTH} characters")
    summary = from_json(Summary, document.get("summary"))
    if len(summary.scores) != len(table.seekers):
        raise MalformedError("summary.scores must have one score for each Seeker")
    return SavedGame(
        path=path,
        played_at=_moment(summary.played_at),
        table=with_tidy_names(table),
        finished=summary.finished,
        scores=summary.scores,
        rating=summary.rating,
        competitive=summary.competitive,
        clues_given=summary.clues_given,
    )


def _moment(text: str) -> datetime:
    with suppress(ValueError):
        moment = datetime.fromisoformat(text)
        if moment.tzinfo:
            with suppress(OverflowError, OSError, ValueError):  # Not every year has a local time.
                return moment.astimezone()
            return moment
    raise MalformedError("summary.played_at must be a date and time with a time zone")


def _record(document: Document, table: Table) -> Record:
    for part in _RECORD_PARTS:
        if part not in document:
            raise MalformedError(f"the part called {part} is missing")
    # Counted before they are decoded, so that the refusal is quick.
    for part in ("actions", "reasons"):
        if isinstance(document[part], list):
            _check_count(part, len(document[part]), MAX_ACTIONS)
    record = from_json(Record, document)
    _check_spelling(document, to_json(record))
    check_limits(record)
    return replace(record, table=table)


def _check_count(things: str, count: int, limit: int) -> None:
    if count > limit:
        raise MalformedError(f"it has more than {limit:,} {things}")


def _check_spelling(stored: Any, understood: Any) -> None:
    """A field with a damaged name would otherwise quietly take its default value."""
    if isinstance(understood, dict):
        missing = understood.keys() - stored.keys()
        if missing and stored.keys() - understood.keys():
            raise MalformedError(f"the field {min(missing)} is misspelt")
        for key in understood.keys() - missing:
            _check_spelling(stored[key], understood[key])
    elif isinstance(understood, list):
        for pair in zip(stored, understood, strict=True):
            _check_spelling(*pair)


def _replay(record: Record) -> None:
    state = new_game(record.deal)
    for number, action in enumerate(record.actions, 1):
        try:
            state = engine.apply(state, action)
        except IllegalActionError as error:
            cause = str(error).rstrip(".")
            raise MalformedError(f"action {number} breaks the rules ({cause})") from None
