"""A scripted partner who follows the bots' requests, against the same one ignoring them, on the same deals.

The partner minds the board and its own hand: it treats the worst that it can reach, saves one colour, and
cures when it can. It uses no network. Following, it does in that turn what the bots' lines ask, keeps the
cards that they ask it to keep, and does the rest as before.
"""

from typing import Any

from talk_games import PERSON, TalkingGame, parse, results

from lazaretto.bots import registry
from lazaretto.bots.native.lookahead import Effort
from lazaretto.bots.native.planner import Planner
from lazaretto.bots.native.steering import Steering
from lazaretto.bots.talk.messages import Request
from lazaretto.bots.talk.thinking import Thinker
from lazaretto.engine.moves import Move
from lazaretto.games.cities.state import CityState
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.tally import total
from lazaretto.lab.statistics import paired_interval


def map_value(state: CityState, evaluator: Any) -> float:
    pawn, value, progress = state.pawns[PERSON], 2.5 * state.cured.bit_count(), 0.0
    for colour in state.box.colours:
        cubes = state.cubes[colour]
        value -= 0.06 * cubes.total + 0.1 * cubes.two.bit_count() + 0.3 * cubes.three.bit_count()
        if not state.cured >> colour & 1:
            cards, labs = (
                (pawn.hand & state.board.coloured(colour)).bit_count(),
                evaluator.labs(state, colour),
            )
            value += 0.15 * cards + 0.3 * bool(labs)
            far = (
                evaluator.ways(state).nearest(labs)[pawn.city]
                if cards >= state.cure_needs(pawn, colour)
                else 0
            )
            progress = max(progress, 0.25 * cards - 0.15 * far)
    return value + progress + 0.3 * pawn.events.bit_count() - 0.5 * state.outbreaks - 2


def dice_value(state: CureState, evaluator: Any) -> float:
    full = sum(state.at(region, colour) >= 3 for region in range(1, 7) for colour in range(4))
    samples = max(state.sample_count(PERSON, colour) for colour in range(4))
    dice = sum(map(total, state.places[1:7])) + 0.6 * total(state.places[7]) - 1.5 * total(state.places[0])
    return 1.5 * state.cured.bit_count() + 0.25 * samples - 0.05 * dice - 0.25 * full - 0.12 * state.track


class Partner:
    """The search only lists its plans: the network's opinion of them is thrown away."""

    def __init__(self, game: TalkingGame) -> None:
        self._game = game
        self._wishes: list[Request] | None = None

    def _planner(self) -> Planner:
        name = self._game.state.rules.id
        score = registry.planner(name, "quick").search.score
        return Planner(registry.new_search(name, lambda batch: [0.0] * len(score(batch))), Effort(100))

    def choose(self, wishes: list[Request]) -> Move | None:
        state = self._game.state
        if state.seat() != PERSON:
            return None
        if wishes != self._wishes:
            self._wishes, self.planner = wishes, self._planner()
        evaluator = self.planner.search.evaluator
        asked = self._game.topics.steering(state, PERSON, wishes, evaluator)
        script: Any = dice_value if isinstance(state, CureState) else map_value
        evaluator.steering = Steering(lambda one: script(one, evaluator) + asked.value(one), asked.options)
        return self.planner.decide(state, PERSON)


def won(name: str, number: int, seed: int, following: bool) -> bool:
    game = TalkingGame(name, number, seed, 2 + number % 2)
    state, partner, bots = game.state, Partner(game), list(range(1, game.state.seats))
    wishes: list[Request] = []
    said: set[str] = set()
    spoken = -1
    while state.outcome is None:
        if following and state.turn == PERSON and spoken != state.turns and game.topics.ready_to_talk(state):
            spoken, lines = state.turns, Thinker(state.view(None)).lines(bots, [], said)
            said |= {line.gist() for line in lines}
            fresh = [line.wish for line in lines if line.wish]
            wishes = [old for old in wishes if not any(new.replaces(old) for new in fresh)] + fresh
        made = game.take(partner.choose(wishes) if game.driver.seat == PERSON else game.choose())
        if made and wishes:
            wishes = game.topics.standing(wishes, *made)
            wishes = [wish for wish in wishes if wish.kind == "keep" or not made[1].new_turn]
    return state.outcome == "won"


def play(name: str, number: int, seed: int) -> list[bool]:
    return [won(name, number, seed, following) for following in (True, False)]


def row(name: str, pairs: list[list[bool]]) -> str:
    follows, ignores = (sum(side) / len(pairs) for side in zip(*pairs, strict=True))
    low, high = paired_interval(pairs.count([True, False]), pairs.count([False, True]), len(pairs))
    gain = f"{(follows - ignores) * 100:+.0f} ({low * 100:+.0f} to {high * 100:+.0f})"
    return f"| {name} | {len(pairs)} | {follows:.0%} | {ignores:.0%} | {gain} |"


def main() -> None:
    print("| Game | Deals | Follows | Ignores | Points gained |")
    everything: list[list[bool]] = []
    for game, pairs in results("partner", parse(__doc__, 150), play):
        everything += pairs
        print(row(game, pairs), flush=True)
    print(row("all", everything))


if __name__ == "__main__":
    main()
