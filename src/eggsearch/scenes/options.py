"""Every variant and option, listed once. Setup, the pause menu and the rules show this list."""

from dataclasses import dataclass

from eggsearch.words import Text, msg


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    """Its field in the rules' `Options`, and the name of its switch."""
    label: Text
    detail: Text


@dataclass(frozen=True, slots=True)
class Group:
    """A tab in setup, and a chapter of the rules."""

    name: str
    label: Text
    hint: Text
    options: tuple[Option, ...]


BIG_GROUP = "big-group"
"""The one variant that is no field: it follows from the house and the number of Hiders."""

GROUPS = (
    Group(
        "variants",
        msg("Variants"),
        msg("Other ways to play. They all combine."),
        (
            Option(
                BIG_GROUP,
                msg("Big group"),
                msg("For six or more players: a 5x5 house and a second Hider."),
            ),
            Option(
                "simultaneous",
                msg("Simultaneous"),
                msg("No turn order: all Seekers puzzle and walk at once."),
            ),
            Option(
                "pressure",
                msg("Pressure"),
                msg("Only six clues a Seeker. One Hider with one Seeker has nine."),
            ),
            Option(
                "competitive",
                msg("Competitive"),
                msg("The best Seeker wins. The Hider should favour nobody."),
            ),
        ),
    ),
    Group(
        "options",
        msg("Options"),
        msg("House rules, for young Hiders or secretive ones."),
        (
            Option(
                "more_looks",
                msg("More looks"),
                msg("The Hider may look at two rows every third round, not just once."),
            ),
            Option(
                "free_looks",
                msg("Young Hider"),
                msg("The Hider may look at all the eggs at any time."),
            ),
            Option(
                "secret_hand",
                msg("Secret hand"),
                msg("The Hider's cards lie face down, and are chosen in secret."),
            ),
        ),
    ),
)


def option_called(name: str) -> Option:
    return next(option for group in GROUPS for option in group.options if option.name == name)
