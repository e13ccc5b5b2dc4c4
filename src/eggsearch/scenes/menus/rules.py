"""The illustrated rules."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from eggsearch.bots.habits import HABITS
from eggsearch.scenes.menus import rule_pictures as pictures
from eggsearch.ui import theme
from eggsearch.ui.geometry import around, cut_left, cut_right, inset, rows
from eggsearch.ui.intents import TURN_STEP, Input, Turn
from eggsearch.ui.kit import Kit
from eggsearch.ui.scene import Stack
from eggsearch.ui.sheet import Sheet
from eggsearch.ui.stage import Stage
from eggsearch.ui.widgets import Button, dots

TOPICS = {
    "hiding": pictures.hiding,
    "dealing": pictures.worth,
    "seeking": pictures.clues,
    "walking": pictures.walking,
    "look": pictures.look,
    "scoring": pictures.going_home,
}


@dataclass(frozen=True, slots=True)
class Page:
    title: str
    picture: Callable[[Stage, FRect], None]
    points: tuple[str, ...]


def _pages(kit: Kit) -> list[Page]:
    return [
        Page("Dreams lead to eggs", pictures.idea, (
            "The Hider knows where the eggs are, but may not speak or point.",
            "The Hider only gives dream cards. One full of books may mean the library.",
            "The Seekers talk it over, walk and search. You all win or lose together.",
        )),
        Page("The Hider hides", pictures.hiding, (
            "While the Seekers look away, the Hider puts an egg and an obstacle on every slot.",
            "Then the eggs are hidden from the Hider too. Remembering is half of the game.",
        )),
        Page("Not every egg is good", pictures.worth, (
            "Each Seeker gets a score card, open for all to see.",
            "It says what each kind of egg is worth to that Seeker, from -3 to +3.",
            "The Hider leads each Seeker to the eggs that are good for them.",
        )),
        Page("A turn begins with a clue", pictures.clues, (
            "The Hider lays one card on the Seeker's mat. It can hint at a room or an obstacle.",
            "How it lies is part of the message: turned, on or under another card, or face down.",
            "Once given, it never moves. Anyone may look closer at a face-up card.",
        )),
        Page("Then three actions", pictures.walking, (
            "Walk to a room that shares a wall with yours.",
            "Or search an obstacle in your room. You keep the egg, good or bad.",
            "Mix them as you like. You may end your turn early and wait for another clue.",
        )),
        Page("You cannot wait for ever", pictures.duty, (
            "A Seeker must search at least once for every three clues.",
            "Searching early counts too, and lets you wait for longer.",
            "When a search is due, you can only search, or walk towards an obstacle.",
        )),
        Page("Forgotten the eggs?", pictures.look, (
            "Once every Seeker has had three clues, the Hider may look at two rows or columns.",
            "That is once a game, between turns. The menu has options for more looks.",
        )),
        Page("Going home ends the game", pictures.going_home, (
            "When no good egg is left for a Seeker, the Hider sends them home.",
            "The game ends when everybody has left, or when the last egg is found.",
            "The rating compares your points with the most that the team could have had.",
        )),
        Page("Variants", pictures.variants, (
            "Big group: a larger house, and several Hiders with a hand each.",
            "Simultaneous: no turn order. Each card gives its Seeker a turn.",
            "Pressure: six clues a Seeker. One Hider with one Seeker has nine.",
            "Competitive: the best Seeker wins, and the Hider favours nobody.",
        )),
        Page("The computer Hider's habits", pictures.computer, HABITS),
        Page("Controls", pictures.controls, (
            kit.by_device(
                "Drag a card to the mat, or click it and then click a spot.",
                "The arrows move the ring or a card. Enter picks, and Esc goes back.",
                "The left stick moves the ring or a card. A picks, and B goes back.",
            ),
            kit.by_device(
                "The wheel, Q, E or its handle turn it. F lays it face down, U under others.",
                "Q and E turn it, finely with Shift. F lays it face down, U under others.",
                "The right stick or a shoulder turns it. X lays it face down, Y under others.",
                "Two fingers or its handle turn it. The buttons below flip it and slide it under.",
            ),
            kit.by_device(
                "Rest on a card or a room to enlarge it, or right-click it.",
                "Z enlarges a card or a room. Backspace undoes a step.",
                "A trigger enlarges a card or a room.",
                "A long press enlarges a card or a room.",
            ),
            kit.by_device(
                "H shows the rules, P pauses, M mutes and F11 fills the screen.",
                "H shows the rules, P pauses, M mutes and F11 fills the screen.",
                "Back shows the rules. Start pauses, and there each player can claim a pad.",
                "The two buttons at the top right open the rules and the menu.",
            ),
        )),
    ]  # fmt: skip


class Rules(Sheet):
    name = "rules"

    def __init__(self, stack: Stack, topic: str = "") -> None:
        """It opens at the page for `topic`, if there is one."""
        super().__init__(stack)
        drawn = [page.picture for page in _pages(self.kit)]
        self._index = drawn.index(TOPICS.get(topic, pictures.idea))

    def draw(self, stage: Stage) -> None:
        pages = _pages(self.kit)
        page, is_last = pages[self._index], self._index == len(pages) - 1
        body, row = self.draw_sheet(stage, page.title, 1620, 920)
        picture, words = cut_left(inset(body, 10), 700, 50)
        page.picture(stage, picture)
        words = around(words.center, words.w, min(words.h, 190 * len(page.points)))
        for point, place in zip(page.points, rows(words, len(page.points)), strict=True):
            bullet, place = cut_left(place, 30, 12)
            stage.disc(bullet.center, 14, theme.GOLD)
            stage.text(point, place, 36 if len(page.points) < 5 else 32, align="left")
        close, row = cut_left(row, 260)
        following, row = cut_right(row, 260)
        previous, row = cut_right(row, row.h)
        Button("close", "Close", self.close, is_main=is_last).draw(stage, close)
        dots(
            stage, around(row.center, 30 * len(pages), 18), len(pages), self._index + 1, theme.GOLD
        )
        Button("previous", "", lambda: self._leaf(-1), "previous").draw(stage, previous)
        Button("next", "Next", lambda: self._leaf(1), "next", not is_last).draw(stage, following)

    def handle(self, given: Input) -> bool:
        if isinstance(given.intent, Turn) and abs(given.intent.degrees) >= TURN_STEP:
            self._leaf(1 if given.intent.degrees > 0 else -1)
        return False

    def _leaf(self, step: int) -> None:
        self._index = (self._index + step) % len(_pages(self.kit))
        self.refresh()
