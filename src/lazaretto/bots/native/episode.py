"""Games as learning agents meet them: numbered actions in; observations, masks and rewards out."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.bots.native.loop import Driver
from lazaretto.engine.moves import Move
from lazaretto.engine.observing import ObservationRow, Observer
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State

PASS_ACTION: Final = 0
ILLEGAL: Final = "illegal-action"  # an outcome
_DEALS_STREAM: Final = 1 << 20


class LearningEpisode:
    """One game at a time from `start`: a blank state to deal, or, if `is_dealt`, a position."""

    def __init__(
        self, start: State, is_dealt: bool, observer: Observer[Any], actions: dict[str, Any], seed: int
    ) -> None:
        self.start = start
        self.is_dealt = is_dealt
        self.observer = observer
        self.actions = actions  # each one's number
        self.next_seed = Rng(seed, _DEALS_STREAM).seed()
        self.driver = Driver(self._first_state(seed))
        self.outcome: str | None = None
        self._legal: list[Move] = []
        self._numbers: list[Any] = []  # of those moves. As `int`, each would be made anew.
        self.refresh()

    def restart(self) -> None:
        self.driver = Driver(self._first_state(self.next_seed))
        self.next_seed = Rng(self.next_seed, _DEALS_STREAM).seed()
        self.refresh()

    def _first_state(self, seed: int) -> State:
        state = self.start.copy()
        if not self.is_dealt:
            state.begin(seed)
        return state

    def refresh(self) -> None:
        """After the driver has moved on."""
        state, actions = self.driver.state, self.actions
        self.outcome = state.outcome
        self._legal = state.moves(self.driver.seat)
        self._numbers = [actions.get(move.text, -1) for move in self._legal]

    def cures(self) -> i64:
        return self.observer.cures(self.driver.state)

    def allows(self, action: int) -> bool:
        return self.driver.seat != self.driver.awaited if action == PASS_ACTION else self._place(action) >= 0

    def take(self, action: int) -> str | None:
        """Returns the outcome. An action that is not allowed forfeits the game."""
        if self.allows(action):
            self.driver.take(None if action == PASS_ACTION else self._legal[self._place(action)])
            self.refresh()
        else:
            self.outcome = ILLEGAL
        return self.outcome

    def _place(self, action: i64) -> i64:
        place: i64 = len(self._numbers) - 1
        while place >= 0 and i64(self._numbers[place]) != action:
            place -= 1
        return place

    def observe(self, seat: i64, row: ObservationRow) -> None:
        self.observer.write(self.driver.state, seat, self.driver.held, row)

    def write_mask(self, row: ObservationRow) -> None:
        """Of the seat that chooses now. A finished game has the pass, so that a policy can be sampled."""
        if self.outcome is not None or self.driver.seat != self.driver.awaited:
            row.put(PASS_ACTION, 1)
        if self.outcome is None:
            row.mark_entries(self._numbers)


def step_each(
    episodes: list[LearningEpisode], actions: list[int], cure_reward: float
) -> tuple[list[float], list[int]]:
    """The rewards, and the places of the games that it ended. One that had ended before starts again."""
    rewards: list[float] = []
    ended: list[int] = []
    for place, episode in enumerate(episodes):
        reward = 0.0
        if episode.outcome is not None:
            episode.restart()
        else:
            cures = episode.cures()
            outcome = episode.take(actions[place])
            reward = cure_reward * float(episode.cures() - cures)
            if outcome is not None:
                reward += 1.0 if outcome == "won" else -1.0
                ended.append(place)
        rewards.append(reward)
    return rewards, ended


def observe_each(episodes: list[LearningEpisode], features: i64, actions: i64) -> tuple[bytearray, bytearray]:
    """The observations and the masks of the seats that choose now, row after row."""
    seen = ObservationRow(bytearray(features * len(episodes)))
    legal = ObservationRow(bytearray(actions * len(episodes)))
    for episode in episodes:
        episode.observe(episode.driver.seat, seen)
        episode.write_mask(legal)
        seen.start += features
        legal.start += actions
    return seen.cells, legal.cells
