"""The key `lasting`: in whose turn each lasting event was played, and whether it was a stored one."""

from typing import Final

from lazaretto.engine import validation
from lazaretto.engine.definition import Data
from lazaretto.engine.errors import InvalidInput
from lazaretto.games.cities.formats.card_reader import CardReader
from lazaretto.games.pandemic.expansions.lasting import LastingRule
from lazaretto.games.pandemic.state import PandemicState

KEY: Final = "lasting"


def _in_force(state: PandemicState) -> dict[str, LastingRule]:
    return {rule.id: rule for rule in state.table_rules if isinstance(rule, LastingRule)}


def write(state: PandemicState) -> Data:
    lasting = {
        name: {"since": rule.since.get(state), "stored": bool(rule.stored.get(state))}
        for name, rule in _in_force(state).items()
    }
    return {KEY: lasting} if lasting else {}


def read(state: PandemicState, data: Data, cards: CardReader) -> None:
    rules, given = _in_force(state), {}
    for key, value in validation.mapping(data.get(KEY), KEY).items():
        name = validation.choice(key, KEY, "event", state.lexicon().words["event"])
        if name not in rules:
            raise InvalidInput(KEY, "not-in-force", event=name)
        given[name] = validation.keyed(value, f"{KEY}.{name}", ("since", "stored"))
    for name, rule in rules.items():
        cards.card(name, "in_force")
        said, field = given.get(name, {}), f"{KEY}.{name}"
        since = validation.whole(said.get("since", state.turn), f"{field}.since", 0, state.seats - 1)
        rule.begin(state, since, validation.flag(said.get("stored", False), f"{field}.stored"))
