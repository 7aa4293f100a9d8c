"""How the bots judge Pandemic: as any game with stations, and by the tactics of the expansions in play."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.bots.native.cities.hands import Hands
from lazaretto.bots.native.cities.hidden_hands import guessed
from lazaretto.bots.native.cities.outlook import Outlook
from lazaretto.bots.native.cities.sickness import Sickness
from lazaretto.bots.native.cities.ways import Ways
from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.expansions.aim import PandemicAim
from lazaretto.bots.native.expansions.registry import tactics_for
from lazaretto.bots.native.expansions.tactics import TRY, USUAL, Tactics
from lazaretto.bots.native.feature_batch import hash_combine
from lazaretto.bots.native.practice import draw_setup
from lazaretto.bots.native.stations import StationEvaluator
from lazaretto.engine.bits import count, has, union
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NO_CITIES, NONE, Cities, Colour
from lazaretto.games.cities.components.box import Box
from lazaretto.games.cities.play import turn
from lazaretto.games.cities.play.events import PLAY
from lazaretto.games.cities.state import ACTING
from lazaretto.games.pandemic.expansions.mixes import random_mix
from lazaretto.games.pandemic.expansions.on_the_brink import samples
from lazaretto.games.pandemic.expansions.on_the_brink.box import EXPANSION as ON_THE_BRINK
from lazaretto.games.pandemic.expansions.virulent_strain.strain import STRAIN
from lazaretto.games.pandemic.roles import ROLES
from lazaretto.games.pandemic.state import EMPTY_SLOTS, PandemicState

# What the expansions add. `tactics` lets training overrule their hand-set bonus.
TABLE: Final = dict.fromkeys(
    [
        *("tactics", "strain-cubes", "strain-bursts", "strain-lack"),
        *("purple-cubes", "purple-scarce", "purple-cities", "purple-bursts", "purple-cured", "purple-gone"),
    ],
    0.0,
)
# For training: sets of options, each with its share of the games; and one game in so many is any mix.
_PRACTICE: Final[list[tuple[int, dict[str, Any]]]] = [
    (9, {}),
    (5, {"events": False}),
    (3, {"hidden_hands": True}),
    (5, {"expansions": ["on-the-brink"]}),
    (2, {"expansions": ["on-the-brink"], "challenges": ["virulent-strain"]}),
    (2, {"expansions": ["on-the-brink"], "challenges": ["mutation"]}),
]
_MIXED: Final = 12
COLOUR: Final = dict.fromkeys(["strain", "samples", "full-samples", "idle-samples"], 0.0)


def _roles_key(state: PandemicState) -> i64:
    key: i64 = 0
    for pawn in state.pawns:
        key = hash_combine(key, pawn.powers.role.tag)
    return key


class PandemicEvaluator(StationEvaluator[PandemicState]):
    def __init__(self, bounds: PandemicAim) -> None:
        super().__init__(TABLE, COLOUR, bounds, [*ROLES, *ON_THE_BRINK.contents.roles])
        self._bounds = bounds
        self._box: Box | None = None
        self._roles: i64 = 0

    def tactics(self, state: PandemicState) -> list[Tactics]:
        if state.box is not self._box:
            self._box = state.box
            self._bounds.use(state, tactics_for(state))
        return self._bounds.tactics

    def own_key(self, state: PandemicState) -> i64:
        key: i64 = state.stations
        if self.tactics(state) or state.slots is not EMPTY_SLOTS:
            for value in state.slots:
                key = hash_combine(key, value)
            key = hash_combine(key, _roles_key(state))
        return key

    def outlook(self, state: PandemicState) -> Outlook:
        if self.tactics(state):  # an event may change a role within the turn
            roles = _roles_key(state)
            if roles != self._roles:
                self._roles, self._outlook = roles, None
        return super().outlook(state)

    def shielded(self, state: PandemicState) -> Cities:
        cities = NO_CITIES
        for one in self.tactics(state):
            cities = union(cities, one.shielded(state))
        return cities

    def bonus(self, state: PandemicState) -> float:
        return super().bonus(state) + self._tactics_bonus(state)

    def _tactics_bonus(self, state: PandemicState) -> float:
        bonus = 0.0
        for one in self.tactics(state):
            bonus += one.bonus(self, state)
        return bonus

    def describe_table(self, state: PandemicState, ways: Ways, sick: Sickness, held: Hands) -> None:
        super().describe_table(state, ways, sick, held)
        batch, strain, last = self.table, STRAIN.get(state), len(sick.diseases) - 1
        batch.put(0.25 - self._tactics_bonus(state) / 4.0)
        if strain == NONE:
            batch.blank(3)
        else:
            batch.share(state.cubes[strain].total, 24.0)
            batch.put(sick.diseases[strain].bursts / 4.0)
            batch.share(held.races[strain].lack, 5.0)
        if held.races[last].cards:
            batch.blank(6)
            return
        purple = sick.diseases[last]
        batch.share(purple.cubes.total, 12.0)
        batch.share(6 - state.supply(Colour(last)), 6.0)
        batch.share(count(purple.cubes.one), 8.0)
        batch.put(purple.bursts / 2.0)
        batch.flag(purple.cured)
        batch.flag(purple.cubes.total == 0)

    def describe_colour(self, state: PandemicState, colour: Colour, ways: Ways) -> None:
        super().describe_colour(state, colour, ways)
        self.colours.flag(STRAIN.get(state) == colour)
        held = samples.samples(state, colour)
        wanted = min(held, i64(samples.EXCHANGED_SAMPLES)) * i64(not has(state.cured, colour))
        self.colours.share(wanted, float(samples.EXCHANGED_SAMPLES))
        self.colours.flag(wanted == samples.EXCHANGED_SAMPLES)
        self.colours.share(held - wanted, 5.0)

    def options(self, state: PandemicState, moves: list[Move], last: Move | None) -> list[Move]:
        if state.picking():
            for one in self.tactics(state):
                answers = one.answers(self, state, moves)
                if answers is not None:
                    return answers
        kept = super().options(state, moves, last)
        if state.phase != ACTING and state.top().kind == "window" and self.tactics(state):
            return [move for move in kept if move.action is PLAY or self._weigh(state, move, last) <= TRY]
        return kept

    def worth_doing(self, state: PandemicState, move: Move, last: Move | None) -> bool:
        said = self._weigh(state, move, last)
        return super().worth_doing(state, move, last) if said == USUAL else said == TRY

    def worth_playing(self, state: PandemicState, move: Move, last: Move | None) -> bool:
        said = self._weigh(state, move, last)
        return super().worth_playing(state, move, last) if said == USUAL else said == TRY

    def _weigh(self, state: PandemicState, move: Move, last: Move | None) -> i64:
        for one in self.tactics(state):
            said = one.weigh(self, state, move, last)
            if said != USUAL:
                return said
        return USUAL

    def goes_on(self, state: PandemicState) -> bool:
        if not isinstance(state.top(), turn.Actions):
            return False
        return state.actions > 0 or any(one.goes_on(state) for one in self.tactics(state))

    def might_win(self, state: PandemicState) -> bool:
        self.tactics(state)
        return super().might_win(state)

    def curing_line(self, state: PandemicState, colour: i64, seats: i64, barred: list[Move]) -> list[Move]:
        self.tactics(state)
        return super().curing_line(state, colour, seats, barred)

    def guesses(self, state: PandemicState, seat: i64) -> list[Move]:
        moves = super().guesses(state, seat)
        for one in self.tactics(state):
            for pawn in state.pawns:
                one.guesses(state, pawn.seat, guessed(state, seat, pawn), moves)
        return moves


def practice(number: int, seed: int) -> dict[str, Any]:
    setup = draw_setup(seed, _PRACTICE, ["introductory", "standard", "heroic", "legendary"])
    if number % _MIXED == 0:
        mix = random_mix(seed)
        return {"options": {key: mix[key] for key in ("expansions", "challenges")}}
    return setup


def evaluator() -> Evaluator[Any]:
    return PandemicEvaluator(PandemicAim())
