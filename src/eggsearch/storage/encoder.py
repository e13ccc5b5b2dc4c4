"""Turning a game into the text of its save, checking only what is new since the last time."""

from dataclasses import fields
from datetime import datetime

from eggsearch.rules import engine
from eggsearch.rules.actions import Action
from eggsearch.rules.codec import action_from_json, from_json, to_json
from eggsearch.rules.deal import Deal
from eggsearch.rules.errors import MalformedError
from eggsearch.rules.record import Reason, Record
from eggsearch.rules.state import State, new_game
from eggsearch.rules.summary import summarise
from eggsearch.storage.documents import Document, dump, excess
from eggsearch.storage.saves import SAVE, check_limits
from eggsearch.storage.wording import (
    reason_from_json,
    reason_to_json,
    table_from_json,
    table_to_json,
)


class Encoder:
    """Each new part is read back first: a save that would not open must not replace a good one."""

    def __init__(
        self, deal: Deal, actions: tuple[Action, ...] = (), state: State | None = None
    ) -> None:
        """For a game that was opened, `state` is where its `actions` have led."""
        self._deal, self._stored_deal = deal, to_json(deal)
        from_json(Deal, self._stored_deal)
        self._state = state or new_game(deal)
        self._actions, self._stored_actions = list(actions), list(map(to_json, actions))
        self._reasons: list[Reason] = []
        self._stored_reasons: list[Document] = []

    @property
    def is_finished(self) -> bool:
        return self._state.phase == "over"

    def leads_to(self, record: Record) -> bool:
        """Whether the record only adds to what has been encoded."""
        return (
            (record.deal is self._deal or record.deal == self._deal)
            and list(record.actions[: len(self._actions)]) == self._actions
            and list(record.reasons[: len(self._reasons)]) == self._reasons
        )

    def encode(self, record: Record, played_at: datetime) -> bytes:
        check_limits(record)
        self._catch_up(record)
        table = table_to_json(record.table)
        table_from_json(table)
        summary = to_json(summarise(self._state, len(record.table.seekers)))
        # The list of games reads only the start of the file, as far as the table.
        document = SAVE.stamp | {
            "summary": {"played_at": played_at.isoformat()} | summary,
            "table": table,
            "deal": self._stored_deal,
            "actions": self._stored_actions,
            "reasons": self._stored_reasons,
        }
        others = [field.name for field in fields(record) if field.name not in document]
        content = dump(document | {name: to_json(getattr(record, name)) for name in others})
        if cause := excess(content):
            raise MalformedError(cause)
        return content

    def _catch_up(self, record: Record) -> None:
        for action in record.actions[len(self._actions) :]:
            stored = to_json(action)
            self._state = engine.apply(self._state, action_from_json(stored))
            self._actions.append(action)
            self._stored_actions.append(stored)
        for reason in record.reasons[len(self._reasons) :]:
            stored = reason_to_json(reason)
            reason_from_json(stored)
            self._reasons.append(reason)
            self._stored_reasons.append(stored)
