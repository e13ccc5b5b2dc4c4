"""One game in progress: it takes actions and hands out views, and keeps the state to itself."""

from collections.abc import Callable
from dataclasses import replace

from eggsearch.rules import actions as act
from eggsearch.rules import engine, views
from eggsearch.rules.chance import Chance
from eggsearch.rules.hiding import fill_rest
from eggsearch.rules.record import Reason, Record, Table
from eggsearch.rules.state import new_game


class Session:
    def __init__(self, record: Record, keep: Callable[[Record], None] = lambda _: None) -> None:
        """`keep` is handed the record after every change."""
        self._record = record
        self._keep = keep
        self._state = new_game(record.deal)
        for action in record.actions:
            self._state = engine.apply(self._state, action)
        self.view = views.table_view(self._state)

    @property
    def table(self) -> Table:
        return self._record.table

    @property
    def actions_taken(self) -> int:
        return len(self._record.actions)

    def hider_view(self) -> views.HiderView:
        return views.hider_view(self._state)

    def final_view(self) -> views.FinalView:
        return views.final_view(self._state)

    def reasons(self) -> tuple[Reason, ...]:
        return self._record.reasons if self.view.phase == "over" else ()

    def refusal(self, action: act.Action) -> str | None:
        return engine.refusal(self._state, action)

    def play(self, action: act.Action, reason: Reason | None = None) -> None:
        self._state = engine.apply(self._state, action)
        self.view = views.table_view(self._state)
        reasons = self._record.reasons + ((reason,) if reason else ())
        self._write(replace(self._record, actions=(*self._record.actions, action), reasons=reasons))

    def filling(self) -> act.Arrange:
        """The action behind "Fill the rest"."""
        deal, state = self._record.deal, self._state
        chance = Chance(deal.seed, "fill", self.actions_taken)
        return fill_rest(
            deal.house, deal.obstacles, act.Arrange(state.eggs, state.obstacles), chance
        )

    def reseat(self, table: Table) -> None:
        self._write(replace(self._record, table=table))

    def _write(self, record: Record) -> None:
        self._record = record
        self._keep(record)
