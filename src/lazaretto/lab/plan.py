"""What a run plays. Each of its games follows from the plan and the game's number alone."""

import hashlib
import struct
import time
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from lazaretto.bots.native.loop import Player, play_out
from lazaretto.engine import validation
from lazaretto.engine.chance import refuse_asking
from lazaretto.engine.options import split
from lazaretto.engine.record import Record, dealt
from lazaretto.engine.state import State
from lazaretto.games import rules_for
from lazaretto.lab import bot_loader
from lazaretto.lab.results import GameResult

Watcher = Callable[[list[Player]], list[Player]]  # puts its own players between a game and its bots
_SEEDS = struct.Struct("<8Q")
_DEAL_SHIFT = 16  # Leaves 48 bits, which a spreadsheet's fifteen digits can hold.


@dataclass(frozen=True)
class RunPlan:
    game: str
    bots: list[str]
    players: int
    difficulty: str | None
    roles: list[str | None] | None
    options: dict[str, Any]
    seed: int

    @classmethod
    def read(
        cls,
        game: object,
        bot: object,
        versus: object,
        players: object,
        difficulty: object,
        roles: object,
        options: Mapping[str, Any],
        seed: object,
    ) -> "RunPlan":
        """Checks what a user gave, and spells it in the one way that lets two plans be compared."""
        rules = rules_for(game)
        state = rules.blank(players, difficulty, roles, options)
        refuse_asking(state)
        named = {"bot": bot} | ({} if versus is None else {"versus": versus})
        return cls(
            rules.id,
            [bot_loader.checked_name(name, field) for field, name in named.items()],
            state.seats,
            state.difficulty,
            rules.read_roles(split(roles, "roles"), "roles[{}]", state) or None,
            state.options,
            validation.read_seed(seed),
        )

    def settings(self) -> dict[str, Any]:
        return asdict(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return RunPlan, tuple(self.settings().values())  # Without the cached state, which cannot be pickled.

    def deal(self, number: int) -> int:
        """The seed that `lazaretto.new` takes to deal that game again."""
        return self._seeds(number)[0] >> _DEAL_SHIFT

    def opening(self, number: int) -> Record:
        """That game before its first move."""
        return dealt(self._blank, self.deal(number))

    def play(self, number: int, watch: Watcher = list) -> list[GameResult]:
        """That game, played by each bot in turn."""
        deal, *seat_seeds = self._seeds(number)
        return [self._play(bot, deal >> _DEAL_SHIFT, seat_seeds[: self.players], watch) for bot in self.bots]

    @cached_property
    def _blank(self) -> State:
        state: State = rules_for(self.game).blank(self.players, self.difficulty, self.roles, self.options)
        return state

    def _seeds(self, number: int) -> tuple[int, ...]:
        """Hashed, so that runs with neighbouring seeds share no games and no bot's seed tells the deal."""
        return _SEEDS.unpack(hashlib.blake2b(b"%d:%d" % (self.seed, number)).digest())

    def _play(self, bot: str, deal: int, seat_seeds: list[int], watch: Watcher) -> GameResult:
        state = self._blank.copy()
        start = time.thread_time()
        state.begin(deal)
        roles = state.role_ids()
        breathe = None if bot == "random" else _allow_interrupts  # Its game is over within microseconds.
        decisions = play_out(state, watch([bot_loader.player(bot, seed) for seed in seat_seeds]), breathe)
        return GameResult(str(state.outcome), roles, state.turns, decisions, time.thread_time() - start)


def _allow_interrupts() -> None:
    """Entering any Python function lets Ctrl-C and other threads through."""
