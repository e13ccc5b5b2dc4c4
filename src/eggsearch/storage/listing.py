"""A save as the list of games shows it, known without replaying it."""

import json
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from eggsearch.rules.codec import from_json
from eggsearch.rules.deal import check_players
from eggsearch.rules.errors import MalformedError
from eggsearch.rules.record import Table
from eggsearch.rules.summary import Summary
from eggsearch.storage.documents import Document
from eggsearch.storage.wording import table_from_json
from eggsearch.words import msg


@dataclass(frozen=True, slots=True)
class SavedGame:
    path: Path
    played_at: datetime
    table: Table
    summary: Summary

    @property
    def finished(self) -> bool:
        return self.summary.finished

    @property
    def scores(self) -> tuple[int, ...]:
        return self.summary.scores

    @property
    def rating(self) -> int | None:
        return self.summary.rating

    @property
    def competitive(self) -> bool:
        return self.summary.competitive

    @property
    def clues_given(self) -> int:
        return self.summary.clues_given


def listing_from_json(path: Path, document: Document) -> SavedGame:
    """Raises RulesError."""
    table = _table(json.dumps(document.get("table")))
    summary = from_json(Summary, document.get("summary"))
    if len(summary.scores) != len(table.seekers):
        raise MalformedError(msg("summary.scores must have one score for each Seeker"))
    return SavedGame(path, _moment(document["summary"].get("played_at")), table, summary)


@lru_cache(maxsize=64)
def _table(text: str) -> Table:
    """Cached, because a family's many games have few different tables."""
    table = table_from_json(json.loads(text))
    check_players(len(table.seekers), len(table.hiders))
    return table


def _moment(text: object) -> datetime:
    with suppress(ValueError):
        moment = datetime.fromisoformat(text if isinstance(text, str) else "")
        if moment.tzinfo:
            with suppress(OverflowError, OSError, ValueError):  # Not every year has a local time.
                return moment.astimezone()
            return moment
    raise MalformedError(msg("summary.played_at must be a date and time with a time zone"))
