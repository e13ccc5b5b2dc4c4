"""A Seeker who has claimed a pad moves their pawn directly, whatever the others are doing."""

from eggsearch.rules import actions as act
from eggsearch.rules.seats import seeker_seat
from eggsearch.scenes.seeking.close_ups import CloseUps
from eggsearch.scenes.seeking.questions import Questions
from eggsearch.scenes.seeking.screen import Screen
from eggsearch.ui.intents import Command, Intent, Navigate


def handle_seekers_pad(
    screen: Screen, questions: Questions, close_ups: CloseUps, seat: int, intent: Intent
) -> None:
    pad = screen.seats.only(seeker_seat(seat))
    seeker, question = pad.view.seekers[seat], questions.open.get(seat)
    if isinstance(intent, Navigate) and not intent.is_repeat:
        if question:
            questions.shift(seat, sum(intent.direction))
        else:
            to = (seeker.cell[0] + intent.direction[0], seeker.cell[1] + intent.direction[1])
            screen.play(act.Walk(seat, to), pad)
    elif intent is Command.CONFIRM:
        first = next(iter(questions.choices(seat)), act.EndTurn(seat))
        questions.ask(question.choice if question else first, pad)
    elif intent is Command.BACK:
        if not questions.withdraw(seat):
            screen.play(act.UndoStep(seat), pad)
    elif intent is Command.ENLARGE:
        close_ups.clues(seat)
    elif intent is Command.UNDER and screen.scene.fence is None:
        close_ups.room(seeker.cell)
