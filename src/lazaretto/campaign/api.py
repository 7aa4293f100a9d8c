"""The public face of a campaign."""

import json
import os
from collections.abc import Callable, Sequence
from typing import Any

from lazaretto.api import Game
from lazaretto.campaign import library
from lazaretto.campaign.playthrough import Playthrough
from lazaretto.engine import validation
from lazaretto.engine.errors import IllegalMove, InvalidInput
from lazaretto.engine.file_kinds import read_as
from lazaretto.engine.record import Record
from lazaretto.engine.state import State


class Campaign:
    """A year of Legacy games, in our story or in that of the campaign file at the path `story`.

    >>> campaign = Campaign(name="Thursday nights")
    >>> while campaign.stage == "reading":
    ...     campaign.choose("read")
    >>> game = campaign.start(roles=["medic", "scientist"], seed=7)
    >>> campaign.stage, game.view()["funding"]
    ('playing', 4)
    """

    __slots__ = ("_playthrough", "_shown")

    def __init__(self, story: str | os.PathLike[str] | None = None, name: str = "") -> None:
        if not isinstance(story, str | os.PathLike | None):
            raise InvalidInput("story", "not-text")
        self._playthrough = Playthrough.begin(
            None if story is None else library.from_file(os.fspath(story)), name
        )
        self._shown = 0  # of the items that the game in play has opened

    @classmethod
    def loads(cls, document: str | bytes) -> "Campaign":
        """The campaign in a document from `dumps`, of this or any earlier version."""
        campaign = cls.__new__(cls)
        campaign._playthrough = Playthrough.from_data(read_as(document, "campaign").data)
        campaign._shown = 0
        return campaign

    def dumps(self) -> str:
        """A versioned JSON document, valid at every stage. A game in play is saved by itself."""
        return json.dumps(self._playthrough.to_data(), separators=(",", ":"))

    @property
    def stage(self) -> str:
        """One of "reading", "ready", "playing", "naming", "upgrades" and "over"."""
        return self._playthrough.stage

    def view(self, lang: str = "en", game: Game | None = None) -> dict[str, Any]:
        """What the group knows, as JSON-ready data; with the game in play, what has been opened in it too."""
        view = self._playthrough.view(str(lang), None if game is None else _state(game))
        self._shown = max(self._shown, len(view["interlude"]))
        return view

    def choices(self) -> list[str]:
        """What `choose` takes now, beside `funding` and `note`. The names in it are only suggestions."""
        return self._playthrough.choices()

    def choose(self, choice: str) -> None:
        """Makes a choice between games. A refused one changes nothing."""
        self._playthrough.choose(choice)

    def start(
        self,
        players: int | None = None,
        seed: int | str | None = None,
        roles: Sequence[str | None] | None = None,
        setup: str = "auto",
        names: Sequence[str] | None = None,
    ) -> Game:
        """The next game. With `setup="ask"` its funded events, characters and station are picks."""
        state = self._playthrough.start(players, roles, seed, setup, names)
        self._shown = 0
        opening, state.facts = state.facts, None
        return Game(Record(state, opening))

    def finish(self, game: Game) -> None:
        """Applies the game's result, once. What it opened waits to be read, unless `view` has shown it."""
        self._playthrough.finish(_state(game), self._shown)

    def concede(self, game: Game) -> None:
        """Records the unfinished game in play as a loss, with its panic, scars and lost characters so far."""
        self._playthrough.concede(_state(game), self._shown)

    def abandon(self) -> None:
        """Records the game in play as a bare loss, for when the game itself is not at hand."""
        self._playthrough.abandon()

    def __reduce__(self) -> tuple[Callable[[str], "Campaign"], tuple[str]]:
        return Campaign.loads, (self.dumps(),)

    def __repr__(self) -> str:
        ledger = self._playthrough.ledger
        return f"<Campaign {self._playthrough.story.id}, month {ledger.month}, {self.stage}>"


def _state(game: object) -> State:
    if not isinstance(game, Game):
        raise IllegalMove("not-the-campaign-game", value=validation.brief(game))
    return game._record.state
