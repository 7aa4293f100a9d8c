"""The table of The Cure."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from mypy_extensions import i64

from lazaretto.engine.bits import has
from lazaretto.engine.domains import MAX_SEATS
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.pieces import NONE
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State
from lazaretto.games.cure import terms
from lazaretto.games.cure.box import Box, Role
from lazaretto.games.cure.tally import amount, one, total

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
_NO_SAMPLES: Final[list[int]] = [0] * (4 * MAX_SEATS)
_UNUSED: Final[list[int]] = [0] * 4


class CureState(State):
    def __init__(self, rules: Rules[Any], box: Box, places: list[int]) -> None:
        super().__init__(rules, box.book)
        self.box = box
        self.places = places  # a tally of colours for each; the only list that is changed in place
        self.roles: list[int] = _NOTHING
        self.pawns: list[int] = _NOTHING  # each seat's region
        self.samples: list[int] = (
            _NO_SAMPLES  # by holder and colour, a tally of the seats whose dice they lock
        )
        self.helicopters: i64 = 0  # the seats that have saved one
        self.cured: i64 = 0
        self.track: i64 = 0
        self.outbreaks: i64 = 0
        self.events: list[int] = _NOTHING
        self.event_deck: list[int] = _NOTHING
        self.events_known: i64 = 0  # how many at the bottom of the deck were seen to go there
        # This turn
        self.stage: i64 = UNROLLED
        self.dice: i64 = 0  # a tally of the unspent faces
        self.spare_treats: i64 = 0
        self.biohazards: i64 = 0  # rolled, and still to act
        self.ignored_biohazard = False
        self.quiet_night = False
        self.supported: i64 = 0  # the seats that have bought Community Support
        self.cure_colour: i64 = NONE
        self.cure_roll: i64 = 0  # a tally of pips
        # Chance
        self.uses: list[int] = _UNUSED  # of each stream
        self.fixed_draws: list[int] = _NOTHING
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
        twin.seed = rng.seed()
        twin.uses = _UNUSED
        twin.fixed_draws = twin.fixed_rolls = _NOTHING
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

    def unseen_events(self) -> list[int]:
        return sorted(self.event_deck[: len(self.event_deck) - self.events_known])

    # Infection dice

    def at(self, place: i64, colour: i64) -> i64:
        return amount(self.places[place], colour)

    def add(self, place: i64, colour: i64, count: i64) -> None:
        tally: i64 = self.places[place]
        self.places[place] = tally + count * one(colour)

    def carry(self, colour: i64, origin: i64, target: i64, count: i64) -> None:
        self.add(origin, colour, -count)
        self.add(target, colour, count)
        self.emit(terms.DICE_MOVED, colour, origin, target, count)

    def is_cured(self, colour: i64) -> bool:
        return has(self.cured, colour)

    def rate(self) -> i64:
        return self.box.rates[self.track]

    # Players

    def role(self, seat: i64) -> Role:
        return self.box.roles[self.roles[seat]]

    def faces(self, seat: i64) -> list[int]:
        """The six sides of the seat's dice."""
        return self.box.faces[self.roles[seat]]

    def here(self) -> i64:
        return self.pawns[self.turn]

    def place_pawn(self, seat: i64, region: i64) -> None:
        self.pawns = self.pawns.copy()
        self.pawns[seat] = region

    def held(self, seat: i64, colour: i64) -> i64:
        """A seat's samples of a colour, as a tally of the seats whose dice they lock."""
        return self.samples[4 * seat + colour]

    def hold(self, seat: i64, colour: i64, owners: i64) -> None:
        self.samples = self.samples.copy()
        self.samples[4 * seat + colour] = owners

    def sample_count(self, seat: i64, colour: i64) -> i64:
        return total(self.held(seat, colour))

    def sample_colours(self, seat: i64) -> i64:
        """As a mask."""
        mask: i64 = 0
        for colour in range(4):
            if self.held(seat, colour):
                mask |= 1 << colour
        return mask

    def free_dice(self, seat: i64) -> i64:
        """The seat's dice that no sample locks."""
        free: i64 = self.box.dice_counts[self.roles[seat]]
        for index in range(4 * self.seats):
            free -= amount(self.samples[index], seat)
        return free

    def must_roll(self) -> bool:
        return self.stage == UNROLLED and self.free_dice(self.turn) > 0

    def ignores_next_biohazard(self) -> bool:
        return self.role(self.turn).ignores_a_biohazard and not self.ignored_biohazard

    def end_dice(self, stage: i64) -> None:
        self.stage = stage
        self.dice = 0
        self.spare_treats = 0
