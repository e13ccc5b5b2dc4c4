"""The guided first game: two short rounds in the real scenes, one in each role."""

from eggsearch.board.pieces import signed, title_of
from eggsearch.content.houses import built_in_rooms
from eggsearch.rules import actions as act
from eggsearch.rules.deal import Deal, Options
from eggsearch.rules.house import Cell, House, Room
from eggsearch.rules.pieces import Placement
from eggsearch.rules.record import Player, Reason, Record, Table
from eggsearch.rules.views import SeekerView
from eggsearch.scenes.context import Advice, Game
from eggsearch.session import Session
from eggsearch.session.computers import Computers, Move
from eggsearch.storage.settings import TableSetup
from eggsearch.ui.widgets import Button

ROOMS = {(0, 0): "library", (1, 0): "bathroom", (0, 1): "laundry", (1, 1): "vegetable-garden"}
CARD_FOR = {
    (0, 0): "book-stairs",
    (1, 0): "frog-king-bath",
    (0, 1): "moon-laundry",
    (1, 1): "carrot-rocket",
}
LIBRARY, START = (0, 0), (1, 1)
BOOKISH = ("book-stairs", "apple-house", "pearl-reader")
"""The first Hider's clues. Each takes the place in the hand of the one before it."""
OTHER_CARDS = (
    "sky-whale", "hat-magic", "bed-boat", "fish-bus", "zip-sky", "bee-post", "dino-slide",
    "kite-manta", "shy-yeti",
)  # fmt: skip
OBSTACLES = ("globe", "rubber-duck", "boot", "watering-can", "teddy", "drum")
SCORE_CARD = (3, 3, -1, -1, -2)


class _Lesson:
    def __init__(self, table: Table) -> None:
        house = House(
            tuple(Room(room, cell, built_in_rooms()[room][:1]) for cell, room in ROOMS.items())
        )
        deck = (*CARD_FOR.values(), OTHER_CARDS[0], *BOOKISH[1:], *OTHER_CARDS[1:])
        deal = Deal(house, Options(), 1, 0, deck, OBSTACLES, (START,), (SCORE_CARD,), seed=0)
        self.session, self.house = Session(Record(deal, table)), house

    @property
    def seeker(self) -> SeekerView:
        return self.session.view.seekers[0]

    def step_towards(self, goal: Cell) -> Cell:
        return min(self.house.neighbours[self.seeker.cell], key=self.house.steps[goal].__getitem__)


class _Seeking(_Lesson):
    """The computer hides, and the player reads its clue."""

    @property
    def _is_found(self) -> bool:
        return any(find.slot == 0 for find in self.seeker.finds)

    def next_move(self) -> Move | None:
        view = self.session.view
        if view.phase == "hiding":
            return Move((act.Arrange((0, 2, 3, 4), OBSTACLES[:4]), act.FinishHiding()))
        if view.phase == "over" or not view.is_between_turns:
            return None
        given = len(self.seeker.clues)
        if self._is_found or given == len(BOOKISH):
            return Move((act.SendHome(0),))
        clue = act.GiveClue(0, 0, 0, Placement(380 + 120 * given, 250))
        return Move((clue,), Reason("clue", given, "The books were for the library.", 0))

    def advice(self, screen: str, draft_angle: float | None = None) -> Advice | None:
        if screen == "dealing":
            return Advice(
                "First you seek, as Rabbit. Your score card shows which eggs are good.", "start"
            )
        if screen == "scoring":
            return Advice("Each egg counts what your score card says. Now try the other role!")
        seeker = self.seeker
        if self._is_found:
            if seeker.actions_left:
                return Advice("That was the good one! End your turn.", "end-turn")
            return Advice("No good egg is left, so the Hider will send you home.")
        if not seeker.actions_left:
            return Advice("The Hider may not speak. Here comes a dream card instead.")
        if seeker.cell == LIBRARY:
            return Advice(
                "The library, yes! Pick the glowing globe to search under it.", "obstacle-0"
            )
        if len(seeker.clues) == 1 and not seeker.steps:
            return Advice(
                "Which room does this dream remind you of?\n"
                "Head that way: pick a room with an arrow to take one step."
            )
        x, y = self.step_towards(LIBRARY)
        return Advice(
            "Each step is one of your three actions. Where would books be?", f"room-{x}-{y}"
        )


