# uncompiled: cold code
"""Iberia's options, and its keys in a position."""

import json
from collections.abc import Iterator
from pathlib import Path

from lazaretto.engine import validation
from lazaretto.engine.bits import adding, has, lowest, members
from lazaretto.engine.definition import Data
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.options import EVENTS as WITH_EVENTS
from lazaretto.engine.options import SETUP, Option, split
from lazaretto.engine.pieces import NONE, Region
from lazaretto.games.cities.base_rules import CITY_KEYS, CityRules
from lazaretto.games.cities.components.box import Box
from lazaretto.games.cities.terms import (
    ALL_COLOURS,
    BLACK,
    BLUE,
    CITY,
    COLOUR,
    COLOUR_IDS,
    COLOURS,
    LINK,
    RED,
    YELLOW,
    ends_of,
)
from lazaretto.games.iberia import patients
from lazaretto.games.iberia.actions import link_refusal
from lazaretto.games.iberia.box import ACTIONS, EVENTS
from lazaretto.games.iberia.card_events import EXTRA_ACTIONS
from lazaretto.games.iberia.diseases import CHOLERA, DISEASES, MALARIA, TYPHUS, YELLOW_FEVER
from lazaretto.games.iberia.peninsula import Peninsula
from lazaretto.games.iberia.pieces import RAILWAYS_IN_THE_BOX, TOKENS_IN_THE_BOX
from lazaretto.games.iberia.roles import NURSE, ROLES
from lazaretto.games.iberia.setup import EVENTS_DEALT, SetUp
from lazaretto.games.iberia.state import IberiaState
from lazaretto.games.iberia.terms import REGION

LAND = Peninsula(json.loads(Path(__file__).with_name("iberia.json").read_text("utf-8")))
BOX = Box(LAND, ROLES, EVENTS, ACTIONS, {"region": LAND.region_ids})
_WORDS = BOX.book.lexicon
_DISEASE_OF = {BLACK: MALARIA, RED: TYPHUS, BLUE: CHOLERA, YELLOW: YELLOW_FEVER}


class IberiaRules(CityRules[IberiaState]):
    id = "iberia"
    players = (2, 3, 4, 5)
    outcomes = ("won", "lost-outbreaks", "lost-cubes", "lost-cards")
    roles = tuple(role.id for role in ROLES)
    events = tuple(event.id for event in EVENTS)
    keys = (*CITY_KEYS, "hospitals", "researched", "railways", "purification", "prevention")
    events_unseen = True
    extra_actions = 2 * EXTRA_ACTIONS  # an event can be repeated

    def __init__(self) -> None:
        self.options = {
            "events": WITH_EVENTS,
            "patients": Option("bool", False),
            "diseases": Option("list", [], tuple(disease.id for disease in DISEASES), "disease"),
            "setup": SETUP,
            "starting_cities": Option("data", listed=False),
            "nurse_region": Option("data", listed=False),
        }

    def box_data(self, state: IberiaState) -> Data:
        diseases = {disease.id: COLOUR_IDS[colour] for colour, disease in _DISEASE_OF.items()}
        return super().box_data(state) | {"diseases": diseases, "prevention_role": NURSE.id}

    def limits(self, state: IberiaState) -> dict[str, int]:
        return super().limits(state) | {"railways": RAILWAYS_IN_THE_BOX, "tokens": TOKENS_IN_THE_BOX}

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

    def events_dealt(self, state: IberiaState) -> int:
        return EVENTS_DEALT[state.seats] if self.events_on_offer(state) else 0

    def impossibilities(self, state: IberiaState) -> Iterator[InvalidInput]:
        yield from super().impossibilities(state)
        for colour in members(state.cured):
            if state.hospital(colour) == NONE:
                yield InvalidInput("researched", "unreal-research", colour=COLOUR_IDS[colour])

    # Writing

    def write_public(self, state: IberiaState) -> Data:
        hospitals = {COLOUR_IDS[LAND.colour(city)]: LAND.ids[city] for city in members(state.hospitals)}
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
        if state.cured == ALL_COLOURS and not resuming:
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
        field = f"hospitals.{COLOUR_IDS[colour]}"
        if state.hospital(colour) != NONE:
            raise InvalidInput("hospitals", "named-twice", what="colour", value=COLOUR_IDS[colour])
        if value is not None:
            city = CITY.read(_WORDS, value, field)
            if LAND.colour(city) != colour:
                raise InvalidInput(field, "hospital-colour", colour=COLOUR_IDS[colour], city=LAND.ids[city])
            state.hospitals = adding(state.hospitals, city)


def _read_railways(state: IberiaState, raw: object) -> None:
    links = validation.listed(raw, "railways")
    if len(links) > RAILWAYS_IN_THE_BOX:
        raise InvalidInput("railways", "too-many-railways", count=len(links), limit=RAILWAYS_IN_THE_BOX)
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
        tokens = validation.whole(value, f"purification.{LAND.region_ids[region]}", 0, TOKENS_IN_THE_BOX)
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
