"""Seeded tables of every kind, and players who try anything."""

import random
from itertools import product

from eggsearch.rules import actions as act
from eggsearch.rules.chance import Chance
from eggsearch.rules.choices import of_kind
from eggsearch.rules.deal import Options, deal_game
from eggsearch.rules.engine import apply, refusal
from eggsearch.rules.pieces import Placement
from eggsearch.rules.state import new_game
from eggsearch.rules.views import table_view
from support.tabletop import filling, house_of, names

SMALL = ("11 11", "21 12", "1111111", "121 1.1 111", ".1. 121 .1.", "11. .11 ..1")
LARGE = ("1211 1121 2112 1211", "11211 1...1 21112", "12112 11211 21121 11211 12112")
HOUSES = [house_of(drawing) for drawing in SMALL * 5 + LARGE]
TABLES = list(product(range(1, 9), range(1, 4), *[(False, True)] * 3))
"""Seekers, Hiders, simultaneous, pressure, competitive."""
TWIST_MIXES = list(product((False, True), repeat=len(of_kind("twist"))))


def random_options(luck, seed, options):
    """Every option, and each mix of twists in turn."""
    for choice in of_kind("option"):
        if luck.random() < 0.4:
            options = choice.set_in(options, luck.choice(choice.values))
    # Shifted with each round of the tables, so that every table meets other mixes.
    mix = TWIST_MIXES[(seed + 23 * (seed // len(TABLES))) % len(TWIST_MIXES)]
    for choice, is_on in zip(of_kind("twist"), mix, strict=True):
        options = choice.set_in(options, is_on)
    return options


def random_deal(seed, everything=False):
    """Without `everything`, here and below, only what version 1 had is used."""
    luck = random.Random(seed)
    seekers, hiders, *variants = TABLES[seed % len(TABLES)]
    house, cards = luck.choice(HOUSES), 5 * hiders + luck.choice((10, 11, 40))
    obstacles = luck.choice((2, 3, 24))
    options = Options(*variants, *(luck.random() < 0.3 for _ in range(3)))
    return deal_game(
        house,
        names("c", cards),
        names("o", obstacles),
        Chance(seed),
        seekers=seekers,
        hiders=hiders,
        options=random_options(luck, seed, options) if everything else options,
        first_seeker=luck.randrange(seekers),
    )


def random_clue(luck, view, seat):
    depth = luck.randint(0, len(view.seekers[seat].clues))
    x, y, angle = 1000 * luck.random(), 500 * luck.random(), 360 * luck.random()
    placement = Placement(x, y, angle, luck.random() < 0.7, depth)
    hider, card = luck.randrange(len(view.hands)), luck.randrange(view.hand_size)
    return act.GiveClue(hider, card, seat, placement)


def offered_action(luck, view):
    """One of the moves that the view lights up. There must be one besides giving up."""
    if view.is_looking:
        return act.EndLook()
    seeker = luck.choice([s for s in view.seekers if s.actions_left or s.can_take_clue])
    if seeker.can_take_clue and (not seeker.actions_left or luck.random() < 0.15):
        return random_clue(luck, view, seeker.seat)
    moves = [act.Walk(seeker.seat, cell) for cell in seeker.walks]
    moves += [act.Search(seeker.seat, slot) for slot in seeker.searches]
    return luck.choice(moves + [act.EndTurn(seeker.seat)] * 2 * seeker.can_end_turn)


def wild_extra(luck, view):
    """A hunch, a fresh hand or a latecomer, legal or not."""
    if luck.random() < 0.1:
        return act.JoinLate()
    if luck.random() < 0.3:
        return act.FreshHand(luck.randint(-1, len(view.hands)))
    seat = luck.choice([s.seat for s in view.seekers if s.actions_left] * 3 + [-1, 0])
    cell = luck.choice([*view.house.room_at, (9, 9)])
    if luck.random() < 0.5:
        return act.Hunch(seat, cell, guest=luck.choice(("Gran", "李", " ")))
    return act.Hunch(seat, cell, luck.randint(-1, len(view.seekers)))


def wild_action(luck, view, everything=False):
    """Anything at all, legal or not."""
    if everything and luck.random() < 0.35:
        return wild_extra(luck, view)
    seat = luck.randint(-1, len(view.seekers))
    slot = luck.randint(-1, len(view.obstacles))
    makers = (
        lambda: act.Walk(seat, (luck.randint(-1, 3), luck.randint(-1, 3))),
        lambda: act.Search(seat, slot),
        lambda: act.EndTurn(seat),
        lambda: act.UndoStep(seat),
        lambda: act.UndoStep(luck.choice([s.seat for s in view.seekers if s.can_undo] or [0])),
        lambda: random_clue(luck, view, luck.randrange(len(view.seekers))),
        lambda: act.SendHome(seat),
        lambda: act.BeginLook("refresh", tuple(luck.choices(view.house.lines, k=2))),
        lambda: act.BeginLook(luck.choice(("free", "granted"))),
        lambda: luck.choice((act.EndLook(), act.UndoSendHome(), act.UndoHiding())),
        lambda: act.AllowLooks(luck.random() < 0.5, luck.random() < 0.5),
        lambda: act.StopEarly() if luck.random() < 0.05 else act.PutEgg(slot, 0),
    )
    if view.just_sent_home is not None and luck.random() < 0.7:
        return act.UndoSendHome()
    return luck.choice(makers)()


def random_game(seed, everything=False):
    """Each action of a whole game, with the state after it."""
    luck, state = random.Random(seed), new_game(random_deal(seed, everything))
    for action in (filling(state, Chance(seed)), act.FinishHiding()):
        state = apply(state, action)
        yield action, state
    while state.phase != "over":
        view = table_view(state)
        is_wild = luck.random() < 0.3
        action = wild_action(luck, view, everything) if is_wild else offered_action(luck, view)
        if refusal(state, action) is None:
            state = apply(state, action)
            yield action, state
