"""The guided first game: two short rounds on the real screens, one in each role."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from math import atan2, degrees

from eggsearch.content.catalogue import pictures
from eggsearch.content.houses import built_in_rooms
from eggsearch.rules import actions as act
from eggsearch.rules.deal import Deal, Options
from eggsearch.rules.house import Cell, House, Room
from eggsearch.rules.pieces import Placement
from eggsearch.rules.record import Reason, Record, Table, unnamed_player
from eggsearch.rules.views import SeekerView
from eggsearch.session.computers import Computers, Move
from eggsearch.session.host import Host
from eggsearch.session.session import Session
from eggsearch.words import Text, msg, msg_in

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
MARKS = (1, 2, 3)
"""One good egg wins every star, as there may be only one."""
NEAR_ENOUGH = 25
"""Degrees by which a card may miss the way that it should point."""
SPARE_CARD = "hand-4"


@dataclass(frozen=True, slots=True)
class Advice:
    words: Text
    target: str | None = None
    """The name of the target to point at."""


class Lesson(ABC):
    sequel: Text
    """The label of the button that follows the scoring."""

    def __init__(self, table: Table) -> None:
        rooms = (Room(room, cell, built_in_rooms()[room][:1]) for cell, room in ROOMS.items())
        self._house = House(tuple(rooms))
        deck = (*CARD_FOR.values(), OTHER_CARDS[0], *BOOKISH[1:], *OTHER_CARDS[1:])
        deal = Deal(self._house, Options(), 1, 0, deck, OBSTACLES, (START,), (SCORE_CARD,), seed=0)
        deal = replace(deal, marks=MARKS)
        self.host = Host(Session(Record(deal, table)), self._next_move)
        self._seats = self.host.screen

    @abstractmethod
    def advice(self, screen: str, draft: Placement | None = None) -> Advice | None:
        """`draft` is how the card lies that the player is about to give."""

    @abstractmethod
    def _next_move(self) -> Move | None: ...

    @property
    def _seeker(self) -> SeekerView:
        return self._seats.view.seekers[0]

    def _step_towards(self, goal: Cell) -> Cell:
        house = self._house
        return min(house.neighbours[self._seeker.cell], key=house.steps[goal].__getitem__)


class SeekingLesson(Lesson):
    """The computer hides, and the player reads its clue."""

    sequel = msg("Now you hide")

    def __init__(self) -> None:
        super().__init__(Table((unnamed_player("hider", 1, "sharp"),), (unnamed_player("rabbit"),)))

    @property
    def _is_found(self) -> bool:
        return any(find.slot == 0 for find in self._seeker.finds)

    def advice(self, screen: str, draft: Placement | None = None) -> Advice | None:
        if screen == "dealing":
            words = msg("First you seek, as Rabbit. Your score card shows which eggs are good.")
            return Advice(words, "start")
        if screen == "scoring":
            return Advice(msg("Each egg counts what your score card says. Now try the other role!"))
        seeker = self._seeker
        if self._is_found:
            if seeker.actions_left:
                return Advice(msg("That was the good one! End your turn."), "end-turn")
            return Advice(msg("No good egg is left, so the Hider will send you home."))
        if not seeker.actions_left:
            return Advice(msg("The Hider may not speak. Here comes a dream card instead."))
        if seeker.cell == LIBRARY:
            words = msg("The library, yes! Pick the glowing globe to search under it.")
            return Advice(words, "obstacle-0")
        if len(seeker.clues) == 1 and not seeker.steps:
            return Advice(msg("Which room does this dream remind you of?\nPick it to walk there."))
        words = msg("Each step is one of your three actions. Where would books be?")
        return Advice(words, "room-{}-{}".format(*LIBRARY))

    def _next_move(self) -> Move | None:
        view = self._seats.view
        if view.phase == "hiding":
            return Move((act.Arrange((0, 2, 3, 4), OBSTACLES[:4]), act.FinishHiding()))
        if view.phase == "over" or not view.is_between_turns:
            return None
        given = len(self._seeker.clues)
        if self._is_found or given == len(BOOKISH):
            return Move((act.SendHome(0),))
        clue = act.GiveClue(0, 0, 0, Placement(380 + 120 * given, 250), BOOKISH[given])
        why = msg("The books were for the library.")
        return Move((clue,), Reason("clue", given, str(why), 0, why))


class HidingLesson(Lesson):
    """The player hides. Their first three clues are turned, slid under and laid face down."""

    sequel = msg("A real game")

    def __init__(self) -> None:
        super().__init__(Table((unnamed_player("hider"),), (unnamed_player("fox", 1, "steady"),)))
        self._eggs: tuple[int | None, ...] = ()

    def advice(self, screen: str, draft: Placement | None = None) -> Advice | None:
        match screen:
            case "curtain":
                return Advice(
                    msg("Now you are the Hider. Real Seekers would look away until a chime sounds.")
                )
            case "hiding":
                return self._hiding_advice()
            case "dealing":
                return Advice(
                    msg("Fox wants striped and dotted eggs. From now on, not a word!"), "start"
                )
            case "look" if self._seats.is_looking:
                return Advice(msg("A game has one such look, so take your time."), "done")
            case "look":
                return Advice(msg("Pick any two arrows. Then show the eggs in those lines."))
            case "scoring":
                return Advice(msg("That is all there is to it. Now fetch the others!"))
        if self._seeker.actions_left:
            return Advice(msg("Keep quiet, and watch what Fox makes of it."))
        return self._laying_advice(draft) if draft else self._choosing_advice()

    def _next_move(self) -> Move | None:
        """Fox takes a card at its word, but waits for a second one before the first search."""
        if self._seats.view.phase != "seeking" or not self._seeker.actions_left:
            return None
        seeker = self._seeker
        on_top = [clue.card for clue in seeker.clues if clue.card and not clue.placement.depth]
        meant = (cell for card in reversed(on_top) for cell in CARD_FOR if CARD_FOR[cell] == card)
        goal = next(meant, None) if seeker.clues[-1].card else None
        if goal and goal != seeker.cell and (step := self._step_towards(goal)) in seeker.walks:
            return Move((act.Walk(0, step),))
        if goal == seeker.cell and seeker.searches and len(seeker.clues) > 1:
            return Move((act.Search(0, seeker.searches[0]),))
        if seeker.can_end_turn:
            return Move((act.EndTurn(0),))
        return Computers(self.host.session).next_move()

    def _hiding_advice(self) -> Advice | None:
        if (view := self._seats.private) is None:
            return None
        self._eggs = view.eggs
        if all(egg is None for egg in view.eggs):
            return Advice(msg("Bring an egg to a white slot in any room."), "supply-0")
        if not any(view.obstacles):
            words = msg("Now cover it: bring an obstacle to the same slot.")
            return Advice(words, f"supply-{OBSTACLES[0]}")
        if None in view.eggs or None in view.obstacles:
            return Advice(
                msg("You can do each slot yourself, or let the game do the others."), "fill"
            )
        return Advice(msg("Remember where the eggs are. They get covered up, for you too!"), "done")

    def _good_egg(self) -> Cell | None:
        """The room of a good egg that is still hidden; if possible, not where Fox starts."""
        obstacles, cells = self._seats.view.obstacles, self._house.slot_cells
        good = [
            cells[slot]
            for slot, egg in enumerate(self._eggs)
            if egg is not None and obstacles[slot] and SCORE_CARD[egg] > 0
        ]
        return min(good, key=lambda cell: cell == START, default=None)

    def _choosing_advice(self) -> Advice:
        view, given = self._seats.view, len(self._seeker.clues)
        if given == 1:
            return Advice(
                msg("Fox is not sure yet. Answer by bringing any card to the mat."), SPARE_CARD
            )
        if given == 2:
            return Advice(
                msg("Sometimes no card fits. Bring one to the mat all the same."), SPARE_CARD
            )
        if view.can_refresh:
            words = msg("After three clues each, you may look at some eggs again. Try it!")
            return Advice(words, "look")
        if (cell := self._good_egg()) is None:
            words = msg("No good egg is left for Fox. Send Fox home, and the game ends.")
            return Advice(words, "send-home")
        hand, room = view.hands[0], msg_in("picture", pictures("rooms")[ROOMS[cell]].title)
        card = f"hand-{hand.index(CARD_FOR[cell])}" if CARD_FOR[cell] in hand else None
        words = msg(
            "You hid a good egg here: {room}. Bring a card that suits it to the mat.", room=room
        )
        return Advice(words, card)

    def _laying_advice(self, draft: Placement) -> Advice:
        given, goal, (x, y) = len(self._seeker.clues), self._good_egg(), self._seeker.cell
        if given == 0 and goal and goal != (x, y):
            miss = (degrees(atan2(goal[0] - x, y - goal[1])) - draft.angle + 180) % 360 - 180
            if abs(miss) > NEAR_ENOUGH:
                words = msg(
                    "How it lies can say more. Turn it until its top points Fox's way there."
                )
                return Advice(words, "turn-right" if miss > 0 else "turn-left")
            return Advice(
                msg("Its top points the way. A card stays just as it lies: give it!"), "give"
            )
        if given == 1 and not draft.depth:
            return Advice(
                msg('Slide it under the first card. That can say "yes, that one".'), "under"
            )
        if given == 2 and draft.face_up:
            return Advice(msg('Flip it. A card that lies face down can say "wait".'), "flip")
        return Advice(msg("Once given, a card stays just as it lies. Give it!"), "give")
