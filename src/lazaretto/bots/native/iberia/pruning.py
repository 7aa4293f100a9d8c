"""Which of Iberia's moves the search tries."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cities.outlook import HORIZON
from lazaretto.bots.native.cities.pruning import among
from lazaretto.bots.native.iberia import answers
from lazaretto.bots.native.iberia.features import Features, nursed
from lazaretto.engine.bits import count, has, lowest, only
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import open_pick
from lazaretto.engine.pieces import NONE
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import GIVE, TAKE
from lazaretto.games.cities.state import ACTING, CARDS_TO_CURE, SETTING_UP
from lazaretto.games.cities.terms import CUBE, LINK
from lazaretto.games.iberia import card_events, map_events, patients, roles, shielding
from lazaretto.games.iberia.actions import HOSPITAL, PURIFY, RAILWAY
from lazaretto.games.iberia.setup import STARTING_CITY
from lazaretto.games.iberia.state import IberiaState
from lazaretto.games.iberia.travel import CARRIAGE, SHIP, TRAIN

_LAST_RAILWAYS: Final = 5  # with fewer turns left, only a railway that closes a gap can pay


class IberiaEvaluator(Features):
    def options(self, state: IberiaState, moves: list[Move], last: Move | None) -> list[Move]:
        kept = super().options(state, moves, last)
        if state.top().step.kind != "actions":
            return kept
        rest: list[Move] = []
        ships: list[Move] = []
        purifying: list[Move] = []
        irrigating: list[Move] = []
        for move in kept:
            action = move.action
            if action is SHIP:
                ships.append(move)
            elif action is PURIFY:
                purifying.append(move)
            else:
                (irrigating if action is roles.IRRIGATE else rest).append(move)
        if ships:
            rest += among(ships, self._ports_for(state, state.current(), 2))
        return rest + self._neediest(state, purifying, 2) + self._neediest(state, irrigating, 2)

    def worth_doing(self, state: IberiaState, move: Move, last: Move | None) -> bool:
        action, pawn = move.action, state.current()
        if action is CARRIAGE:
            return True
        again = last is not None and last.action is action and last.b == move.b
        if action is TRAIN:
            return not again and (move.b != NONE or not has(state.board.links(pawn.city), move.a))
        if action is SHIP:
            return not again
        if action is RAILWAY or action is roles.TWO_RAILWAYS:
            joined = state.railways.reach(pawn.city)
            if has(joined, move.a) or (move.b != NONE and has(joined, move.b)):
                return False
            end = move.a if move.b == NONE else move.b
            return self.outlook(state).turns >= _LAST_RAILWAYS or has(state.railways.served, end)
        if action is HOSPITAL:
            return self._worth_a_hospital(state, pawn)
        if action is roles.SWAP:
            return _worth_swapping(state, pawn, move)
        if action is GIVE or action is TAKE:
            return not has(state.cured, state.board.colour(move.a))
        # A few sampled deals cannot tell what a look at the deck is worth.
        return action is not roles.FORESEE

    def worth_playing(self, state: IberiaState, move: Move, last: Move | None) -> bool:
        event = state.box.event(move.a)
        if (
            event is card_events.GOOD_SEASON
            or event is map_events.OVERSEAS_MIGRATION
            or event is map_events.PURIFY_WATER
            or event is map_events.SCIENCE_TRIUMPH
        ):
            # Best once the draw is known, unless the patients or the last cubes cannot wait.
            return self.before_infections(state) or (last is None and _pressed(state))
        if state.phase != ACTING:
            return event is card_events.GOOD_PLANS and self.before_infections(state)
        if event is card_events.SECOND_CHANCE:
            return True
        if event is map_events.HOSPITAL_FOUNDING:
            pawn = state.current()
            cards = pawn.hand & state.board.coloured(state.board.colour(pawn.city))
            return last is None or count(cards) >= CARDS_TO_CURE
        return last is None

    def answers(self, state: IberiaState, moves: list[Move], asked: bool) -> list[Move]:
        if asked:
            return moves
        frame = state.top()
        step, seen = frame.step, self.outlook(state)
        if step is roles.NURSE_REGION:
            return answers.regions_to_guard(state, seen, moves, state.seats, self.water(state).cities, 1)
        if step is roles.THIRD_TOKEN:
            return answers.proper(moves)
        if open_pick(state).pays:
            return self._cards_to_spend(state, state.pawns[frame.seat], moves)
        of = open_pick(state).of
        if of is CUBE:
            return answers.cubes_to_remove(state, seen, moves, 1 if step is map_events.TRIUMPH_CUBE else 3)
        if of is LINK:
            return answers.links_to_lay(state, moves)
        if step is shielding.TOKEN_REGION:
            return answers.regions_to_drain(state, seen, moves)
        if step is shielding.SERVE_ORDER:
            return answers.by_cubes(state, moves, frame.b, True, 1)
        if step is patients.PATIENT_CITY:
            return answers.by_cubes(state, moves, frame.a, True, 2)
        if step is patients.FLEE or step is patients.PATIENT_STOP:
            return answers.by_cubes(state, moves, frame.b, False, 2)
        return self._for_event(state, moves)

    def offhand(self, state: IberiaState, moves: list[Move]) -> Move | None:
        if state.phase != SETTING_UP:
            return None
        board, hand = state.board, state.pawns[state.seat()].hand
        merits: list[float] = []
        for move in moves:
            if state.top().step is STARTING_CITY:
                # A lone card of its colour is the cheapest hospital.
                alike = count(hand & board.coloured(board.colour(move.a)))
                merits.append(float(count(board.links(move.a)) - 3 * alike))
            else:
                merits.append(float(count(state.land.cities_around(move.a) & state.infected())))
        return answers.best(moves, merits, 1)[0]

    def beam_bucket(self, state: IberiaState, last: Move) -> i64:
        return super().beam_bucket(state, last) * 2 + (1 if last.b != NONE else 0)

    def _for_event(self, state: IberiaState, moves: list[Move]) -> list[Move]:
        frame = state.top()
        step = frame.step
        if step is map_events.WATER_REGION:
            return self._neediest(state, answers.proper(moves), 3)
        if step is map_events.TRIUMPH_REGION:
            return answers.regions_to_clear(state, moves)
        if step is map_events.MOBILIZE_CITY:
            return self._steps_for(state, state.pawns[frame.seat], moves) + answers.stopping(moves)
        if step is map_events.ARRIVAL_PORT:
            ports: i64 = 0
            for pawn in state.pawns:
                ports |= self._ports_for(state, pawn, 1)
            return among(moves, ports)
        if step is map_events.FOUNDING_CITY:
            return among(moves, self._hospital_sites(state))
        held = self.hands(state, self.outlook(state))
        if step is card_events.MAIL_FIRST or step is card_events.TELEGRAPH_CARD:
            return answers.cards_to_send(state, held, moves)
        if step is card_events.MAIL_SECOND:
            return answers.cards_to_return(state, held, moves, frame.a)
        if step is card_events.TELEGRAPH_SEAT:
            return among(moves, answers.collectors(state, held, frame.a))
        if step is card_events.TELEGRAPH_SECOND:
            return answers.one_of_each(state, moves) + answers.stopping(moves)
        if step is card_events.PLANS_EVENT:
            return moves
        return super().answers(state, moves, False)

    def _cards_to_spend(self, state: IberiaState, pawn: Pawn, moves: list[Move]) -> list[Move]:
        """Of the one or two colours missed least, the card whose city is hardest to meet in."""
        lines = self.lines(state)
        near = lines.nearest(lines.trunk or only(pawn.city))
        remote = answers.best(moves, [float(near[move.a]) for move in moves], len(moves))
        cheap = self.cheapest(state, pawn, answers.one_of_each(state, remote), 2)
        return cheap[:1] if has(state.cured, state.board.colour(cheap[0].a)) else cheap

    def _neediest(self, state: IberiaState, moves: list[Move], most: i64) -> list[Move]:
        if len(moves) <= most:
            return moves
        safe = self.water(state).deep | nursed(state)
        return answers.regions_to_guard(state, self.outlook(state), moves, HORIZON, safe, most)

    def _ports_for(self, state: IberiaState, pawn: Pawn, beyond: i64) -> i64:
        """The ports within so many actions of a place that matters, where sailing saves time."""
        lines = self.lines(state)
        here = lines.row(pawn.city)
        goals = self.destinations(state, pawn, 2)
        ports: i64 = 0
        while goals:
            goal = lowest(goals)
            goals &= goals - 1
            ring = only(goal)
            wanted = state.land.ports
            for steps in range(beyond + 1):
                if steps + 1 < here[goal]:
                    ports |= ring & wanted
                for colour in range(i64(4)):  # each fare's nearest ports will do
                    if ring & wanted & state.board.coloured(colour):
                        wanted &= ~state.board.coloured(colour)
                ring |= lines.beyond(ring)
        return ports

    def _steps_for(self, state: IberiaState, pawn: Pawn, moves: list[Move]) -> list[Move]:
        """The one or two single moves that come nearest to a place that matters."""
        moves = answers.proper(moves)
        near = self.lines(state).nearest(self.destinations(state, pawn, 1))
        return answers.best(moves, [-float(near[move.a]) for move in moves], 2 if state.seats < 5 else 1)

    def _hospital_sites(self, state: IberiaState) -> i64:
        """For each disease still to research, the city of its colour that is nearest to its collector."""
        lines = self.lines(state)
        sites: i64 = 0
        for colour, race in enumerate(self.hands(state, self.outlook(state)).races):
            for collector in race.collectors:
                ring = only(state.pawns[collector.seat].city)
                while not ring & race.cards:
                    ring |= lines.beyond(ring)
                if collector.lack == 0 or state.hospital(colour) == NONE:
                    sites |= only(lowest(ring & race.cards))
        return sites

    def _worth_a_hospital(self, state: IberiaState, pawn: Pawn) -> bool:
        colour = state.board.colour(pawn.city)
        if state.influx and state.cubes[colour].two:
            return True
        race = self.hands(state, self.outlook(state)).races[colour]
        return not race.cured and (state.hospital(colour) == NONE or race.lack <= 1)


def _pressed(state: IberiaState) -> bool:
    if state.phase != ACTING:
        return False
    return state.influx and any(cubes.three & state.hospitals for cubes in state.cubes)


def _worth_swapping(state: IberiaState, pawn: Pawn, move: Move) -> bool:
    """For another colour that is still wanted. One card stands for its colour, on the side that is free."""
    given, taken = state.board.colour(move.a), state.board.colour(move.b)
    if given == taken or has(state.cured, taken):
        return False
    if move.b == pawn.city:
        return move.a == lowest(pawn.hand & state.board.coloured(given))
    return move.b == lowest(roles.discarded_cities(state) & state.board.coloured(taken))
