"""The Cure's dice are solved exactly, which tells more than any number of games played on."""

from lazaretto.bots.advice import NEARLY_SURE
from lazaretto.bots.coach.lines import Line
from lazaretto.bots.coach.lookahead import Future, Lookahead
from lazaretto.bots.native.cure.dice_solution import DiceSolution
from lazaretto.bots.native.cure.features import CureEvaluator
from lazaretto.bots.native.cure.valuation import TableValuer
from lazaretto.bots.native.evaluator import closes
from lazaretto.bots.native.logits import chance_of, logit_of
from lazaretto.bots.reasons import Reason
from lazaretto.engine.bits import members
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import Face
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State
from lazaretto.games.cure import odds
from lazaretto.games.cure.dice import REROLL, ROLL
from lazaretto.games.cure.research import CURE
from lazaretto.games.cure.state import SPENDING, CureState
from lazaretto.games.cure.tally import kinds, one, total
from lazaretto.games.cure.terms import BIOHAZARD, FACE_IDS
from lazaretto.games.cure.turn import END

_SAMPLES = 3  # of a move that shows something new, and that the search does not value
_WIDTH = 100
_MOST_PICKS = 12


class DiceLookahead(Lookahead):
    def first_chance(self, line: Line, searched: float) -> float:
        """What the unspent dice add at a pick depends on the half-made move, so the plan is played out."""
        return min(round(self.glance(line), 3), NEARLY_SURE) if self.adviser.state.picking() else searched

    def glance(self, line: Line) -> float:
        return self.future(line).mean

    def future(self, line: Line) -> Future:
        state = line.state
        assert isinstance(state, CureState)
        if state.outcome is not None:
            return Future([float(state.outcome == "won")])
        return Future([self.chance(self._worth(state, line.leap))])

    def ends_turn(self, state: State, leap: Move) -> bool:
        return leap.action is END or leap.action is CURE

    def own_reasons(self, given: Line, whole: Line) -> list[Reason]:
        state, start, leap = whole.state, self.adviser.world, whole.leap
        assert isinstance(state, CureState) and isinstance(start, CureState)
        if leap is not None and leap.action is REROLL:
            later = Reason(9, "compare-dice-then", {"face": FACE_IDS[leap.face]})
            return self._why_roll(state, leap.face) if given.leap else [later]
        if not any(move.action is REROLL for move in self.adviser.allowed):
            return []
        gains = self._gains(start, self._solved(start))
        face = max(gains, key=lambda face: gains[face])
        said = {"face": FACE_IDS[face], "points": round(-100 * gains[face])}
        return [Reason(2, "compare-dice-keep", said)] if gains[face] < 0 else []

    def _worth(self, state: CureState, leap: Move | None) -> float:
        """In logits."""
        valuer = self._valuer()
        if leap is not None and self.ends_turn(state, leap):
            failed = valuer.ask_plain(state)
            cured = failed if leap.action is END else valuer.ask_cured(state, leap.colour)
            valuer.settle()
            chance = 0.0 if leap.action is END else odds.held_chance(state, state.turn, leap.colour)
            return logit_of(chance * chance_of(cured.value) + (1 - chance) * chance_of(failed.value))
        if leap is not None and leap.action is ROLL:
            rolled = state.copy()
            rolled.stage = SPENDING
            return DiceSolution(valuer, rolled, state.free_dice(state.turn), []).unrolled()
        self.search.run(state, state.all_moves(), _WIDTH)
        for plan in [] if leap and state.picking() else self.search.leading(100, 100):
            if leap is None or plan.moves == [leap]:
                return plan.value + self.search.left_out(state)
        assert leap is not None
        if leap.action is REROLL:
            return self._solved(state).rerolling(state.dice, leap.face)
        chances = [chance_of(self._after(state, leap, Rng(sample))) for sample in range(_SAMPLES)]
        return logit_of(sum(chances) / _SAMPLES)

    def _after(self, state: CureState, leap: Move, rng: Rng) -> float:
        """The worth of the table that follows, once any picks and windows are over."""
        world = state.determinize(leap.seat, rng)
        world.apply(leap)
        for _ in range(_MOST_PICKS):
            if world.outcome is not None:
                return logit_of(float(world.outcome == "won"))
            moves = world.moves(world.seat())
            if moves[0].action is ROLL:
                return self._worth(world, moves[0])
            self.search.run(world, moves, _WIDTH)
            best = self.search.best(False)
            if best is not None and (world.top().kind == "actions" or any(map(closes, moves))):
                return best.value + self.search.left_out(world)
            world.apply(best.moves[0] if best else moves[0])
        return 0.0

    def _valuer(self) -> TableValuer:
        evaluator = self.search.evaluator
        assert isinstance(evaluator, CureEvaluator)
        return TableValuer(evaluator, self.search.score)

    def _solved(self, state: CureState) -> DiceSolution:
        return DiceSolution(self._valuer(), state, total(state.dice), [])

    def _gains(self, state: CureState, solution: DiceSolution) -> dict[Face, float]:
        """What rolling each face again adds to the chance of winning, beside keeping the dice."""
        kept = self.chance(solution.best_line(state.dice).value())
        faces: list[Face] = members(kinds(state.dice))
        return {face: self.chance(solution.rerolling(state.dice, face)) - kept for face in faces}

    def _why_roll(self, state: CureState, face: Face) -> list[Reason]:
        solution = self._solved(state)
        gains, said = self._gains(state, solution), {"face": FACE_IDS[face]}
        if gains[face] <= 0:
            return []
        found = [Reason(9, "compare-dice-again", said | {"points": round(100 * gains[face])})]
        others = state.dice - one(face)
        kept = solution.best_line(state.dice).value()
        if solution.best_line(others).value() >= kept:
            found.append(Reason(8, "compare-dice-idle", said))
        sides = [side for side in state.faces(state.turn) if side != BIOHAZARD]
        hope = max(sides, key=lambda side: solution.best_line(others + one(side)).value())
        if solution.best_line(others + one(hope)).value() > kept:
            found.append(Reason(7, "compare-dice-hope", {"face": FACE_IDS[hope], "count": sides.count(hope)}))
        for other, gain in gains.items():
            if other != face and gain > 0:
                found.append(Reason(6, "compare-dice-also", {"face": FACE_IDS[other]}))
        return found


LOOKAHEAD = DiceLookahead
