"""Short hand: a hand is three cards."""

from eggsearch.rules.options import Options
from eggsearch.rules.pieces import HAND_SIZE

SHORT_HAND_SIZE = 3


def hand_size(options: Options) -> int:
    return SHORT_HAND_SIZE if options.short_hand else HAND_SIZE
