"""A game's search with its weights."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from lazaretto.bots import weights_format
from lazaretto.bots.evaluators import game_module, new_evaluator
from lazaretto.bots.native.guide import Guide
from lazaretto.bots.native.lookahead import Effort, casual
from lazaretto.bots.native.planner import Planner
from lazaretto.bots.native.search import Search
from lazaretto.bots.network import Scorer, ValueNetwork
from lazaretto.bots.scoring import scorer
from lazaretto.bots.weights_files import SHIPPED, weights_file

EFFORTS = {
    "practice": Effort(70),
    "casual": casual(3),
    "quick": Effort(500, guesses=16),
    "expert": Effort(1500, plans=10, deals=2, turns=2, narrow=50, margin=0.45, trust=3.0, guesses=16),
}


def effort(game: str, name: str) -> Effort:
    found: Effort = getattr(game_module(game), "EFFORTS", {}).get(name, EFFORTS[name])
    return found


def new_search(game: str, score: Scorer, guide: Guide | None = None) -> Search:
    search: Search = getattr(game_module(game), "SEARCH", Search)(new_evaluator(game), score)
    search.guide = guide
    return search


def planner(game: str, name: str) -> Planner:
    return Planner(new_search(game, *_judges(game, weights_file(game))), effort(game, name))


def read_network(game: str, path: Path) -> ValueNetwork:
    """Weights with no guide of their own are given ours, as it serves any network."""
    evaluator, ours = new_evaluator(game), SHIPPED / f"{game}.npz"
    network = weights_format.load(path, evaluator) if path.is_file() else ValueNetwork.untrained(evaluator)
    if network.guide.kinds or path == ours:
        return network
    return replace(network, guide=network_in(game, ours).guide)


network_in = cache(read_network)


@cache
def _judges(game: str, path: Path) -> tuple[Scorer, Guide | None]:
    network = network_in(game, path)
    return scorer(network), network.guide.guide()
