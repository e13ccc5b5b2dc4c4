"""Reading a save. Nothing here changes a file."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields, is_dataclass, replace
from pathlib import Path

from eggsearch.rules.codec import from_json, to_json
from eggsearch.rules.errors import MalformedError, RulesError
from eggsearch.rules.record import Record, Table
from eggsearch.rules.replay import Replay, ReplayError, replay
from eggsearch.storage.documents import Document, Format, read_bytes
from eggsearch.storage.errors import DamagedError
from eggsearch.storage.listing import SavedGame, listing_from_json
from eggsearch.storage.wording import mark_default_names, reason_from_json
from eggsearch.words import msg

MAX_ACTIONS = 10_000
MAX_CARDS = 50_000
MAX_OBSTACLES = 200
_HEADING_BYTES = 4096
_HEADING_PARTS = ("summary", "table")
_RECORD_PARTS = ("table", "deal", "actions", "reasons", "computer_since")


def _to_version_2(document: Document) -> Document:
    """Reasons keep their English sentences: there is no telling which message each was."""
    mark_default_names(document.get("table"))
    return document


SAVE = Format("save", (_to_version_2,))


@dataclass(frozen=True, slots=True)
class OpenedSave:
    record: Record
    replayed: Replay


def read_save(path: Path) -> Record:
    """The game in a file, verified by replaying it. Raises SaveError."""
    return parse_save(path, read_bytes(path)).record


def parse_save(path: Path, content: bytes) -> OpenedSave:
    document = SAVE.parse(path, content)
    with _as_damage(path):
        record = _record(document, listing_from_json(path, document).table)
        return OpenedSave(record, replay(record))


def read_listing(path: Path, content: bytes | None = None) -> tuple[SavedGame, Document]:
    """And the parts that it is made from. Only the start is read, if they stand there."""
    start = content or read_bytes(path, _HEADING_BYTES)
    document = SAVE.parse_start(start, _HEADING_PARTS) or SAVE.parse(
        path, content or read_bytes(path)
    )
    with _as_damage(path):
        return listing_from_json(path, document), {part: document[part] for part in _HEADING_PARTS}


def check_limits(record: Record) -> None:
    _check_lengths(len(record.actions), len(record.reasons))
    if len(record.deal.deck) > MAX_CARDS:
        raise MalformedError(msg("it has more than {limit} cards", limit=f"{MAX_CARDS:,}"))
    if len(record.deal.obstacles) > MAX_OBSTACLES:
        raise MalformedError(msg("it has more than {limit} obstacles", limit=MAX_OBSTACLES))
    if not 0 <= record.computer_since <= len(record.actions):
        raise MalformedError(msg("computer_since must be between 0 and the number of actions"))
    slots = range(len(record.deal.house.slot_cells))
    for reason in record.reasons:
        indexes = slots if reason.kind == "search" else range(MAX_ACTIONS)
        if reason.index not in indexes or (reason.meant_slot or 0) not in slots:
            raise MalformedError(msg("a computer player's reason points outside the game"))


@contextmanager
def _as_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except ReplayError as error:
        cause = msg(
            "action {number} breaks the rules ({rule})", number=error.number, rule=error.text
        )
        raise DamagedError(path, cause) from None
    except RulesError as error:
        is_sentence = not isinstance(error, MalformedError)
        raise DamagedError(path, error.text, is_sentence=is_sentence) from None


def _record(document: Document, table: Table) -> Record:
    for part in _RECORD_PARTS:
        if part not in document:
            raise MalformedError(msg("the part called {part} is missing", part=part))
    for part in ("actions", "reasons"):
        if not isinstance(document[part], list):
            raise MalformedError(msg("{field} must be a list", field=part))
    # Counted before they are decoded, so that the refusal is quick.
    _check_lengths(len(document["actions"]), len(document["reasons"]))
    reasons = [reason_from_json(r, f"reasons[{i}]") for i, r in enumerate(document["reasons"])]
    record = from_json(Record, document | {"table": to_json(table), "reasons": []}, where="")
    record = replace(record, reasons=tuple(reasons))
    _check_spelling(document, record)
    check_limits(record)
    return record


def _check_lengths(actions: int, reasons: int) -> None:
    if actions > MAX_ACTIONS:
        raise MalformedError(msg("it has more than {limit} actions", limit=f"{MAX_ACTIONS:,}"))
    if reasons > MAX_ACTIONS:
        raise MalformedError(msg("it has more than {limit} reasons", limit=f"{MAX_ACTIONS:,}"))


def _check_spelling(stored: object, understood: object) -> None:
    """A field with a damaged name would otherwise quietly take its default value."""
    if isinstance(stored, list) and isinstance(understood, tuple):
        for pair in zip(stored, understood, strict=True):
            _check_spelling(*pair)
    elif isinstance(stored, dict) and is_dataclass(understood):
        names = {field.name for field in fields(understood)}
        for unknown in stored.keys() - names - {"do", "format", "version", "summary", "plural"}:
            from difflib import get_close_matches

            if meant := get_close_matches(unknown, names - stored.keys(), 1):
                raise MalformedError(msg("the field {field} is misspelt", field=meant[0]))
        for name in names & stored.keys():
            _check_spelling(stored[name], getattr(understood, name))
