"""The Cure's view as a row of numbers."""

from typing import Any

from mypy_extensions import i64

from lazaretto.engine.bits import count, has
from lazaretto.engine.observing import SEAT_WORDS, ObservationRow, Observer, ViewPath
from lazaretto.engine.pieces import NONE
from lazaretto.games.cure import research, terms, writer
from lazaretto.games.cure.state import GIVEN, INFECTING, TRIED, UNROLLED, CureState
from lazaretto.games.cure.tally import together, total
from lazaretto.games.cure.terms import COLOUR_IDS, EVERY_COLOUR, REGION_IDS


class PlayerEntries:
    def __init__(self, path: ViewPath, roles: list[str]) -> None:
        self.role = path.at("role").of_words(roles)
        self.region = path.at("region").of_words(REGION_IDS)
        self.helicopter = path.at("helicopter").entry
        self.samples = path.at("samples").of_keys(COLOUR_IDS)
        self.owners = [path.at(f"samples.{colour}").of_words(SEAT_WORDS) for colour in COLOUR_IDS]


class CureObserver(Observer[CureState]):
    def __init__(self, state: CureState, root: ViewPath) -> None:
        super().__init__(root)
        events, roles = state.lexicon().words["event"], [role.id for role in state.box.roles]
        self._track = root.at("track").entry
        self._rate = root.at("rate").entry
        self._outbreaks = root.at("outbreaks").entry
        self._cured = root.at("cured").of_words(COLOUR_IDS)
        self._places = [
            root.at(f"regions.{place}" if place in REGION_IDS else place).of_keys(COLOUR_IDS)
            for place in terms.PLACE_IDS
        ]
        self._players = [PlayerEntries(path, roles) for path in root.at("players").items()]
        self._dice = root.at("dice").of_words(terms.FACE_IDS)
        self._spare_treats = root.at("spare_treats").entry
        self._biohazards = root.at("biohazards").entry
        self._used = root.at("used")
        self._waiting = root.at("waiting")
        self._supported = root.at("supported").of_words(SEAT_WORDS)
        self._cure_colour = root.at("cure_roll.colour").of_words(COLOUR_IDS)
        self._cure_pips = root.at("cure_roll.pips").of_words(["0", *REGION_IDS[1:]])
        self._cure_total = root.at("cure_roll.total").entry
        self._events = root.at("events").of_words(events)
        self._unseen = root.at("known.unseen").of_words(events)

    def phase(self, state: CureState) -> str:
        return "infect" if state.stage == INFECTING else "actions"

    def cures(self, state: CureState) -> i64:
        return count(state.cured)

    def write_table(self, state: CureState, seat: i64, row: ObservationRow) -> None:
        row.put(self._track, state.track)
        row.put(self._rate, state.rate())
        row.put(self._outbreaks, state.outbreaks)
        row.mark_set(self._cured, state.cured)
        for place in range(i64(len(self._places))):
            dice = state.places[place]
            if place == terms.BAG:
                dice = together(dice, state.places[terms.DRAWN])
            _write_tally(row, self._places[place], dice)
        for player in range(state.seats):
            self._write_player(state, player, row)
        for event in state.events:
            row.count(self._events[event])
        for place in range(len(state.event_deck) - state.events_known):
            row.count(self._unseen[state.event_deck[place]])
        self._write_turn(state, row)

    def _write_player(self, state: CureState, seat: i64, row: ObservationRow) -> None:
        entries = self._players[seat]
        row.mark(entries.role, state.roles[seat])
        row.mark(entries.region, state.pawns[seat])
        if has(state.helicopters, seat):
            row.put(entries.helicopter, 1)
        for colour in EVERY_COLOUR:
            owners = state.held(seat, colour)
            if owners:
                row.put(entries.samples[colour], total(owners))
                _write_tally(row, entries.owners[colour], owners)

    def _write_turn(self, state: CureState, row: ObservationRow) -> None:
        if state.stage != UNROLLED:
            _write_tally(row, self._dice, state.dice)
        row.put(self._spare_treats, state.spare_treats)
        row.put(self._biohazards, state.biohazards)
        if state.ignored_biohazard:
            row.word(self._used, "biohazard")
        if state.stage == GIVEN or state.stage == TRIED:
            row.word(self._used, "give" if state.stage == GIVEN else "cure")
        if state.quiet_night:
            row.word(self._waiting, writer.QUIET_NIGHT)
        row.mark_set(self._supported, state.supported)
        if state.cure_colour != NONE:
            row.mark(self._cure_colour, state.cure_colour)
            _write_tally(row, self._cure_pips, state.cure_roll)
            row.put(self._cure_total, research.cure_total(state))


def _write_tally(row: ObservationRow, entries: list[i64], tally: i64) -> None:
    kind: i64 = 0
    while tally > 0:
        if tally & 15:
            row.put(entries[kind], tally & 15)
        tally >>= 4
        kind += 1


def observer(state: CureState, root: ViewPath) -> Observer[Any]:
    return CureObserver(state, root)
