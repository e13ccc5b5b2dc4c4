"""Turning a game into the text of its save, doing only the work that each change needs."""

from datetime import datetime

from eggsearch.rules import engine, scoring, views
from eggsearch.rules.codec import action_from_json, from_json, to_json
from eggsearch.rules.deal import Deal
from eggsearch.rules.errors import MalformedError
from eggsearch.rules.record import Reason, Record, Table
from eggsearch.rules.state import new_game
from eggsearch.storage.documents import dump, excess
from eggsearch.storage.names import with_tidy_names
from eggsearch.storage.saves import SAVE, Summary, check_limits

_LAYOUT = b'%b,\n"deal": %b,\n"actions": [\n%b\n],\n"reasons": [\n%b\n],\n"computer_since": %d}\n'


class Encoder:
    """Each new part is read back first: a save that would not open must not replace a good one."""

    def __init__(self, deal: Deal) -> None:
        stored = to_json(deal)
        from_json(Deal, stored)
        self._deal_text = dump(stored)
        self._state = new_game(deal)
        self._actions: list[object] = []
        self._action_lines: list[bytes] = []
        self._reasons: list[Reason] = []
        self._reason_lines: list[bytes] = []

    @property
    def is_finished(self) -> bool:
        return self._state.phase == "over"

    def leads_to(self, record: Record) -> bool:
        """Whether the record only adds to what has been encoded."""
        return (
            (record.deal is self._state.deal or record.deal == self._state.deal)
            and list(record.actions[: len(self._actions)]) == self._actions
            and list(record.reasons[: len(self._reasons)]) == self._reasons
        )

    def catch_up(self, record: Record) -> None:
        for action in record.actions[len(self._actions) :]:
            stored = to_json(action)
            self._state = engine.apply(self._state, action_from_json(stored))
            self._actions.append(action)
            self._action_lines.append(dump(stored))
        for reason in record.reasons[len(self._reasons) :]:
            self._reason_lines.append(dump(to_json(from_json(Reason, to_json(reason)))))
            self._reasons.append(reason)

    def encode(self, record: Record, played_at: datetime) -> bytes:
        check_limits(record)
        self.catch_up(record)
        table = to_json(with_tidy_names(record.table))
        from_json(Table, table)
        heading = SAVE.stamp | {"summary": to_json(self._summary(played_at)), "table": table}
        content = _LAYOUT % (
            dump(heading).removesuffix(b"}"),
            self._deal_text,
            b",\n".join(self._action_lines),
            b",\n".join(self._reason_lines),
            record.computer_since,
        )
        if cause := excess(content):
            raise MalformedError(cause)
        return content

    def _summary(self, played_at: datetime) -> Summary:
        state = self._state
        found = [[find.egg for find in seeker.finds] for seeker in state.seekers]
        scores = tuple(map(scoring.score, state.deal.score_cards, found))
        return Summary(
            played_at=played_at.isoformat(),
            finished=self.is_finished,
            scores=scores or (0,) * state.deal.seekers,
            rating=views.final_view(state).rating if self.is_finished else None,
            competitive=state.options.competitive,
            clues_given=sum(len(seeker.clues) for seeker in state.seekers),
        )
