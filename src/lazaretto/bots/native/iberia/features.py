"""Iberia's own features: railways, hospitals, water and the challenges."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cities.hands import Hands, Race, order_of
from lazaretto.bots.native.cities.outlook import HORIZON, Outlook
from lazaretto.bots.native.cities.pruning import PruningEvaluator
from lazaretto.bots.native.cities.sickness import Sickness
from lazaretto.bots.native.cities.ways import FAR, NEARNESS, Ways
from lazaretto.bots.native.feature_batch import hash_combine
from lazaretto.bots.native.iberia.aim import IberiaAim
from lazaretto.bots.native.iberia.lines import Lines, networks_key
from lazaretto.bots.native.iberia.water import Water, expected, with_at_least
from lazaretto.engine.bits import common, count, lowest, only, rest, union, without
from lazaretto.engine.pieces import NO_CITIES, NONE, Cities, City, Colour
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.state import ACTING
from lazaretto.games.iberia import diseases, patients
from lazaretto.games.iberia.pieces import NO_RAILWAYS
from lazaretto.games.iberia.roles import NURSE, ROLES, RURAL_DOCTOR, SAILOR
from lazaretto.games.iberia.state import IberiaState

TABLE: Final = {
    "five-seats": -0.2,
    "influx": -0.5,
    "journey-saved": 0.9,
    "journey-saved-early": 3.7,
    "trunk-early": 1.2,
    "railways-early": 0.25,
    "railways-left": 0.0,
    "pawns-off-trunk": -0.27,
    "mover-off-trunk": -0.06,
    "sailor-inland": -0.08,
    "tokens": 0.2,
    "tokens-left": 0.0,
    "stopped-soon": 0.15,
    "stopped-later": 0.38,
    "threes-behind-tokens": 0.42,
    "twos-behind-tokens": 0.15,
    "nursed": 0.3,
    "threes-nursed": 0.3,
    "twos-nursed": 0.12,
    "events-late": -0.6,
    "patients-fatal": -3.0,
}
COLOUR: Final = {
    "hospital": 0.42,
    "hospital-in-reach": 0.22,
    "hospital-overdue": -0.35,
    "hospital-starved": -1.5,
    "hospital-remote": -0.12,
    "historical": -0.15,
    "historical-cubes": -0.25,
    "patient-bursts": -0.5,
    "ward": -0.2,
    "ward-filling": -0.35,
}
_EVENT_WORTH: Final = {
    "government-mobilization": 0.2,
    "hospital-founding": 0.35,
    "mail-correspondence": 0.4,
    "new-rails": 0.08,
    "one-more-day": 0.25,
    "purify-water": 0.2,
    "ring-railroads": 0.05,
    "science-triumph": 0.4,
    "telegraph-message": 0.5,
}
_DISEASES: Final = {disease.colour: disease for disease in diseases.DISEASES}
_MOST_LINES: Final = 1500
_UNBUILT: Final = 8  # actions to a hospital that nobody can build yet


class Features(PruningEvaluator[IberiaState]):
    def __init__(self) -> None:
        super().__init__(TABLE, COLOUR, IberiaAim(), [role.id for role in ROLES])
        for event, worth in _EVENT_WORTH.items():
            self.token_weights["event-" + event] = worth
        self._railways = NO_RAILWAYS
        self._last_lines: Lines | None = None
        self._lines: dict[int, Lines] = {}
        self._roads: Lines | None = None
        self._water: Water | None = None
        self._water_outlook: Outlook | None = None
        self._bursts: i64 = 0  # that patients are about to cause, as the colours are described
        self._held: Hands | None = None

    # The cached parts

    def outlook(self, state: IberiaState) -> Outlook:
        seen = super().outlook(state)
        if seen is not self._water_outlook:
            self._water_outlook = seen
            self._water = None
            if diseases.YELLOW_FEVER in state.table_rules:
                seen.relayed = diseases.YELLOW
                seen.relays = common(
                    state.land.ports,
                    state.board.around(common(state.land.ports, state.board.coloured(seen.relayed))),
                )
            for runner in self.team:
                runner.guards = False  # the Nurse guards a region, not her neighbours: see `shielded`
                runner.heals = state.pawns[runner.seat].powers.role is RURAL_DOCTOR
        return seen

    def roads(self, state: IberiaState) -> Lines:
        """The ways with no railway."""
        roads = self._roads
        if roads is None:
            roads = self._roads = Lines(state.board, None)
        return roads

    def lines(self, state: IberiaState) -> Lines:
        lines = self._last_lines
        if lines is None or state.railways is not self._railways:
            key = networks_key(state.railways)
            lines = self._lines.get(key)
            if lines is None:
                if len(self._lines) > _MOST_LINES:
                    self._lines = {}
                lines = self._lines[key] = Lines(state.board, state.railways.networks)
            self._railways, self._last_lines = state.railways, lines
        return lines

    def water(self, state: IberiaState) -> Water:
        seen = self.outlook(state)
        water = self._water
        if water is None or water.tokens is not state.tokens:
            water = self._water = Water(state, seen)
        return water

    # MapEvaluator

    def ways(self, state: IberiaState) -> Ways:
        return self.lines(state)

    def own_key(self, state: IberiaState) -> i64:
        key = hash_combine(networks_key(state.railways) if state.railways.total else 0, state.hospitals)
        key = hash_combine(key, state.outbreaks << 8 | state.railways.total)
        regions = state.tokens.regions
        while regions:
            region = lowest(regions)
            regions = rest(regions)
            key = hash_combine(key, region << 8 | state.tokens.at(region))
        for place in range(state.player_deck.seen):
            key = hash_combine(key, state.player_deck.cards[place])
        return key

    def key(self, state: IberiaState) -> i64:
        return hash_combine(super().key(state), state.prevention + 1)

    def labs(self, state: IberiaState, colour: Colour) -> Cities:
        """Its hospital; before there is one, the cities where a card in some hand could build it."""
        cities = state.board.coloured(colour)
        if state.hospitals & cities:
            return common(state.hospitals, cities)
        held = NO_CITIES
        for pawn in state.pawns:
            held = union(held, pawn.hand)
        return common(held, cities) or cities

    def to_lab(self, state: IberiaState, pawn: Pawn, colour: Colour, ways: Ways, spare: Cities) -> i64:
        cards = state.board.coloured(colour)
        hospital = state.hospital(colour)
        best: i64 = _UNBUILT if hospital == NONE else self.journey(state, pawn, hospital, ways, spare)
        for builder in state.pawns:
            sites = common(builder.hand, cards)
            if (builder is pawn and count(sites) <= state.box.cure_cards) or (
                builder is not pawn and hospital != NONE
            ):
                continue
            while sites:
                site = lowest(sites)
                sites = rest(sites)
                way = self.journey(state, pawn, site, ways, spare) + 1
                if builder is not pawn:
                    later = order_of(state, builder.seat) > order_of(state, pawn.seat)
                    waiting: i64 = ways.row(builder.city)[site] + (4 if later else 0)
                    way = (way if way > waiting else waiting) + 1
                best = way if way < best else best
        return best if best < FAR else FAR

    def journey(self, state: IberiaState, pawn: Pawn, city: City, ways: Ways, spare: Cities) -> i64:
        """Actions to a city, with a ship where the pawn is the Sailor or has a `spare` card for it."""
        way: i64 = ways.row(pawn.city)[city]
        if way <= 2:
            return way
        roads = self.roads(state)
        to_port: i64 = roads.nearest(state.land.ports)[pawn.city]
        for colour in state.box.colours:
            cities = state.board.coloured(colour)
            if to_port + 1 < way and (spare & cities or pawn.powers.role is SAILOR):
                by_sea: i64 = to_port + 1 + roads.nearest(common(state.land.ports, cities))[city]
                way = by_sea if by_sea < way else way
        return way

    def shielded(self, state: IberiaState) -> Cities:
        return union(self.water(state).cities, nursed(state))

    def describe(self, state: IberiaState) -> None:
        self._bursts = 0
        self._held = self.hands(state, self.outlook(state))
        super().describe(state)

    def describe_table(self, state: IberiaState, ways: Ways, sick: Sickness, held: Hands) -> None:
        seen, batch = self.outlook(state), self.table
        batch.flag(state.seats == 5)
        batch.flag(state.influx)
        self._describe_railways(state, float(seen.turns) / 25.0)
        self._describe_water(state, seen, sick)
        events: i64 = 0
        for pawn in state.pawns:
            events += count(pawn.events)
        batch.put(float(events) / 3.0 * (1.0 - float(seen.turns) / 12.0))
        batch.flag(self._bursts > 0 and self._bursts >= state.outbreaks_left())

    def _describe_railways(self, state: IberiaState, early: float) -> None:
        lines, roads, batch = self.lines(state), self.roads(state), self.table
        saved = (roads.journey - lines.journey) / 2.0
        batch.put(saved)
        batch.put(saved * early)
        batch.put(float(count(lines.trunk)) / 21.0 * early)
        batch.put(float(count(state.railways.served) - lines.pieces) / 20.0 * early)
        batch.share(state.railways_left(), 20.0)
        trunk = lines.nearest(lines.trunk or only(state.board.start))
        use = min(1.0, saved * 2.0)
        off: i64 = 0
        inland: i64 = 0
        for pawn in state.pawns:
            off += trunk[pawn.city]
            if pawn.powers.role is SAILOR:
                inland = roads.nearest(state.land.ports)[pawn.city]
        batch.put(use * float(off) / float(state.seats) / 4.0)
        batch.put(use * float(trunk[state.pawns[self.team[0].seat].city]) / 5.0)
        batch.share(inland, 3.0)

    def _describe_water(self, state: IberiaState, seen: Outlook, sick: Sickness) -> None:
        water, batch = self.water(state), self.table
        threes = twos = 0.0
        for threat in sick.threats:
            if threat.cubes == 3:
                threes += water.safety(threat.city) * threat.outbreaks * (0.15 + threat.once[HORIZON])
            else:
                twos += water.safety(threat.city) * threat.weight
        batch.put(float(state.tokens.total) / 14.0 * min(1.0, float(seen.turns) / 10.0))
        batch.share(state.tokens_left(), 14.0)
        batch.put(water.soon / 4.0)
        batch.put(water.later / 9.0)
        batch.put(threes / 3.5)
        batch.put(twos / 1.5)
        cities = nursed(state)
        steps: i64 = 0
        for pawn in state.pawns:
            if pawn.powers.role is NURSE:
                steps = order_of(state, pawn.seat)
        batch.put(expected(seen, cities, steps) / 3.0)
        batch.put(expected(seen, cities and common(cities, with_at_least(state, 3)), steps) / 2.0)
        batch.put(expected(seen, cities and common(cities, with_at_least(state, 2)), steps) / 2.0)

    def describe_colour(self, state: IberiaState, colour: Colour, ways: Ways) -> None:
        assert self._held is not None
        race, batch = self._held.races[colour], self.colours
        hospital = state.hospital(colour)
        unbuilt = hospital == NONE and not race.cured
        batch.flag(not unbuilt)
        batch.put(_ease_of_building(state, race, ways) if unbuilt else 1.0)
        batch.put((1.0 if race.lack == 0 else 0.6 / float(race.lack)) if unbuilt else 0.0)
        batch.put((1.0 if race.slack < 1 else 0.1 / float(race.slack)) if unbuilt else 0.0)
        remote: i64 = 0
        if not unbuilt and not race.cured:
            remote = ways.row(hospital)[state.pawns[race.collectors[0].seat].city]
        batch.share(4 if unbuilt else remote, 8.0)
        historical = len(state.table_rules) > 0 and _DISEASES[colour] in state.table_rules
        cubes = state.cubes[colour]
        batch.flag(historical)
        batch.share(count(cubes.two) + count(cubes.three) if historical else 0, 8.0)
        if not state.influx or hospital == NONE:
            for _ in range(3):
                batch.put(0.0)
            return
        bursts = state.phase == ACTING and _patient_must_burst(state, colour)
        self._bursts += 1 if bursts else 0
        ward = cubes.at(hospital)
        near = without(patients.one_step_from(state, only(hospital)), hospital)
        coming = count(near & cubes.one) + count(near & cubes.two) + count(near & cubes.three)
        batch.flag(bursts)
        batch.share(ward * ward, 9.0)
        batch.share(ward + (coming if coming < state.seats else state.seats) - 2, 4.0)


def nursed(state: IberiaState) -> Cities:
    return NO_CITIES if state.prevention == NONE else state.land.cities_around(state.prevention)


def _ease_of_building(state: IberiaState, race: Race, ways: Ways) -> float:
    """How near someone is to a city whose card they could spare for the hospital."""
    ease = 0.0
    for pawn in state.pawns:
        sites = common(pawn.hand, race.cards)
        collecting = pawn.seat == race.collectors[0].seat and 1 < count(sites) <= state.box.cure_cards
        row = ways.row(pawn.city)
        while sites:
            ease = max(ease, NEARNESS[row[lowest(sites)]] * (0.3 if collecting else 0.8))
            sites = rest(sites)
    return ease


def _patient_must_burst(state: IberiaState, colour: Colour) -> bool:
    """Whether every step open to that colour's patient ends in a full city."""
    full = state.cubes[colour].three
    origins = patients.nearest_patients(state, colour) if full else NO_CITIES
    if not origins:
        return False
    while origins:
        if patients.next_stops(state, lowest(origins), colour) & ~full:
            return False
        origins = rest(origins)
    return True
