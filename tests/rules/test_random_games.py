"""Whole games under a referee that keeps its own account, written from the rules alone."""

import random
from collections import Counter

import pytest

from eggsearch.rules import actions as act
from eggsearch.rules.chance import Chance
from eggsearch.rules.engine import apply
from eggsearch.rules.errors import IllegalActionError
from eggsearch.rules.state import new_game
from eggsearch.rules.views import final_view, table_view
from support.random_games import TABLES, offered_action, random_deal, wild_action
from support.tabletop import filling

ROUNDS = 11
"""Each plays one game at every table: 192 mixes of player counts and variants."""
MOST_ACTIONS = 3000


def beside(cell, rooms):
    x, y = cell
    return {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & rooms


def steps_to_any(cell, goals, rooms):
    steps, reached = 0, {cell}
    while not reached & goals:
        steps, reached = steps + 1, reached.union(*(beside(each, rooms) for each in reached))
    return steps


class Referee:
    def __init__(self, state):
        self.deal, self.hidden = state.deal, state.eggs
        self.rooms = {room.cell for room in self.deal.house.rooms}
        self.eggs_left = dict(enumerate(self.deal.house.slot_cells))
        self.laid = [[] for _ in self.deal.starts]
        self.taken = [[] for _ in self.deal.starts]
        self.home = []
        two_players = self.deal.hiders + self.deal.seekers == 2
        self.limit = (9 if two_players else 6) if self.deal.options.pressure else None

    def note(self, action, before):
        match action:
            case act.GiveClue(hider, card, seat, placement):
                self.laid[seat].append((before.hands[hider][card], placement))
            case act.Search(seat, slot):
                assert self.eggs_left.pop(slot) == before.seekers[seat].cell
                self.taken[seat].append(self.hidden[slot])
            case act.SendHome(seat):
                self.home.append(seat)
            case act.UndoSendHome():
                self.home.pop()

    def check_pieces(self, state):
        """No egg is lost or doubled, hands stay full, and laid cards never move."""
        left = self.eggs_left
        assert state.eggs == tuple(e if s in left else None for s, e in enumerate(self.hidden))
        assert [slot for slot, each in enumerate(state.obstacles) if each] == list(left)
        assert [[find.egg for find in s.finds] for s in state.seekers] == self.taken
        assert [[(c.card, c.placement) for c in s.clues] for s in state.seekers] == self.laid
        assert [len(hand) for hand in state.hands] == [5] * self.deal.hiders
        in_play = sum(state.hands, state.deck)
        assert len(set(in_play)) == len(in_play)
        assert max(map(len, self.laid)) <= (self.limit or MOST_ACTIONS)

    def check_offers(self, view):
        """Somebody can always go on, and is offered just what the rules allow."""
        assert self.eggs_left
        assert {s.seat for s in view.seekers if s.is_home} == set(self.home)
        acting = [seeker for seeker in view.seekers if seeker.actions_left]
        waiting = {s for s, laid in enumerate(self.laid) if len(laid) != self.limit}
        waiting -= set(self.home)
        if not self.deal.options.simultaneous:
            assert [seeker.seat for seeker in acting] in ([], [view.turn])
            waiting &= set() if acting else {view.turn}
        assert acting or waiting
        if not view.is_looking:
            assert {seeker.seat for seeker in view.seekers if seeker.can_take_clue} == waiting
            for seeker in acting:
                self.check_moves(seeker)

    def check_moves(self, seeker):
        turns_begun = len(self.laid[seeker.seat]) - seeker.turns_queued
        is_due = len(self.taken[seeker.seat]) < turns_begun // 3
        walks = beside(seeker.cell, self.rooms)
        if is_due:
            goals = set(self.eggs_left.values())
            way = {cell: steps_to_any(cell, goals, self.rooms) for cell in {seeker.cell} | walks}
            if way[seeker.cell] + 1 <= seeker.actions_left:
                walks = {cell for cell in walks if 1 + way[cell] + 1 <= seeker.actions_left}
            else:
                walks = {cell for cell in walks if way[cell] < way[seeker.cell]}
        searches = {slot for slot, cell in self.eggs_left.items() if cell == seeker.cell}
        assert (set(seeker.walks), set(seeker.searches)) == (walks, searches)
        assert seeker.can_end_turn != is_due
        assert walks or searches

    def check_end(self, final, last):
        cards = self.deal.score_cards
        scores = [sum(c[egg] for egg in eggs) for c, eggs in zip(cards, self.taken, strict=True)]
        assert list(final.scores) == scores
        assert final.ceiling == sum(max(0, *(card[egg] for card in cards)) for egg in self.hidden)
        assert final.rating is None if final.ceiling == 0 else 0 <= final.rating <= 100
        staying = [laid for seat, laid in enumerate(self.laid) if seat not in self.home]
        assert {
            "stopped": last == act.StopEarly(),
            "last_egg": not self.eggs_left,
            "all_home": not staying,
            "out_of_clues": all(len(laid) == self.limit for laid in staying),
        }[final.ending]


def is_offered(view, action):
    """None where the view does not settle it."""
    seeker = {each.seat: each for each in view.seekers}.get(getattr(action, "seeker", None))
    match action:
        case act.Walk():
            return bool(seeker) and action.to in seeker.walks
        case act.Search():
            return bool(seeker) and action.slot in seeker.searches
        case act.EndTurn():
            return bool(seeker) and seeker.can_end_turn
        case act.UndoStep():
            return bool(seeker) and seeker.can_undo
        case act.GiveClue():
            return seeker.can_take_clue
        case act.UndoSendHome():
            return view.just_sent_home is not None
        case act.BeginLook("refresh", (first, second)):
            return view.can_refresh and first != second
    return None


def play_refereed(seed, seen):
    luck, state = random.Random(seed), new_game(random_deal(seed))
    state = apply(apply(state, filling(state, Chance(seed))), act.FinishHiding())
    referee, view = Referee(state), table_view(state)
    for _ in range(MOST_ACTIONS):
        action = wild_action(luck, view) if luck.random() < 0.25 else offered_action(luck, view)
        try:
            after = apply(state, action)
        except IllegalActionError as error:
            assert not is_offered(view, action)
            assert str(error).endswith(".")
            assert table_view(state) == view
            referee.check_pieces(state)
            continue
        assert is_offered(view, action) is not False
        referee.note(action, state)
        referee.check_pieces(after)
        seen[type(action).__name__] += 1
        if after.phase == "over":
            referee.check_end(final_view(after), action)
            seen.update({after.ending: 1, "reshuffle": after.shuffles})
            return
        state, view = after, table_view(after)
        referee.check_offers(view)
    pytest.fail("The game does not end.")


@pytest.mark.parametrize("number", range(ROUNDS))
def test_random_games_keep_every_invariant(number):
    seen = Counter()
    for seed in range(number * len(TABLES), (number + 1) * len(TABLES)):
        try:
            play_refereed(seed, seen)
        except BaseException as error:
            error.add_note(f"The game's seed is {seed}.")
            raise
    rare = ["UndoStep", "UndoSendHome", "EndLook", "reshuffle"]
    assert all(seen[event] for event in [*rare, "last_egg", "all_home", "out_of_clues"]), seen
