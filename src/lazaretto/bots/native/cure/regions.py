"""Rows of features for each region and each pawn: what there is to treat, and who stands by it."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cure import cure_progress
from lazaretto.bots.native.cure.cure_progress import CureProgress
from lazaretto.bots.native.cure.expected_spread import ExpectedSpread, in_region
from lazaretto.bots.native.feature_batch import Columns, FeatureGroup
from lazaretto.engine.bits import has
from lazaretto.engine.pieces import Colours, Place
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.tally import amount, total
from lazaretto.games.cure.terms import CENTRE, EVERY_COLOUR, EVERY_REGION, anticlockwise, clockwise

_REGION: Final = ["threes", "twos", "dice", "bursts", "cured-heat", "wanted", "onward-threes"]
_PAWN: Final = [
    *("heat-here", "heat-beside", "heat-anywhere", "cured-heat-here", "dice-here"),
    *("own-colours-here", "own-colours-beside", "own-colours-in-centre"),
]


class RegionRows:
    """`clear`, `add` each colour, and `write`. Its sums are packed by region, as `ExpectedSpread`'s are."""

    def __init__(self) -> None:
        self.regions = FeatureGroup("region", Columns(dict.fromkeys(_REGION, 0.0), cure_progress.REGION))
        self.pawns = FeatureGroup("pawn", Columns(dict.fromkeys(_PAWN, 0.0), cure_progress.PAWN))
        self.heat: i64 = 0
        self._cured_heat: i64 = 0
        self._threes: i64 = 0
        self._twos: i64 = 0
        self._dice: i64 = 0
        self._bursts: i64 = 0

    def clear(self) -> None:
        self.heat = self._cured_heat = self._threes = self._twos = self._dice = self._bursts = 0

    def add(self, spread: ExpectedSpread, cured: bool) -> None:
        self.heat += spread.heat
        self._cured_heat += spread.heat * i64(cured)
        self._threes += spread.threes_by_region
        self._twos += spread.twos_by_region
        self._dice += spread.dice_by_region
        self._bursts += spread.bursts_by_region

    def write(self, state: CureState, held: CureProgress) -> None:
        batch = self.regions.batch
        hottest: i64 = 0
        for region in EVERY_REGION:
            hottest = max(hottest, in_region(self.heat, region))
            batch.paste(held.region_parts[region - 1])
            batch.share(in_region(self._threes, region), 200.0)
            batch.share(in_region(self._twos, region), 200.0)
            batch.share(in_region(self._dice, region), 300.0)
            batch.share(in_region(self._bursts, region), 80.0)
            batch.share(in_region(self._cured_heat, region), 80.0)
            batch.share(_of_colours(state, region, Colours(held.begun)), 5.0)
            batch.share(in_region(self._threes, clockwise(region)), 200.0)
        batch = self.pawns.batch
        for slot in range(i64(cure_progress.PAWN_SLOTS)):
            batch.paste(held.pawn_parts[slot])
            if slot >= state.seats:
                batch.blank(len(_PAWN))
                continue
            seat = cure_progress.seat_in_slot(state, slot)
            here, own = state.pawns[seat], Colours(amount(held.collected, seat))
            ahead, behind = clockwise(here), anticlockwise(here)
            batch.share(in_region(self.heat, here), 130.0)
            batch.share(max(in_region(self.heat, ahead), in_region(self.heat, behind)), 130.0)
            batch.share(hottest, 130.0)
            batch.share(in_region(self._cured_heat, here), 80.0)
            batch.share(in_region(self._dice, here), 300.0)
            batch.share(_of_colours(state, here, own), 3.0)
            batch.share(max(_of_colours(state, ahead, own), _of_colours(state, behind, own)), 3.0)
            batch.share(_of_colours(state, CENTRE, own), 3.0)


def _of_colours(state: CureState, place: Place, colours: Colours) -> i64:
    dice: i64 = 0
    if colours and total(state.places[place]):
        for colour in EVERY_COLOUR:
            dice += state.at(place, colour) * i64(has(colours, colour))
    return dice
