"""How much a map may ask of the computer, and how it is refused."""

MAX_BYTES = 4 * 2**20
MAX_FILES = 100
MAX_ELEMENTS = 100_000
MAX_DEPTH = 64
MAX_CELLS = 2**20
MAX_PAINTED = 10_000


class MapError(Exception):
    """Why a map cannot be played, in a sentence for a player."""


class Allowance:
    def __init__(self, limit: int, refusal: str) -> None:
        self.left = limit
        self._refusal = refusal

    def spend(self, amount: int = 1) -> None:
        self.left -= amount
        if self.left < 0:
            raise MapError(self._refusal)


class Budget:
    """Shared by a map and all the files that it names, so many small ones count as one large."""

    def __init__(self) -> None:
        self.bytes = Allowance(MAX_BYTES, f"It is too large: the limit is {MAX_BYTES >> 20} MB.")
        self.files = Allowance(MAX_FILES, f"It is spread over more than {MAX_FILES} files.")
        self.elements = Allowance(
            MAX_ELEMENTS, f"It is too large: the limit is {MAX_ELEMENTS:,} XML elements."
        )
        self.cells = Allowance(
            MAX_CELLS, f"Its layers are too large: the limit is {MAX_CELLS:,} cells in all."
        )
        self.painted = Allowance(
            MAX_PAINTED, f"Too many rooms: more than {MAX_PAINTED:,} tiles are painted."
        )


def quoted(text: str | None) -> str:
    """Words from a file, cut short enough for a message."""
    text = text or ""
    return f'"{text}"' if len(text) <= 40 else f'"{text[:37]}..."'
