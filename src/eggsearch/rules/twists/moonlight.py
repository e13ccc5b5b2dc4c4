"""Moonlight: every second clue that a Seeker gets shows no colour until the end."""

from eggsearch.rules.options import Options


def is_next_moonlit(options: Options, clues_received: int) -> bool:
    return options.moonlight and clues_received % 2 == 1
