"""The order in which the bots' processes take their work."""

from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")

# Visitors who asked for hints without a break would otherwise stop every bot.
_URGENT_IN_A_ROW = 4


class FairQueue(Generic[T]):
    """Urgent jobs go first. Visitors take turns, a job each, however many they have waiting."""

    def __init__(self) -> None:
        self._urgent: dict[str, deque[T]] = {}
        self._others: dict[str, deque[T]] = {}
        self._in_a_row = 0

    def add(self, visitor: str, job: T, *, urgent: bool = False, ahead: bool = False) -> None:
        """`ahead` puts the job before the visitor's own others, and nobody else's."""
        jobs = (self._urgent if urgent else self._others).setdefault(visitor, deque())
        jobs.insert(0 if ahead else len(jobs), job)

    def take(self, suits: Callable[[T], bool]) -> T | None:
        rounds = [self._urgent, self._others]
        for waiting in rounds if self._in_a_row < _URGENT_IN_A_ROW else reversed(rounds):
            for visitor, jobs in waiting.items():
                if (job := next(filter(suits, jobs), None)) is not None:
                    jobs.remove(job)
                    del waiting[visitor]
                    if jobs:
                        waiting[visitor] = jobs  # To the back of the round.
                    self._in_a_row = self._in_a_row + 1 if waiting is self._urgent else 0
                    return job
        return None
