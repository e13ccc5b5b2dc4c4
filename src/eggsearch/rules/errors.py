"""The ways the rules say no. Every message is written for a player."""

from eggsearch.words import Text, WordedError


class RulesError(WordedError):
    pass


class IllegalActionError(RulesError):
    """A well-formed action that is not allowed now."""


class SetupError(RulesError):
    """A house or a table that cannot be played."""


class MalformedError(RulesError):
    """JSON that does not describe what it should."""


def in_english(reason: Text | None) -> str | None:
    return None if reason is None else str(reason)
