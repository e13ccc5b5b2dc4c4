"""How the rules' list of choices is divided: into tabs in setup, and chapters in the rules."""

from dataclasses import dataclass

from eggsearch.rules.choices import Kind
from eggsearch.words import Text, msg


@dataclass(frozen=True, slots=True)
class Chapter:
    kind: Kind
    name: str
    label: Text
    hint: Text


CHAPTERS = (
    Chapter("variant", "variants", msg("Variants"), msg("Other ways to hunt. They all combine.")),
    Chapter("option", "options", msg("Options"), msg("House rules, for a shorter or kinder game.")),
    Chapter("twist", "twists", msg("Twists"), msg("Surprises, for a table that knows the game.")),
)
BIG_GROUP = msg("Big group"), msg("For six or more players: a 5x5 house and a second Hider.")
"""The one variant that is not in that list: it follows from the house and the Hiders."""
