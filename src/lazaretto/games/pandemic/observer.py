"""Pandemic's view as a row of numbers."""

from typing import Any, TypeVar

from mypy_extensions import i64

from lazaretto.engine.bits import members
from lazaretto.engine.observing import SEAT_WORDS, ObservationRow, Observer, ViewPath
from lazaretto.games.cities import knowledge
from lazaretto.games.cities.observer import CityObserver
from lazaretto.games.pandemic.expansions import lasting_format
from lazaretto.games.pandemic.expansions.on_the_brink import events, samples, vaccine
from lazaretto.games.pandemic.expansions.quarantines import markers
from lazaretto.games.pandemic.expansions.virulent_strain import continuing, once, strain
from lazaretto.games.pandemic.state import PandemicState

S = TypeVar("S", bound=PandemicState)


class StationObserver(CityObserver[S]):
    def __init__(self, state: PandemicState, root: ViewPath) -> None:
        super().__init__(state, root)
        self._stations = root.at("stations").of_words(state.board.ids)
        self._cured = root.at("cured").of_words(state.box.colour_ids)
        self._eradicated = root.at("eradicated").of_words(state.box.colour_ids)

    def write_table(self, state: S, seat: i64, row: ObservationRow) -> None:
        super().write_table(state, seat, row)
        row.mark_set(self._stations, state.stations)
        row.mark_set(self._cured, state.cured)
        row.mark_set(self._eradicated, state.eradicated)


class ExpansionsObserver(StationObserver[PandemicState]):
    """With the keys that the expansions and house rules bring."""

    def __init__(self, state: PandemicState, root: ViewPath) -> None:
        super().__init__(state, root)
        cities, colours, cards = state.board.ids, state.box.colour_ids, state.lexicon().words["card"]
        players = root.at("players").items()
        self._hand_limits = [path.at("hand_limit").entry for path in players]
        self._cure_needs = [path.at("cure_needs").of_keys(colours) for path in players]
        self._samples = [path.at("samples").of_keys(colours) for path in players]
        self._resolved = root.at("resolved").of_words(cards)
        self._unseen_epidemics = root.at("known.unseen_epidemics").of_words(cards)
        self._unseen_effects = root.at("known.unseen_effects").of_words(cards)
        self._in_force = root.at("in_force")
        self._lasting = root.at(lasting_format.KEY)
        self._just_cured = root.at("just_cured").of_words(colours)
        self._under_orders = root.at("under_orders").of_words(SEAT_WORDS)
        self._strain = root.at("strain").of_words(colours)
        self._lost_cubes = root.at("lost_cubes").entry
        self._freed = root.at("freed").of_words(cities)
        self._quarantines = root.at("quarantines").of_keys(cities)
        self._spared = root.at("spared").of_words(cities)

    def write_table(self, state: PandemicState, seat: i64, row: ObservationRow) -> None:
        super().write_table(state, seat, row)
        for pawn in state.pawns:
            row.put(self._hand_limits[pawn.seat], pawn.powers.hand_limit)
            for colour in state.box.colours:
                row.put(self._cure_needs[pawn.seat][colour], state.cure_needs(pawn, colour))
                if pawn.powers.role is samples.FIELD_OPERATIVE:
                    row.put(self._samples[pawn.seat][colour], samples.samples(state, colour))
        self._write_cards(state, row)
        row.mark(self._just_cured, vaccine.JUST_CURED.get(state))
        row.mark_set(self._under_orders, events.UNDER_ORDERS.get(state))
        row.mark(self._strain, strain.STRAIN.get(state))
        row.put(self._lost_cubes, once.LOST_CUBES.get(state))
        row.mark_set(self._freed, continuing.FREED.get(state))
        for city in members(markers.MARKED.get(state)):
            row.put(self._quarantines[city], markers.worth(state, city))
        row.mark_set(self._spared, markers.SPARED.get(state))

    def _write_cards(self, state: PandemicState, row: ObservationRow) -> None:
        row.count_pile(self._resolved, state.resolved)
        if state.box.special_epidemics:
            row.count_pile(self._unseen_epidemics, bytes(knowledge.unseen_epidemics(state)))
        if state.box.drawn_effects:
            row.count_pile(self._unseen_effects, bytes(knowledge.unseen_drawn_effects(state)))
        if state.table_rules:
            row.data(self._lasting, lasting_format.write(state).get(lasting_format.KEY))
            for rule in state.table_rules:
                if rule in state.box.lasting_rules:
                    row.word(self._in_force, rule.id)


def observer(state: PandemicState, root: ViewPath) -> Observer[Any]:
    return ExpansionsObserver(state, root) if "in_force" in root.parts else StationObserver(state, root)
