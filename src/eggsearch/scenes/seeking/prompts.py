"""The line that says who does what next, and the hint below it."""

from eggsearch.board.pieces import called
from eggsearch.rules import actions as act
from eggsearch.rules.views import SeekerView
from eggsearch.scenes.seeking.draft import Draft
from eggsearch.scenes.seeking.hunt import Aim, Hunt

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
    if hunt.scene.stack.hovered == "fence" and "\n" not in hint:
        hint += "\nThe pointer stops at the house, so that it gives no room away."
    if hunt.visited is not None:
        hint = f"This is {hunt.name(hunt.visited)}'s mat. Pick their score card again to go back."
    return headline, hint


def _laying(hunt: Hunt, draft: Draft) -> tuple[str, str]:
    if draft.seat is None:
        return "Who is this card for?", "Bring it to a Seeker's mat."
    hint = hunt.kit.by_device(
        "Put it anywhere on the mat.\nThe wheel or Q/E turns it. F: face down. U: under.",
        "Arrows move it, and Enter puts it down.\nQ/E turn it. F: face down. U: under.",
        "One stick moves it and the other turns it.\nX: face down. Y: under. A puts it down.",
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
    if aim := hunt.aims.get(seeker.seat):
        return _confirming(hunt, name, aim)
    hint = hunt.kit.by_device(
        "Where does the clue lead? Click a lit room to walk, or a glowing obstacle to search.",
        "Enter on a lit room walks there. Z enlarges what is in the ring.\n"
        "Enter on your own room searches it, or ends your turn.",
        "A on a lit room walks there. A trigger enlarges what is in the ring.\n"
        "A on your own room searches it, or ends your turn.",
    )
    if seeker.turns_until_due:
        return f"{name}, walk or search", hint
    return (
        f"{name}, you must search",
        hint if seeker.searches else "Follow a lit room to an obstacle.",
    )


def _confirming(hunt: Hunt, name: str, aim: Aim) -> tuple[str, str]:
    if isinstance(aim.action, act.Search):
        headline, hint = f"{name}, search here?", "You keep the egg, good or bad."
    else:
        headline, hint = f"{name}, end your turn?", "You wait here for the next clue."
    if not hunt.kit.uses_focus:
        return headline, f"{hint} Pick the golden button to do it."
    keys = hunt.kit.by_device("", "Enter does it, Esc cancels.", "A does it, B cancels.")
    others = dict.fromkeys(
        "search another spot" if isinstance(choice, act.Search) else "end your turn"
        for choice in hunt.choices(aim.action.seeker)
        if choice != aim.action
    )
    instead = f"\nLeft or right: {' or '.join(others)} instead." if others else ""
    return headline, f"{hint} {keys}{instead}"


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
        seekers = (
            OWN_PAD
            if hunt.game.pads
            else "Seekers with a card: pick your pawn or your mat to move."
        )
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
