"""Moves, picks, facts and refusals of each game: one of every shape that play gives, and all the rest."""

import random
import sys
from pathlib import Path

from fluent_files import messages, variables

from lazaretto.engine import record
from lazaretto.engine.domains import SEAT, TAG, Number, Pair
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.grammar import facts_of, grammar
from lazaretto.engine.json_input import read_file
from lazaretto.engine.naming import KIND_OF
from lazaretto.engine.picks import Pick, open_pick
from lazaretto.engine.steps import step_types
from lazaretto.games import load_any, rules_for
from lazaretto.games.legacy import disclosure
from lazaretto.games.legacy.box import MODULES, ROLES

sys.path.append(str(Path(__file__).parents[1] / "conformance"))
from playouts import joined

SAVES = Path(__file__).parents[1] / "fixtures" / "saves"
TAGS = {"by": "lot", "event": "experimental-program", "goal": "cure", "outcome": "won", "piece": "ship"}
UNTOLD = "die-spent"  # shown leaving the tray
# They need a figure of the board, or a cause.
ONLY_IN_PLAY = ("best-city", "action-lost", "infections-prolonged", "no-effect", "strain-effect")
EXPANSION_TEXTS = (
    "expansions",
    "expansion-powers",
    "in-the-lab",
    "on-the-brink",
    "state-of-emergency",
    "strains",
)
MORE_TEXTS = {"pandemic": [f"{name}.ftl" for name in (*EXPANSION_TEXTS, "real-table")]}
MORE_ROLES = {  # with moves of their own, and in none of the game's set-ups
    "pandemic": [
        ["pilot", "pharmacist", "field-director"],
        ["virologist", "local-liaison", "first-responder"],
    ]
}
COUNT = 7  # no seat's number, nor a region's


def table(state, samples=(), names=()):
    """What the client needs to word the samples. Legacy's has every sealed text."""
    board = state.board_data()
    if "texts" in board:
        board = board | {"texts": disclosure.texts(one.id for one in [*MODULES, *ROLES])}
    names = list(names) or [""] * state.seats
    return {"view": state.view(0), "board": board, "names": names, "samples": list(samples)}


def sample(type_, data, prompt=None, state=None):
    return {"type": type_, "data": data, "prompt": prompt, "state": state}


def ids(state, domain):
    """Every value of a domain, as it is written; of a pair, a few."""
    if isinstance(domain, Pair):
        return [f"{a}:{b}" for a, b in zip(ids(state, domain.first), ids(state, domain.second), strict=False)]
    if domain is SEAT:
        return list(range(state.seats))
    if isinstance(domain, Number):
        return [COUNT] if domain.kind == "count" else list(range(domain.low, domain.high + 1))
    if domain.kind == "pips":
        return list(range(7))
    if domain.kind == "means":
        return ["samples"]
    if hasattr(domain, "member"):
        return [ids(state, domain.member)[-2:]]
    lexicon = state.lexicon()
    return [domain.write(lexicon, number) for number in lexicon.numbers[domain.kind].values()]


def fields(state, declared):
    return {
        one.name: TAGS.get(one.name) if one.domain is TAG else ids(state, one.domain)[:2][-1]
        for one in declared
    }


def refusals(state, rng):
    actions = state.vocabulary() + ([open_pick(state).form.answer] if state.picking() else [])
    for action in actions:
        domains = [domain for domain in (action.first, action.second) if domain]
        for count in range(len(domains) + 1):
            words = [str(rng.choice(ids(state, domain))) for domain in domains[:count]]
            try:
                record.find(state, " ".join([action.verb, *words]), rng.choice([state.seat(), 0]))
            except IllegalMove as refusal:
                yield refusal.to_data()


def played(game):
    """A table for each of the game's set-ups, with the first sample of each shape in a random game."""
    seen = set()

    def new(*shape):
        return repr(shape) not in seen and not seen.add(repr(shape))

    more = [{"roles": roles, **rules_for(game).fullest_options} for roles in MORE_ROLES.get(game, [])]
    for seed, setup in enumerate(joined(game).SETUPS * 2 + more * 2):
        options = dict(setup)
        start = [options.pop(key, None) for key in ("players", "difficulty")]
        state = rules_for(game).new(*start, seed, options.pop("roles", None), options)
        facts, rng, samples = state.facts, random.Random(seed), []
        while state.outcome is None:
            prompt, moves = state.rules.prompt(state), state.all_moves()
            step = prompt["step"]
            if prompt["kind"] == "pick" and new(step, prompt.get("left")):
                samples.append(sample("prompt", prompt, prompt))
            for move in moves:
                if new(step, move.action.verb, move.second < 0):
                    samples.append(sample("move", move.text, prompt, state))
            if new(step) or rng.random() < 0.15:
                found = refusals(state, rng)
                samples += [sample("refusal", one) for one in found if new(one["code"], one["kinds"])]
            verb = rng.choice(sorted({move.action.verb for move in moves}))
            entry = record.play(state, rng.choice([move for move in moves if move.action.verb == verb]))
            state, facts = entry.after, facts + entry.facts
        for fact in (fact for fact in facts if fact["kind"] != UNTOLD):
            tags = [fact.get(key) for key in ("by", "cause", "outcome", "piece", "goal")]
            if new(
                fact["kind"], tags, [key for key in fact if fact[key] is not None], fact.get("count") == 1
            ):
                samples.append(sample("fact", fact))
        yield table(state, samples, ["Anna", "", "Zoé", "", "Le Gall"][: state.seats] if seed % 2 else ())


