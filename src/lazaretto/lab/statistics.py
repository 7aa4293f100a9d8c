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
    first, second, total = only_first + 0.5, only_second + 0.5, games + 2
    centre = (first - second) / total
    margin = Z * math.sqrt(first + second - (first - second) ** 2 / total) / total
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
