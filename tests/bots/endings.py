"""Generated endings of the map games, and a search of them that shares nothing with the bots'.

`python tests/bots/endings.py GAME FIRST COUNT` compares the two on so many endings.
"""

import random
import sys
from collections import Counter

import lazaretto
from lazaretto.bots import registry
from lazaretto.games import rules_for
from lazaretto.games.cities.terms import USUAL_COLOURS, is_event
from lazaretto.games.legacy import box as legacy
from lazaretto.games.legacy.geography import REGIONS
from lazaretto.games.legacy.modules.ship import SEA_LANE
from lazaretto.games.legacy.scars import SCARS
from lazaretto.games.legacy.upgrades import UPGRADES

MAP_GAMES = ("pandemic", "iberia", "legacy")
IDLE_EVENTS = {
    *("forecast", "one-quiet-night", "resilient-population"),
    *("good-season", "purify-water", "overseas-migration", "science-triumph"),
}


class Dealer:
    """Deals a table on which the current player is close to a win, and often just short of it."""

    def __init__(self, game, seed):
        self.game = game
        self.chance = random.Random(f"{game}:{seed}")
        self.blank = rules_for(game).blank(2)
        self.board = self.blank.board
        self.colour = self.chance.choice(USUAL_COLOURS)
        self.wanted = [city.id for city in self.board.cities if city.data["colour"] == self.colour]
        self.centre = self.chance.choice(self.wanted)
        self.deck = self.chance.sample(self.board.ids, self.board.size)

    def near(self, links=2):
        centre = self.board.ids.index(self.centre)
        ids = enumerate(self.board.ids)
        return self.chance.choice([name for city, name in ids if self.board.distance(centre, city) <= links])

    def draw(self, count, wanted):
        cards = [card for card in self.deck if (card in self.wanted) == wanted][:count]
        self.deck = [card for card in self.deck if card not in cards]
        return cards

    def position(self):
        chance = self.chance
        roles = [role.id for role in self.blank.box.roles if role.id != "civilian"]
        players = [{"role": role} for role in chance.sample(roles, chance.choice((2, 2, 3, 4)))]
        for seat, player in enumerate(players):
            wanted = self.draw(chance.choice((0, 1, 1, 2) if seat else (3, 4, 4, 4, 5, 5, 6)), True)
            player["hand"] = (wanted + self.draw(chance.randint(0, 3), False))[:7]
            at_a_card = player["hand"] and chance.random() < (0.5 if seat else 0.2)
            player["city"] = chance.choice(wanted or player["hand"]) if at_a_card else self.near(3)
        events = [event.id for event in self.blank.box.events]
        events = [event for event in events if event not in IDLE_EVENTS or chance.random() < 0.1]
        chance.shuffle(events)
        for _ in range(chance.choice((0, 1, 1, 1, 2))):
            holder = chance.choice(players)
            if events and len(holder["hand"]) < 7:
                holder["hand"].append(events.pop())
        data = {"game": self.game, "difficulty": "standard", "players": players, "cubes": {}}
        data["player_discard"] = self.draw(2, True) + self.draw(2, False) + events[: chance.randint(0, 1)]
        for _ in range(chance.randint(1, 4)):
            data["cubes"][self.near()] = {chance.choice((self.colour, "blue")): chance.randint(1, 3)}
        cured = [colour for colour in USUAL_COLOURS if colour != self.colour]
        if self.game == "iberia":
            return data | {"researched": cured} | self.iberia()
        data |= {"cured": cured, "stations": sorted({self.near(3), chance.choice(self.board.ids)})}
        return self.legacy(data) if self.game == "legacy" else data

    def iberia(self):
        ids, city, railways = self.board.ids, self.board.ids.index(self.near()), set()
        for _ in range(self.chance.randint(0, 6)):
            ends = [end for end in range(len(ids)) if self.blank.land.sites[city].solid >> end & 1]
            if ends:
                end = self.chance.choice(ends)
                railways.add(":".join(sorted((ids[city], ids[end]))))
                city = end
        hospitals = {self.colour: self.chance.choice(self.wanted)} if self.chance.random() < 0.8 else {}
        return {"railways": sorted(railways), "hospitals": hospitals}

    def legacy(self, data):
        chance, mover, ids = self.chance, data["players"][0], self.board.ids
        mover["scars"] = [chance.choice(SCARS).id] if chance.random() < 0.3 else []
        mover["upgrades"] = [chance.choice(UPGRADES).id] if chance.random() < 0.4 else []
        mover["hand"] = mover["hand"][: 6 if mover["scars"] == ["insomniac"] else 7]
        data["mutations"] = {self.colour: chance.choice((0, 0, 0, 1, 2, 3, 4))}
        panic = {self.near(): chance.randint(1, 4) for _ in range(chance.randint(0, 3))}
        data["panic"] = {city: level for city, level in panic.items() if city not in data["stations"]}
        data["starting_stations"] = []
        if mover["hand"][0] in ids and chance.random() < 0.2:
            card = chance.choice([card for one in data["players"] for card in one["hand"] if card in ids])
            data["city_events"] = {card: chance.choice(("experimental-program", "grassroots-program"))}
        goals = [chance.choice([legacy.GOALS[0], *legacy.GOALS[:6], *legacy.GOALS]) for _ in range(2)]
        goals = list(dict.fromkeys(goals))[: chance.choice((1, 1, 2))]
        modules = {module.id: module for module in legacy.MODULES}
        chosen = {goal.module for goal in goals if goal.module} | {chance.choice(list(modules))}
        for _ in range(2):
            chosen |= {need for name in chosen for need in modules[name].needs}
        data["modules"] = [name for name in modules if name in chosen]
        ports = sorted((ids[port] for port in SEA_LANE), key=lambda port: self.away(port, mover["city"]))
        pieces = {"rumour": sorted({self.near() for _ in range(3)}), "bloom": ports[:2], "ship": ports[:1]}
        pieces |= {"appeal": sorted({self.near() for _ in range(3)}), "next-call": ports[-1:]}
        pieces |= {"hospital-ship": ports[:1], "storm": [self.near()]}
        pieces |= {"carrier": sorted({self.near(), self.near()}), "listening-post": ports[:2]}
        pieces |= {"stranded": [self.near()], "haven": ports[:1], "escorts": [chance.randrange(2)]}
        present = {piece.id for name in chosen for piece in modules[name].pieces}
        data["pieces"] = {name: value for name, value in pieces.items() if name in present}
        if any(goal.id == "assemble" for goal in goals):
            data["epidemics"] = 2
            for player in data["players"][1:]:
                player["city"] = chance.choice((*data["stations"][:1] * 3, player["city"]))
        if any(goal.id == "clear" for goal in goals):
            far = chance.choice(REGIONS)
            data["cubes"][ids[far.bit_length() - 1]] = {"red": 1}
        state = rules_for("legacy").from_position(data)
        data["objectives"] = [self.objective(goal, state) for goal in goals]
        data["needed"] = chance.randint(1, len(goals))
        return data

    def away(self, one, other):
        return self.board.distance(self.board.ids.index(one), self.board.ids.index(other))

    def objective(self, goal, state):
        more = self.chance.randint(2, 6) if goal.id == "treat" else self.chance.choice((1, 1, 2))
        count = min(goal.most, goal.done(state) + more)
        return {"goal": goal.id, "count": count, "mandatory": self.chance.random() < 0.3}


