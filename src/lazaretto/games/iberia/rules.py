# uncompiled: cold code
"""Iberia's options, and its keys in a position."""

import json
from collections.abc import Iterator
from pathlib import Path

from lazaretto.engine.bits import members
from lazaretto.engine.definition import Data
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.options import SETUP, Option, events_option, split
from lazaretto.engine.pieces import NONE
from lazaretto.games.cities.base_rules import CITY_KEYS, CityRules
from lazaretto.games.cities.terms import CITY
from lazaretto.games.iberia import keys, patients
from lazaretto.games.iberia.box import CONTENTS, FIGURES
from lazaretto.games.iberia.card_events import EXTRA_ACTIONS
from lazaretto.games.iberia.diseases import DISEASES
from lazaretto.games.iberia.peninsula import Peninsula
from lazaretto.games.iberia.pieces import IberiaBox
from lazaretto.games.iberia.roles import NURSE
from lazaretto.games.iberia.setup import SetUp
from lazaretto.games.iberia.state import IberiaState
from lazaretto.games.iberia.terms import REGION

LAND = Peninsula(json.loads(Path(__file__).with_name("iberia.json").read_text("utf-8")))
BOX = IberiaBox(LAND, CONTENTS, FIGURES, railways=20, tokens=14)
_WORDS = BOX.book.lexicon


class IberiaRules(CityRules[IberiaState]):
    id = "iberia"
    players = tuple(FIGURES.first_hands)
    difficulties = tuple(FIGURES.levels)
    outcomes = ("won", "lost-outbreaks", "lost-cubes", "lost-cards")
    roles = tuple(role.id for role in CONTENTS.roles)
    events = tuple(event.id for event in CONTENTS.events)
    keys = (*CITY_KEYS, "hospitals", "researched", "railways", "purification", "prevention")
    extra_actions = 2 * EXTRA_ACTIONS  # an event can be repeated

    def __init__(self) -> None:
        self.options = {
            "events": events_option(self.events),
            "patients": Option("bool", False),
            "diseases": Option("list", [], tuple(disease.id for disease in DISEASES), "disease"),
            "setup": SETUP,
            "starting_cities": Option("data", listed=False),
            "nurse_region": Option("data", listed=False),
        }

    def box_data(self, state: IberiaState) -> Data:
        diseases = {disease.id: state.colour_id(disease.colour) for disease in DISEASES}
        return super().box_data(state) | {"diseases": diseases, "prevention_role": NURSE.id}

    def empty(self, options: Data) -> IberiaState:
        if "starting_cities" in options:
            options["starting_cities"] = [
                None if city is None else LAND.ids[CITY.read(_WORDS, city, f"starting_cities[{seat}]")]
                for seat, city in enumerate(split(options["starting_cities"], "starting_cities"))
            ]
        if "nurse_region" in options:
            region = REGION.read(_WORDS, options["nurse_region"], "nurse_region")
            options["nurse_region"] = LAND.region_ids[region]
        state = IberiaState(self, BOX, LAND)
        state.options = options
        state.influx = options["patients"]
        state.table_rules = [disease for disease in DISEASES if disease.id in options["diseases"]]
        if state.influx:
            state.table_rules.append(patients.INFLUX)
        return state

    def prepare(self, state: IberiaState, roles: list[str | None]) -> None:
        options = state.options or {}
        cities = len(options.get("starting_cities", roles))
        if cities != state.seats:
            raise InvalidInput("starting_cities", "cities-for-players", cities=cities, players=state.seats)
        if "nurse_region" in options and NURSE.id not in roles:
            raise InvalidInput("nurse_region", "no-nurse")
        super().prepare(state, roles)
        state.push(SetUp(self.events_on_offer(state)))

    def impossibilities(self, state: IberiaState) -> Iterator[InvalidInput]:
        yield from super().impossibilities(state)
        for colour in members(state.cured):
            if state.hospital(colour) == NONE:
                yield InvalidInput("researched", "unreal-research", colour=state.colour_id(colour))

    # Writing

    def write_public(self, state: IberiaState) -> Data:
        data = super().write_public(state)
        data |= keys.write(state)
        return data

    def write_seen(self, state: IberiaState, seat: int | None, face_up: int) -> Data:
        return super().write_seen(state, seat, face_up) | {
            "railways_left": state.railways_left(),
            "tokens_left": state.tokens_left(),
        }

    def move_annotations(self, state: IberiaState, seat: int | None) -> Data:
        return super().move_annotations(state, seat) | {"patients": patients.preview(state)}

    # Reading

    def read_board(self, state: IberiaState, data: Data, resuming: bool) -> None:
        keys.read(state, data, resuming)

    def read_table(self, state: IberiaState, data: Data, resuming: bool) -> None:
        super().read_table(state, data, resuming)
        if not resuming:  # in the middle of her move, the Nurse is ahead of her token
            keys.check_prevention(state)


RULES = IberiaRules()
