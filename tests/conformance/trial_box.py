"""Pandemic with one of each kind of content, behind the option `trial`. docs/extending.md quotes it."""

from dataclasses import replace

from lazaretto.engine.options import Option
from lazaretto.games.cities.components.contents import Contents
from lazaretto.games.cities.play import infection
from lazaretto.games.cities.traits import EffectCard, Event, Trait
from lazaretto.games.pandemic.rules import PandemicRules


class Veteran(Trait):
    def action_bonus(self, state, pawn):
        return 1

    def hand_bonus(self):
        return -1


class Curfew(Trait):
    def infection_rate(self, state, rate):
        return rate - 1


class Panic(Trait):
    def outbreak_cost(self, state, city, colour, cost):
        return cost + 1


CURFEW = Curfew("curfew")
PANIC = Panic("panic")


class CallCurfew(Event):
    def resolve(self, state, seat):
        state.put_in_force(CURFEW)


class SpreadPanic(EffectCard):
    def resolve(self, state):
        state.put_in_force(PANIC)


class Hoax(EffectCard):
    def resolve(self, state):
        state.outbreaks = max(0, state.outbreaks - 1)


class Stowaway(EffectCard):
    def resolve(self, state):
        city = state.current().city
        infection.infect_city(state, city, state.board.colour(city), self.tag)


class Rats(EffectCard):
    def resolve(self, state):
        city = infection.turn_bottom_card(state)
        infection.infect_city(state, city, state.box.colour("red"), self.tag)


RATS = Rats("rats")
TRIAL = Contents(
    roles=(Veteran("veteran"),),
    events=(CallCurfew("curfew"),),
    special_epidemics=(SpreadPanic("panic"), *(Hoax(f"hoax-{number}") for number in range(5))),
    drawn_effects=(Stowaway("stowaway"),),
    infection_effects=(RATS, RATS),
    lasting_rules=(CURFEW, PANIC),
)


class TrialRules(PandemicRules):
    def __init__(self):
        super().__init__()
        self.options = {**self.options, "trial": Option("bool"), "figures": Option("choice", None, FIGURES)}

    def contents(self, options):
        usual = super().contents(options)
        return usual + TRIAL if options.get("trial") else usual

    def figures(self, options):
        return replace(super().figures(options), **FIGURES.get(options.get("figures"), {}))


FIGURES = {
    "wider": {
        "levels": {"standard": 5, "gruelling": 7},
        "first_hands": {2: 4, 3: 3, 5: 2},
        "events_dealt": {2: 2, 3: 3, 5: 4},
    },
    "house": {
        "hand_limit": 5,
        "actions": 6,
        "cure_cards": 2,
        "cubes": 20,
        "outbreaks": 3,
        "stations": 1,
        "rates": (1, 5),
        "first_infections": (2, 1),
        "first_hands": {2: 1},
    },
}
