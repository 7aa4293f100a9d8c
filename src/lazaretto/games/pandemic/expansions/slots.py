"""Where an expansion keeps its part of the state."""

from typing import Final, Generic, TypeVar, cast

from mypy_extensions import i64

from lazaretto.games.pandemic.state import EMPTY_SLOTS, PandemicState

T = TypeVar("T", bound=i64)


class Slot(Generic[T]):
    """One number or set, which is copied and hashed with the state. Its expansion writes and reads it."""

    def __init__(self, start: T) -> None:
        self.start = start
        self.place: i64 = len(_SLOTS)
        _SLOTS.append(self)
        assert self.place < len(EMPTY_SLOTS)

    def get(self, state: PandemicState) -> T:
        return cast(T, state.slots[self.place] + self.start)

    def set(self, state: PandemicState, value: T) -> None:
        changed = state.slots.copy()
        changed[self.place] = value - self.start
        state.slots = changed


_SLOTS: Final[list[object]] = []
