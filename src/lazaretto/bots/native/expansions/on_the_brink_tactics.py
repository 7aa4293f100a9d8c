"""How the bots use On the Brink's roles and events."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.bots.native.cities.aims import NEVER
from lazaretto.bots.native.cities.pruning import harm, lowest_first
from lazaretto.bots.native.expansions.tactics import SKIP, TRY, USUAL, AnyEvaluator, Bounds, Tactics, verdict
from lazaretto.engine.bits import common, count, has, lowest, only, union
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import DONE
from lazaretto.engine.pieces import NO_CITIES, NONE, Cities, City, Colour
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.common_events import TreatmentCube
from lazaretto.games.cities.play.events import PLAY
from lazaretto.games.cities.state import ACTING
from lazaretto.games.cities.terms import Cube, city_of, colour_of
from lazaretto.games.cities.traits import Event
from lazaretto.games.pandemic.expansions.on_the_brink import events, roles, samples
from lazaretto.games.pandemic.expansions.on_the_brink.reassignment import NEW_ASSIGNMENT, AssignmentRole
from lazaretto.games.pandemic.expansions.on_the_brink.vaccine import RAPID_VACCINE_DEPLOYMENT, VaccineCube
from lazaretto.games.pandemic.roles import MEDIC, RESEARCHER
from lazaretto.games.pandemic.state import PandemicState

_SHORT_SUPPLY: Final = 4
_HELPING_ROLES: Final[list[Any]] = [RESEARCHER, MEDIC, roles.CONTAINMENT_SPECIALIST]  # in another's turn
_CURING: Final[list[Event[Any]]] = [
    events.BORROWED_TIME,
    events.RE_EXAMINED_RESEARCH,
    events.SPECIAL_ORDERS,
    NEW_ASSIGNMENT,
]
_REMOVING: Final[list[Event[Any]]] = [
    events.MOBILE_HOSPITAL,
    events.REMOTE_TREATMENT,
    RAPID_VACCINE_DEPLOYMENT,
]


def _holds(state: PandemicState, pawn: Pawn, event: Event[Any]) -> bool:
    return pawn.playable_events() != 0 and has(pawn.playable_events(), state.box.number(event))


def _plays(aim: Bounds, state: PandemicState, event: Event[Any]) -> i64:
    """How often the event could still be played this turn."""
    number = state.box.number(event)
    return (1 if has(aim.events, number) else 0) + (1 if has(aim.retrievable, number) else 0)


def _reassigns(aim: Bounds, state: PandemicState) -> bool:
    """Only for the win: the bounds are too wide to be worth searching for each cure."""
    return aim.colour == NONE and _plays(aim, state, NEW_ASSIGNMENT) > 0


def _may_consult(state: PandemicState) -> bool:
    return state.current().powers.role is roles.EPIDEMIOLOGIST and not state.has_used(roles.CONSULTED)


def _may_retrieve(state: PandemicState) -> bool:
    return state.current().powers.role is roles.ARCHIVIST and not state.has_used(roles.RETRIEVED)


def _exchange(state: PandemicState, colour: Colour) -> i64:
    """The cards that samples could stand for this turn."""
    if state.current().powers.role is not samples.FIELD_OPERATIVE:
        return 0
    held = samples.samples(state, colour) + (0 if state.has_used(samples.SAMPLED) else 1)
    return samples.EXCHANGED_CARDS if held >= samples.EXCHANGED_SAMPLES else 0


def _more_roles(state: PandemicState) -> bool:
    return len((state.options or {})["expansions"]) > 1


def _stands_for_its_colour(state: PandemicState, card: City, among: Cities) -> bool:
    colour = state.board.colour(card)
    return not has(state.cured, colour) and lowest(common(among, state.board.coloured(colour))) == card


def _worst_cubes(state: PandemicState, moves: list[Move], most: i64) -> list[Move]:
    cubes = [move for move in moves if move.action is not DONE]
    costs: list[int] = []
    for move in cubes:
        city, colour = city_of(Cube(move.option)), colour_of(Cube(move.option))
        costs.append(-harm(state, city) - 8 * state.cubes_at(city, colour))
    return lowest_first(cubes, costs, most)


class OnTheBrinkTactics(Tactics):
    def weigh(self, evaluator: AnyEvaluator, state: PandemicState, move: Move, last: Move | None) -> i64:
        action = move.action
        if action is PLAY:
            return self._weigh_event(evaluator, state, state.box.event(move.card), last is None)
        if action is roles.CONSULT:
            return verdict(_stands_for_its_colour(state, City(move.card), state.pawns[move.pawn].hand))
        if action is samples.RELEASE:
            spent = has(state.cured, move.colour) or state.supply(move.colour) <= _SHORT_SUPPLY
            return verdict(spent and (last is None or last.action is action))
        return USUAL

    def _weigh_event(
        self, evaluator: AnyEvaluator, state: PandemicState, event: Event[Any], first: bool
    ) -> i64:
        if event is RAPID_VACCINE_DEPLOYMENT:
            return TRY
        if event is events.BORROWED_TIME:
            return verdict(state.actions == 0)
        if event is events.REMOTE_TREATMENT:
            return verdict(evaluator.before_infections(state))
        if event is events.COMMERCIAL_TRAVEL_BAN:
            return verdict(not state.waiting and evaluator.before_infections(state))
        if event is events.MOBILE_HOSPITAL or event is events.SPECIAL_ORDERS:
            return verdict(first and state.actions >= 3)
        if event is NEW_ASSIGNMENT or event is events.RE_EXAMINED_RESEARCH:
            return verdict(first and state.phase == ACTING)
        return USUAL

    def answers(self, evaluator: AnyEvaluator, state: PandemicState, moves: list[Move]) -> list[Move] | None:
        pick = state.top()
        if isinstance(pick, VaccineCube):
            return _worst_cubes(state, moves, 1 if pick.cities else 3)
        if isinstance(pick, TreatmentCube):
            return _worst_cubes(state, moves, 4)
        if isinstance(pick, events.ResearchCard):
            offered = NO_CITIES
            for move in moves:
                offered = union(offered, only(City(move.card)))
            kept = [move for move in moves if _stands_for_its_colour(state, City(move.card), offered)]
            return kept or moves[:1]
        return None

    def goes_on(self, state: PandemicState) -> bool:
        pawn = state.current()
        if _holds(state, pawn, RAPID_VACCINE_DEPLOYMENT):
            return True
        return _holds(state, pawn, events.BORROWED_TIME) or _may_consult(state)

    def guesses(self, state: PandemicState, pawn: i64, cards: i64, out: list[Move]) -> None:
        state.book.add_each(out, roles.CONSULT, state.turn, cards, pawn)

    def useful_events(self, state: PandemicState) -> list[str]:
        cubes_matter = "challenges" in (state.options or {})  # they may bar the win, or a pawn's way
        return [event.id for event in (_CURING + _REMOVING if cubes_matter else _CURING)]

    def survey(self, aim: Bounds, state: PandemicState, seats: i64) -> None:
        aim.extra += 2 * _plays(aim, state, events.BORROWED_TIME)
        if _plays(aim, state, events.SPECIAL_ORDERS):
            aim.carries = True
        if _reassigns(aim, state):
            aim.extra += 1
            aim.carries = True
            if _more_roles(state):  # which may move other pawns for no action
                aim.lifts += 1
                aim.others_lifts += NEVER

    def reaches_anywhere(self, aim: Bounds, state: PandemicState) -> bool:
        return _reassigns(aim, state)

    def cards_saved(self, aim: Bounds, state: PandemicState, cures: i64) -> i64:
        cards = _plays(aim, state, events.RE_EXAMINED_RESEARCH) + (1 if _may_consult(state) else 0)
        for colour in state.box.colours:
            cards += _exchange(state, colour)
        return cards + (cures if _reassigns(aim, state) else 0)

    def gifts(self, aim: Bounds, state: PandemicState, colour: Colour) -> i64:
        cards = _plays(aim, state, events.RE_EXAMINED_RESEARCH) + (1 if _may_consult(state) else 0)
        cards += _exchange(state, colour)
        if _reassigns(aim, state):
            # Another expansion's role may cure with cards of several colours.
            cards += 3 if _more_roles(state) else 1
        return cards

    def finds(self, aim: Bounds, state: PandemicState, colour: Colour) -> i64:
        cards: i64 = 1 if _may_retrieve(state) else 0
        if _reassigns(aim, state):  # the Archivist's card, or a new Researcher's
            cards += 1
            for pawn in state.pawns:
                cards += 0 if pawn.seat == state.turn else count(pawn.hand & state.board.coloured(colour))
        return cards

    def recovers(self, aim: Bounds, state: PandemicState) -> bool:
        if state.current().powers.role is roles.TROUBLESHOOTER or _may_retrieve(state) or _may_consult(state):
            return True
        return _plays(aim, state, events.RE_EXAMINED_RESEARCH) > 0 or _reassigns(aim, state)

    def worth_trying(self, aim: Bounds, state: PandemicState, move: Move) -> i64:
        if move.action is PLAY and state.box.event(move.card) is NEW_ASSIGNMENT:
            return verdict(aim.colour == NONE)
        pick = state.top()
        if isinstance(pick, AssignmentRole) and pick.pawn != state.turn:
            # Any other role serves only to free the old one.
            helps = state.box.roles[move.option] in _HELPING_ROLES
            return verdict(helps or move.option == pick.options(state)[0])
        return SKIP if move.action is samples.RELEASE else USUAL


TACTICS: Final = OnTheBrinkTactics(["on-the-brink"])
