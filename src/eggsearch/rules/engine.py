"""The one way from a state to the next."""

from dataclasses import replace

from eggsearch.rules import actions as act
from eggsearch.rules import guiding, hunches, joining
from eggsearch.rules.errors import IllegalActionError, in_english
from eggsearch.rules.hiding import hide
from eggsearch.rules.seeking import seek
from eggsearch.rules.state import State
from eggsearch.rules.turns import ended
from eggsearch.words import Text, msg


def apply(state: State, action: act.Action) -> State:
    """Raises IllegalActionError, with a reason that a player can read."""
    if state.phase == "over":
        raise IllegalActionError(msg("The game is over."))
    if isinstance(action, act.AllowLooks):
        looks = replace(state.options, more_looks=action.more_looks, free_looks=action.free_looks)
        return replace(state, options=looks)
    if isinstance(action, act.HidingAction):
        if state.phase != "hiding":
            raise IllegalActionError(msg("The eggs are hidden and stay where they are."))
        return hide(state, action)
    if state.phase == "hiding":
        raise IllegalActionError(msg("The eggs are not hidden yet."))
    if state.look and not isinstance(action, act.EndLook | act.StopEarly):
        raise IllegalActionError(msg("Wait until the Hider has finished looking."))
    if isinstance(action, act.Hunch):
        return hunches.point(state, action)
    if state.sent_home and not isinstance(action, act.UndoSendHome):
        state = replace(state, sent_home=None)
    match action:
        case act.GiveClue():
            return guiding.give_clue(state, action)
        case act.SendHome():
            return guiding.send_home(state, action.seeker)
        case act.UndoSendHome():
            return guiding.undo_send_home(state)
        case act.BeginLook():
            return guiding.begin_look(state, action)
        case act.EndLook():
            return guiding.end_look(state)
        case act.FreshHand():
            return guiding.fresh_hand(state, action.hider)
        case act.JoinLate():
            return joining.join(state, action)
        case act.StopEarly():
            return ended(state, "stopped")
        case _:
            return seek(state, action)


def why_not(state: State, action: act.Action) -> Text | None:
    try:
        apply(state, action)
    except IllegalActionError as error:
        return error.text
    return None


def refusal(state: State, action: act.Action) -> str | None:
    """`why_not`, in English."""
    return in_english(why_not(state, action))
