# uncompiled: cold code
"""Checks a box file: the dice, track and costs that an owner of the game may correct."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from lazaretto.engine import validation
from lazaretto.engine.definition import Data
from lazaretto.engine.errors import InvalidInput
from lazaretto.games.cure.box import lexicon
from lazaretto.games.cure.terms import FACE, FACE_IDS, REGIONS

FORMAT = 1
PARTS = ("infection_dice", "infection_track", "role_dice", "event_costs")
SIDES = 6
MOST_DICE = 8
LONGEST_TRACK = 40
HIGHEST_RATE = 8
HIGHEST_COST = 9
_WORDS = lexicon([], [])


@cache
def _shipped() -> str:
    return Path(__file__).with_name("box.json").read_text("utf-8")


def shipped() -> Data:
    box: Data = json.loads(_shipped())
    return box


def check_box(raw: object, field: str = "") -> Data:
    """The whole box: the shipped one, with whatever `raw` gives in place of its own."""
    given = validation.mapping(raw, field or "box")
    if given.get("format") is not None:
        validation.check_format(given["format"], validation.inside(field, "format"), FORMAT)
    data = validation.keyed(given, field, ("format", *PARTS))
    box = shipped()

    def entries(part: str, kind: str) -> list[tuple[str, Any, str]]:
        place = validation.inside(field, part)
        found = validation.keyed(data.get(part), place, list(box[part]), kind)
        return [(key, value, f"{place}.{key}") for key, value in found.items()]

    for colour, pips, place in entries("infection_dice", "colour"):
        box["infection_dice"][colour] = _infection_die(pips, place)
    for role, dice, place in entries("role_dice", "role"):
        box["role_dice"][role] |= _role_dice(dice, place)
    for event, cost, place in entries("event_costs", "event"):
        box["event_costs"][event] = validation.whole(cost, place, 1, HIGHEST_COST)
    track = {key: value for key, value, _ in entries("infection_track", "key")}
    box["infection_track"] = _track(
        track, box["infection_track"], validation.inside(field, "infection_track")
    )
    return box


def _sides(raw: object, field: str) -> Sequence[object]:
    sides = validation.listed(raw, field)
    if len(sides) != SIDES:
        raise InvalidInput(field, "dice-six-sides", count=len(sides))
    return sides


def _infection_die(raw: object, field: str) -> list[int]:
    sides = [0 if validation.fold(str(side)) in ("cross", "x") else side for side in _sides(raw, field)]
    pips = [validation.whole(side, field, 0, REGIONS) for side in sides]
    if not any(pips):
        raise InvalidInput(field, "dice-all-crosses")
    return pips


def _role_dice(raw: object, field: str) -> Data:
    dice = validation.keyed(raw, field, ("count", "faces"))
    if "count" in dice:
        dice["count"] = validation.whole(dice["count"], f"{field}.count", 1, MOST_DICE)
    if "faces" in dice:
        place = f"{field}.faces"
        dice["faces"] = [FACE_IDS[FACE.read(_WORDS, side, place)] for side in _sides(dice["faces"], place)]
        # With no biohazard, re-rolling would never have to stop.
        if not 0 < dice["faces"].count("biohazard") < SIDES:
            raise InvalidInput(place, "dice-needs-biohazard")
    return dice


def _track(given: Data, usual: Data, field: str) -> Data:
    last = validation.whole(given.get("last", usual["last"]), f"{field}.last", 1, LONGEST_TRACK)
    track = usual | given

    def space(value: object, part: str, first: int = 0) -> int:
        return validation.whole(value, f"{field}.{part}", first, last - 1)

    rates: dict[int, int] = {}
    for start, rate in validation.mapping(track["rates"], f"{field}.rates").items():
        first = space(start, "rates")
        if first in rates:
            raise InvalidInput(f"{field}.rates", "key-twice", key=first)
        rates[first] = validation.whole(rate, f"{field}.rates.{first}", 1, HIGHEST_RATE)
    if 0 not in rates:
        raise InvalidInput(f"{field}.rates", "dice-first-rate")
    epidemics = {
        space(one, "epidemics", 1) for one in validation.listed(track["epidemics"], f"{field}.epidemics")
    }
    starts = validation.keyed(track["starts"], f"{field}.starts", list(usual["starts"]), "difficulty")
    return {
        "last": last,
        "epidemics": sorted(epidemics),
        "rates": {str(start): rates[start] for start in sorted(rates)},
        "starts": {name: space(one, f"starts.{name}") for name, one in (usual["starts"] | starts).items()},
    }
