"""Everything that is settled before the first action: the table's choices, and luck."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from eggsearch.rules.chance import Chance
from eggsearch.rules.errors import SetupError
from eggsearch.rules.house import Cell, House
from eggsearch.rules.options import Options as Options
from eggsearch.rules.pieces import (
    HAND_SIZE,
    ScoreCard,
    all_score_cards,
    is_score_card,
    shown_values,
)
from eggsearch.rules.stars import Marks, check_marks, marks_for
from eggsearch.rules.stored import ADDED
from eggsearch.rules.trail import Stop
from eggsearch.rules.twists.charms import Charm, deal_charms
from eggsearch.rules.twists.dusk import deal_sleep_order
from eggsearch.rules.twists.heavy import deal_heavy_slots
from eggsearch.rules.twists.passages import with_passages
from eggsearch.words import msg, plural

MAX_SEEKERS = 8
MAX_HIDERS = 3
BIG_GROUP = 6
EGGS_A_SEEKER = 2


@dataclass(frozen=True, slots=True)
class Deal:
    house: House
    options: Options
    hiders: int
    first_seeker: int
    deck: tuple[str, ...]
    obstacles: tuple[str, ...]
    starts: tuple[Cell, ...]
    score_cards: tuple[ScoreCard, ...]
    seed: int
    """For shuffling a fresh deck."""
    marks: Marks | None = field(default=None, metadata=ADDED)
    """Kept, so that a later release cannot move them. None has them worked out."""
    heavy_slots: tuple[int, ...] = field(default=(), metadata=ADDED)
    charms: tuple[Charm, ...] = field(default=(), metadata=ADDED)
    sleep_order: tuple[Cell, ...] = field(default=(), metadata=ADDED)
    stop: Stop | None = field(default=None, metadata=ADDED)
    """For a game of the adventure."""

    def __post_init__(self) -> None:
        check_players(self.seekers, self.hiders)
        if not 0 <= self.first_seeker < self.seekers:
            raise SetupError(msg("The Seeker who starts is not at the table."))
        if len(set(self.deck)) < max(len(self.deck), cards_needed(self.hiders)):
            raise SetupError(
                plural(
                    "This game needs {count} card.",
                    "This game needs {count} different cards.",
                    cards_needed(self.hiders),
                )
            )
        if len(set(self.obstacles)) < max(len(self.obstacles), 2):
            raise SetupError(msg("A game needs two or more different obstacles."))
        if any(cell not in self.house.room_at for cell in self.starts):
            raise SetupError(msg("A Seeker starts outside the house."))
        valid = set(filter(is_score_card, self.score_cards))
        if not len(valid) == len(self.score_cards) == self.seekers:
            raise SetupError(msg("Every Seeker needs a proper score card of their own."))
        check_marks(self.marks or ())
        self._check_twists()

    @property
    def seekers(self) -> int:
        return len(self.starts)

    @property
    def clue_limit(self) -> int | None:
        return self.options.clues_each(self.seekers, self.hiders)

    @property
    def first_marks(self) -> Marks:
        if self.marks is not None and not self.options.competitive:
            return self.marks
        cards = [shown_values(card, self.options.gentle_eggs) for card in self.score_cards]
        return marks_for(cards, len(self.house.slot_cells), self.options, self.clue_limit)

    def _check_twists(self) -> None:
        slots = set(range(len(self.house.slot_cells)))
        for marked in self.heavy_slots, [charm.slot for charm in self.charms]:
            if len(slots.intersection(marked)) < len(marked):
                raise SetupError(msg("A twist marks a slot twice, or one outside the house."))
        if self.sleep_order and sorted(self.sleep_order) != sorted(self.house.room_at):
            raise SetupError(msg("At dusk, every room must fall asleep once."))


def check_players(seekers: int, hiders: int) -> None:
    if not 1 <= seekers <= MAX_SEEKERS:
        raise SetupError(
            msg("A game has 1 to {most} Seekers, not {number}.", most=MAX_SEEKERS, number=seekers)
        )
    if not 1 <= hiders <= MAX_HIDERS:
        raise SetupError(
            msg("A game has 1 to {most} Hiders, not {number}.", most=MAX_HIDERS, number=hiders)
        )


def cards_needed(hiders: int) -> int:
    return HAND_SIZE * hiders + 10


def is_too_small(house: House, seekers: int) -> bool:
    return len(house.slot_cells) < EGGS_A_SEEKER * seekers


def deal_game(
    house: House,
    cards: Sequence[str],
    obstacles: Sequence[str],
    chance: Chance,
    *,
    seekers: int,
    hiders: int = 1,
    options: Options | None = None,
    first_seeker: int = 0,
) -> Deal:
    check_players(seekers, hiders)
    options = options or Options()
    cells = chance.shuffled(house.room_at)
    deal = Deal(
        house=house,
        options=options,
        hiders=hiders,
        first_seeker=first_seeker % seekers,
        deck=tuple(chance.shuffled(cards)),
        obstacles=tuple(obstacles),
        starts=tuple(cells[seat % len(cells)] for seat in range(seekers)),
        score_cards=_different(chance.shuffled(all_score_cards()), seekers, options),
        seed=chance.new_seed(),
    )
    return replace(with_twists_dealt(deal), marks=deal.first_marks)


def with_twists_dealt(deal: Deal) -> Deal:
    """No twist draws on the luck of the deal or of another twist."""
    house, options, seed = deal.house, deal.options, deal.seed
    if options.passages:
        house = with_passages(house, Chance(seed, "passages"))
    elif house.passages:
        house = replace(house, passages=())
    return replace(
        deal,
        house=house,
        heavy_slots=deal_heavy_slots(house, Chance(seed, "heavy")) if options.heavy else (),
        charms=deal_charms(house, Chance(seed, "charms")) if options.charms else (),
        sleep_order=deal_sleep_order(house, Chance(seed, "dusk")) if options.dusk else (),
    )


def _different(cards: Sequence[ScoreCard], count: int, options: Options) -> tuple[ScoreCard, ...]:
    """The first cards that do not look alike, as two can with gentle eggs."""
    chosen: dict[ScoreCard, ScoreCard] = {}
    for card in cards:
        chosen.setdefault(shown_values(card, options.gentle_eggs), card)
        if len(chosen) == count:
            break
    return tuple(chosen.values())
