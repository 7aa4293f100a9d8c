"""Iberia's own reasons."""

from collections.abc import Iterator

from lazaretto.bots.reasons import Reason, Remark, cities
from lazaretto.engine.bits import count, has, members, minus
from lazaretto.engine.pieces import Colour, Region
from lazaretto.games.cities.assistance import odds
from lazaretto.games.cities.state import ACTING
from lazaretto.games.cities.terms import USUAL_COLOURS, ends_of
from lazaretto.games.iberia import patients
from lazaretto.games.iberia.state import IberiaState


def reasons(before: IberiaState, after: IberiaState, seat: int) -> Iterator[Reason]:
    yield from cities.reasons(before, after, seat)
    ids = after.board.ids
    for city in members(minus(after.hospitals, before.hospitals)):
        colour = after.board.colour(city)
        said = {"city": ids[city], "colour": USUAL_COLOURS[colour]}
        if before.hospitals & after.board.coloured(colour):
            yield Reason(5.5, "reason-hospital-moved", said)
        else:
            yield Reason(
                5.5, "reason-hospital-plain" if has(before.cured, colour) else "reason-hospital", said
            )
    laid = sorted(set(after.railways.links()) - set(before.railways.links()))
    if laid:
        joined = max(count(after.railways.reach(ends_of(link)[0])) + 1 for link in laid)
        yield Reason(2 + len(laid) * 0.7, "reason-railway", {"count": joined})
    yield from _water(before, after)
    for fact in after.facts or []:
        if fact["kind"] == "foreseen":
            yield Reason(3, "reason-foresee")
        elif fact["kind"] == "patient-moved" and not before.cubes_at(
            after.board.city(fact["to"]), _colour(fact)
        ):
            yield Reason(2, "reason-patient-room", {"city": fact["to"]})
    if before.influx and before.phase == ACTING:
        for name in sorted(_doomed(before) - _doomed(after)):
            yield Reason(6.5, "reason-patient-due", {"city": name})


def _colour(fact: dict[str, str]) -> Colour:
    return Colour(USUAL_COLOURS.index(fact["colour"]))


def _doomed(state: IberiaState) -> set[str]:
    """The full cities that a patient could enter when the turn ends."""
    return {step["to"] for step in patients.preview(state) if step["causes"]}


def _water(before: IberiaState, after: IberiaState) -> Iterator[Reason]:
    land = after.land
    chances = odds.odds(before)["cities"]

    def worst(region: Region) -> dict[str, object]:
        """The city around a region that most needs guarding."""
        city = max(
            members(land.cities_around(region)),
            key=lambda one: (
                (after.cubes_at(one, land.colour(one)) + 1) * (0.2 + chances.get(land.ids[one], 0))
            ),
        )
        cubes = sum(after.cubes_at(city, colour) for colour in after.box.colours)
        return {"region": land.region_ids[region], "city": land.ids[city], "count": cubes}

    for region in members(after.tokens.regions):
        if after.tokens.at(region) > before.tokens.at(region):
            yield Reason(4.7, "reason-purify", worst(region))
    for region in members(before.tokens.regions):
        if after.tokens.at(region) < before.tokens.at(region):
            yield Reason(2, "reason-token", {"region": land.region_ids[region]})
    if after.prevention != before.prevention:
        yield Remark(3.5, "reason-nurse", worst(after.prevention))
