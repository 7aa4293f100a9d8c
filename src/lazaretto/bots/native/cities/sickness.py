"""The cubes on the map, weighed by the odds of their cities' cards."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from lazaretto.bots.native.cities.outlook import HORIZON, NO_ODDS, Layer, Outlook
from lazaretto.bots.native.feature_batch import FeatureBatch
from lazaretto.engine.bits import common, count, has, lowest, minus, rest, union
from lazaretto.engine.pieces import NO_CITIES, City, Colour
from lazaretto.games.cities.state import CityState

COLOUR: Final = {
    "cubes": -1.0,
    "cubes-scarce": -1.0,
    "cubes-running-out": -1.5,
    "cities": 0.0,
    "threes": -0.3,
    "twos": -0.1,
    "bursts-3": -0.3,
    "bursts-6": -0.5,
    "twos-drawn-3": -0.2,
    "twos-drawn-6": -0.2,
    "ones-drawn-6": -0.05,
    "chains": -0.3,
    "twos-beside-threes": -0.1,
    "epidemic-bursts": -0.2,
    "inflow": -0.2,
    "nearly-eradicated": 0.1,
    "eradicated": 0.2,
    "bursts-1": 0.0,
    "bursts-2": 0.0,
    "twos-drawn-1": 0.0,
    "spill": 0.0,
    "ones-beside-threes": 0.0,
    "recurring-cities": 0.0,
    "recurring-ones": 0.0,
    "recurring-twos": 0.0,
    "recurring-threes": 0.0,
    "recurring-clusters": 0.0,
    "discarded-twos": 0.0,
    "discarded-threes": 0.0,
    "few-cubes": 0.0,
}
THREAT: Final = [
    *("there", "three", "outbreaks", "drawn-1", "drawn-2", "drawn-3", "drawn-6", "drawn-twice"),
    *("links", "infected-links", "cured", "scarce"),
]


@mypyc_attr(acyclic=True)
class Threat:
    """A city with two or three cubes of a colour."""

    def __init__(self, city: City, colour: Colour, cubes: i64, layer: Layer, outbreaks: float) -> None:
        self.city = city
        self.colour = colour
        self.cubes = cubes
        self.once = layer.once
        self.outbreaks = outbreaks  # that its card would cause now
        soon = (layer.once[3] + layer.once[HORIZON]) / 2.0
        self.weight = outbreaks * (0.2 + soon) if cubes == 3 else 0.08 + 0.25 * soon + 0.5 * layer.twice
        self.twice = layer.twice
        self.part = b""
        self.unreached = 0.0  # the chance that its card comes before a pawn does: see `Cover.write`

    def describe(self, state: CityState, batch: FeatureBatch) -> None:
        links = state.board.links(self.city)
        batch.flag(True)
        batch.flag(self.cubes == 3)
        batch.put(self.outbreaks / 3.5)
        batch.put(self.once[1])
        batch.put(self.once[2])
        batch.put(self.once[3])
        batch.put(self.once[HORIZON])
        batch.put(self.twice)
        batch.share(count(links), 7.0)
        batch.share(count(links & state.cubes[self.colour].one), 4.0)
        batch.flag(has(state.cured, self.colour))
        batch.share(12 - state.supply(self.colour), 12.0)
        self.part = batch.cut()


@mypyc_attr(acyclic=True)
class ColourSickness:
    """One colour's features and threats."""

    def __init__(self, state: CityState, outlook: Outlook, colour: Colour, batch: FeatureBatch) -> None:
        cubes = self.cubes = state.cubes[colour]
        self.cured = has(state.cured, colour)
        self.threats: list[Threat] = []
        self.bursts = 0.0
        board = state.board
        own = NO_CITIES if has(state.eradicated, colour) else board.coloured(colour)
        if not board.coloured(colour):  # it grows by the cards of the cities that have it
            own = cubes.one
        relays = outlook.relays if colour == outlook.relayed else NO_CITIES
        twos = minus(cubes.two, cubes.three)
        bursts_3 = twos_3 = twos_6 = ones_6 = struck = inflow = spilt = 0.0
        bursts_1 = bursts_2 = twos_1 = spill = 0.0
        clusters: i64 = 0
        chains: i64 = 0
        beside: i64 = 0
        left = cubes.two
        while left:
            city = lowest(left)
            left = rest(left)
            layer = outlook.odds_of(city) if has(own, city) else NO_ODDS
            if has(relays, city):
                layer = outlook.relayed_odds(state, city)
            links = board.links(city)
            linked = count(links & cubes.three)
            clusters += count(links & outlook.recurring & cubes.one) if has(outlook.recurring, city) else 0
            if has(twos, city):
                twos_1 += layer.once[1]
                twos_3 += layer.once[3]
                twos_6 += layer.once[HORIZON]
                self.bursts += layer.twice
                beside += linked
                self.threats.append(Threat(city, colour, 2, layer, 0.0))
                continue
            outbreaks = 1.0 + float(linked) + 0.2 * float(count(links & twos))
            bursts_3 += outbreaks * layer.once[3]
            self.bursts += outbreaks * (layer.once[HORIZON] + layer.twice)
            spilt += outbreaks * layer.once[2] * float(count(links) - 1)
            bursts_1 += outbreaks * layer.once[1]
            bursts_2 += outbreaks * layer.once[2]
            spill += layer.once[HORIZON] * float(count(links))
            chains += linked
            self.threats.append(Threat(city, colour, 3, layer, outbreaks))
        for layer in outlook.layers:
            cities = common(layer.cities, own)
            if cities:
                inflow += layer.once[3] * float(count(cities))
                ones_6 += layer.once[HORIZON] * float(count(cities & cubes.one & ~cubes.two))
                struck += layer.struck * float(count(cities & cubes.one))
        left = relays
        while left:
            city = lowest(left)
            left = rest(left)
            layer = outlook.relayed_odds(state, city)
            inflow += layer.once[3] - (outlook.odds_of(city).once[3] if has(own, city) else 0.0)
            ones_6 += layer.twice if has(minus(cubes.one, cubes.two), city) else 0.0
        infected = count(cubes.one)
        batch.share(cubes.total, 24.0)
        supply = state.supply(colour)
        batch.share(9 - supply, 9.0)
        batch.put((float(24 - supply) + inflow + spilt - 18.0) / 12.0)
        batch.share(infected, 14.0)
        batch.share(count(cubes.three), 4.0)
        batch.share(count(twos), 5.0)
        batch.put(bursts_3 / 4.0)
        batch.put(self.bursts / 5.0)
        batch.put(twos_3 / 3.0)
        batch.put(twos_6 / 4.0)
        batch.put(ones_6 / 5.0)
        batch.share(chains, 6.0)
        batch.share(beside, 5.0)
        batch.put(struck * 4.0)
        batch.put(inflow / 6.0)
        batch.put((1.0 if self.cured else 0.4) / float(1 + infected))
        batch.flag(own == 0)
        batch.put(bursts_1 / 2.5)
        batch.put(bursts_2 / 3.0)
        batch.put(twos_1 / 2.0)
        batch.put(spill / 12.0)
        batch.share(count(board.around(cubes.three) & cubes.one & ~cubes.two), 6.0)
        recurring, discarded = common(outlook.recurring, own), common(outlook.layers[-1].cities, own)
        batch.share(count(recurring), 10.0)
        batch.share(count(recurring & cubes.one & ~cubes.two), 5.0)
        batch.share(count(recurring & twos), 4.0)
        batch.share(count(recurring & cubes.three), 3.0)
        batch.share(clusters, 10.0)
        batch.share(count(discarded & twos), 3.0)
        batch.share(count(discarded & cubes.three), 3.0)
        batch.put(2.0 / float(2 + cubes.total + infected))
        self.part = batch.cut()
        for threat in self.threats:
            threat.describe(state, batch)


@mypyc_attr(acyclic=True)
class Sickness:
    """All the colours, with their worst threats first."""

    def __init__(self, key: i64, diseases: list[ColourSickness]) -> None:
        self.key = key
        self.diseases = diseases
        self.bursts = 0.0
        self.ones = self.twos = self.threes = NO_CITIES  # the cities with at least so many of a colour
        self.cured = NO_CITIES  # those with cubes of a cured colour
        threats: list[Threat] = []
        for disease in diseases:
            if disease.cured:
                self.cured = union(self.cured, disease.cubes.one)
            self.ones = union(self.ones, disease.cubes.one)
            self.twos = union(self.twos, disease.cubes.two)
            self.threes = union(self.threes, disease.cubes.three)
            self.bursts += disease.bursts
            for threat in disease.threats:
                place: i64 = len(threats)
                threats.append(threat)
                while place > 0 and threats[place - 1].weight < threat.weight:
                    threats[place] = threats[place - 1]
                    place -= 1
                threats[place] = threat
        self.threats = threats[:8]
