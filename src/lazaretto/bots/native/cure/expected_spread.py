"""One colour's dice on the map, as they are expected to lie once those on their way have landed."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from lazaretto.bots.native.feature_batch import FeatureBatch
from lazaretto.engine.pieces import Colour
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.tally import amount, total
from lazaretto.games.cure.terms import BAG, DRAWN, EVERY_REGION, MOST_IN_REGION, clockwise

COLOUR: Final = {
    "cured": 0.84,
    "on-map": -1.12,
    "on-map-cured": 0.15,
    "threes": -0.24,
    "twos": -0.1,
    "ones": -0.03,
    "threes-cured": 0.01,
    "chains": -0.16,
    "threes-exposed": -0.02,
    "bursts": 0.0,
    "in-bag": 0.0,
    "regions": 0.0,
}
_BITS: Final = 10  # of each region, in a packed number
_MOST: Final = 255.0  # so that four colours can be added
_SIDES: Final = 6.0


def in_region(packed: i64, region: i64) -> i64:
    return packed >> _BITS * (region - 1) & (1 << _BITS) - 1


def _packed(value: float, region: i64) -> i64:
    return i64(min(max(value, 0.0), _MOST)) << _BITS * (region - 1)


@mypyc_attr(acyclic=True)
class ExpectedSpread:
    """Since it holds expectations, one set of weights values a quiet night, a known draw and an epidemic."""

    def __init__(self, state: CureState, colour: Colour, sides: i64, draws: i64, batch: FeatureBatch) -> None:
        bag = total(state.places[BAG])
        share = float(state.at(BAG, colour)) / float(bag) if bag else 0.0
        certain = state.at(DRAWN, colour)
        self.outbreaks = 0.0
        self.heat: i64 = 0  # what there is to treat, by region
        self.threes_by_region: i64 = 0
        self.twos_by_region: i64 = 0
        self.dice_by_region: i64 = 0
        self.bursts_by_region: i64 = 0
        reached: i64 = 0
        dice = threes = twos = ones = chains = 0.0
        for region in EVERY_REGION:
            here = state.at(region, colour)
            ways = float(amount(sides, region))
            none, single, double, triple = _landings(ways / _SIDES, certain, share, draws)
            one = none if here == 1 else single if here == 0 else 0.0
            two = none if here == 2 else single if here == 1 else double if here == 0 else 0.0
            full = 1.0 - one - two - (none if here == 0 else 0.0)
            burst = full - (none if here > 2 else single if here == 2 else double if here == 1 else triple)
            onward: i64 = 0
            beyond = clockwise(region)
            while onward < 3 and state.at(beyond, colour) >= MOST_IN_REGION:
                onward += 1
                beyond = clockwise(beyond)
            self.outbreaks += burst * float(1 + onward)
            landed = float(here) + (float(certain) + share * float(draws)) * ways / _SIDES
            dice += landed
            reached += i64(ways > 0.0)
            ones += one * ways
            twos += two * ways
            threes += full * ways
            chains += full * ways * float(onward)
            heat = one + 2.0 * two + 3.0 * full + ways * (1.5 * two + 4.0 * full)
            self.heat |= _packed(4.0 * heat, region)
            self.threes_by_region |= _packed(50.0 * full * ways, region)
            self.twos_by_region |= _packed(50.0 * two * ways, region)
            self.dice_by_region |= _packed(35.0 * landed, region)
            self.bursts_by_region |= _packed(80.0 * burst * float(1 + onward), region)
        self.dice = dice
        self.threes = threes / _SIDES  # the chance that one more die lands on three
        self.twos = twos / _SIDES
        self.exposure = share * (self.threes + 0.25 * self.twos)
        cured = state.is_cured(colour)
        batch.flag(cured)
        batch.put(dice / 12.0)
        batch.put(dice / 12.0 if cured else 0.0)
        batch.put(threes / 5.0)
        batch.put(twos / 5.0)
        batch.put(ones / 5.0)
        batch.put(threes / 5.0 if cured else 0.0)
        batch.put(chains / 5.0)
        batch.put(share * threes)
        batch.put(self.outbreaks / 1.5)
        batch.share(state.at(BAG, colour), 12.0)
        batch.share(reached - 2, 3.0)
        self.part = batch.cut()


def _landings(chance: float, certain: i64, share: float, draws: i64) -> tuple[float, float, float, float]:
    """The chances that none, one, two and three dice land in a region. Draws are taken as independent."""
    none, single, double, triple = 1.0, 0.0, 0.0, 0.0
    if chance > 0.0:
        for die in range(certain + draws):
            hit = chance if die < certain else chance * share
            triple += hit * (double - triple)
            double += hit * (single - double)
            single += hit * (none - single)
            none -= hit * none
    return none, single, double, triple
