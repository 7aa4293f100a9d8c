"""Keeps the network's sums on one thread.

Its matrices are small. On some processors BLAS shares them out all the same, and its threads then spin on
every core: a search takes twice the CPU time on two.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from threadpoolctl import LibController, ThreadpoolController


@cache
def _libraries() -> list[LibController]:
    return list(ThreadpoolController().select(user_api="blas").lib_controllers)


@contextmanager
def one_thread() -> Iterator[None]:
    """Also a decorator. The caller's own setting comes back after it. Import NumPy first."""
    # A library at one already is left alone, so that overlapping callers cannot leave it there.
    wide = [(library, count) for library in _libraries() if (count := library.get_num_threads() or 1) > 1]
    for library, _ in wide:
        library.set_num_threads(1)
    try:
        yield
    finally:
        for library, count in wide:
            library.set_num_threads(count)
