# uncompiled: Pydantic builds these classes
"""The keys of a box file, and what each may hold. Whatever is left out is as shipped."""
# ruff: noqa: RUF012 (Pydantic copies a default)

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import (
    BeforeValidator,
    ConfigDict,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
)

from lazaretto.engine import validation
from lazaretto.engine.definition import Data
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.models import Entries, Items, Model, checked, whole
from lazaretto.games.cure.box import lexicon
from lazaretto.games.cure.box_file import MOST_DICE, shipped
from lazaretto.games.cure.terms import FACE, FACE_IDS, REGIONS

SIDES = 6
LONGEST_TRACK = 40
HIGHEST_RATE = 8
HIGHEST_COST = 9
_WORDS = lexicon([], [])
_USUAL = shipped()
_TRACK = _USUAL["infection_track"]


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


def _player_die(raw: object, field: str) -> list[str]:
    faces = [FACE_IDS[FACE.read(_WORDS, side, field)] for side in _sides(raw, field)]
    # With no biohazard, re-rolling would never have to stop.
    if not 0 < faces.count("biohazard") < SIDES:
        raise InvalidInput(field, "dice-needs-biohazard")
    return faces


def _space(first: int) -> BeforeValidator:
    """One before the track's last."""

    def check(value: object, info: ValidationInfo) -> int:
        return validation.whole(value, "", first, info.data.get("last", LONGEST_TRACK) - 1)

    return BeforeValidator(check)


def _over_usual_starts(raw: object, field: str) -> Data:
    return {**_TRACK["starts"], **validation.keyed(raw, field, _TRACK["starts"], "difficulty")}


def _keys_of(part: str, kind: str) -> BeforeValidator:
    return checked(validation.keyed, list(_USUAL[part]), kind)


Space = Annotated[int, _space(0)]


class InfectionTrack(Model):
    model_config = ConfigDict(validate_default=True)  # A shorter track may end before the usual spaces.

    last: Annotated[int, whole(1, LONGEST_TRACK)] = _TRACK["last"]
    rates: Entries[Space, Annotated[int, whole(1, HIGHEST_RATE)]] = _TRACK["rates"]
    epidemics: Items[Annotated[int, _space(1)]] = _TRACK["epidemics"]
    starts: Annotated[dict[str, Space], checked(_over_usual_starts)] = {}

    @field_validator("rates", mode="wrap")
    @classmethod
    def _one_rate_a_space(cls, raw: Mapping[Any, Any], read: ValidatorFunctionWrapHandler) -> dict[int, int]:
        rates: dict[int, int] = read(raw)
        spaces = [validation.whole(space, "", 0, LONGEST_TRACK) for space in raw]
        if len(rates) < len(spaces):
            raise InvalidInput("", "key-twice", key=max(spaces, key=spaces.count))
        if 0 not in rates:
            raise InvalidInput("", "dice-first-rate")
        return rates

    def to_data(self) -> Data:
        rates = {str(space): rate for space, rate in sorted(self.rates.items())}
        epidemics = sorted(set(self.epidemics))
        return {"last": self.last, "epidemics": epidemics, "rates": rates, "starts": self.starts}


class RoleDice(Model):
    count: Annotated[int, whole(1, MOST_DICE)] | None = None
    faces: Annotated[list[str], checked(_player_die)] | None = None


class BoxFile(Model):
    format: Any = None
    infection_dice: Annotated[
        dict[str, Annotated[list[int], checked(_infection_die)]], _keys_of("infection_dice", "colour")
    ] = {}
    role_dice: Annotated[dict[str, RoleDice], _keys_of("role_dice", "role")] = {}
    event_costs: Annotated[
        dict[str, Annotated[int, whole(1, HIGHEST_COST)]], _keys_of("event_costs", "event")
    ] = {}
    infection_track: InfectionTrack = InfectionTrack()
