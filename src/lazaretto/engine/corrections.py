# uncompiled: cold code
"""Bringing an asking game into line with the real table that it follows.

A correction is an entry like any move's, so undo, the log and saves need know nothing more of it.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from lazaretto.engine import chance, validation
from lazaretto.engine.errors import IllegalMove, InvalidInput
from lazaretto.engine.facts import Fact
from lazaretto.engine.record import Entry, find
from lazaretto.engine.saves import CORRECTION
from lazaretto.engine.state import State

Data = dict[str, Any]
_WORK = ("phase", "steps", "outcome")
_FIXED = ("format", "game", "options", "difficulty", "seed", *_WORK)


class Corrector:
    """What a game knows about correcting its snapshots."""

    hidden_keys: Sequence[str] = ()  # no draft holds them: `fit_decks` keeps them in step
    itemised_keys: Sequence[str] = ()  # of a snapshot or a player: `changes` tells of them piece by piece

    def draft(self, state: State) -> Data:
        """What the table shows, as a position to be edited."""
        left_out = {"seed", *_WORK, *state.rules.resume_keys, *self.hidden_keys}
        return {key: value for key, value in state.snapshot().items() if key not in left_out}

    def fit_decks(self, state: State, data: Data) -> Data:
        """A corrected snapshot, with the cards that it names nowhere else back in their decks."""
        return data

    def changes(self, before: Data, after: Data) -> Iterator[Fact]:
        for key in dict.fromkeys([*after, *before]):
            value = after.get(key)
            if value == before.get(key) or key in ("players", *self.itemised_keys, *self.hidden_keys):
                continue
            numbers = {"seat" if key == "turn" else "count": value} if type(value) is int else {}
            yield corrected(key.replace("_", "-"), **numbers)
        for seat, (old, new) in enumerate(zip(before["players"], after["players"], strict=True)):
            if any(old.get(key) != new.get(key) for key in {*old, *new}.difference(self.itemised_keys)):
                yield corrected("player", seat=seat)

    def impossible_cards(self, state: State, question: Data) -> list[str]:
        """Those that a group could turn up at the open question. Possible ones may be among them."""
        return []

    def making_possible(self, state: State, question: Data, card: str) -> Iterator[Data]:
        """Snapshots in which that card might come next, the least changed first."""
        return iter(())

    def replaceable(self, state: State, question: Data) -> list[str]:
        """Where an impossible answer shows that a piece is not as we thought: what the piece may lack."""
        return []

    def replacing(self, state: State, answer: str, instead: str) -> tuple[Data, Fact]:
        """The snapshot in which that piece has `answer` in place of one of those, and the fact of it."""
        raise NotImplementedError


def corrected(part: str, **details: object) -> Fact:
    return {"kind": "corrected", "part": part, **details}


def counts_changed(before: Data, after: Data, place: str) -> Iterator[Data]:
    """Of pieces that are counted by place and colour."""
    for name in sorted({*before, *after}):
        old, new = before.get(name, {}), after.get(name, {})
        for colour in sorted({*old, *new}):
            if old.get(colour) != new.get(colour):
                yield {place: name, "colour": colour, "count": new.get(colour, 0)}


def draft_of(state: State) -> Data:
    _require_correctable(state)
    draft: Data = state.rules.corrector().draft(state)
    return draft


def redrawn(state: State, draft: object) -> State:
    """The game with the draft's pieces and cards, at the same point of its work."""
    _require_correctable(state)
    rules, before = state.rules, state.snapshot()
    corrector = rules.corrector()
    kept = (*_FIXED, *rules.resume_keys, *corrector.hidden_keys)
    data = {key: value for key, value in rules.keyed(draft).items() if key not in kept}
    if len(validation.listed(data.get("players"), "players")) != state.seats:
        raise InvalidInput("players", "correction-seats", count=state.seats)
    data = corrector.fit_decks(state, data | {key: before[key] for key in kept if key in before})
    if data.get("turn", 0) != state.turn:
        data["used"] = []
    # A snapshot may hold what only the middle of a move can, such as a fourth cube. A position may not.
    rules.from_position({key: data[key] for key in data if key not in (*_WORK, *rules.resume_keys)})
    after: State = rules.restore(data)
    return after


def correct(state: State, draft: object) -> Entry:
    after = redrawn(state, draft)
    facts = list(state.rules.corrector().changes(state.snapshot(), after.snapshot()))
    if not facts:
        raise IllegalMove("correction-empty")
    _resume(after, facts)
    return _entry(state, after, facts)


def declare_outcome(state: State, outcome: object) -> Entry:
    """The group says that the game is over, by a rule or a board that only they can see."""
    after, facts = state.copy(), [corrected("outcome")]
    after.facts = facts
    after.finish(validation.choice(outcome, "outcome", "outcome", state.rules.outcomes))
    after.stack = None
    return _entry(state, after, facts)


def impossible_answers(state: State) -> list[str]:
    question = state.rules.prompt(state)
    if not state.awaits_chance() or question is None or setting_up(state):
        return []
    cards = state.rules.corrector().impossible_cards(state, question)
    return [card for card in dict.fromkeys(cards) if card not in question["weights"]]


def answer_anyway(state: State, card: str, instead: str | None = None) -> Entry:
    """Takes an answer that should be impossible, with the least change to its deck or its die."""
    question = state.rules.prompt(state)
    if question is not None and card in impossible_answers(state):
        for data, fact in _ways_to_take(state, question, card, instead):
            after, facts = state.rules.restore(data), [fact]
            if _resume(after, facts) and f"pick {card}" in after.odds():
                after.apply(find(after, f"pick {card}"))
                return _entry(state, after, facts)
    raise IllegalMove("card-not-of-deck", value=validation.brief(card))


def _ways_to_take(state: State, question: Data, card: str, instead: str | None) -> list[tuple[Data, Fact]]:
    corrector = state.rules.corrector()
    if replaceable := corrector.replaceable(state, question):
        if instead is None or instead not in replaceable:
            raise IllegalMove("correction-instead", value=card)
        return [corrector.replacing(state, card, instead)]
    fact: Fact = {"kind": "unexpected", "card": card if question["of"] != "count" else None}
    return [(data, fact) for data in corrector.making_possible(state, question, card)]


def setting_up(state: State) -> bool:
    return bool(state.rules.write_public(state)["phase"] == "setup")


def _require_correctable(state: State) -> None:
    if setting_up(state):
        raise IllegalMove("correction-in-setup")
    if state.picking():
        raise IllegalMove("correction-in-pick")


def _resume(state: State, facts: list[Fact]) -> bool:
    """Asks the open question anew, as its answers may differ now. True if those given so far still stand."""
    state.facts = facts
    waiting, move, told = state.top(), None, []
    if isinstance(waiting, chance.Chance):
        state.pop()
        told = waiting.told
        with suppress(IllegalMove):
            move = None if waiting.move is None else find(state, waiting.move, waiting.seat)
    chance.proceed(state, move)
    for word in told:
        if f"pick {word}" not in state.odds():
            return False
        state.apply(find(state, f"pick {word}"))
    return True


def _entry(before: State, after: State, facts: list[Fact]) -> Entry:
    after.facts = None
    new_turn = any(fact["kind"] == "turn-started" for fact in facts)
    return Entry(CORRECTION, before.seat(), facts, after, False, new_turn)
