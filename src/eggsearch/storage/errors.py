"""Why a stored file cannot be used. No message holds a value from a game: it could be an egg."""

from pathlib import Path


class SaveError(Exception):
    """Names the file and the cause, in one sentence for a player."""


class DamagedError(SaveError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path.name} cannot be opened: {cause.rstrip('.')}.")


class NewerError(SaveError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path.name} is from a newer version of Egg Search, so it is left alone.")


class UnreadableError(SaveError):
    """The system would not hand the file over, which says nothing about what is in it."""

    def __init__(self, path: Path, cause: str | None) -> None:
        super().__init__(f"{path.name} cannot be read: {(cause or 'the disk failed').lower()}.")
