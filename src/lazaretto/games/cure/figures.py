# uncompiled: cold code
"""The Cure's numbers that a box file does not hold."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figures:
    players: tuple[int, ...] = (2, 3, 4, 5)
    dice: int = 12  # of each colour; a tally counts to 15
    first_dice: int = 12
    outbreaks: int = 8  # the one that loses
    cure_total: int = 13
    events: int = 3  # face up
