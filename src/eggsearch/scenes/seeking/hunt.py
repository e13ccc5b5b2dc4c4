"""What the parts of the seeking screen share, and the one way for them to play an action."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from eggsearch.board.pieces import called, signed
from eggsearch.rules import actions as act
from eggsearch.rules.record import Player, Reason
from eggsearch.rules.state import Find
from eggsearch.rules.views import SeekerView, TableView
from eggsearch.scenes.context import Game
from eggsearch.scenes.frame import TableScene
from eggsearch.scenes.seeking.layout import Layout, lay_out

REVEAL_SECONDS = 2.3
SECOND_THOUGHT = 0.45
"""A search is confirmed no sooner than this, so that a double click cannot do it."""


@dataclass(frozen=True, slots=True)
class Aim:
    """What a Seeker is about to do, until they confirm it."""

    action: act.Search | act.EndTurn
    since: float


class Hunt:
    def __init__(self, scene: TableScene, game: Game) -> None:
        self.scene, self.game, self.session = scene, game, game.session
        self.kit, self.motion = scene.kit, scene.motion
        self.layout: Layout = lay_out(self.kit, self.view)
        self.chosen: int | None = None
        """In simultaneous play, the Seeker whom the shared controls act for."""
        self.visited: int | None = None
        """In turn order, the Seeker whose mat is shown out of turn."""
        self.aims: dict[int, Aim] = {}
        self.hops: dict[int, FRect] = {}
        """By seat, where a pawn's last hop began."""
        self.reveals: dict[int, Find] = {}
        self.arrivals: dict[int, FRect] = {}
        """By clue number, where a card began its way to the mat."""
        self.last_played = self.kit.now

    @property
    def view(self) -> TableView:
        return self.session.view

    @property
    def actor(self) -> SeekerView | None:
        seat = self.chosen if self.view.turn is None else self.view.turn
        seeker = None if seat is None else self.view.seekers[seat]
        return seeker if seeker and seeker.actions_left else None

    @property
    def finder(self) -> int | None:
        """In turn order, the screen stays with a Seeker until their egg has flown to them."""
        flying = (s for s in self.reveals if self.motion.progress(("reveal", s)) is not None)
        return None if self.view.turn is None else next(flying, None)

    def player(self, seat: int) -> Player:
        return self.session.table.seekers[seat]

    def name(self, seat: int) -> str:
        return called(self.player(seat))

    def is_person(self, seat: int) -> bool:
        return self.player(seat).computer is None

    def finds_shown(self, seeker: SeekerView) -> tuple[Find, ...]:
        """An egg counts once it has flown to its Seeker."""
        is_flying = self.motion.progress(("reveal", seeker.seat)) is not None
        return seeker.finds[:-1] if is_flying else seeker.finds

    def undoable(self) -> act.Action | None:
        if self.view.just_sent_home is not None and self.session.table.has_human_hider:
            return act.UndoSendHome()
        seats = [s.seat for s in self.view.seekers if s.can_undo and self.is_person(s.seat)]
        if self.view.turn is None:
            seats = [seat for seat in seats if seat == self.chosen]
        return act.UndoStep(seats[0]) if seats else None

    def undo(self) -> None:
        if action := self.undoable():
            self.play(action)
        else:
            self.kit.refuse("Only a walk, an ended turn or a sending home can be undone.")

    def aim(self, action: act.Search | act.EndTurn) -> None:
        """The first call asks, and the second does it."""
        aim = self.aims.get(action.seeker)
        if reason := self.session.refusal(action):
            self.kit.refuse(reason)
        elif aim is None or aim.action != action:
            self.kit.sound.play("pick")
            self.aims[action.seeker] = Aim(action, self.kit.now)
        elif self.kit.now - aim.since >= SECOND_THOUGHT:
            self.play(action)
        else:
            self.kit.say("Press once more if you are sure.")
        self.scene.refresh()

    def choices(self, seat: int) -> list[act.Search | act.EndTurn]:
        """What a Seeker can do without leaving the room, from left to right."""
        seeker = self.view.seekers[seat]
        slots = sorted(seeker.searches, key=lambda slot: self.layout.floor.slot(slot).x)
        ending = [act.EndTurn(seat)] if seeker.can_end_turn else []
        return [*(act.Search(seat, slot) for slot in slots), *ending]

    def shift_aim(self, seat: int, step: int) -> None:
        if len(choices := self.choices(seat)) > 1:
            self.aim(choices[(choices.index(self.aims[seat].action) + step) % len(choices)])

    def play(self, action: act.Action, reason: Reason | None = None) -> bool:
        self.scene.refresh()
        if refusal := self.session.refusal(action):
            self.kit.refuse(refusal)
            return False
        pawns = self.layout.floor.pawns(self.view.seekers)
        self.session.play(action, reason)
        self.last_played, self.visited = self.kit.now, None
        mover = action.seeker if isinstance(action, act.SeekerAction) else None
        self.aims = {
            seat: aim
            for seat, aim in self.aims.items()
            if seat != mover and not self.session.refusal(aim.action)
        }
        self._show(action, pawns)
        return True

    def _show(self, action: act.Action, pawns: dict[int, FRect]) -> None:
        sound = self.kit.sound
        match action:
            case act.Walk(seat) | act.UndoStep(seat):
                sound.play("step")
                self.hops[seat] = pawns[seat]
                self.motion.start(("hop", seat), 0.32)
            case act.Search(seat):
                self._reveal(self.view.seekers[seat])
            case act.GiveClue():
                sound.play("lay")
                number = self.view.seekers[action.seeker].clues[-1].number
                if self.session.table.hiders[action.hider].computer:
                    self.arrivals = {number: self.layout.hand[action.card]}
                    self.motion.start(("arrive", number), 0.8)
                self.motion.start(("deal", action.card), 0.4, 0.2, partial(sound.play, "deal"))
            case act.SendHome(seat):
                sound.play("step")
                self.kit.say(f"{self.name(seat)} goes home.")
            case act.EndTurn(seat) if self.view.seekers[seat].actions_left:
                sound.play("tap")
                self.kit.say(f"Another card was waiting, so {self.name(seat)}'s next turn begins.")
            case act.EndLook():
                self.kit.say("The computer Hider has had a look at the eggs.")
            case _:
                sound.play("tap")

    def _reveal(self, seeker: SeekerView) -> None:
        find = self.reveals[seeker.seat] = seeker.finds[-1]
        worth = seeker.score_card[find.egg]

        def announce() -> None:
            self.kit.sound.play("good" if worth > 0 else "bad" if worth < 0 else "neutral")
            self.kit.say(f"{self.name(seeker.seat)} found an egg worth {signed(worth)}.")

        self.kit.sound.play("search")
        self.motion.wait(("reveal", seeker.seat), REVEAL_SECONDS)
        self.motion.start(("announce", seeker.seat), 0.5, then=announce)
