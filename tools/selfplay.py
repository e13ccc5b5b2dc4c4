"""Measure the computer players: seeded games in the classic house, with three Seekers."""

import argparse
import json
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from statistics import fmean, stdev
from typing import get_args

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "src"))

from eggsearch.bots.labels import built_in_labels, read_labels
from eggsearch.bots.matching import Eye
from eggsearch.content.catalogue import PAWNS, pictures
from eggsearch.content.houses import built_in_houses, built_in_rooms
from eggsearch.content.plan import furnish
from eggsearch.rules.actions import GiveClue
from eggsearch.rules.chance import Chance
from eggsearch.rules.deal import Deal, deal_game
from eggsearch.rules.pieces import HAND_SIZE, MAT_SIZE, Placement
from eggsearch.rules.record import Level, Player, Record, Table
from eggsearch.session import Session
from eggsearch.session.computers import Computers

SECOND_LABELS = Path(__file__).with_name("second_labels.json")
SEEKERS = 3
TRIALS = ("independent", "shared", "random_clues")


@cache
def eyes() -> tuple[Eye, Eye]:
    return Eye(built_in_labels()), Eye(read_labels(SECOND_LABELS))


def new_deal(seed: int) -> Deal:
    chance = Chance("selfplay", seed)
    house = furnish(built_in_houses()[0], built_in_rooms(), chance, {})
    cards, obstacles = sorted(pictures("cards")), sorted(pictures("obstacles"))
    return deal_game(house, cards, obstacles, chance, seekers=SEEKERS, first_seeker=seed)


def new_session(seed: int, level: Level) -> Session:
    hider, *seekers = (Player(pawn, pawn, level) for pawn in PAWNS[: SEEKERS + 1])
    return Session(Record(new_deal(seed), Table((hider,), tuple(seekers))))


def at_random(clue: GiveClue, chance: Chance) -> GiveClue:
    x, y, angle = (size * chance.share() for size in (*MAT_SIZE, 360))
    card = chance.below(HAND_SIZE)
    return replace(clue, card=card, placement=Placement(x, y, angle), picture=None)


def play(trial: str, level: Level, seed: int) -> int:
    """The rating of one game."""
    session, chance = new_session(seed, level), Chance("random clues", seed)
    computers = Computers(session)
    computers.hider_eye, second = eyes()
    computers.seeker_eye = computers.hider_eye if trial == "shared" else second
    while move := computers.next_move():
        *first, last = move.actions
        for action in first:
            session.play(action)
        if trial == "random_clues" and isinstance(last, GiveClue):
            last = at_random(last, chance)
        session.play(last, move.reason)
    return session.final_view().rating or 0


def measure(seeds: range, level: Level) -> Iterator[tuple[str, list[int]]]:
    with ProcessPoolExecutor(max_workers=2) as pool:
        for trial in TRIALS:
            yield trial, list(pool.map(partial(play, trial, level), seeds, chunksize=10))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each of the three trials")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--level", choices=get_args(Level), default="sharp")
    parser.add_argument("--json", action="store_true", help="end with the means as a line of JSON")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be 1 or more")
    means = {}
    for trial, ratings in measure(range(args.seed, args.seed + args.games), args.level):
        means[trial] = round(fmean(ratings), 1)
        error = f" (standard error {stdev(ratings) / args.games**0.5:.1f})" if ratings[1:] else ""
        print(f"{trial}: {means[trial]}%{error}")
    if args.json:
        print(json.dumps(means))


if __name__ == "__main__":
    main()
