# uncompiled: cold code
"""Legacy's options, positions and views."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from lazaretto.engine import validation
from lazaretto.engine.bits import common, count
from lazaretto.engine.definition import DIFFICULTIES, Data
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.options import SETUP, Option, events_option
from lazaretto.engine.pieces import NO_EVENTS, Events
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.formats.card_reader import CardReader
from lazaretto.games.cities.terms import CITIES, EVENTS
from lazaretto.games.cities.traits import NO_ROLE
from lazaretto.games.legacy import disclosure, keys, next_game, objectives, setup
from lazaretto.games.legacy.box import BOX, FIGURES, ROLES
from lazaretto.games.legacy.characters import CIVILIAN, FIRST_CHARACTERS, upgrade_slots
from lazaretto.games.legacy.events import FUNDED, UNFUNDED
from lazaretto.games.legacy.panic import FALLEN
from lazaretto.games.legacy.scars import HAUNTED, SCAR_SLOTS, SCARS, copies_left
from lazaretto.games.legacy.state import LegacyState
from lazaretto.games.legacy.table import FIRST_FUNDING, TREATED_EASILY
from lazaretto.games.legacy.upgrades import UPGRADES
from lazaretto.games.pandemic.rules import STATION_KEYS, StationRules

CONCEDED = "lost-conceded"
"""No move leads to it: a campaign's group gives the game up."""


