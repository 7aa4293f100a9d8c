from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from lazaretto.engine import bits
from lazaretto.engine.rng import Rng


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.sets(st.integers(0, 61)))
def test_a_mask_is_its_set(members):
    mask = bits.set_of(list(members))
    assert bits.members(mask) == sorted(members)
    assert bits.count(mask) == len(members)


def test_neighbouring_seeds_streams_and_uses_shuffle_evenly():
    for start in (lambda n: Rng(n), lambda n: Rng(n << 32), lambda n: Rng(1, 2, n)):
        orders = Counter()
        for number in range(4800):
            items = [0, 1, 2, 3]
            start(number).shuffle(items)
            orders[tuple(items)] += 1
        # Chi-squared with 23 degrees of freedom passes 50 once in a thousand.
        assert len(orders) == 24
        assert sum((times - 200) ** 2 / 200 for times in orders.values()) < 50
