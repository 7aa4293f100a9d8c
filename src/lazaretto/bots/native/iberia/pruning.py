"""Which of Iberia's moves the search tries."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cities import foresight
from lazaretto.bots.native.cities.cues import DETAIL, steps
from lazaretto.bots.native.cities.outlook import HORIZON
from lazaretto.bots.native.cities.pruning import among
from lazaretto.bots.native.guide import with_cue
from lazaretto.bots.native.iberia import answers
from lazaretto.bots.native.iberia.features import Features, nursed
from lazaretto.bots.native.iberia.water import need
from lazaretto.engine.bits import common, count, has, lowest, minus, only, union
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import open_pick
from lazaretto.engine.pieces import NO_CITIES, NONE, Card, Cities, City
from lazaretto.games.cities.components.decks import city_cards_in
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import GIVE, TAKE
from lazaretto.games.cities.state import ACTING, SETTING_UP
from lazaretto.games.cities.terms import CUBE, LINK
from lazaretto.games.iberia import card_events, map_events, patients, roles, shielding
from lazaretto.games.iberia.actions import HOSPITAL, PURIFY, RAILWAY, purifying_cards
from lazaretto.games.iberia.setup import StartingCity
from lazaretto.games.iberia.state import IberiaState
from lazaretto.games.iberia.travel import CARRIAGE, SHIP, TRAIN

_CARD_PLACED: Final = 0.04  # in logits, for each card more like it that its drawer holds


class IberiaEvaluator(Features):
    def options(self, state: IberiaState, moves: list[Move], last: Move | None) -> list[Move]:
        kept = super().options(state, moves, last)
        if state.top().kind != "actions":
            return kept
        others: list[Move] = []
        purifying: list[Move] = []
        irrigating: list[Move] = []
        for move in kept:
            action = move.action
            if action is PURIFY:
                purifying.append(move)
            else:
                (irrigating if action is roles.IRRIGATE else others).append(move)
        return others + self._neediest(state, purifying, 2) + self._neediest(state, irrigating, 2)

    def worth_doing(self, state: IberiaState, move: Move, last: Move | None) -> bool:
        action, pawn = move.action, state.current()
        if action is CARRIAGE:
            return True
        again = last is not None and last.action is action and last.second == move.second
        if action is TRAIN:
            return not again and (move.pawn != NONE or not has(state.board.links(pawn.city), move.city))
        if action is SHIP:
            return not again
        if action is RAILWAY or action is roles.TWO_RAILWAYS:
            joined = state.railways.reach(pawn.city)
            return not has(joined, move.city) and (move.onward == NONE or not has(joined, move.onward))
        if action is roles.SWAP:
            return _worth_swapping(state, pawn, move)
        if action is GIVE or action is TAKE:
            return not has(state.cured, state.board.colour(City(move.card)))
        # A plan ends at a look at the deck, so it is tried as the last action.
        return action is not roles.FORESEE or (state.actions == 1 and not state.player_deck.seen)

    def worth_playing(self, state: IberiaState, move: Move, last: Move | None) -> bool:
        event = state.box.event(move.card)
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
            cards = common(pawn.hand, state.board.coloured_like(pawn.city))
            return last is None or count(cards) >= state.box.cure_cards
        return last is None

    def answers(self, state: IberiaState, moves: list[Move], asked: bool) -> list[Move]:
        if asked:
            return moves
        step, seen = open_pick(state), self.outlook(state)
        if isinstance(step, roles.NurseRegion):
            return answers.regions_to_guard(state, seen, moves, state.seats, self.water(state).cities, 1)
        if isinstance(step, roles.ForeseeOrder):
            return foresight.best_next(state, seen.drawing, step.placed, moves)
        if isinstance(step, roles.ThirdToken):
            return answers.proper(moves)
        if step.pays:
            return self._cards_to_spend(state, state.pawns[step.seat], moves)
        of = step.form.of
        if of is CUBE:
            return answers.cubes_to_remove(
                state, seen, moves, 1 if isinstance(step, map_events.TriumphCube) else 3
            )
        if of is LINK:
            return answers.links_to_lay(state, moves)
        if isinstance(step, shielding.TokenRegion):
            return answers.regions_to_drain(state, seen, moves)
        if isinstance(step, shielding.ServeOrder):
            return answers.by_cubes(state, moves, step.colour, True, 1)
        if isinstance(step, patients.PatientCity):
            return answers.by_cubes(state, moves, step.colour, True, 2)
        if isinstance(step, (patients.Flee, patients.PatientStop)):
            return answers.by_cubes(state, moves, step.colour, False, 2)
        return self._for_event(state, moves)

    def bonus(self, state: IberiaState) -> float:
        bonus, deck = super().bonus(state), state.player_deck
        if state.phase == ACTING:
            for place in range(deck.seen):
                bonus += _CARD_PLACED * float(
                    foresight.advantage(state, True, place, Card(deck.cards[place]))
                )
        return bonus

    def offhand(self, state: IberiaState, moves: list[Move]) -> Move | None:
        if state.phase != SETTING_UP:
            return None
        board, hand = state.board, state.pawns[state.seat()].hand
        merits: list[float] = []
        for move in moves:
            if isinstance(state.top(), StartingCity):
                # A lone card of its colour is the cheapest hospital.
                alike = count(hand & board.coloured_like(move.city))
                merits.append(float(count(board.links(move.city)) - 3 * alike))
            else:
                merits.append(float(count(state.land.cities_around(move.region) & state.infected())))
        return answers.best(moves, merits, 1)[0]

    def beam_bucket(self, state: IberiaState, last: Move) -> i64:
        return super().beam_bucket(state, last) * 2 + (1 if last.second != NONE else 0)

    def fare(self, state: IberiaState, move: Move, pawn: Pawn) -> Card:
        """Where a pick follows, a card that it could well be."""
        action, mover = move.action, state.current()
        if action is HOSPITAL:
            return mover.city
        if action is PURIFY:
            cards = purifying_cards(state, mover, move.region)
        elif action is SHIP and not mover.powers.waives_card(SHIP):
            cards = common(mover.hand, state.board.coloured_like(move.city))
        else:
            return move.card
        held = self.surveyed
        assert held is not None
        return lowest(common(cards, held.spare) or minus(cards, held.needed) or cards)

    def move_cues(self, state: IberiaState, move: Move, last: Move | None) -> i64:
        cues = super().move_cues(state, move, last)
        if move.region == NONE:
            return cues
        cities = minus(state.land.cities_around(move.region), self.water(state).deep)
        return with_cue(cues, DETAIL, steps(0.2 * need(state, self.outlook(state), cities, HORIZON)))

    def landings(self, state: IberiaState, pawn: Pawn, spare: Cities) -> Cities:
        return SHIP.reach(state, pawn)

    def to_errand(self, state: IberiaState, pawn: Pawn) -> i64:
        sites = NO_CITIES
        for colour in state.box.colours:
            cities = state.board.coloured(colour)
            if not state.hospitals & cities:
                sites = union(sites, common(pawn.hand, cities))
        return self.to_nearest(state, pawn, sites) + 1

    def _for_event(self, state: IberiaState, moves: list[Move]) -> list[Move]:
        step = state.top()
        if isinstance(step, map_events.WaterRegion):
            return self._neediest(state, answers.proper(moves), 3)
        if isinstance(step, map_events.TriumphRegion):
            return answers.regions_to_clear(state, moves)
        if isinstance(step, map_events.MobilizeCity):
            return self._steps_for(state, state.pawns[step.seat], moves) + answers.stopping(moves)
        held = self.hands(state, self.outlook(state))
        if isinstance(step, (card_events.MailFirst, card_events.TelegraphCard)):
            return answers.cards_to_send(state, held, moves)
        if isinstance(step, card_events.MailSecond):
            return answers.cards_to_return(state, held, moves, step.card)
        if isinstance(step, card_events.TelegraphSeat):
            return among(moves, answers.collectors(state, held, step.card))
        if isinstance(step, card_events.TelegraphSecond):
            return answers.one_of_each(state, moves) + answers.stopping(moves)
        if isinstance(step, card_events.PlansEvent):
            return moves
        return super().answers(state, moves, False)

    def _cards_to_spend(self, state: IberiaState, pawn: Pawn, moves: list[Move]) -> list[Move]:
        """Of the one or two colours missed least, the card whose city is hardest to meet in."""
        lines = self.lines(state)
        near = lines.nearest(lines.trunk or only(pawn.city))
        remote = answers.best(moves, [float(near[move.card]) for move in moves], len(moves))
        cheap = self.cheapest(state, pawn, answers.one_of_each(state, remote), 2)
        return cheap[:1] if has(state.cured, state.board.colour(City(cheap[0].card))) else cheap

    def _neediest(self, state: IberiaState, moves: list[Move], most: i64) -> list[Move]:
        if len(moves) <= most:
            return moves
        safe = union(self.water(state).deep, nursed(state))
        return answers.regions_to_guard(state, self.outlook(state), moves, HORIZON, safe, most)

    def _steps_for(self, state: IberiaState, pawn: Pawn, moves: list[Move]) -> list[Move]:
        """The one or two single moves that come nearest to a place that matters."""
        moves = answers.proper(moves)
        near = self.lines(state).nearest(self.destinations(state, pawn, 1))
        return answers.best(moves, [-float(near[move.city]) for move in moves], 2 if state.seats < 5 else 1)


def _pressed(state: IberiaState) -> bool:
    if state.phase != ACTING:
        return False
    return state.influx and any(cubes.three & state.hospitals for cubes in state.cubes)


def _worth_swapping(state: IberiaState, pawn: Pawn, move: Move) -> bool:
    """For another colour that is still wanted. One card stands for its colour, on the side that is free."""
    given, taken = state.board.colour(City(move.card)), state.board.colour(City(move.discarded))
    if given == taken or has(state.cured, taken):
        return False
    if move.discarded == pawn.city:
        return move.card == lowest(common(pawn.hand, state.board.coloured(given)))
    return move.discarded == lowest(common(city_cards_in(state.player_discard), state.board.coloured(taken)))
