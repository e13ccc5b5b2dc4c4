"""The line that says who does what next, and the hint below it."""

from eggsearch.board.pieces import called
from eggsearch.rules.views import SeekerView
from eggsearch.scenes.seeking.draft import Draft
from eggsearch.scenes.seeking.hunt import Hunt

OWN_PAD = (
    "Own pad: steer to walk, A to search or end the turn, B to undo, a trigger for your clues."
)


def prompt(hunt: Hunt, draft: Draft | None, hider: int, is_behind_curtain: bool) -> tuple[str, str]:
    view = hunt.view
    if hunt.finder is not None and not draft:
        return f"{hunt.name(hunt.finder)} has found an egg!", "Good or bad, it is kept."
    if view.phase == "over":
        return "The hunt is over!", "Now to count the eggs."
    if draft:
        return _laying(hunt, draft)
    headline, hint = (
        _seeking(hunt, hunt.actor) if hunt.actor else _choosing(hunt, hider, is_behind_curtain)
    )
    if hunt.visited is not None:
        hint = f"This is {hunt.name(hunt.visited)}'s mat. Pick their score card again to go back."
    return headline, hint


def _laying(hunt: Hunt, draft: Draft) -> tuple[str, str]:
    if draft.seat is None:
        return "Who is this card for?", "Bring it to a Seeker's mat."
    hint = hunt.kit.by_device(
        "Put it anywhere on the mat.\nThe wheel or Q/E turns it, F flips it, U slides it under.",
        "Arrows move it, and Enter puts it down.\nQ/E turn it, F flips it, U slides it under.",
        "One stick moves it and the other turns it.\nX flips, Y slides under, A puts it down.",
        "Put it anywhere on the mat.\nTurn it with two fingers, or by its handle.",
    )
    if hunt.kit.uses_focus and not draft.is_steered:
        hint = "Happy with it? Give it, or pick the card to move it again."
    return f"Lay it for {hunt.name(draft.seat)}, then give it", hint


def _seeking(hunt: Hunt, seeker: SeekerView) -> tuple[str, str]:
    name = hunt.name(seeker.seat)
    if not hunt.is_person(seeker.seat):
        return f"{name} is on the hunt", "The computer plays this Seeker."
    if seeker.seat in hunt.game.pads.values():
        return f"{name}, walk or search", OWN_PAD
    if seeker.seat in hunt.aims:
        return (
            f"{name}, search here?",
            "You keep the egg, good or bad. Pick Search! to lift the obstacle.",
        )
    hint = hunt.kit.by_device(
        "Where does the clue lead? Click a lit room to walk, or a glowing obstacle to search.",
        "Arrows and Enter pick a lit room to walk, or your own room to search. Z enlarges.",
        "Press A on a lit room to walk, or on your own room to search. A trigger enlarges.",
    )
    if seeker.turns_until_due:
        return f"{name}, walk or search", hint
    return (
        f"{name}, you must search",
        hint if seeker.searches else "Follow a lit room to an obstacle.",
    )


def _choosing(hunt: Hunt, hider: int, is_behind_curtain: bool) -> tuple[str, str]:
    view, table = hunt.view, hunt.session.table
    name = called(table.hiders[hider])
    hint = hunt.kit.by_device(
        "Drag a card to the mat to hint at a room with a good egg. Not a word!",
        "Pick a card with the arrows and Enter to hint at a good egg. Z enlarges it.",
        "Pick a card with A to hint at a good egg. A trigger enlarges it.",
    )
    if view.options.secret_hand and not is_behind_curtain:
        hint = "Your hand is face down. Pick Choose to see it behind the curtain."
    if view.turn is None:
        seekers = OWN_PAD if hunt.game.pads else "Seekers with a card: pick your pawn to move."
        if not table.has_human_hider:
            return "Seekers, all at once!", seekers
        if any(s.actions_left and hunt.is_person(s.seat) for s in view.seekers):
            return (
                "Everybody plays at once",
                seekers
                if hunt.game.pads
                else f"{seekers}\n{name}: deal more cards whenever you like.",
            )
        return f"{name}, deal clues to anyone", hint
    if table.hiders[hider].computer:
        return f"{name} is choosing a clue", f"The next card is for {hunt.name(view.turn)}."
    return f"{name}, give {hunt.name(view.turn)} a clue", hint
