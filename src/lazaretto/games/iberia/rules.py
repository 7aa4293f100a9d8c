# uncompiled: cold code
"""Iberia's options, and its keys in a position."""

import json
from collections.abc import Iterator
from pathlib import Path

from lazaretto.engine import validation
from lazaretto.engine.bits import adding, has, lowest, members
from lazaretto.engine.definition import Data
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.options import SETUP, Option, events_option, split
from lazaretto.engine.pieces import NONE, Region
from lazaretto.games.cities.base_rules import CITY_KEYS, CityRules
from lazaretto.games.cities.terms import CITY, COLOUR, COLOURS, LINK, ends_of
from lazaretto.games.iberia import patients
from lazaretto.games.iberia.actions import link_refusal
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
        hospitals = {state.colour_id(LAND.colour(city)): LAND.ids[city] for city in members(state.hospitals)}
        return super().write_public(state) | {
            "hospitals": dict(sorted(hospitals.items())),
            "researched": COLOURS.write(_WORDS, state.cured),
            "railways": LINK.write_all(_WORDS, state.railways.links()),
            "purification": {
                LAND.region_ids[region]: state.tokens.at(region) for region in members(state.tokens.regions)
            },
            "prevention": REGION.write(_WORDS, state.prevention),
        }

    def write_seen(self, state: IberiaState, seat: int | None, face_up: int) -> Data:
        return super().write_seen(state, seat, face_up) | {
            "railways_left": state.railways_left(),
            "tokens_left": state.tokens_left(),
        }

    def move_annotations(self, state: IberiaState, seat: int | None) -> Data:
        return super().move_annotations(state, seat) | {"patients": patients.preview(state)}

    # Reading

    def read_board(self, state: IberiaState, data: Data, resuming: bool) -> None:
        state.cured = COLOURS.read(_WORDS, data.get("researched"), "researched")
        if state.cured == state.box.all_colours and not resuming:
            raise InvalidInput("researched", "already-won")
        _read_hospitals(state, data.get("hospitals"))
        _read_railways(state, data.get("railways"))
        _read_tokens(state, data.get("purification"))
        if "prevention" in data:
            state.prevention = REGION.read(_WORDS, data["prevention"], "prevention")

    def read_table(self, state: IberiaState, data: Data, resuming: bool) -> None:
        super().read_table(state, data, resuming)
        if not resuming:  # in the middle of her move, the Nurse is ahead of her token
            _check_prevention(state)


def _read_hospitals(state: IberiaState, raw: object) -> None:
    for name, value in validation.mapping(raw, "hospitals").items():
        colour = COLOUR.read(_WORDS, name, "hospitals")
        field = f"hospitals.{state.colour_id(colour)}"
        if state.hospital(colour) != NONE:
            raise InvalidInput("hospitals", "named-twice", what="colour", value=state.colour_id(colour))
        if value is not None:
            city = CITY.read(_WORDS, value, field)
            if LAND.colour(city) != colour:
                raise InvalidInput(
                    field, "hospital-colour", colour=state.colour_id(colour), city=LAND.ids[city]
                )
            state.hospitals = adding(state.hospitals, city)


def _read_railways(state: IberiaState, raw: object) -> None:
    links = validation.listed(raw, "railways")
    if len(links) > BOX.railways:
        raise InvalidInput("railways", "too-many-railways", count=len(links), limit=BOX.railways)
    for index, link in enumerate(links):
        field = f"railways[{index}]"
        text = ":".join(map(validation.brief, link[:3])) if isinstance(link, list | tuple) else link
        one, other = ends_of(LINK.read(_WORDS, text, field))
        if not has(state.open_links(one), other):
            refusal = link_refusal(state, one, other)
            raise InvalidInput(field, refusal.code, **refusal.details)
        state.lay_railway(one, other)


def _read_tokens(state: IberiaState, raw: object) -> None:
    named: set[Region] = set()
    for name, value in validation.mapping(raw, "purification").items():
        region = REGION.read(_WORDS, name, "purification")
        if region in named:
            raise InvalidInput("purification", "named-twice", what="region", value=LAND.region_ids[region])
        named.add(region)
        tokens = validation.whole(value, f"purification.{LAND.region_ids[region]}", 0, BOX.tokens)
        state.tokens = state.tokens.with_count(region, tokens)
    if state.tokens_left() < 0:
        total = state.tokens.total
        raise InvalidInput("purification", "too-many-tokens", count=total, limit=total + state.tokens_left())


def _check_prevention(state: IberiaState) -> None:
    """A Nurse whose region is left out guards the first one beside her."""
    nurse = next((pawn for pawn in state.pawns if pawn.powers.role is NURSE), None)
    if nurse is None:
        if state.prevention != NONE:
            raise InvalidInput("prevention", "no-nurse")
    elif state.prevention == NONE:
        state.prevention = lowest(LAND.regions_at(nurse.city))
    elif not has(LAND.regions_at(nurse.city), state.prevention):
        region = LAND.region_ids[state.prevention]
        raise InvalidInput("prevention", "region-apart", region=region, city=LAND.ids[nurse.city])


RULES = IberiaRules()
