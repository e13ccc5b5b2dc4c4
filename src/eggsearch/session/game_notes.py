"""What the family's book notes about a finished game. It comes from a replay, so it is cached."""

from pathlib import Path
from typing import Any, NamedTuple

from eggsearch import __version__
from eggsearch.files.cache import read_cache, stamp, write_cache
from eggsearch.rules.seats import Seat
from eggsearch.rules.views import FinalView, final_view
from eggsearch.session.awards import awards
from eggsearch.session.awards.deeds import scoring_clues
from eggsearch.storage.documents import read_bytes
from eggsearch.storage.errors import SaveError
from eggsearch.storage.saves import parse_save

VERSION = f"book 1, release {__version__}"


class ClueNote(NamedTuple):
    points: int
    card: str
    room: str


class PlayerNote(NamedTuple):
    award: str
    right_hunches: int
    best_clue: ClueNote | None
    """The best that a Hider gave, or that a Seeker understood."""


class GameNote(NamedTuple):
    stars: int | None
    players: tuple[PlayerNote, ...]
    """Hiders first."""


def note_of(final: FinalView) -> GameNote:
    right = [each.hunch.by for each in final.hunches if each.was_right]
    players = (
        PlayerNote(a.key, 0 if a.seat.is_hider else right.count(a.seat.index), _best(final, a.seat))
        for a in awards(final)
    )
    return GameNote(final.stars, tuple(players))


def _best(final: FinalView, seat: Seat) -> ClueNote | None:
    hits = (hit for seeker in final.table.seekers for hit in scoring_clues(final, seeker.seat))
    theirs = (hit for hit in hits if seat.index == (hit.clue.hider if seat.is_hider else hit.seat))
    best = max(theirs, key=lambda hit: hit.points, default=None)
    rooms = final.table.house.room_at
    return ClueNote(best.points, best.clue.card, rooms[best.cell].picture) if best else None


class GameNotes:
    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self._stored: dict[str, Any] = read_cache(cache, VERSION)
        self.not_kept = 0
        """How many notes the cache lacks."""

    def of(self, save: Path) -> GameNote | None:
        """None if the save holds no finished game. Opening it is what tells the players why."""
        as_read = stamp(save)
        if (stored := self._stored.get(save.name)) and stored[0] == as_read:
            stars, players = stored[1]
            notes = (PlayerNote(a, h, ClueNote(*clue) if clue else None) for a, h, clue in players)
            return GameNote(stars, tuple(notes))
        try:
            state = parse_save(save, read_bytes(save)).replayed.state
        except SaveError:
            return None
        if state.phase != "over":
            return None
        note = note_of(final_view(state))
        self._stored[save.name] = (as_read, note)
        self.not_kept += 1
        return note

    def keep(self) -> None:
        if self.not_kept:
            write_cache(self._cache, VERSION, self._stored)
            self.not_kept = 0