class LegacyRules(StationRules[LegacyState]):
    id = "legacy"
    players = tuple(FIGURES.first_hands)
    difficulties = tuple(FIGURES.levels)
    outcomes = ("won", "lost-outbreaks", "lost-cubes", "lost-cards", CONCEDED)
    roles = tuple(role.id for role in (*FIRST_CHARACTERS, CIVILIAN))
    repeating_roles = (CIVILIAN.id,)
    events = tuple(event.id for event in FUNDED)
    keys = (*STATION_KEYS, *keys.WORLD_KEYS, *keys.GAME_KEYS)
    player_keys = ("role", "city", "hand", "scars", "upgrades")
    extra_actions = 6  # from two events, and by leaving a region that haunts

    def __init__(self) -> None:
        self.options = {
            "warm_up": Option("bool", False),
            "events": events_option(self.events),
            "funded": Option("list", None, self.events, "event", listed=False),
            "setup": SETUP,
            "world": Option("data", listed=False),
        }

    def describe(self) -> Data:
        """Also the stickers that lie open in the box, and each character's room for them."""
        return super().describe() | {
            "scars": [one.id for scar in SCARS for one in (HAUNTED if scar in HAUNTED else [scar])],
            "upgrades": [upgrade.id for upgrade in UPGRADES],
            "scar_slots": SCAR_SLOTS,
            "upgrade_slots": {role: upgrade_slots(role) for role in self.roles},
            "repeating_roles": list(self.repeating_roles),
            "stand_in_role": CIVILIAN.id,
            "panic_levels": FALLEN,
            "mutation_levels": TREATED_EASILY,
            "most_funding": keys.MOST_FUNDING,
            "first_funding": FIRST_FUNDING,
            "goals": {goal.id: goal.most for goal in objectives.OPEN_GOALS},
            "city_events": [event.id for event in UNFUNDED],
            "cities": [
                {key: city[key] for key in ("id", "colour", "names")} for city in BOX.board.data["cities"]
            ],
        }

    def next_options(self, state: LegacyState) -> Data:
        options = {name: value for name, value in (state.options or {}).items() if name != "funded"}
        return options | {"warm_up": False, "world": next_game.world_after(state.snapshot())}

    def empty(self, options: Data) -> LegacyState:
        state = LegacyState(self, BOX)
        state.options = options
        return state

    def _difficulty(self, state: LegacyState, value: object) -> str:
        """Any is accepted, and means five epidemics."""
        validation.choice(value, "difficulty", "difficulty", DIFFICULTIES)
        return "standard"

    def read_roles(
        self, given: Sequence[object], field: str, state: LegacyState | None = None
    ) -> list[str | None]:
        """Also those that only a campaign brings, which no error suggests."""
        sealed = [role.id for role in ROLES if role.id not in self.roles]
        roles = super().read_roles([None if value in sealed else value for value in given], field)
        for seat, value in enumerate(given):
            if value in sealed:
                if value in roles:
                    raise InvalidInput(field.format(seat), "named-twice", what="role", value=value)
                roles[seat] = str(value)
        return roles

    def prepare(self, state: LegacyState, roles: list[str | None]) -> None:
        world = validation.keyed((state.options or {}).get("world"), "world", keys.WORLD_KEYS)
        keys.read(state, {"bench": [{"role": role.id} for role in FIRST_CHARACTERS]} | world)
        super().prepare(state, roles)
        for pawn in state.pawns:
            if pawn.powers.role not in (NO_ROLE, CIVILIAN, *(one.role for one in state.bench)):
                raise InvalidInput(
                    f"roles[{pawn.seat}]", "character-unavailable", what="role", value=roles[pawn.seat]
                )
            setup.leave_bench(state, pawn.seat)
        offer = self.events_on_offer(state)
        options = state.options or {}
        listed = [name for name in ("funded", "events") if isinstance(options.get(name), list)]
        if not listed:
            state.push(setup.SetUp(NO_EVENTS, min(state.setting.funding, count(offer))))
        elif count(offer) > state.setting.funding:
            raise InvalidInput(listed[0], "over-funding", count=count(offer), limit=state.setting.funding)
        else:
            state.push(setup.SetUp(offer, 0))

    def impossibilities(self, state: LegacyState) -> Iterator[InvalidInput]:
        yield from super().impossibilities(state)
        for scar in SCARS:
            if copies_left(state, scar) < 0:
                yield InvalidInput("players", "unreal-scars", scar=scar.kind, limit=scar.copies)
        present = [pawn.powers.role for pawn in state.pawns] + [one.role for one in state.bench]
        for one in state.lost:
            if one.role is not CIVILIAN and one.role in present:
                yield InvalidInput("lost", "unreal-lost", role=one.role.id)

    def events_on_offer(self, state: LegacyState) -> Events:
        offer = common(super().events_on_offer(state), state.setting.fundable)
        funded = (state.options or {}).get("funded")
        return offer if funded is None else common(offer, EVENTS.read(keys.LEXICON, funded, "funded"))

    def events_dealt(self, state: LegacyState) -> int:
        return min(state.setting.funding, count(self.events_on_offer(state)))

    def write_public(self, state: LegacyState) -> Data:
        data = super().write_public(state)
        data |= keys.write(state)
        return data

    def write_hidden(self, state: LegacyState) -> Data:
        return super().write_hidden(state) | {"sealed": keys.write_sealed(state.sealed)}

    def write_seen(self, state: LegacyState, seat: int | None, face_up: int) -> Data:
        data = super().write_seen(state, seat, face_up)
        data |= keys.write_figures(state)
        data |= {"legend": disclosure.legend(state.modules), "verbs": disclosure.verbs(state)}
        return data

    def board_data(self, state: LegacyState) -> Data:
        return super().board_data(state) | {"texts": disclosure.texts(disclosure.opened_in(state))}

    def write_pawn(self, state: LegacyState, pawn: Pawn) -> Data:
        return super().write_pawn(state, pawn) | keys.write_marks(pawn.powers.modifiers)

    def read_pawn(self, state: LegacyState, pawn: Pawn, data: Data, field: str, cards: CardReader) -> None:
        role = pawn.powers.role
        if any(one.role is role for one in state.bench):
            raise InvalidInput("bench", "named-twice", what="role", value=role.id)
        state.equip(pawn, role, keys.read_marks(data, role, field))

    def read_board(self, state: LegacyState, data: Data, resuming: bool) -> None:
        keys.read(state, data)
        default: Mapping[str, Any] = {"stations": CITIES.write(keys.LEXICON, state.starting)}
        super().read_board(state, {**default, **data}, resuming)
        keys.refuse_rioting(state, state.stations, "stations")


RULES = LegacyRules()
