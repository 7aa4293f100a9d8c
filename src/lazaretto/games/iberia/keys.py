"""Iberia's own keys in a position."""

from typing import cast

from lazaretto.engine import validation
from lazaretto.engine.bits import adding, has, lowest, members
from lazaretto.engine.definition import Data
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.pieces import NONE, Region
from lazaretto.games.cities.terms import CITY, COLOUR, COLOURS, LINK, ends_of
from lazaretto.games.iberia.actions import link_refusal
from lazaretto.games.iberia.pieces import IberiaBox
from lazaretto.games.iberia.roles import NURSE
from lazaretto.games.iberia.state import IberiaState
from lazaretto.games.iberia.terms import REGION


def write(state: IberiaState) -> Data:
    lexicon, land = state.lexicon(), state.land
    hospitals = {state.colour_id(land.colour(city)): land.ids[city] for city in members(state.hospitals)}
    return {
        "hospitals": dict(sorted(hospitals.items())),
        "researched": COLOURS.write(lexicon, state.cured),
        "railways": LINK.write_all(lexicon, state.railways.links()),
        "purification": {
            land.region_ids[region]: state.tokens.at(region) for region in members(state.tokens.regions)
        },
        "prevention": REGION.write(lexicon, state.prevention),
    }


def read(state: IberiaState, data: Data, resuming: bool) -> None:
    state.cured = COLOURS.read(state.lexicon(), data.get("researched"), "researched")
    if state.cured == state.box.all_colours and not resuming:
        raise InvalidInput("researched", "already-won")
    _read_hospitals(state, data.get("hospitals"))
    _read_railways(state, data.get("railways"))
    _read_tokens(state, data.get("purification"))
    if "prevention" in data:
        state.prevention = REGION.read(state.lexicon(), data["prevention"], "prevention")


def _read_hospitals(state: IberiaState, raw: object) -> None:
    for name, value in validation.mapping(raw, "hospitals").items():
        colour = COLOUR.read(state.lexicon(), name, "hospitals")
        field = f"hospitals.{state.colour_id(colour)}"
        if state.hospital(colour) != NONE:
            raise InvalidInput("hospitals", "named-twice", what="colour", value=state.colour_id(colour))
        if value is not None:
            city = CITY.read(state.lexicon(), value, field)
            if state.land.colour(city) != colour:
                raise InvalidInput(
                    field, "hospital-colour", colour=state.colour_id(colour), city=state.land.ids[city]
                )
            state.hospitals = adding(state.hospitals, city)


def _read_railways(state: IberiaState, raw: object) -> None:
    links, most = validation.listed(raw, "railways"), cast(IberiaBox, state.box).railways
    if len(links) > most:
        raise InvalidInput("railways", "too-many-railways", count=len(links), limit=most)
    for index, link in enumerate(links):
        field = f"railways[{index}]"
        text = ":".join(map(validation.brief, link[:3])) if isinstance(link, (list, tuple)) else link
        one, other = ends_of(LINK.read(state.lexicon(), text, field))
        if not has(state.open_links(one), other):
            refusal = link_refusal(state, one, other)
            raise InvalidInput(field, refusal.code, **refusal.details)
        state.lay_railway(one, other)


def _read_tokens(state: IberiaState, raw: object) -> None:
    named: set[Region] = set()
    for name, value in validation.mapping(raw, "purification").items():
        region = REGION.read(state.lexicon(), name, "purification")
        if region in named:
            raise InvalidInput(
                "purification", "named-twice", what="region", value=state.land.region_ids[region]
            )
        named.add(region)
        tokens = validation.whole(
            value, f"purification.{state.land.region_ids[region]}", 0, cast(IberiaBox, state.box).tokens
        )
        state.tokens = state.tokens.with_count(region, tokens)
    if state.tokens_left() < 0:
        total = state.tokens.total
        raise InvalidInput("purification", "too-many-tokens", count=total, limit=total + state.tokens_left())


def check_prevention(state: IberiaState) -> None:
    """A Nurse whose region is left out guards the first one beside her."""
    nurse = next((pawn for pawn in state.pawns if pawn.powers.role is NURSE), None)
    if nurse is None:
        if state.prevention != NONE:
            raise InvalidInput("prevention", "no-nurse")
    elif state.prevention == NONE:
        state.prevention = lowest(state.land.regions_at(nurse.city))
    elif not has(state.land.regions_at(nurse.city), state.prevention):
        region = state.land.region_ids[state.prevention]
        raise InvalidInput("prevention", "region-apart", region=region, city=state.land.ids[nurse.city])
