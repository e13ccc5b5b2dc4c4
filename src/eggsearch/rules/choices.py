"""Every variant, option and twist, listed once: for setup, the rules, phones and tests."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from eggsearch.rules.options import Options
from eggsearch.words import Message, Text, msg, msg_in

Kind = Literal["variant", "option", "twist"]
Value = bool | int | None


@dataclass(frozen=True, slots=True)
class Choice:
    field: str
    """Its name in `Options`."""
    kind: Kind
    label: Message
    line: Message
    values: tuple[Value, ...] = (False, True)
    """What setup offers. The first is off."""

    @property
    def is_switch(self) -> bool:
        return isinstance(self.values[0], bool)

    def value_in(self, options: Options) -> Value:
        value: Value = getattr(options, self.field)
        return value

    def is_on(self, options: Options) -> bool:
        return bool(self.value_in(options))

    def set_in(self, options: Options, value: Value) -> Options:
        change: dict[str, Any] = {self.field: value}
        return replace(options, **change)

    def label_in(self, options: Options) -> Text:
        """With its number, if it has one, as in "Clue limit: 5"."""
        if self.is_switch or not (number := self.value_in(options)):
            return self.label
        return msg("{option}: {number}", option=self.label, number=number)


CHOICES = (
    Choice(
        "simultaneous",
        "variant",
        msg("Simultaneous"),
        msg("No turn order: all Seekers puzzle and walk at once."),
    ),
    Choice(
        "pressure",
        "variant",
        msg("Pressure"),
        msg("Only six clues a Seeker. One Hider with one Seeker has nine."),
    ),
    Choice(
        "competitive",
        "variant",
        msg("Competitive"),
        msg("The best Seeker wins. The Hider should favour nobody."),
    ),
    Choice(
        "clue_limit",
        "option",
        msg("Clue limit"),
        msg("The game ends when every Seeker has had this many clues."),
        (None, *range(1, 13), 15, 20),
    ),
    Choice(
        "fresh_hands",
        "option",
        msg("Fresh hands"),
        msg("This many times a game, the Hider may draw a whole new hand."),
        (0, 1, 2, 3, 4, 5),
    ),
    Choice("gentle_eggs", "option", msg("Gentle eggs"), msg("No egg costs points.")),
    Choice(
        "more_looks",
        "option",
        msg("More looks"),
        msg("The Hider may look at two rows every third round, not just once."),
    ),
    Choice(
        "free_looks",
        "option",
        msg("Young Hider"),
        msg("The Hider may look at all the eggs at any time."),
    ),
    Choice(
        "secret_hand",
        "option",
        msg("Secret hand"),
        msg("The Hider's cards lie face down, and are chosen in secret."),
    ),
    Choice(
        "heavy",
        "twist",
        msg_in("twist", "Heavy"),
        msg("A heavy obstacle takes two actions, or one with a friend in the room."),
    ),
    Choice(
        "passages",
        "twist",
        msg_in("twist", "Passages"),
        msg("A passage joins two far-apart rooms. Going through is one step."),
    ),
    Choice(
        "charms",
        "twist",
        msg_in("twist", "Charms"),
        msg("Search at a charm to win a look, a fresh hand or three more actions."),
    ),
    Choice(
        "dusk",
        "twist",
        msg_in("twist", "Dusk"),
        msg("After round three, a room falls asleep each round and cannot be searched."),
    ),
    Choice(
        "moonlight",
        "twist",
        msg_in("twist", "Moonlight"),
        msg("Every second clue that a Seeker gets shows no colour."),
    ),
    Choice(
        "short_hand",
        "twist",
        msg_in("twist", "Short hand"),
        msg("The Hider has only three cards to choose from."),
    ),
)
CHOICE_FOR = {choice.field: choice for choice in CHOICES}


def of_kind(kind: Kind) -> tuple[Choice, ...]:
    return tuple(choice for choice in CHOICES if choice.kind == kind)


def turned_on(options: Options) -> tuple[Choice, ...]:
    return tuple(choice for choice in CHOICES if choice.is_on(options))
