"""Intervals and tests for counts of wins. All intervals are at 95%."""

import math

Z = 1.959963984540054


def wilson(wins: int, games: int) -> tuple[float, float]:
    """Wilson's score interval for a win rate, which stays honest at few games and at rates near 0 or 1."""
    if games == 0:
        return 0.0, 1.0
    centre = (wins + Z * Z / 2) / (games + Z * Z)
    margin = Z * math.sqrt(wins * (games - wins) / games + Z * Z / 4) / (games + Z * Z)
    return (0.0 if wins == 0 else centre - margin), (1.0 if wins == games else centre + margin)


def paired_interval(only_first: int, only_second: int, games: int) -> tuple[float, float]:
    """Agresti and Min's interval for the difference of two win rates on the same deals."""
    return difference_interval(only_first - only_second, only_first + only_second, games)


def difference_interval(total: float, squares: float, games: int) -> tuple[float, float]:
    """The same for any figure from -1 to 1 that each deal gives, from its sum and the sum of its squares."""
    padded = games + 2  # Half a deal each way and a tied one keep a few equal results from looking certain.
    centre = total / padded
    margin = Z * math.sqrt(squares + 1 - total**2 / padded) / padded
    return max(centre - margin, -1.0), min(centre + margin, 1.0)


def mcnemar(only_first: int, only_second: int) -> float:
    """The exact two-sided chance of a split this uneven, if the two bots were equally strong."""
    count = only_first + only_second
    scale = math.lgamma(count + 1) - count * math.log(2)
    tail = sum(
        math.exp(scale - math.lgamma(fewer + 1) - math.lgamma(count - fewer + 1))
        for fewer in range(min(only_first, only_second) + 1)
    )
    return min(2 * tail, 1.0)
