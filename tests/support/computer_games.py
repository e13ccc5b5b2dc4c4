"""Games with computer players, and made-up labels in which every clue is plain."""

from dataclasses import replace

from eggsearch.bots.matching import Eye
from eggsearch.rules import actions as act
from eggsearch.rules.pieces import Placement
from eggsearch.rules.record import Player, Record, Table
from eggsearch.session import Session
from eggsearch.session.computers import Computers
from support.tabletop import deal_of, names

PERSON = None


def label(word, prominence=3, points=None):
    """As in real labels, a subject comes with a cluster of words."""
    things = [{"prominence": prominence, "words": [word, *names(f"{word}-", 3)]}]
    return {
        "things": things,
        "themes": {},
        "ideas": {},
        "echoes": [],
        "colours": {},
        "moods": [],
        "points": points,
    }


def made_up_labels():
    """Card n shows room n of a 3x3 house, in reading order. From card 36 on, none fits a room."""
    rooms = {f"rooms/room-{n % 3}-{n // 3}": label(f"thing{n}") for n in range(9)}
    cards = {f"cards/c{n}": label(f"thing{n % 9 if n < 36 else n}") for n in range(60)}
    arrow = {"cards/arrow": label("arrow", points="right")}
    return rooms | cards | arrow | {"obstacles/o4": label("drum"), "cards/drum": label("drum")}


EYE = Eye(made_up_labels())


def table_of(hiders, seekers):
    """Each seat is a level, or PERSON."""
    sides = (tuple(Player("Kim", "fox", level) for level in side) for side in (hiders, seekers))
    return Table(*sides)


class Match:
    def __init__(self, record, eye=EYE):
        self.record, self.eye = record, eye
        self.session = Session(record, lambda kept: setattr(self, "record", kept))
        self.computers = Computers(self.session)
        self.computers.hider_eye = eye

    @property
    def view(self):
        return self.session.view

    @property
    def move(self):
        return self.computers.next_move()

    def resumed(self):
        return Match(self.record, self.eye)

    def play(self, *actions):
        for action in actions:
            self.session.play(action)

    def step(self):
        """Plays the computers' next move, and returns it."""
        if move := self.move:
            self.play(*move.actions[:-1])
            self.session.play(move.actions[-1], move.reason)
        return move

    def run(self):
        """Every action up to where a person must act."""
        return [action for move in iter(self.step, None) for action in move.actions]

    def clue(self, card, place=None, seat=0):
        place = place or Placement(100 + 220 * len(self.view.seekers[seat].clues), 150)
        self.play(act.GiveClue(0, self.session.hider_view().hands[0].index(card), seat, place))


def match(hiders=("sharp",), seekers=(PERSON,), *, hand=(), eggs=None, house="111 111 111", **more):
    """After the hiding. Slot n holds egg n % 5 unless told; the first Seeker values 3 2 1 -1 -3.

    `dealt` replaces fields of the deal, and the other keywords are options.
    """
    dealt = more.pop("dealt", {})
    deal = replace(deal_of(house, len(seekers), hiders=len(hiders), **more), **dealt)
    blanks = [card for card in names("c", 60)[36:] if card not in hand]
    game = Match(Record(replace(deal, deck=(*hand, *blanks)), table_of(hiders, seekers)))
    count = len(deal.house.slot_cells)
    eggs = eggs or tuple(slot % 5 for slot in range(count))
    game.play(act.Arrange(eggs, names("o", count)), act.FinishHiding())
    return game
