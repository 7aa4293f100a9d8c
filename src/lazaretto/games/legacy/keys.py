"""Legacy's own keys, in a position and in the `world` that a campaign hands to a new game."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, TypeVar

from mypy_extensions import i64

from lazaretto.engine import validation
from lazaretto.engine.bits import adding, common, count, has, members, minus, only
from lazaretto.engine.definition import Data
from lazaretto.engine.domains import MAX_SEATS, Word
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.pieces import NO_CITIES, NONE, Cities, Events
from lazaretto.games.cities.terms import CITIES, CITY, COLOUR, EVENTS
from lazaretto.games.cities.traits import Trait
from lazaretto.games.legacy import terms
from lazaretto.games.legacy.box import BOX, GOALS, MODULES, ROLES
from lazaretto.games.legacy.characters import CIVILIAN, upgrade_slots
from lazaretto.games.legacy.events import FUNDED, UNFUNDED
from lazaretto.games.legacy.geography import BOARD, REGION_IDS
from lazaretto.games.legacy.interludes import TRIGGERS, Interlude
from lazaretto.games.legacy.module import PIECES, Module, Piece
from lazaretto.games.legacy.objectives import CURES, MOST_OBJECTIVES, Objective, to_win
from lazaretto.games.legacy.panic import FALLEN, Panic
from lazaretto.games.legacy.scars import HAUNTED, SCAR_SLOTS, SCARS, copies_left, scars_among
from lazaretto.games.legacy.table import (
    FIRST_FUNDING,
    LOSS_REASONS,
    TREATED_EASILY,
    Character,
    LegacyTable,
    Setting,
)
from lazaretto.games.legacy.upgrades import UPGRADES

T = TypeVar("T", bound=i64)
MOST_FUNDING = 10
MOST_INTERLUDES = 8
LEXICON: Final = BOX.book.lexicon
WORLD_KEYS = (
    *("panic", "starting_stations", "isolated", "mutations", "city_events", "scars_gone", "bench"),
    *("funding", "destroyed", "bonus", "modules", "pieces", "objectives", "needed"),
)
GAME_KEYS = ("lost", "fates", "treated", "resumed", "sealed")


def write(state: LegacyTable) -> Data:
    setting = state.setting
    return {
        "panic": {
            BOARD.ids[city]: state.panic.at(city)
            for city in members(BOARD.everywhere)
            if state.panic.at(city)
        },
        "starting_stations": CITIES.write(LEXICON, state.starting),
        "isolated": CITIES.write(LEXICON, state.isolated),
        "mutations": {
            name: state.mutations(colour) for colour, name in BOX.named_colours if state.mutations(colour)
        },
        "city_events": {
            BOARD.ids[city]: UNFUNDED[sticker].id
            for sticker, cards in enumerate(setting.stickers)
            for city in members(cards)
        },
        "scars_gone": [scar.id for scar in state.scars_gone],
        "bench": [{"role": one.role.id} | write_marks(one.modifiers) for one in state.bench],
        "funding": setting.funding,
        "destroyed": EVENTS.write(LEXICON, minus(BOX.all_events, setting.fundable)),
        "bonus": EVENTS.write(LEXICON, setting.bonus),
        "modules": [module.id for module in state.modules],
        "pieces": _write_pieces({piece.slot: piece.get(state) for piece in pieces_of(state.modules)}),
        "objectives": [
            _write_objective(one) | {"met": has(state.met, index)}
            for index, one in enumerate(state.objectives)
        ],
        "needed": setting.needed,
        "lost": [{"role": one.role.id, "seat": one.seat} | write_marks(one.modifiers) for one in state.lost],
        "fates": {
            one.role.id: {"city": BOARD.ids[one.city], "reason": one.reason}
            for one in state.lost
            if one.reason
        },
        "treated": state.treated,
        "resumed": state.resumed,
    }


def write_figures(state: LegacyTable) -> Data:
    """What a view adds, which follows from the other keys."""
    return {
        "progress": [min(one.goal.done(state), one.wanted) for one in state.objectives],
        "to_win": to_win(state, state.met),
        "scars_left": {scar.kind: max(0, copies_left(state, scar)) for scar in SCARS},
        "walled": CITIES.write(LEXICON, state.walled()),
    }


def pieces_of(modules: Sequence[Module]) -> list[Piece[Any]]:
    return list({piece: None for module in modules for piece in module.pieces})


def write_marks(modifiers: list[Trait[Any]]) -> Data:
    return {
        "scars": [scar.id for scar in scars_among(modifiers)],
        "upgrades": [mark.id for mark in modifiers if mark in UPGRADES],
    }


def write_sealed(interludes: Sequence[Interlude]) -> list[Data]:
    return [
        {
            "trigger": one.trigger,
            "count": one.after,
            "modules": [module.id for module in one.modules],
            "objectives": [_write_objective(objective) for objective in one.objectives],
            "pieces": _write_pieces(one.pieces),
            "isolated": CITIES.write(LEXICON, one.isolated),
        }
        for one in interludes
    ]


def _write_objective(objective: Objective) -> Data:
    return {"goal": objective.goal.id, "count": objective.wanted, "mandatory": objective.mandatory}


def _write_pieces(values: Mapping[int, int]) -> Data:
    return {PIECES[slot].id: PIECES[slot].domain.write(LEXICON, value) for slot, value in values.items()}


def read(state: LegacyTable, data: Mapping[str, Any]) -> None:
    """Before the players are read, as it sets the table rules."""
    state.setting = _setting(data, bool((state.options or {}).get("warm_up")))
    levels = bytearray(BOARD.size)
    for city, level in _by_word(data, "panic", CITY).items():
        levels[city] = validation.whole(level, f"panic.{BOARD.ids[city]}", 0, FALLEN)
    state.panic = Panic(bytes(levels))
    state.starting = minus(only(BOARD.start), state.panic.rioting)
    if "starting_stations" in data:
        state.starting = CITIES.read(LEXICON, data["starting_stations"], "starting_stations")
    if count(state.starting) > BOX.most_stations:
        raise InvalidInput(
            "starting_stations", "too-many-stations", count=count(state.starting), limit=BOX.most_stations
        )
    refuse_rioting(state, state.starting, "starting_stations")
    state.isolated = CITIES.read(LEXICON, data.get("isolated"), "isolated")
    state.scars_gone = [
        _scar(one, "scars_gone") for one in validation.listed(data.get("scars_gone"), "scars_gone")
    ]
    state.bench = [_character(one, "bench") for one in validation.listed(data.get("bench"), "bench")]
    _once([one.role.id for one in state.bench], "role", "bench")
    state.enact(read_modules(data.get("modules"), "modules"))
    values = read_pieces(data.get("pieces"), "pieces", state.modules)
    state.pieces = [values.get(slot, 0) for slot in range(len(PIECES))]
    state.objectives, state.met = [Objective(CURES, 4, True)], 0
    if "objectives" in data:
        state.objectives, state.met = read_objectives(data["objectives"], "objectives")
    state.setting.needed = validation.whole(data.get("needed", 1), "needed", 1, len(state.objectives))
    state.lost = [_character(one, "lost") for one in validation.listed(data.get("lost"), "lost")]
    fates = validation.mapping(data.get("fates"), "fates")
    for one in state.lost:
        if one.role.id in fates:
            _read_fate(one, fates[one.role.id])
    state.treated = validation.whole(data.get("treated", 0), "treated", 0, 9999)
    state.resumed = validation.whole(data.get("resumed", 0), "resumed", 0, 99)
    state.sealed = read_sealed(data.get("sealed"))


def refuse_rioting(state: LegacyTable, stations: Cities, field: str) -> None:
    for city in members(common(stations, state.panic.rioting)):
        raise InvalidInput(field, "station-in-riot", city=BOARD.ids[city])


def _by_word(data: Mapping[str, Any], key: str, domain: Word[T]) -> dict[T, Any]:
    given = validation.mapping(data.get(key), key)
    numbers = [domain.read(LEXICON, word, key) for word in given]
    _once(domain.write_all(LEXICON, numbers), domain.kind, key)
    return dict(zip(numbers, given.values(), strict=True))


def _once(ids: Sequence[str], kind: str, field: str) -> None:
    for index, one in enumerate(ids):
        if one in ids[:index]:
            raise InvalidInput(field, "named-twice", what=kind, value=one)


def _setting(data: Mapping[str, Any], warm_up: bool) -> Setting:
    setting = Setting()
    setting.warm_up = warm_up
    setting.funding = validation.whole(data.get("funding", FIRST_FUNDING), "funding", 0, MOST_FUNDING)
    setting.fundable = minus(BOX.all_events, EVENTS.read(LEXICON, data.get("destroyed"), "destroyed"))
    setting.bonus = read_bonus(data.get("bonus"), "bonus")
    levels = _by_word(data, "mutations", COLOUR)
    setting.mutations = bytes(
        validation.whole(levels.get(colour, 0), f"mutations.{name}", 0, TREATED_EASILY)
        for colour, name in BOX.named_colours
    )
    setting.stickers = [NO_CITIES] * len(UNFUNDED)
    for city, event in _by_word(data, "city_events", CITY).items():
        ids = [one.id for one in UNFUNDED]
        chosen = validation.choice(event, f"city_events.{BOARD.ids[city]}", "event", ids)
        setting.stickers[ids.index(chosen)] = adding(setting.stickers[ids.index(chosen)], city)
        setting.stickered = adding(setting.stickered, city)
    return setting


def read_bonus(raw: object, field: str) -> Events:
    events = EVENTS.read(LEXICON, raw, field)
    for event in members(events):
        if FUNDED[event].actions_only:
            raise InvalidInput(field, "event-actions-only", event=FUNDED[event].id)
    return events


def _scar(value: object, field: str) -> Trait[Any]:
    kind, _, region = value.partition(":") if isinstance(value, str) else (value, "", "")
    scar = SCARS[terms.SCAR.read(LEXICON, kind, field)]
    if scar in HAUNTED:
        if not region:
            raise InvalidInput(field, "not-a-pair", value=validation.brief(value), form="haunted:REGION")
        return HAUNTED[REGION_IDS.index(validation.choice(region, field, "region", REGION_IDS))]
    return SCARS[terms.SCAR.read(LEXICON, value, field)]


def read_marks(data: Mapping[str, Any], role: Trait[Any], field: str) -> list[Trait[Any]]:
    scars = [_scar(one, f"{field}.scars") for one in validation.listed(data.get("scars"), f"{field}.scars")]
    upgrades = [
        UPGRADES[terms.UPGRADE.read(LEXICON, one, f"{field}.upgrades")]
        for one in validation.listed(data.get("upgrades"), f"{field}.upgrades")
    ]
    for key, modifiers, slots in (
        ("scars", scars, 0 if role is CIVILIAN else SCAR_SLOTS),
        ("upgrades", upgrades, upgrade_slots(role.id)),
    ):
        if len(modifiers) > slots:
            raise InvalidInput(f"{field}.{key}", "no-slot-left", role=role.id, limit=slots)
        _once([mark.id.partition(":")[0] for mark in modifiers], key.removesuffix("s"), f"{field}.{key}")
    return scars + upgrades


def _character(raw: object, field: str) -> Character:
    data = validation.keyed(raw, field, ("role", "scars", "upgrades", "seat"))
    role = ROLES[terms.ROLE.read(LEXICON, validation.required(data, "role", field), f"{field}.role")]
    seat = validation.whole(data.get("seat", NONE), f"{field}.seat", NONE, MAX_SEATS - 1)
    return Character(role, read_marks(data, role, field), seat)


def _read_fate(character: Character, raw: object) -> None:
    field = f"fates.{character.role.id}"
    data = validation.keyed(raw, field, ("city", "reason"))
    character.city = CITY.read(LEXICON, validation.required(data, "city", field), f"{field}.city")
    reason = validation.required(data, "reason", field)
    character.reason = validation.choice(reason, f"{field}.reason", "reason", LOSS_REASONS)


def read_modules(raw: object, field: str) -> list[Module]:
    modules = [MODULES[terms.MODULE.read(LEXICON, one, field)] for one in validation.listed(raw, field)]
    _once([module.id for module in modules], "module", field)
    return modules


def read_pieces(raw: object, field: str, modules: Sequence[Module]) -> dict[int, int]:
    values = {}
    for name, value in validation.mapping(raw, field).items():
        piece = PIECES[terms.PIECE.read(LEXICON, name, field)]
        if piece not in pieces_of(modules):
            raise InvalidInput(field, "piece-without-rule", value=piece.id)
        values[piece.slot] = piece.domain.read(LEXICON, value, f"{field}.{piece.id}")
    return values


def read_objectives(raw: object, field: str) -> tuple[list[Objective], int]:
    objectives, met = [], 0
    given = validation.listed(raw, field)
    if not 1 <= len(given) <= MOST_OBJECTIVES:
        raise InvalidInput(field, "objective-count", low=1, high=MOST_OBJECTIVES, count=len(given))
    for index, item in enumerate(given):
        place = f"{field}[{index}]"
        data = validation.keyed(item, place, ("goal", "count", "mandatory", "met"))
        goal = GOALS[terms.GOAL.read(LEXICON, validation.required(data, "goal", place), f"{place}.goal")]
        wanted = validation.whole(validation.required(data, "count", place), f"{place}.count", 1, goal.most)
        mandatory, done = (
            validation.flag(data.get(key, False), f"{place}.{key}") for key in ("mandatory", "met")
        )
        objectives.append(Objective(goal, wanted, mandatory))
        if done:
            met = adding(met, index)
    return objectives, met


def read_sealed(raw: object) -> list[Interlude]:
    interludes = []
    given = validation.listed(raw, "sealed")
    if len(given) > MOST_INTERLUDES:
        raise InvalidInput("sealed", "too-many-items", limit=MOST_INTERLUDES)
    for item in given:
        data = validation.keyed(
            item, "sealed", ("trigger", "count", "modules", "objectives", "pieces", "isolated")
        )
        modules = read_modules(data.get("modules"), "sealed.modules")
        interludes.append(
            Interlude(
                validation.choice(data.get("trigger"), "sealed.trigger", "trigger", TRIGGERS),
                validation.whole(data.get("count"), "sealed.count", 1, 8),
                modules,
                read_objectives(data.get("objectives"), "sealed.objectives")[0],
                read_pieces(data.get("pieces"), "sealed.pieces", modules),
                CITIES.read(LEXICON, data.get("isolated"), "sealed.isolated"),
            )
        )
    return interludes