def ending(game, seed, actions):
    """None where the deal happens to be over already."""
    table = lazaretto.from_position(Dealer(game, seed).position() | {"actions": actions})
    return None if table.outcome else table


class TooWide(Exception):
    pass


def can_win(state, limit):
    """Tries every move of every seat, until something new is shown."""
    seen, waiting = {_key(state)}, [state]
    while waiting:
        here = waiting.pop()
        for move in _moves(here):
            after = here.copy()
            after.apply(move)
            if after.reveals != here.reveals:
                continue
            if after.outcome == "won":
                return True
            if after.outcome is None and (key := _key(after)) not in seen:
                seen.add(key)
                waiting.append(after)
        if len(seen) > limit:
            raise TooWide
    return False


def _moves(state):
    """Where only a cure can win and no event gives more actions, the last action must be that cure."""
    moves = [move for move in state.all_moves() if move.text not in ("end", "continue")]
    if state.rules.id == "legacy" or state.actions > 1 or state.picking():
        return moves
    held = {state.box.event(card).id for pawn in state.pawns for card in pawn.cards() if is_event(card)}
    if held & {"one-more-day", "when-the-plans-were-good"}:
        return moves
    free = ("play", "discard", "cure", "research") if state.actions else ()
    return [move for move in moves if move.action.verb in free]


def _key(state):
    key = [state.actions, state.used, state.cured, state.eradicated, frozenset(state.player_discard)]
    key += [(pawn.city, pawn.hand, pawn.events, pawn.stored) for pawn in state.pawns]
    key += [(cubes.one, cubes.two, cubes.three) for cubes in state.cubes]
    key += [(type(step), *step.numbers()) for step in state.steps()]
    if state.rules.id == "iberia":
        return (*key, state.hospitals, *state.railways.tracks, state.tokens.total)
    if state.rules.id == "legacy":
        key += [state.met, state.panic.levels, *state.pieces]
    return (*key, state.stations)


def state_of(table):
    return rules_for(table.position()["game"]).from_position(table.position())


def compare(game, seed, limit):
    """Finds the fewest actions with which the bots see a win; with one fewer there must be none.

    Returns the table that they win, if any, and "agreed", "missed" or "too wide" for the other.
    """
    planner, short = registry.planner(game, "quick"), None
    for actions in range(5):
        table = ending(game, seed, actions)
        if table is None:
            break
        state = state_of(table)
        if planner.winning_line(state, 0, state.moves(0)):
            break
        table, short = None, state
    try:
        return table, "missed" if short is not None and can_win(short, limit) else "agreed"
    except TooWide:
        return table, "too wide"


def play_turn(table, name):
    """Bots in every seat, asked as the simulator asks them."""
    from lazaretto.bots.native.loop import Driver

    state = state_of(table)
    bots, driver, reveals = [lazaretto.bot(name) for _ in state.pawns], Driver(state), state.reveals
    while state.outcome is None and state.reveals == reveals:
        move = bots[driver.seat].choose(state.view(driver.seat))
        driver.take(move and next(one for one in state.moves(driver.seat) if one == move))
    return state.outcome if state.reveals == reveals else None


if __name__ == "__main__":
    game, first, count = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
    tally = Counter()
    for seed in range(first, first + count):
        won, verdict = compare(game, seed, 100_000)
        verdicts = [verdict] + (["won" if play_turn(won, "quick") == "won" else "not played"] if won else [])
        tally.update(verdicts)
        if {"missed", "not played"} & set(verdicts):
            print(seed, *verdicts, flush=True)
    print(game, dict(tally))
