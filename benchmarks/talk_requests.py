"""How many requests, of those that can be met, a bot meets within two of its turns.

After each of the person's turns, unless a request is open, a random bot gets a random one, whatever it costs.
Whether it can be met is decided from the engine's moves alone, before the bot has moved.
"""

import random
from collections import Counter
from typing import Any

from talk_games import PERSON, TalkingGame, parse, results

from lazaretto.bots.talk.messages import KINDS, Request
from lazaretto.engine.record import Entry
from lazaretto.engine.state import State
from lazaretto.games.cities.play.actions import TurnAction
from lazaretto.games.cities.state import CityState
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.terms import colour_named
from lazaretto.lab.statistics import wilson

TURNS = 2
ERRANDS = ("go", "meet", "treat", "give")


def goal_of(state: CityState, request: Request) -> tuple[int, str | None]:
    """The city to reach, and the start of the move to make there. A card's bearer may have to wait."""
    asker = state.pawns[request.by]
    city = state.board.city(request.target)
    if request.kind != "give":
        return city, "treat" if request.kind == "treat" else None
    city = asker.city if state.pawns[request.seat].powers.shares_any_card else city
    return city, f"give {request.target} {request.by}" if asker.city == city else None


def can_reach(state: CityState, request: Request) -> bool:
    """Tries every journey of two turns' actions, with the cards in hand, on the table as it lies."""
    (goal, deed), seat = goal_of(state, request), request.seat
    start = state.copy()
    start.actions *= TURNS
    layer, tried = [start], {}
    while layer:
        one = layer.pop(0)
        pawn, moves = one.pawns[seat], one.moves(one.seat())
        if one.outcome or (request.kind == "give" and not pawn.holds(one.board.city(request.target))):
            continue
        if not one.picking():
            if pawn.city == goal and (deed is None or any(move.text.startswith(deed) for move in moves)):
                return True
            known = tried.setdefault(pawn.city, [])
            if any(actions >= one.actions and not pawn.hand & ~hand for actions, hand in known):
                continue
            known.append((one.actions, pawn.hand))
            moves = [m for m in moves if isinstance(m.action, TurnAction) and m.action.traveller(m) == seat]
        for move in moves:
            layer.append(one.copy())
            layer[-1].apply(move)
    return False


def can_roll(state: CureState, request: Request) -> bool:
    """Whether some faces of its free dice would do it. Luck with them counts against the bot."""
    seat, free = request.seat, state.free_dice(request.seat)
    if request.kind == "collect":
        colour = colour_named(request.target)
        in_region = any(state.at(region, colour) for region in range(1, 7))
        return free >= (1 if state.at(7, colour) else 3 if in_region else 99)
    region = state.pawns[request.by] if request.kind == "give" else int(request.target)
    return free >= (state.pawns[seat] != region) + (request.kind == "treat")


def can_be_met(state: State, request: Request) -> bool:
    if isinstance(state, CureState) and request.kind in (*ERRANDS, "collect"):
        return can_roll(state, request)
    return can_reach(state, request) if isinstance(state, CityState) and request.kind in ERRANDS else True


def holding(state: State, request: Request) -> int:
    """How many the bot has of the card or the colour that is named."""
    if isinstance(state, CureState):
        is_colour = request.target in ("black", "blue", "red", "yellow")
        return state.sample_count(request.seat, colour_named(request.target)) if is_colour else 0
    assert isinstance(state, CityState)
    player = state.position()["players"][request.seat]
    if request.kind == "keep":
        return int(request.target in [*player["hand"], player.get("stored")])
    colour = state.box.colour(request.target)
    cards = (state.pawns[request.seat].hand & state.board.coloured(colour)).bit_count()
    return (
        min(cards, state.cure_needs(state.pawns[request.seat], colour))
        if request.kind == "collect"
        else cards
    )


