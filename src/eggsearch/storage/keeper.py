"""Saving one game after every change."""

from datetime import UTC, datetime

from eggsearch.rules.record import Record
from eggsearch.storage.encoder import Encoder
from eggsearch.storage.shelf import Copy, Shelf
from eggsearch.storage.writer import Writer


class Keeper:
    def __init__(
        self, shelf: Shelf, writer: Writer, opened: tuple[Record, Copy] | None = None
    ) -> None:
        self._shelf = shelf
        self._writer = writer
        self._latest: tuple[Record, datetime]
        self._encoder: Encoder | None = None
        self._copy: Copy | None = None
        if opened:
            # Done now, so that the first action afterwards costs no more than any other.
            record, self._copy = opened
            self._encoder = Encoder(record.deal)
            self._encoder.catch_up(record)

    def __call__(self, record: Record) -> None:
        # Play never runs more than one change ahead of the disk, however slow that is.
        self._writer.wait_for(self._write)
        self._latest = record, datetime.now(UTC)
        self._writer.ask(self._write)

    def _write(self) -> None:
        record, played_at = self._latest
        if not (self._encoder and self._encoder.leads_to(record)):
            self._encoder = Encoder(record.deal)
        content = self._encoder.encode(record, played_at)
        self._copy = self._shelf.put(content, self._copy, finished=self._encoder.is_finished)
