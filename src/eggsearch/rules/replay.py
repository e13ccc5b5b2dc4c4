"""Playing a record from its deal to its last action."""

from dataclasses import dataclass

from eggsearch.rules import actions as act
from eggsearch.rules import engine, views
from eggsearch.rules.errors import IllegalActionError
from eggsearch.rules.record import Record
from eggsearch.rules.state import State, new_game


@dataclass(frozen=True, slots=True)
class Replay:
    """All that going on with a game needs, so that nobody has to replay it again."""

    state: State
    shown: dict[int, views.HiderView]
    """Each time that the Hiders were shown eggs, by the action's index."""


class ReplayError(IllegalActionError):
    number = 0
    """Which action is illegal, from 1."""


def replay(record: Record) -> Replay:
    state, shown = new_game(record.deal), {}
    for index, action in enumerate(record.actions):
        try:
            before, state = state, engine.apply(state, action)
        except IllegalActionError as error:
            failure = ReplayError(error.text)
            failure.number = index + 1
            raise failure from None
        if view := eggs_shown(before, action, state):
            shown[index] = view
    return Replay(state, shown)


def eggs_shown(before: State, action: act.Action, after: State) -> views.HiderView | None:
    """What the Hiders saw, if the action is one that leaves them eggs to remember."""
    if isinstance(action, act.FinishHiding):
        return views.hider_view(before)
    return views.hider_view(after) if isinstance(action, act.BeginLook) else None
