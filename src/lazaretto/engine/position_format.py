# uncompiled: cold code
"""A state as data, in the parts that every game shares: positions, snapshots and views."""

import hashlib
from collections.abc import Mapping
from functools import cached_property
from typing import Any, cast

import rapidjson

from lazaretto.engine import chance, validation
from lazaretto.engine.definition import Data, GameDefinition, S
from lazaretto.engine.domains import SetOf
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.pieces import NONE
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import POSITION_FORMAT
from lazaretto.engine.steps import Step, step_types

_COMMON_KEYS = ("format", "game", "options", "difficulty", "seed", "phase", "players", "turn")
_MAX_STEPS = 200


class PositionFormat(GameDefinition[S]):
    # Writing

    def position(self, state: S) -> Data:
        data = self._whole_table(state)
        if state.outcome is not None:
            data["phase"] = "over"
        elif data["phase"] == "actions" and state.top().below is not None:
            data["phase"] = state.top().kind
        return data

    def snapshot(self, state: S) -> Data:
        """A position with the work in hand, so valid at every decision."""
        data = self._whole_table(state)
        data |= self.write_resume(state)
        data |= state.write_work()
        return data

    def view(self, state: S, seat: int | None, face_up: int = 0) -> Data:
        """What a seat may know. It never calls `write_hidden`."""
        data = state.write_head()
        data |= self.write_public(state)
        data |= self.write_seen(state, seat, face_up)
        data |= self.write_resume(state)
        data |= state.write_work()
        data["prompt"] = state.write_prompt()
        data |= self.write_seat(state, seat)
        if state.outcome is not None:
            data["phase"] = "over"
        return data

    def key(self, state: S) -> bytes:
        """A digest of all that bears on play. An asking game has no seed or order of cards to speak of."""
        data = self.view(state, None) if state.asks else self.snapshot(state)
        data |= {key: sorted(data[key]) for key in self.unordered_keys}
        return hashlib.blake2b(rapidjson.dumps(data, sort_keys=True).encode(), digest_size=16).digest()

    def write_seat(self, state: S, seat: int | None) -> Data:
        return {"seat": seat, "moves": [] if seat is None else state.move_texts(seat)}

    def prompt(self, state: S) -> Data | None:
        return state.write_prompt()

    def _whole_table(self, state: S) -> Data:
        data = state.write_head()
        data["seed"] = validation.write_seed(state.seed)
        data |= self.write_public(state)
        data |= self.write_hidden(state)
        return data

    # Reading

    def from_position(self, raw: object) -> S:
        data = self.keyed(raw)
        if validation.fold(str(data.get("phase", "actions"))) != "actions":
            raise InvalidInput("phase", "position-phase", value=validation.brief(data["phase"]))
        return self._read(data, resuming=False)

    def restore(self, raw: object) -> S:
        data = self._with_keys(raw, self._snapshot_keys)
        state = self._read(data, resuming=True)
        if "outcome" in data:
            state.outcome = validation.choice(data["outcome"], "outcome", "outcome", self.outcomes)
            return state
        steps = validation.listed(data.get("steps"), "steps")
        for step in reversed(steps[:_MAX_STEPS]):
            state.push(self._read_step(state, step))
        stack = state.steps()
        if not stack or not stack[0].kind or stack[-1].form.name not in self.turn_steps:
            raise InvalidInput("steps", "damaged")
        return state

    def from_view(self, view: Mapping[str, Any]) -> S:
        """A state that gives this view. Its hidden parts are arbitrary: `determinize` deals them."""
        data = {key: view[key] for key in view.keys() & self._snapshot_keys} | self.fill_hidden(view)
        return self.restore(data | {"phase": "actions"} if view["outcome"] else data)

    def sample(self, known: S, seat: int | None, rng: Rng) -> S:
        """A game that the seat cannot tell from the one that `from_view` gave, with the same options."""
        state = cast(S, known.determinize(NONE if seat is None else seat, rng))
        state.asks = known.asks
        return state

    def keyed(self, raw: object) -> Data:
        return self._with_keys(raw, {*_COMMON_KEYS, *self.keys})

    @cached_property
    def _snapshot_keys(self) -> set[str]:
        return {*_COMMON_KEYS, *self.keys, *self.resume_keys, "steps", "outcome"}

    def _with_keys(self, raw: object, keys: set[str]) -> Data:
        version = validation.mapping(raw, "position").get("format")
        validation.check_format(POSITION_FORMAT if version is None else version, "format", POSITION_FORMAT)
        return validation.keyed(raw, "", keys)

    def _read(self, data: Data, resuming: bool) -> S:
        state = self._with_options(data.get("options"), "options")
        state.seats = self._seats(
            state, len(validation.listed(validation.required(data, "players"), "players"))
        )
        state.difficulty = self._difficulty(state, data["difficulty"]) if "difficulty" in data else None
        state.seed = validation.read_seed(data.get("seed", 0))
        state.turn = validation.whole(data.get("turn", 0), "turn", 0, state.seats - 1)
        self.read_table(state, data, resuming)
        return state

    def _read_step(self, state: S, raw: object) -> Step[Any]:
        data = validation.mapping(raw, "steps")
        name = data.get("step")
        known = step_types(name)
        step_type = known[validation.choice(name, "steps", "step", known)]
        validation.whole(data.get("seat", NONE), "steps.seat", NONE, state.seats - 1)
        arguments = {}
        try:
            if step_type is chance.Chance:
                return chance.read_step(state, data)
            for field in step_type.form.fields:
                value, domain = data.get(field.name), field.domain
                missing = value is None and not isinstance(domain, SetOf)
                arguments[field.name] = (
                    NONE if missing else domain.read(state.lexicon(), value, f"steps.{field.name}")
                )
        except KeyError:  # another game's step
            raise InvalidInput("steps", "damaged") from None
        return step_type(**arguments)
