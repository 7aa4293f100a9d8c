# uncompiled: cold code
"""Positions as people write them: the level that a table needs, and their own words for the decks."""

from typing import Any

from lazaretto.engine import saves, validation
from lazaretto.engine.definition import Data
from lazaretto.engine.domains import Domain
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.state import State
from lazaretto.games import rules_of


def lacks_level(data: object) -> bool:
    """Whether a position says nothing of the epidemics to come."""
    if saves.is_save(data):
        return False
    rules = rules_of(data)
    return not {"difficulty", rules.level_key} & rules.keyed(data).keys()


def with_level(data: Any, difficulty: str | None = None) -> Any:
    """A position or save that is fit for play or advice. One that lacks its level takes `difficulty`."""
    if not lacks_level(data):
        return data
    rules = rules_of(data)
    if difficulty is None and len(rules.difficulties) > 1:
        rules.from_position(data)  # Any other fault is told before the question is asked.
        raise InvalidInput("difficulty", "level-needed", game=rules.id, key=rules.level_key)
    return rules.keyed(data) | {"difficulty": difficulty or rules.difficulties[0]}


def as_entered(state: State, data: object) -> Data:
    """The keys that a position gave, spelt our way. What it left to the seed stays open."""
    written: Data = state.position()
    if saves.is_save(data):
        return written
    given = state.rules.keyed(data)
    entered = {key: value for key, value in written.items() if key in given}
    if "known" in given:
        entered["known"] = {
            key: written["known"][key] for key in validation.keyed(given["known"], "", written["known"])
        }
    lexicon = state.lexicon()

    def spelt(item: Any, kind: Domain[Any]) -> Any:
        if isinstance(item, list):
            return [spelt(one, kind) for one in item]
        return "..." if validation.is_rest(item) else kind.write(lexicon, kind.read(lexicon, item, ""))

    return entered | {key: spelt(given[key], kind) for key, kind in state.rules.decks.items() if key in given}
