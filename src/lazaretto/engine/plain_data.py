"""JSON-ready data: copying it, and remembering what was made from it."""

import marshal
from collections.abc import Callable
from typing import Any, Final, Generic, TypeVar

T = TypeVar("T")
_REMEMBERED: Final = 32
_LARGEST: Final = 200_000  # bytes
_WITHOUT_REFERENCES: Final = 2  # Later versions of marshal write equal data in several ways.


def copy_data(value: Any) -> Any:
    """A copy that shares no list or dictionary with it."""
    if isinstance(value, dict):
        twin = value.copy()
        for key, item in value.items():
            if isinstance(item, (dict, list, tuple)):
                twin[key] = copy_data(item)
        return twin
    if isinstance(value, (list, tuple)):
        return [copy_data(item) for item in value]
    return value


class Memo(Generic[T]):
    """Like `functools.lru_cache`, for an argument of lists and dictionaries."""

    def __init__(self, make: Callable[[Any], T]) -> None:
        self._make = make
        self._made: dict[bytes, T] = {}

    def get(self, data: Any) -> T:
        try:
            key = marshal.dumps(data, _WITHOUT_REFERENCES)
        except ValueError:  # It is not plain: a path, say, whose file may change.
            return self._make(data)
        made = self._made.get(key)
        if made is None:
            made = self._make(data)
            if len(key) <= _LARGEST:
                if len(self._made) >= _REMEMBERED:
                    self._made = {}
                self._made[key] = made
        return made
