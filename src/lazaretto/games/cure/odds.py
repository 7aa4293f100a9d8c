"""The exact chances of the game's rolls."""

from functools import lru_cache
from math import comb
from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, has
from lazaretto.engine.pieces import Colour, Regions
from lazaretto.games.cure import terms
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.tally import MOST, ColourTally, amount, one, total
from lazaretto.games.cure.terms import (
    BAG,
    BIOHAZARD,
    EVERY_COLOUR,
    EVERY_REGION,
    MOST_IN_REGION,
    REGIONS,
    Pips,
)

_SIDES: Final = 6
_TWO_ROUNDS: Final = EVERY_REGION * 2


@lru_cache(maxsize=256)
def _reaching(sides: tuple[Pips, ...], target: int) -> list[float]:
    """For each number of dice, the chance that they total `target` or more."""
    chances: list[float] = []
    ways = [1] + [0] * target  # of each total; the last stands for all higher ones too
    for dice in range(MOST + 1):
        chances.append(ways[target] / _SIDES**dice)
        before, ways = ways, [0] * (target + 1)
        for reached, count in enumerate(before):
            for pips in sides:
                ways[min(target, reached + pips)] += count
    return chances


def cure_chances(state: CureState, seat: i64, colour: Colour) -> list[float]:
    """The chance of that seat's cure roll, by the number of samples."""
    return _reaching(tuple(state.box.pips[colour]), state.box.cure_target - state.role(seat).cure_bonus)


def held_chance(state: CureState, seat: i64, colour: Colour) -> float:
    """Of a cure roll with the samples that the seat holds."""
    return cure_chances(state, seat, colour)[state.sample_count(seat, colour)]


def reach_chance(state: CureState, colour: Colour, pips: i64) -> float:
    """The chance that one die shows that many pips or more."""
    return len([side for side in state.box.pips[colour] if side >= pips]) / _SIDES


def biohazard_chance(state: CureState, dice: int, least: int) -> float:
    """The chance of at least that many biohazards on that many of the current player's dice."""
    bad = state.faces(state.turn).count(BIOHAZARD)
    ways = [comb(dice, k) * bad**k * (_SIDES - bad) ** (dice - k) for k in range(max(least, 0), dice + 1)]
    return float(sum(ways) / _SIDES**dice)


class OutbreakOdds:
    """What rolling infection dice may do."""

    def __init__(self, most: int) -> None:
        self.most = most
        self.outbreaks = [0.0] * (most + 1)  # the chance of each number; the last, of that or more
        self.calm = [0.0] * (REGIONS + 1)  # by region, the chance of no outbreak there

    def at_least(self, outbreaks: int) -> float:
        return min(1.0, sum(self.outbreaks[outbreaks:], 0.0))


@lru_cache(maxsize=4096)
def _one_colour(sides: tuple[Pips, ...], board: int, dice: int, most: int) -> OutbreakOdds:
    """`board` is a tally of the colour's dice by region."""
    boards = {board: 1}
    for _ in range(dice):
        before = boards
        boards = {}
        for tally, ways in before.items():
            for place in sides:
                after: int = tally + one(place)
                boards[after] = boards.get(after, 0) + ways
    spread = OutbreakOdds(most)
    for tally, ways in boards.items():
        _add_outbreaks(spread, tally, ways / _SIDES**dice)
    return spread


def _add_outbreaks(spread: OutbreakOdds, board: i64, chance: float) -> None:
    struck = Regions(0)
    outbreaks: i64 = 0
    # One colour's dice cannot fill the ring, so the second round ends every chain.
    for region in _TWO_ROUNDS:
        extra = amount(board, region) - MOST_IN_REGION
        if extra > 0:
            board += extra * (one(terms.clockwise(region)) - one(region))
            struck = adding(struck, region)
            outbreaks += 1
    spread.outbreaks[min(outbreaks, spread.most)] += chance
    for region in EVERY_REGION:
        if not has(struck, region):
            spread.calm[region] += chance


def outbreak_odds(state: CureState, certain: ColourTally, draws: int) -> OutbreakOdds:
    """Of rolling a tally of dice together with that many more from the bag, which must hold them."""
    # Colours spread apart from each other, so they are joined one by one, by how many dice they take.
    most: int = state.box.last_outbreak
    start = OutbreakOdds(most)
    start.outbreaks[0] = 1.0
    start.calm = [1.0] * (REGIONS + 1)
    joined = {0: start}
    for colour in EVERY_COLOUR:
        board: i64 = 0
        for region in EVERY_REGION:
            board += state.at(region, colour) * one(region)
        sides = tuple(state.box.pips[colour])
        in_bag: int = state.at(BAG, colour)
        before = joined
        joined = {}
        for taken, so_far in before.items():
            for more in range(min(in_bag, draws - taken) + 1):
                own = _one_colour(sides, board, amount(certain, colour) + more, most)
                _join(joined.setdefault(taken + more, OutbreakOdds(most)), so_far, own, comb(in_bag, more))
    found = OutbreakOdds(most)
    _join(found, joined[draws], start, 1 / comb(total(state.places[BAG]), draws))
    return found


def _join(into: OutbreakOdds, first: OutbreakOdds, second: OutbreakOdds, weight: float) -> None:
    for some, chance in enumerate(first.outbreaks):
        if chance:
            for more, other in enumerate(second.outbreaks):
                into.outbreaks[min(some + more, into.most)] += weight * chance * other
    for region in EVERY_REGION:
        into.calm[region] += weight * first.calm[region] * second.calm[region]
