"""Token buckets, for requests and for bots' work."""

import math
import time
from collections import OrderedDict

from lazaretto.tables.access import tokens
from lazaretto.tables.errors import OverLimit

_REMEMBERED = 50_000


class RateLimit:
    """For each key, `burst` units at once and `rate` more each second. The host is never kept waiting."""

    def __init__(self, rate: float, burst: float) -> None:
        self.rate, self.burst = rate, burst
        self._levels: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def wait(self, key: str) -> int:
        """The seconds until `key` has a unit to spend."""
        return 0 if key == tokens.HOST else max(0, math.ceil((1 - self._level(key)) / self.rate))

    def spend(self, key: str, amount: float = 1) -> None:
        """Charge for work that is done, into debt if need be."""
        self._levels[key] = (self._level(key) - amount, time.monotonic())
        self._levels.move_to_end(key)
        if len(self._levels) > _REMEMBERED:
            self._levels.popitem(last=False)

    def take(self, key: str) -> int:
        """Spend a unit and return 0, or return the seconds to wait for one."""
        wait = self.wait(key)
        if not wait:
            self.spend(key)
        return wait

    def require(self, key: str) -> None:
        if wait := self.take(key):
            raise OverLimit("too-fast", seconds=wait)

    def refund(self, key: str) -> None:
        """Give back a unit that was taken for something that did not happen."""
        self.spend(key, -1)

    def _level(self, key: str) -> float:
        if key not in self._levels:
            return self.burst
        level, then = self._levels[key]
        return min(self.burst, level + (time.monotonic() - then) * self.rate)
