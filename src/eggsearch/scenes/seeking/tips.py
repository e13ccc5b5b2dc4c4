"""A rule explains itself the first time that it bites."""

from dataclasses import dataclass, replace

from eggsearch.board.pieces import HIDER
from eggsearch.bots import habits
from eggsearch.scenes.seeking.hunt import Hunt
from eggsearch.ui.dialog import Dialog, dismiss
from eggsearch.words import Joined, Text


@dataclass(frozen=True, slots=True)
class Tip:
    name: str
    title: str
    body: Text
    figure: str = HIDER


DUE = Tip(
    "due",
    "Time to search",
    "Each search lets a Seeker wait for three more clues. This Seeker has waited long enough, so "
    "only rooms that lead to a search are lit.",
    "eggs/back",
)
CREDIT = Tip(
    "credit",
    "Searching buys time",
    "Nobody may wait for ever: a Seeker needs one search for every three clues. So each search "
    "adds three turns to the count below the house.",
    "eggs/back",
)
REFRESH = Tip(
    "refresh",
    "Forgotten the eggs?",
    "Everybody has had three clues, so the Hider may now use Look again to see two rows or "
    "columns of eggs. There is one look a game, unless the menu says More looks.",
)
HOME = Tip(
    "home",
    "How a game ends",
    "When the Hider thinks that no good egg is left for a Seeker, Send home lets them leave. "
    "The game ends once everybody has left.",
)
LAST_CLUE = Tip(
    "last-clue",
    "The last clue",
    "Under pressure, clues run out. The game ends when every Seeker has played their last one.",
    "eggs/star",
)
HABITS = Tip("habits", "Reading the computer's clues", Joined(habits.CLUE_HABITS, "\n\n"))


def show_due_tip(hunt: Hunt) -> None:
    context = hunt.scene.context
    settings = context.settings
    tip = next((tip for tip in _biting(hunt) if tip.name not in settings.tips_seen), None)
    if tip:
        context.change_settings(replace(settings, tips_seen=(*settings.tips_seen, tip.name)))
        stack, side = context.stack, hunt.layout.side
        stack.push(Dialog(stack, "tip", tip.title, tip.body, [dismiss("Got it")], tip.figure, side))


def _biting(hunt: Hunt) -> list[Tip]:
    view = hunt.view
    seekers = [seeker for seeker in view.seekers if not seeker.is_home]
    people = [s for s in seekers if s.actions_left and hunt.is_person(s.seat)]
    is_hider_free = hunt.session.table.has_human_hider and view.is_between_turns
    bites = {
        HABITS: bool(people) and any(hider.computer for hider in hunt.session.table.hiders),
        DUE: any(not seeker.turns_until_due for seeker in people),
        CREDIT: any(s.finds and hunt.is_person(s.seat) for s in seekers),
        LAST_CLUE: any(seeker.clues_left == 0 for seeker in people),
        REFRESH: is_hider_free and view.can_refresh and not view.options.free_looks,
        HOME: is_hider_free and all(len(s.clues) >= 4 and not s.is_home for s in view.seekers),
    }
    return [tip for tip, does_bite in bites.items() if does_bite]
