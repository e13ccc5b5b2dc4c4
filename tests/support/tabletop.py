"""Small games laid out piece by piece, for testing the rules."""

from dataclasses import replace

import pytest

from eggsearch.rules import actions as act
from eggsearch.rules.chance import Chance
from eggsearch.rules.deal import Deal, Options, with_twists_dealt
from eggsearch.rules.engine import apply, refusal
from eggsearch.rules.errors import IllegalActionError
from eggsearch.rules.events import events_of
from eggsearch.rules.hiding import fill_rest
from eggsearch.rules.house import House, Room
from eggsearch.rules.pieces import Placement
from eggsearch.rules.state import new_game
from eggsearch.rules.views import final_view, hider_view, table_view

SLOTS = ((0.2, 0.8), (0.8, 0.8))
MIDDLE = Placement(500, 250)
SCORE_CARDS = (
    (3, 2, 1, -1, -3),
    (-3, 3, 2, 1, -1),
    (1, -1, 0, 3, -1),
    (2, 2, 2, -2, -2),
    (-1, -1, -1, 2, 3),
    (3, 3, -3, 1, -2),
    (1, 1, 1, 1, -2),
    (0, 3, 3, -3, -1),
)


def house_of(drawing):
    """Rows are parted by spaces. A digit is a room with that many slots, and a dot is no room."""
    return House(
        tuple(
            Room(f"room-{x}-{y}", (x, y), SLOTS[: int(mark)])
            for y, row in enumerate(drawing.split())
            for x, mark in enumerate(row)
            if mark != "."
        )
    )


def names(prefix, count):
    return tuple(f"{prefix}{number}" for number in range(count))


def deal_of(drawing="111 111 111", seekers=1, *, starts=None, hiders=1, first=0, **more):
    """Cards are c0, c1, ... from the top of the deck, and obstacles o0, o1, ...

    `dealt` sets fields of the deal, such as which slots are heavy, in place of luck.
    """
    dealt = more.pop("dealt", {})
    starts = tuple(starts or [(0, 0)] * seekers)
    deal = Deal(
        house=house_of(drawing),
        hiders=hiders,
        first_seeker=first,
        deck=names("c", more.pop("cards", 40)),
        obstacles=names("o", more.pop("obstacles", 72)),
        starts=starts,
        score_cards=SCORE_CARDS[: len(starts)],
        seed=1,
        options=Options(**more),
    )
    return replace(with_twists_dealt(deal), **dealt)


def filling(state, chance=None):
    so_far = act.Arrange(state.eggs, state.obstacles)
    return fill_rest(state.deal.house, state.deal.obstacles, so_far, chance or Chance(1))


class Game:
    def __init__(self, *args, **options):
        self.state = new_game(deal_of(*args, **options))
        self.events = []
        """Those of the last action."""

    @property
    def view(self):
        return table_view(self.state)

    @property
    def hider(self):
        return hider_view(self.state)

    @property
    def final(self):
        return final_view(self.state)

    def seeker(self, seat=0):
        return self.view.seekers[seat]

    def play(self, *actions):
        for action in actions:
            before, self.state = self.state, apply(self.state, action)
            self.events = events_of(before, action, self.state)

    def allows(self, action):
        return refusal(self.state, action) is None

    def refuses(self, action, reason):
        with pytest.raises(IllegalActionError, match=reason):
            apply(self.state, action)

    def clue(self, seat=0, placement=MIDDLE, card=0, hider=0):
        self.play(act.GiveClue(hider, card, seat, placement))

    def walk(self, *cells, seat=0):
        self.play(*(act.Walk(seat, cell) for cell in cells))

    def idle(self, *seats):
        """Each seat in turn gets a clue and does nothing with it."""
        for seat in seats:
            self.clue(seat)
            self.play(act.EndTurn(seat))

    def rounds(self, count):
        """Everybody in the house has `count` turns, and does no more than they must."""
        for _ in range(count):
            for seat in [seeker.seat for seeker in self.view.seekers if not seeker.is_home]:
                self.clue(seat)
                self.finish_turn(seat)

    def finish_turn(self, seat):
        while (seeker := self.seeker(seat)).actions_left:
            if seeker.can_end_turn:
                return self.play(act.EndTurn(seat))
            if seeker.searches:
                self.play(act.Search(seat, seeker.searches[0]))
            else:
                self.walk(seeker.walks[0], seat=seat)
        return None


def hunt(*args, **options):
    """A game whose hiding is done: slot n holds egg n % 5 under obstacle n."""
    game = Game(*args, **options)
    count = len(game.state.eggs)
    eggs = tuple(slot % 5 for slot in range(count))
    game.play(act.Arrange(eggs, names("o", count)), act.FinishHiding())
    return game
