"""How often something may happen."""

import time
from collections.abc import Callable, Hashable

from eggsearch.phones import limits

_MOST_SENDERS = 1000


class Rate:
    """Each sender may do `burst` at once, and earns `a_second` more each second."""

    def __init__(
        self, burst: int, a_second: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._burst, self._a_second, self._clock = burst, a_second, clock
        self._spent: dict[Hashable, tuple[float, float]] = {}

    def allows(self, sender: Hashable) -> bool:
        return self._owed(sender) + 1 <= self._burst

    def spend(self, sender: Hashable) -> bool:
        """False, with nothing spent, if the sender is over the limit."""
        if not self.allows(sender):
            return False
        owed = self._owed(sender)
        self._spent.pop(sender, None)
        self._spent[sender] = (owed + 1, self._clock())
        if len(self._spent) > _MOST_SENDERS:
            del self._spent[next(iter(self._spent))]
        return True

    def _owed(self, sender: Hashable) -> float:
        owed, since = self._spent.get(sender, (0.0, self._clock()))
        return max(0.0, owed - (self._clock() - since) * self._a_second)


class Guesses:
    """Slows the guessing of codes, by one device or by many."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._each = Rate(limits.GUESSES_AT_ONCE, 1 / limits.SECONDS_A_GUESS, clock)
        self._all = Rate(limits.ALL_GUESSES_AT_ONCE, 1 / limits.SECONDS_ANY_GUESS, clock)

    def allows(self, address: Hashable) -> bool:
        return self._each.allows(address) and self._all.allows(None)

    def count_wrong(self, address: Hashable) -> None:
        self._each.spend(address)
        self._all.spend(None)
