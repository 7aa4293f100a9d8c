"""What a run plays. Each of its games follows from the plan and the game's number alone."""

import hashlib
import struct
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass, fields
from functools import cached_property
from typing import Any

from lazaretto.bots.native.loop import Player, play_out
from lazaretto.engine import validation
from lazaretto.engine.bits import count
from lazaretto.engine.chance import refuse_asking
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.options import split
from lazaretto.engine.record import Record, dealt
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State
from lazaretto.games import rules_for
from lazaretto.lab import bot_loader, starts
from lazaretto.lab.results import BotTotals, GameResult, Results

RANDOM = "random"  # in place of a role
COLUMNS = ("game", "seed", "bot", "outcome", "won", "roles", "turns", "decisions", "cpu_seconds")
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
    start: dict[str, Any] | None = None  # A `position`'s snapshot, or a `deal`'s snapshot or seed.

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
        position: object = None,
        deal: object = None,
    ) -> "RunPlan":
        """Checks what a user gave, and spells it in the one way that lets two plans be compared."""
        rules = rules_for(game)
        seats = [None if validation.fold(str(role)) == RANDOM else role for role in split(roles, "roles")]
        start: dict[str, Any] | None = None
        if position is not None and deal is not None:
            raise InvalidInput("deal", "start-twice")
        if position is not None or starts.is_table(deal):
            for field, value in {"players": players, "roles": roles, **options}.items():
                if value is not None:
                    raise InvalidInput(field, "start-settles")
            kind, table = ("position", position) if deal is None else ("deal", deal)
            state = starts.read_table(rules, kind, table, difficulty)
            start, seats = {kind: state.snapshot()}, [role or None for role in state.role_ids()]
        else:
            state = rules.blank(players, difficulty, seats, options)
            start = None if deal is None else {"deal": validation.read_seed(deal, "deal")}
        refuse_asking(state)
        named = {"bot": bot} | ({} if versus is None else {"versus": versus})
        return cls(
            rules.id,
            [bot_loader.checked_name(name, field) for field, name in named.items()],
            state.seats,
            rules.level(state),
            rules.read_roles(seats, "roles[{}]", state) or None,
            state.options or {},
            validation.read_seed(seed),
            start,
        )

    def settings(self) -> dict[str, Any]:
        return asdict(self)

    def shown_settings(self) -> dict[str, Any]:
        """As a result gives them."""
        shown = self.settings()
        del shown["bots"]
        start = shown.pop("start")
        return shown | (start or {})

    def __getstate__(self) -> dict[str, Any]:
        """Without the cached state, which cannot be pickled."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @cached_property
    def starts_at_table(self) -> bool:
        """Whether the games start from a snapshot, and not from a set-up."""
        return any(map(starts.is_table, (self.start or {}).values()))

    @cached_property
    def blank(self) -> State:
        """What every game is copied from."""
        rules = rules_for(self.game)
        if self.start and self.starts_at_table:
            table: State = rules.restore(*self.start.values())
            table.turns = 1
            return table
        state: State = rules.blank(self.players, self.difficulty, self.roles, self.options)
        return state

    def deal(self, number: int) -> int:
        """The seed with which `lazaretto.new`, or for a position `sample`, deals that game again."""
        if self.start and "deal" in self.start:
            return self.blank.seed if self.starts_at_table else int(self.start["deal"])
        return self._seeds(number)[0] >> _DEAL_SHIFT

    def dealt(self, deal: int) -> State:
        """A game as it is handed to the bots."""
        state = self.blank.copy()
        if self.start and "position" in self.start:
            state = state.rules.sample(state, state.seat(), Rng(deal))
        elif not self.starts_at_table:
            state.begin(deal)
        return state

    def opening(self, number: int) -> Record:
        """That game before its first move."""
        deal = self.deal(number)
        return Record(self.dealt(deal)) if self.starts_at_table else dealt(self.blank, deal)

    def play(self, number: int, watch: Watcher = list) -> list[GameResult]:
        """That game, played by each bot in turn."""
        drawn, *seat_seeds = self._seeds(number)
        deal = self.deal(number) if self.start else drawn >> _DEAL_SHIFT
        return [self._play(bot, deal, seat_seeds[: self.players], watch) for bot in self.bots]

    def no_results(self) -> Results:
        return Results([BotTotals(bot) for bot in self.bots])

    def columns(self) -> tuple[str, ...]:
        return COLUMNS

    def rows(self, number: int, deal: list[GameResult]) -> Iterator[tuple[object, ...]]:
        """For a CSV file. No cell can start a formula: each is a number, an id, or an importable name."""
        for bot, played in zip(self.bots, deal, strict=True):
            game = (number + 1, self.deal(number), bot, played.outcome, int(played.won))
            yield (*game, " ".join(played.roles), played.turns, played.decisions, f"{played.cpu_seconds:.6f}")

    def _seeds(self, number: int) -> tuple[int, ...]:
        """Hashed, so that runs with neighbouring seeds share no games and no bot's seed tells the deal."""
        return _SEEDS.unpack(hashlib.blake2b(b"%d:%d" % (self.seed, number)).digest())

    def _play(self, bot: str, deal: int, seat_seeds: list[int], watch: Watcher) -> GameResult:
        start = time.thread_time()
        state: Any = self.dealt(deal)
        roles = state.role_ids()
        breathe = None if bot == "random" else _allow_interrupts  # Its game is over within microseconds.
        decisions = play_out(state, watch([bot_loader.player(bot, seed) for seed in seat_seeds]), breathe)
        seconds = time.thread_time() - start
        if not all(roles):  # The bots chose them in the set-up.
            roles = state.role_ids()
        return GameResult(
            state.outcome, roles, state.turns, decisions, seconds, state.outbreaks, count(state.cured)
        )


def _allow_interrupts() -> None:
    """Entering any Python function lets Ctrl-C and other threads through."""
