"""A referee that keeps its own account of a game, written from the rules alone."""

from eggsearch.rules import actions as act


class Referee:
    def __init__(self, state):
        self.deal, self.options, self.hidden = state.deal, state.options, state.eggs
        self.rooms = {room.cell for room in self.deal.house.rooms}
        self.eggs_left = dict(enumerate(self.deal.house.slot_cells))
        self.cards = [self.shown(card) for card in self.deal.score_cards]
        self.laid = [[] for _ in self.cards]
        self.taken = [[] for _ in self.cards]
        self.missed = [0 for _ in self.cards]
        self.home = []
        self.hunches = {}
        self.fresh_hands = self.options.fresh_hands
        self.asleep = ()
        two_players = self.deal.hiders + self.deal.seekers == 2
        pressure = (9 if two_players else 6) if self.options.pressure else None
        self.limit = min(filter(None, (pressure, self.options.clue_limit)), default=None)

    def shown(self, card):
        return tuple(0 if self.options.gentle_eggs and value < 0 else value for value in card)

    def clues(self, seat):
        return len(self.laid[seat]) + self.missed[seat]

    def in_house(self):
        return [seat for seat in range(len(self.cards)) if seat not in self.home]

    def beside(self, cell):
        x, y = cell
        ends = {b for pair in self.deal.house.passages for a, b in (pair, pair[::-1]) if a == cell}
        return {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & self.rooms | ends

    def steps_from(self, cell):
        steps, frontier = {cell: 0}, [cell]
        for each in frontier:
            for near in self.beside(each) - steps.keys():
                steps[near] = steps[each] + 1
                frontier.append(near)
        return steps

    def cost(self, view, seat, slot):
        room = self.deal.house.slot_cells[slot]
        has_help = any(view.seekers[s].cell == room for s in self.in_house() if s != seat)
        return 2 if slot in self.deal.heavy_slots and not has_help else 1

    def note(self, action, view, before, after):
        match action:
            case act.GiveClue(hider, card, seat, placement):
                self.laid[seat].append((before.hands[hider][card], placement))
            case act.Search(seat, slot):
                self.note_search(seat, slot, view, after)
            case act.SendHome(seat):
                self.home.append(seat)
            case act.UndoSendHome():
                self.home.pop()
            case act.FreshHand(hider):
                assert not set(before.hands[hider]) & set(after.hands[hider])
                self.fresh_hands -= 1
            case act.JoinLate():
                assert after.score_cards[-1] not in self.cards
                self.missed.append(min(map(self.clues, self.in_house())))
                self.cards.append(self.shown(after.score_cards[-1]))
                self.laid.append([])
                self.taken.append([])
            case act.Hunch(seat, cell, by, guest):
                eggs = [self.hidden[slot] for slot, room in self.eggs_left.items() if room == cell]
                turn = len(self.laid[seat]) - view.seekers[seat].turns_queued
                self.hunches[seat, turn, by, guest] = any(self.cards[seat][e] > 0 for e in eggs)

    def note_search(self, seat, slot, view, after):
        seeker = view.seekers[seat]
        assert self.eggs_left.pop(slot) == seeker.cell not in self.asleep
        self.taken[seat].append(self.hidden[slot])
        charms = [charm.kind for charm in self.deal.charms if charm.slot == slot]
        self.fresh_hands += charms.count("fresh_hand")
        left = seeker.actions_left - self.cost(view, seat, slot) + 3 * charms.count("actions")
        if after.phase != "over":
            assert after.seekers[seat].actions_left == (left or 3 * bool(seeker.turns_queued))

    def check_pieces(self, state):
        """No egg is lost or doubled, hands stay full, and laid cards never move."""
        left = self.eggs_left
        assert state.eggs == tuple(e if s in left else None for s, e in enumerate(self.hidden))
        assert [slot for slot, each in enumerate(state.obstacles) if each] == list(left)
        assert [[find.egg for find in s.finds] for s in state.seekers] == self.taken
        assert [[(c.card, c.placement) for c in s.clues] for s in state.seekers] == self.laid
        size = 3 if self.options.short_hand else 5
        assert [len(hand) for hand in state.hands] == [size] * self.deal.hiders
        in_play = sum(state.hands, state.deck)
        assert len(set(in_play)) == len(in_play)
        assert not self.limit or max(map(self.clues, range(len(self.cards)))) <= self.limit
        assert state.fresh_hands_left == self.fresh_hands >= 0

    def check_offers(self, view):
        """Somebody can always go on, and is offered just what the rules allow."""
        self.check_dusk(view)
        awake = [slot for slot, room in self.eggs_left.items() if room not in self.asleep]
        assert list(view.searchable) == awake != []
        assert {s.seat for s in view.seekers if s.is_home} == set(self.home)
        acting = [seeker for seeker in view.seekers if seeker.actions_left]
        waiting = {seat for seat in self.in_house() if self.clues(seat) != self.limit}
        if not self.options.simultaneous:
            assert [seeker.seat for seeker in acting] in ([], [view.turn])
            waiting &= set() if acting else {view.turn}
        assert acting or waiting
        if not view.is_looking:
            assert {seeker.seat for seeker in view.seekers if seeker.can_take_clue} == waiting
            for seeker in acting:
                self.check_moves(view, seeker, awake)

    def check_dusk(self, view):
        """Rooms sleep one at a time in the order dealt, and not before the fourth round is over."""
        count, order = len(view.asleep), self.deal.sleep_order
        assert view.asleep == order[:count]
        assert abs(count - len(self.asleep)) <= 1
        assert not count or view.drowsy == order[count]
        assert not count or sum(map(len, self.laid)) >= count + 3
        self.asleep = view.asleep

    def check_moves(self, view, seeker, awake):
        turns_begun, left = len(self.laid[seeker.seat]) - seeker.turns_queued, seeker.actions_left
        is_due = len(self.taken[seeker.seat]) < turns_begun // 3
        costs = {slot: self.cost(view, seeker.seat, slot) for slot in awake}
        walks = self.beside(seeker.cell)
        if is_due:
            need = {}
            for cell in {seeker.cell} | walks:
                steps = self.steps_from(cell)
                need[cell] = min(steps[self.eggs_left[slot]] + costs[slot] for slot in awake)
            if need[seeker.cell] <= left:
                walks = {cell for cell in walks if 1 + need[cell] <= left}
            else:
                walks = {cell for cell in walks if need[cell] < need[seeker.cell]}
        searches = {s for s in awake if self.eggs_left[s] == seeker.cell and costs[s] <= left}
        assert (set(seeker.walks), set(seeker.searches)) == (walks, searches)
        assert {slot: seeker.search_costs[slot] for slot in awake} == costs
        if not (walks or searches):
            assert left == 1
            assert any(self.eggs_left[slot] == seeker.cell for slot in awake)
        assert seeker.can_end_turn == (not is_due or not (walks or searches))

    def check_end(self, final, last):
        cards = self.cards
        scores = [sum(c[egg] for egg in eggs) for c, eggs in zip(cards, self.taken, strict=True)]
        assert list(final.scores) == scores
        assert final.ceiling == sum(max(0, *(card[egg] for card in cards)) for egg in self.hidden)
        assert final.rating is None if final.ceiling == 0 else 0 <= final.rating <= 100
        if self.options.competitive:
            assert (final.stars, final.table.marks) == (None, ())
        else:
            one, two, three = final.table.marks
            assert 0 < one < two < three
            assert final.stars == sum(mark <= sum(scores) for mark in (one, two, three))
        assert sorted(each.was_right for each in final.hunches) == sorted(self.hunches.values())
        assert {
            "stopped": last == act.StopEarly(),
            "last_egg": not self.eggs_left,
            "all_home": not self.in_house(),
            "out_of_clues": all(self.clues(seat) == self.limit for seat in self.in_house()),
            "all_asleep": set(self.eggs_left.values()) <= set(final.table.asleep),
        }[final.ending]
