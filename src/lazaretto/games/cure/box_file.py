# uncompiled: cold code
"""Checks a box file: the dice, track and costs that an owner of the game may correct."""

import json
from functools import cache
from pathlib import Path

from lazaretto.engine import validation
from lazaretto.engine.definition import Data

FORMAT = 1
MOST_DICE = 8  # of a role


@cache
def _shipped() -> str:
    return Path(__file__).with_name("box.json").read_text("utf-8")


def shipped() -> Data:
    box: Data = json.loads(_shipped())
    return box


def check_box(raw: object, field: str = "") -> Data:
    """The whole box: the shipped one, with whatever `raw` gives in place of its own."""
    from lazaretto.games.cure.box_schema import BoxFile

    given = validation.mapping(raw, field or "box")
    if given.get("format") is not None:  # first, as a newer file may have keys that we do not know
        validation.check_format(given["format"], validation.inside(field, "format"), FORMAT)
    file, box = BoxFile.read(given, field), shipped()
    box["infection_dice"] |= file.infection_dice
    box["event_costs"] |= file.event_costs
    box["infection_track"] = file.infection_track.to_data()
    for role, dice in file.role_dice.items():
        box["role_dice"][role] |= dice.model_dump(exclude_none=True)
    return box
