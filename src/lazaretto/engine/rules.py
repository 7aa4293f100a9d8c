# uncompiled: cold code
"""A game as the rest of the project meets it: its definition, its positions, and how it starts."""

from functools import cached_property
from typing import cast

from lazaretto.engine import validation
from lazaretto.engine.definition import S
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.options import split
from lazaretto.engine.plain_data import Memo
from lazaretto.engine.position_format import PositionFormat


class Rules(PositionFormat[S]):
    def blank(
        self, players: object = None, difficulty: object = None, roles: object = None, options: object = None
    ) -> S:
        """A checked state before any chance: copy it and call `begin(seed)` for each game."""
        return cast(S, self._blanks.get([players, difficulty, roles, options]).copy())

    @cached_property
    def _blanks(self) -> Memo[S]:
        return Memo(lambda arguments: self._checked_blank(*arguments))

    def _checked_blank(self, players: object, difficulty: object, roles: object, options: object) -> S:
        given = split(roles, "roles")
        state = self._with_options(options, "")
        state.seats = self._seats(state, players if players is not None else len(given) or 2)
        state.difficulty = self._difficulty(state, "standard" if difficulty is None else difficulty)
        if given and len(given) != state.seats:
            raise InvalidInput("roles", "roles-for-players", roles=len(given), players=state.seats)
        self.prepare(state, self.read_roles(given or [None] * state.seats, "roles[{}]", state))
        return state

    def new(
        self,
        players: object = None,
        difficulty: object = None,
        seed: object = None,
        roles: object = None,
        options: object = None,
    ) -> S:
        """A game set up. Its `facts` are those of the set-up."""
        state = self.blank(players, difficulty, roles, options)
        state.facts = []
        state.begin(validation.read_seed(seed))
        return state