class _Hiding(_Lesson):
    """The player hides and gives clues, and the computer takes each card at its word."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._eggs: tuple[int | None, ...] = ()

    def next_move(self) -> Move | None:
        if self.session.view.phase != "seeking" or not self.seeker.actions_left:
            return None
        seeker = self.seeker
        goal = next(
            (cell for cell, card in CARD_FOR.items() if card == seeker.clues[-1].card), None
        )
        wish: act.Action = act.EndTurn(0)
        if goal == seeker.cell and seeker.searches:
            wish = act.Search(0, seeker.searches[0])
        elif goal and goal != seeker.cell:
            wish = act.Walk(0, self.step_towards(goal))
        if goal and not self.session.refusal(wish):
            return Move((wish,))
        return Computers(self.session).next_move()

    def advice(self, screen: str, draft_angle: float | None = None) -> Advice | None:
        if screen == "curtain":
            return Advice(
                "Now you are the Hider. Real Seekers\nwould look away until a chime sounds."
            )
        if screen == "hiding":
            return self._hiding_advice()
        if screen == "dealing":
            return Advice("Fox wants striped and dotted eggs. From now on, not a word!", "start")
        if screen == "scoring":
            return Advice("That is all there is to it. Now fetch the others!")
        if self.seeker.actions_left:
            return Advice("Keep quiet, and watch what Fox makes of it.")
        if draft_angle == 0:
            return Advice(
                "How it lies can say more. Turn it: its top could point the way.", "turn-right"
            )
        if draft_angle is not None:
            return Advice("Once given, a card stays just as it lies. Give it!", "give")
        return self._clue_advice()

    def _hiding_advice(self) -> Advice:
        view = self.session.hider_view()
        self._eggs = view.eggs
        if all(egg is None for egg in view.eggs):
            return Advice("Bring an egg to a white slot in any room.", "supply-0")
        if not any(view.obstacles):
            return Advice(
                "Now cover it: bring an obstacle to the same slot.", f"supply-{OBSTACLES[0]}"
            )
        if None in view.eggs or None in view.obstacles:
            return Advice("You can do each slot yourself, or let the game do the others.", "fill")
        return Advice("Remember where the eggs are. They get covered up, for you too!", "done")

    def _clue_advice(self) -> Advice:
        view = self.session.view
        for slot, egg in enumerate(self._eggs):
            if egg is not None and view.obstacles[slot] and SCORE_CARD[egg] > 0:
                cell = self.house.slot_cells[slot]
                room, hand = (
                    str(title_of("rooms", ROOMS[cell])).lower().removeprefix("the "),
                    view.hands[0],
                )
                card = f"hand-{hand.index(CARD_FOR[cell])}" if CARD_FOR[cell] in hand else None
                worth = signed(SCORE_CARD[egg])
                return Advice(
                    f"You hid a {worth} egg in the {room}. Bring a card that suits it to the mat.",
                    card,
                )
        return Advice("No good egg is left for Fox. Send Fox home, and the game ends.", "send-home")


def seeking_lesson(sequel: Button) -> Game:
    table = Table((Player("Hider", "hider", "sharp"),), (Player("Rabbit", "rabbit"),))
    lesson = _Seeking(table)
    return Game(lesson.session, lesson.next_move, TableSetup(table), coach=lesson, sequel=sequel)


def hiding_lesson(sequel: Button) -> Game:
    table = Table((Player("Hider", "hider"),), (Player("Fox", "fox", "steady"),))
    lesson = _Hiding(table)
    return Game(lesson.session, lesson.next_move, TableSetup(table), coach=lesson, sequel=sequel)
