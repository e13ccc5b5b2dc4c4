"""Everything that is settled before the first action: the table's choices, and luck."""

from collections.abc import Sequence
from dataclasses import dataclass

from eggsearch.rules.chance import Chance
from eggsearch.rules.errors import SetupError
from eggsearch.rules.house import Cell, House
from eggsearch.rules.pieces import HAND_SIZE, ScoreCard, all_score_cards, is_score_card
from eggsearch.words import msg, plural

MAX_SEEKERS = 8
MAX_HIDERS = 3
BIG_GROUP = 6
EGGS_A_SEEKER = 2


@dataclass(frozen=True, slots=True)
class Options:
    simultaneous: bool = False
    pressure: bool = False
    competitive: bool = False
    more_looks: bool = False
    """A new look after every further three clues each."""
    free_looks: bool = False
    """A look at the whole house at any time."""
    secret_hand: bool = False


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

    @property
    def seekers(self) -> int:
        return len(self.starts)

    @property
    def clue_limit(self) -> int | None:
        if not self.options.pressure:
            return None
        return 9 if self.hiders == self.seekers == 1 else 6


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
    cells = chance.shuffled(house.room_at)
    return Deal(
        house=house,
        options=options or Options(),
        hiders=hiders,
        first_seeker=first_seeker % seekers,
        deck=tuple(chance.shuffled(cards)),
        obstacles=tuple(obstacles),
        starts=tuple(cells[seat % len(cells)] for seat in range(seekers)),
        score_cards=tuple(chance.shuffled(all_score_cards())[:seekers]),
        seed=chance.new_seed(),
    )
