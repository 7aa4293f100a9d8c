"""The table of The Cure."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, has
from lazaretto.engine.domains import MAX_SEATS
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.pieces import NO_COLOUR, NO_COLOURS, Colour, Colours, EventId, Face, Place, Region
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State
from lazaretto.games.cure import terms
from lazaretto.games.cure.box import Box, Role
from lazaretto.games.cure.tally import ColourTally, SeatTally, amount, kinds, plus, total
from lazaretto.games.cure.terms import COLOUR_COUNT, EVERY_COLOUR, NO_DICE, NO_OWNERS, NO_PIPS

if TYPE_CHECKING:
    from lazaretto.engine.rules import Rules

# How far the turn has come
UNROLLED: Final = 0
SPENDING: Final = 1
GIVEN: Final = 2
TRIED: Final = 3  # the cure roll is made
INFECTING: Final = 4

# The streams of chance
DRAWS: Final = 0
INFECTIONS: Final = 1
PLAYER_DICE: Final = 2
CURES: Final = 3
SET_UP: Final = 4
STREAM_IDS: Final = ["draws", "infections", "dice", "cures"]

_NOTHING: Final[list[int]] = []
_NO_PAWNS: Final[list[Region]] = []
_NO_EVENTS: Final[list[EventId]] = []
_NO_DRAWS: Final[list[Colour]] = []
_NO_SAMPLES: Final = [NO_OWNERS] * (COLOUR_COUNT * MAX_SEATS)
_UNUSED: Final[list[int]] = [0] * 4


class CureState(State):
    def __init__(self, rules: Rules[Any], box: Box, places: list[ColourTally]) -> None:
        super().__init__(rules, box.book)
        self.box = box
        self.places = places  # the only list that is changed in place
        self.roles: list[int] = _NOTHING
        self.pawns = _NO_PAWNS
        self.samples = _NO_SAMPLES  # by holder and colour, the seats whose dice they lock
        self.helicopters: i64 = 0  # the seats that have saved one
        self.cured = NO_COLOURS
        self.track: i64 = 0
        self.outbreaks: i64 = 0
        self.events = _NO_EVENTS
        self.event_deck = _NO_EVENTS
        self.events_known: i64 = 0  # how many at the bottom of the deck were seen to go there
        # This turn
        self.stage: i64 = UNROLLED
        self.dice = NO_DICE  # the unspent ones
        self.spare_treats: i64 = 0
        self.biohazards: i64 = 0  # rolled, and still to act
        self.ignored_biohazard = False
        self.quiet_night = False
        self.supported: i64 = 0  # the seats that have bought Community Support
        self.cure_colour = NO_COLOUR
        self.cure_roll = NO_PIPS
        # Chance
        self.uses: list[int] = _UNUSED  # of each stream
        self.fixed_draws = _NO_DRAWS
        self.fixed_rolls: list[int] = _NOTHING  # pips, or FIXED_FACE plus a face

    def copy(self) -> CureState:
        twin = CureState(self.rules, self.box, self.places.copy())
        twin.copy_core_from(self)
        twin.roles = self.roles
        twin.pawns = self.pawns
        twin.samples = self.samples
        twin.helicopters = self.helicopters
        twin.cured = self.cured
        twin.track = self.track
        twin.outbreaks = self.outbreaks
        twin.events = self.events
        twin.event_deck = self.event_deck
        twin.events_known = self.events_known
        twin.stage = self.stage
        twin.dice = self.dice
        twin.spare_treats = self.spare_treats
        twin.biohazards = self.biohazards
        twin.ignored_biohazard = self.ignored_biohazard
        twin.quiet_night = self.quiet_night
        twin.supported = self.supported
        twin.cure_colour = self.cure_colour
        twin.cure_roll = self.cure_roll
        twin.uses = self.uses
        twin.fixed_draws = self.fixed_draws
        twin.fixed_rolls = self.fixed_rolls
        return twin

    def determinize(self, seat: i64, rng: Rng) -> CureState:
        twin = self.copy()
        twin.reseed(rng)
        twin.uses = _UNUSED
        twin.fixed_draws = _NO_DRAWS
        twin.fixed_rolls = _NOTHING
        unseen = self.unseen_events()
        rng.shuffle(unseen)
        twin.event_deck = unseen + self.event_deck[len(unseen) :]
        return twin

    def vocabulary(self) -> list[Action[Any]]:
        return self.box.vocabulary

    def offer_anytime(self, seat: i64, out: list[Move]) -> None:
        if self.places[terms.CDC] or self.helicopters:
            for action in self.box.anytime:
                action.offer(self, seat, out)

    def unseen_events(self) -> list[EventId]:
        return sorted(self.event_deck[: len(self.event_deck) - self.events_known])

    # Infection dice

    def at(self, place: Place, colour: Colour) -> i64:
        return amount(self.places[place], colour)

    def colours_in(self, place: Place) -> Colours:
        return kinds(self.places[place])

    def add(self, place: Place, colour: Colour, count: i64) -> None:
        self.places[place] = plus(self.places[place], colour, count)

    def move_dice(self, colour: Colour, origin: Place, target: Place, count: i64) -> None:
        self.add(origin, colour, -count)
        self.add(target, colour, count)
        self.emit(terms.DICE_MOVED, colour, origin, target, count)

    def is_cured(self, colour: Colour) -> bool:
        return has(self.cured, colour)

    def rate(self) -> i64:
        return self.box.rates[self.track]

    # Players

    def role(self, seat: i64) -> Role:
        return self.box.roles[self.roles[seat]]

    def faces(self, seat: i64) -> list[Face]:
        """The six sides of the seat's dice."""
        return self.box.faces[self.roles[seat]]

    def here(self) -> Region:
        return self.pawns[self.turn]

    def place_pawn(self, seat: i64, region: Region) -> None:
        self.pawns = self.pawns.copy()
        self.pawns[seat] = region

    def held(self, seat: i64, colour: Colour) -> SeatTally:
        """A seat's samples of a colour, as a tally of the seats whose dice they lock."""
        return self.samples[COLOUR_COUNT * seat + colour]

    def hold(self, seat: i64, colour: Colour, owners: SeatTally) -> None:
        self.samples = self.samples.copy()
        self.samples[COLOUR_COUNT * seat + colour] = owners

    def sample_count(self, seat: i64, colour: Colour) -> i64:
        return total(self.held(seat, colour))

    def sample_colours(self, seat: i64) -> Colours:
        colours = NO_COLOURS
        for colour in EVERY_COLOUR:
            if self.held(seat, colour):
                colours = adding(colours, colour)
        return colours

    def free_dice(self, seat: i64) -> i64:
        """The seat's dice that no sample locks."""
        free: i64 = self.box.dice_counts[self.roles[seat]]
        for index in range(COLOUR_COUNT * self.seats):
            free -= amount(self.samples[index], seat)
        return free

    def must_roll(self) -> bool:
        return self.stage == UNROLLED and self.free_dice(self.turn) > 0

    def ignores_next_biohazard(self) -> bool:
        return self.role(self.turn).ignores_a_biohazard and not self.ignored_biohazard

    def end_dice(self, stage: i64) -> None:
        self.stage = stage
        self.dice = NO_DICE
        self.spare_treats = 0
