"""A campaign as a versioned JSON document."""

import dataclasses
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from lazaretto.campaign import library
from lazaretto.campaign.ledger import ADDED_LATER, FIRST_STICKERS, Ledger, LeftBehind
from lazaretto.campaign.names import LONGEST_NOTE, tidy
from lazaretto.campaign.story import MONTHS, Story
from lazaretto.engine import validation
from lazaretto.engine.errors import InvalidInput
from lazaretto.games.legacy.box import BOX, GOALS, MODULES, ROLES
from lazaretto.games.legacy.geography import BOARD
from lazaretto.games.legacy.panic import FALLEN
from lazaretto.games.legacy.rules import RULES
from lazaretto.games.legacy.scars import HAUNTED, SCARS
from lazaretto.games.legacy.upgrades import UPGRADES

FORMAT = 1
_LEDGER_KEYS = [field.name for field in dataclasses.fields(Ledger)]
_LONGEST_TEXT = 200
_COUNTS = {"count", "level"}


def is_campaign(data: object) -> bool:
    return isinstance(data, Mapping) and data.get("lazaretto") == "campaign"


def write(story: Story, ledger: Ledger) -> dict[str, Any]:
    named: dict[str, Any] = {"id": story.id, "version": story.version}
    if story.source is not None:
        named["source"] = story.source
    return {"lazaretto": "campaign", "format": FORMAT, "story": named} | dataclasses.asdict(
        ledger, dict_factory=lambda fields: {key: one for key, one in fields if one or key not in ADDED_LATER}
    )


def read(raw: object, *, tidied: bool = False) -> tuple[Story, Ledger]:
    if not is_campaign(raw):
        raise InvalidInput("campaign", "not-a-campaign")
    validation.check_format(
        validation.required(validation.mapping(raw, "campaign"), "format"), "format", FORMAT
    )
    # `games` are the tables in a server's export, which only a server can restore.
    data = validation.keyed(raw, "", ("lazaretto", "format", "story", "games", *_LEDGER_KEYS))
    named = validation.keyed(validation.required(data, "story"), "story", ("id", "version", "source"))
    if "source" in named:
        story = library.own(named["source"], "story.source")
    else:
        story = library.released(named.get("id"), named.get("version"))
    given = {
        key: validation.required(data, key) for key in _LEDGER_KEYS if key in data or key not in ADDED_LATER
    }
    ledger = _typed(given if tidied else {key: _tidied(value, key) for key, value in given.items()})
    _check(ledger, story)
    return story, ledger


@cache
def _adapter() -> Any:
    from pydantic import TypeAdapter  # slow to import, and only loading needs it

    return TypeAdapter(Ledger)


def _typed(data: dict[str, Any]) -> Ledger:
    try:
        ledger: Ledger = _adapter().validate_python(data)
    except ValueError as error:
        place = error.errors()[0]["loc"] if hasattr(error, "errors") else ()
        raise InvalidInput(".".join(map(validation.brief, place)), "campaign-damaged") from None
    return ledger


def _tidied(value: object, field: str) -> object:
    """Within the limits of size, and with its texts as `names` would have left them."""
    if isinstance(value, Mapping):
        return {
            _tidied(key, field): _tidied(item, field)
            for key, item in validation.mapping(value, field).items()
        }
    if isinstance(value, list):
        return [_tidied(item, field) for item in validation.listed(value, field)]
    if isinstance(value, str):
        _ensure(len(value) <= (LONGEST_NOTE if field == "notes" else _LONGEST_TEXT), field)
        value = tidy(value)
    elif isinstance(value, int | float):
        _ensure(0 <= value < 2**31, field)
    return value


def _ensure(sound: object, field: str) -> None:
    if not sound:
        raise InvalidInput(field, "campaign-damaged")


def _check(ledger: Ledger, story: Story) -> None:
    validation.whole(ledger.month, "month", 1, len(MONTHS))
    validation.whole(ledger.attempt, "attempt", 1, 2)
    validation.whole(ledger.upgrades_left, "upgrades_left", 0, 2)
    validation.whole(ledger.next_card, "next_card", 1, len(story.all("card")) + 1)
    validation.whole(ledger.seen, "seen", 0, len(ledger.journal))
    cities, roles = set(BOARD.ids), {role.id for role in ROLES}
    modules, goals = {module.id for module in MODULES}, {goal.id for goal in GOALS}
    _ensure(all((entry.kind, entry.number) in story.items for entry in ledger.journal), "journal")
    _ensure(ledger.diseases.keys() == set(BOX.colour_ids), "diseases")
    _ensure(ledger.stickers.keys() == FIRST_STICKERS.keys(), "stickers")
    _ensure(ledger.characters.keys() <= roles, "characters")
    _ensure({*ledger.rules.values(), *ledger.retired} <= modules, "rules")
    _ensure(all(objective.goal in goals for objective in ledger.objectives), "objectives")
    _ensure({*ledger.ruined_stations, *ledger.panic, *ledger.starting_stations} <= cities, "panic")
    _ensure(ledger.phase != "playing" or len(ledger.people) in RULES.players, "people")
    _ensure(ledger.phase in ("ready", "playing") or ledger.calendar, "calendar")
    _ensure(ledger.notes.keys() <= {str(month + 1) for month in range(len(MONTHS))}, "notes")
    for fate in (one.fate for one in ledger.characters.values() if one.fate):
        _ensure(1 <= fate.month <= ledger.month and fate.city in ("", *cities), "characters")
    for entry in ledger.journal:
        options = story.items[entry.kind, entry.number].options
        _ensure(entry.chosen in ("", *(option.id for option in options)), "journal")
        for change in entry.changes:
            change |= {
                key: validation.whole(change[key], "journal", 0, 99) for key in change.keys() & _COUNTS
            }
    for game in ledger.calendar:
        if not re.fullmatch(r"\d{4}-\d\d-\d\d", game.date):
            raise InvalidInput(
                "calendar.date", "not-a-pair", value=validation.brief(game.date), form="2030-12-31"
            )
        _ensure(1 <= game.month <= ledger.month and game.attempt in (1, 2), "calendar")
        _ensure(game.outcome in RULES.outcomes and {seat.role for seat in game.players} <= roles, "calendar")
        _ensure(set(game.stations) <= cities and set(game.eradicated) <= set(BOX.colour_ids), "calendar")
        _ensure(game.left is None or _is_sound(game.left, ledger), "calendar")
    RULES.blank(options={"world": ledger.world()})  # checks the rest


def _is_sound(left: LeftBehind, ledger: Ledger) -> bool:
    marks = left.map
    cities = {*left.panic_before, *left.ruins, *marks.panic}
    cities |= {*marks.starting_stations, *marks.ruined_stations, *marks.isolated}
    stickers = {one for ones in (*left.scars.values(), *left.upgrades_lost.values()) for one in ones}
    return (
        cities <= set(BOARD.ids)
        and max([0, *left.panic_before.values(), *marks.panic.values()]) <= FALLEN
        and {*left.scars, *left.upgrades_lost} <= ledger.characters.keys()
        and stickers <= {one.id for one in (*SCARS, *HAUNTED, *UPGRADES)}
    )
