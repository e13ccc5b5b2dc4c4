"""A Seeker with a pad of their own moves their pawn directly, whatever the others are doing."""

from eggsearch.rules import actions as act
from eggsearch.scenes.seeking.close_ups import CloseUps
from eggsearch.scenes.seeking.hunt import Hunt
from eggsearch.ui.intents import Command, Intent, Navigate


def handle_own_pad(hunt: Hunt, close_ups: CloseUps, seat: int, intent: Intent) -> None:
    seeker = hunt.view.seekers[seat]
    aim = hunt.aims.get(seat)
    if isinstance(intent, Navigate) and not intent.is_repeat:
        if aim:
            hunt.shift_aim(seat, sum(intent.direction))
        else:
            to = (seeker.cell[0] + intent.direction[0], seeker.cell[1] + intent.direction[1])
            hunt.play(act.Walk(seat, to))
    elif intent is Command.CONFIRM:
        hunt.aim(aim.action if aim else next(iter(hunt.choices(seat)), act.EndTurn(seat)))
    elif intent is Command.BACK:
        if hunt.aims.pop(seat, None) is None:
            hunt.play(act.UndoStep(seat))
        hunt.scene.refresh()
    elif intent is Command.ENLARGE:
        close_ups.clues(seat)
    elif intent is Command.UNDER and hunt.scene.fence is None:
        close_ups.room(seeker.cell)