class Watch:
    """Judges one request by the engine's facts, and not by the table's own account of it."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.turns = 0
        self.judged = request.kind == "play"
        self._move_began: State | None = None

    def verdict(self, game: TalkingGame, before: State, entry: Entry) -> str | None:
        request, state = self.request, game.state
        seat, kind = request.seat, request.kind
        ended = entry.seat == seat and entry.move == "end"
        self.turns += before.turn == seat and entry.new_turn
        if self._deed(before, entry) or (ended and self._arrived(game, before)):
            return "met"
        self._move_began = self._move_began or before
        if not state.picking():  # a cure is paid card by card
            began, self._move_began = self._move_began, None
            if entry.seat == seat and state.outcome is None and self._broken(began, state, entry):
                return "missed"
        if state.outcome is not None:
            return "game over"
        if not state.picking() and not game.topics.possible(state, request):
            return "met" if entry.seat == seat and kind in ("keep", "collect") else "overtaken"
        if self.turns == TURNS:
            restraint = kind in ("keep", "leave") or (kind == "collect" and isinstance(state, CityState))
            return "met" if restraint else "missed"
        return None

    def _deed(self, before: State, entry: Entry) -> bool:
        request = self.request
        target, own = request.target, entry.seat == request.seat
        wanted: dict[str, list[dict[str, Any]]] = {
            "treat": [{"kind": "cubes-removed", "city": target}, {"kind": "dice-moved", "from": target}],
            "play": [{"kind": "event-played", "event": target}],
            "collect": [
                {"kind": "sample-taken", "colour": target},
                {"kind": "cure-rolled", "colour": target},
            ],
            "give": [
                {"kind": "card-given", "card": target, "to": request.by},
                {"kind": "samples-given", "colour": target, "to": request.by, "seat": request.seat},
            ],
        }
        found = any(
            one.items() <= fact.items() for one in wanted.get(request.kind, []) for fact in entry.facts
        )
        return found and (own or request.kind == "give")

    def _arrived(self, game: TalkingGame, before: State) -> bool:
        request = self.request
        there, asker_there = (
            game.topics.place_of(before, n) == request.target for n in (request.seat, request.by)
        )
        return there and (request.kind in ("go", "meet") or (request.kind == "give" and not asker_there))

    def _broken(self, before: Any, after: Any, entry: Entry) -> bool:
        request, cured = self.request, after.cured != before.cured
        if request.kind == "leave":
            took = holding(after, request) > holding(before, request) and entry.move.split()[0] in (
                "take",
                "sample",
            )
            return took or any(
                fact["kind"] in ("cured", "researched") and fact["colour"] == request.target
                for fact in entry.facts
            )
        if request.kind == "give":
            return any(
                fact.get("card", fact.get("colour")) == request.target
                and fact["kind"] in _LOSSES
                and fact["seat"] == request.seat
                for fact in entry.facts
            )
        return (
            request.kind in ("keep", "collect")
            and not cured
            and holding(after, request) < holding(before, request)
        )


_LOSSES = ("card-discarded", "card-given", "samples-given", "sample-returned", "cured")


def ask(game: TalkingGame, rng: random.Random) -> Request:
    state, seat = game.state, rng.randrange(1, game.state.seats)
    targets = {kind: game.topics.targets(state, seat, kind) for kind in KINDS}
    playable = [move.text.split()[1] for move in state.moves(seat) if move.text.startswith("play ")]
    targets["play"] = playable
    kind = rng.choice([kind for kind in KINDS if targets[kind]])
    return Request(seat, PERSON, kind, rng.choice(targets[kind]))


def play(name: str, number: int, seed: int) -> list[list[str]]:
    game, rng = TalkingGame(name, number, seed, 2 + number % 3), random.Random(f"{seed} {number}")
    state, verdicts, watch, asked = game.state, [], None, -1
    while state.outcome is None:
        opening = state.top().kind == "actions"
        if not watch and opening and state.turn == PERSON + 1 and asked != state.turns:
            watch = Watch(ask(game, rng))
            game.requests = [watch.request]
        asked = state.turns if opening else asked
        verdict = None
        if watch and not watch.judged and opening and state.turn == watch.request.seat:
            watch.judged = True
            verdict = None if can_be_met(state, watch.request) else "out of reach"
        if not verdict and (made := game.take(game.choose())) and watch:
            verdict = watch.verdict(game, *made)
        if watch and verdict:
            verdicts.append([watch.request.kind, verdict])
            watch, game.requests = None, []
    return verdicts


def share(counts: Counter[str]) -> str:
    met, all_told = counts["met"], counts["met"] + counts["missed"]
    low, high = wilson(met, all_told)
    return f"{met} of {all_told}: {met / max(all_told, 1):.1%} ({low * 100:.1f}–{high * 100:.1f})"


def main() -> None:
    everything: list[list[str]] = []
    for game, played in results("requests", parse(__doc__, 125), play):
        verdicts = [verdict for one in played for verdict in one]
        everything += verdicts
        print(f"{game}: {share(Counter(verdict for _, verdict in verdicts))}", flush=True)
    for kind in KINDS:
        print(f"  {kind}: {share(Counter(verdict for one, verdict in everything if one == kind))}")
    print(f"errands: {share(Counter(verdict for kind, verdict in everything if kind in ERRANDS))}")
    counts = Counter(verdict for _, verdict in everything)
    print(f"all: {share(counts)}")
    print("not counted:", {verdict: n for verdict, n in counts.items() if verdict not in ("met", "missed")})


if __name__ == "__main__":
    main()