def powers():
    """A table for each of Pandemic's roles, with a move of every shape: random play seldom finds a cure."""
    rules = rules_for("pandemic")
    for role in rules.blank(options=rules.fullest_options).box.roles:
        other = "medic" if role.id != "medic" else "scientist"
        hand = ["beijing", "cairo", "osaka", "paris", "seoul", "taipei", "tokyo"]
        players = [
            {"role": role.id, "city": "atlanta", "hand": hand},
            {"role": other, "city": "atlanta", "hand": ["lima"]},
        ]
        position = {"game": "pandemic", "difficulty": "standard", "options": dict(rules.fullest_options)}
        position |= {"players": players, "stations": ["atlanta", "milan"], "cured": ["black"]}
        state = rules.from_position(position | {"cubes": {"cairo": {"black": 2}, "chicago": {"blue": 1}}})
        shapes = {
            (move.action, move.second < 0): move for move in state.moves(0) if move.action in role.actions
        }
        yield table(
            state, [sample("move", move.text, rules.prompt(state), state) for move in shapes.values()]
        )


def released(game):
    """A table with the log of a game saved by the first release."""
    saved = load_any(read_file(SAVES / f"{game}-1-finished.json"))
    facts = [*saved.opening, *(fact for entry in saved.entries for fact in entry.facts)]
    return table(saved.state, [sample("fact", fact) for fact in facts if fact["kind"] != UNTOLD])


def declared(game):
    """A table with every verb on every id, every kind of fact, and every pick with every answer."""
    rules = rules_for(game)
    state = rules.new(seed=0, options=dict(rules.fullest_options))
    samples = [
        sample("fact", {"kind": kind.name} | fields(state, kind.fields))
        for kind in dict.fromkeys(facts_of(rules))
        if kind.name not in (UNTOLD, *ONLY_IN_PLAY)
    ]
    for action in state.vocabulary():
        firsts = ids(state, action.first) if action.first else [""]
        seconds = ids(state, action.second)[-1:] if action.second else [""]
        for first in firsts:
            for second in seconds + [""] * action.optional:
                samples.append(sample("move", f"{action.verb} {first} {second}".strip()))
    for form in picks_of(game):
        arguments = form.fields[1:]
        kinds = {one.name: one.domain.signature() for one in arguments} | {"pick": form.of.signature()}
        prompt = {"kind": "pick", "step": form.name, "seat": 1, "kinds": kinds} | fields(state, arguments)
        samples.append(sample("prompt", prompt, prompt))
        samples += [sample("move", f"pick {answer}", prompt) for answer in ids(state, form.of)]
    return table(state, samples + [sample("refusal", one) for one in worded_refusals(game, state)])


def picks_of(game):
    """A pick goes with the game whose texts ask its question."""
    worded = _messages(game, f"{game}.ftl", *MORE_TEXTS.get(game, []))
    rules_for(game)  # its steps load with it
    forms = [step.form for step in step_types().values() if issubclass(step, Pick)]
    return [form for form in forms if f"step-{form.name}" in worded]


def _messages(game, *files):
    return messages("en", lambda path: path.name in files or path.parent.parent.name == game)


def worded_refusals(game, state):
    """Each message of the game's refusals, with a value for each of its variables."""
    own = {"pandemic": ["errors-moves.ftl", "errors-input.ftl"], "legacy": ["legacy.ftl"]}
    worded = _messages(game, *own.get(game, [f"errors-{game}.ftl"]), *MORE_TEXTS.get(game, []))
    words = {kind: [word for word in found if word][-1] for kind, found in state.lexicon().words.items()}
    words |= {"seat": 1, "verb": "treat", "kind": ["city"]}
    for code in [name.removeprefix("error-") for name in worded if name.startswith("error-")]:
        names = variables(worded[f"error-{code}"])
        kinds = KIND_OF | ({"value": "city", "near": "city", "choices": "city"} if "what" in names else {})
        details = {name: words.get(kinds.get(name), COUNT) for name in sorted(names)}
        details |= {"what": "city"} if "what" in names else {}
        yield IllegalMove(code, **details).to_data()


def catalogue(games):
    return {"games": [rules.describe() | {"grammar": grammar(rules)} for rules in map(rules_for, games)]}
