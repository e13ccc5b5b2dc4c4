"""Seeded games to save, and the stored files of each format version."""

import shutil
from dataclasses import replace
from functools import cache
from pathlib import Path

from eggsearch.content.catalogue import PAWNS
from eggsearch.rules import actions as act
from eggsearch.rules.chance import Chance
from eggsearch.rules.deal import Options, deal_game
from eggsearch.rules.house import House, Room
from eggsearch.rules.pieces import Placement
from eggsearch.rules.record import Player, Record, Table
from eggsearch.session import Session
from eggsearch.storage.saves import read_save

FIXTURES = Path(__file__).parents[1] / "fixtures" / "saves" / "v1"
SAVES = ("hiding", "mid-look", "simultaneous", "finished")


def fixture(name):
    return read_save(FIXTURES / f"{name}.json")


def install(folder, name, as_name=None):
    (folder / "saves").mkdir(exist_ok=True)
    return shutil.copyfile(FIXTURES / f"{name}.json", folder / "saves" / f"{as_name or name}.json")


def cut(record, count):
    since = min(record.computer_since, count)
    return replace(record, actions=record.actions[:count], reasons=(), computer_since=since)


def saves_in(folder):
    return sorted((folder / "saves").glob("*.json"))


def told(store):
    return [str(problem) for problem in store.take_problems()]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@cache
def long_game(seed=0, actions=300):
    """An unfinished game in the largest house, with eight Seekers."""
    chance = Chance(seed)
    cells = [(x, y) for x in range(6) for y in range(6)]
    house = House(tuple(Room(f"rooms/{x}-{y}", (x, y), ((0.3, 0.5), (0.7, 0.5))) for x, y in cells))
    cards, obstacles = [f"cards/{n}" for n in range(100)], [f"obstacles/{n}" for n in range(24)]
    deal = deal_game(house, cards, obstacles, chance, seekers=8, options=Options())
    table = Table((Player("Hider", "hider"),), tuple(Player(p.title(), p) for p in PAWNS))
    kept = []
    session = Session(Record(deal, table), kept.append)
    session.play(session.filling())
    session.play(act.FinishHiding())
    while session.actions_taken < actions:
        seeker = session.view.seekers[session.view.turn]
        if not seeker.actions_left:
            place = Placement(chance.share() * 1000, chance.share() * 500)
            session.play(act.GiveClue(0, chance.below(5), seeker.seat, place))
        elif seeker.searches and not seeker.turns_until_due:
            session.play(act.Search(seeker.seat, seeker.searches[0]))
        else:
            session.play(act.Walk(seeker.seat, chance.pick(seeker.walks)))
    return kept[-1]
