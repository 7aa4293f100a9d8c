"""One group's campaign: a ledger, the story that it follows, and the choices between games."""

import hashlib
import json
from collections.abc import Sequence
from typing import Any

from lazaretto.campaign import deck, document, library, upgrades, view, year
from lazaretto.campaign.ledger import Ledger
from lazaretto.campaign.names import LONGEST_CHOICE, LONGEST_NOTE, LONGEST_TITLE, read_name
from lazaretto.campaign.story import MONTHS, Item, Story
from lazaretto.engine import validation
from lazaretto.engine.errors import IllegalMove, InvalidInput
from lazaretto.engine.state import State
from lazaretto.games.cities.terms import CITY, COLOURS
from lazaretto.games.legacy import keys
from lazaretto.games.legacy.box import BOX
from lazaretto.games.legacy.rules import RULES
from lazaretto.games.legacy.state import LegacyState


class Playthrough:
    def __init__(self, story: Story, ledger: Ledger) -> None:
        self.story = story
        self.ledger = ledger

    @classmethod
    def begin(cls, story: Story | str | bytes | None = None, name: str = "") -> "Playthrough":
        """In January. `story` is the text of a campaign file, or None for ours."""
        if story is None:
            story = library.newest()
        elif not isinstance(story, Story):
            story = library.own(story)
        ledger = Ledger(read_name(name, "name", LONGEST_TITLE) if name else "")
        year.open_year(ledger, story)
        return cls(story, ledger)

    @classmethod
    def from_data(cls, data: object) -> "Playthrough":
        playthrough = cls(*document.read(data))
        try:  # An edited document can be well formed and still make no sense.
            playthrough._settle()
            playthrough.view()
        except (LookupError, ValueError) as error:
            raise InvalidInput("campaign", "campaign-damaged") from error
        return playthrough

    @classmethod
    def from_stored(cls, data: object) -> "Playthrough":
        """For what `to_data` wrote and nobody could edit, which needs no tidying and no trial."""
        playthrough = cls(*document.read(data, tidied=True))
        playthrough._settle()
        return playthrough

    def to_data(self) -> dict[str, Any]:
        return document.write(self.story, self.ledger)

    @property
    def version(self) -> int:
        return self.ledger.revision

    @property
    def stage(self) -> str:
        ledger = self.ledger
        if ledger.seen < len(ledger.journal):
            return "reading"
        if ledger.phase == "closing":
            return "naming" if upgrades.names_due(ledger) else "upgrades"
        return ledger.phase

    def view(self, lang: str = "en", game: State | None = None) -> dict[str, Any]:
        resumed = game.resumed if isinstance(game, LegacyState) and self._is_in_play(game) else 0
        shown = view.view(self.ledger, self.story, lang, resumed)
        return shown | {"stage": self.stage, "choices": self.choices()}

    # Between games

    def choices(self) -> list[str]:
        """Beside `funding`, `note`, and `name` with a name of one's own."""
        stage = self.stage
        if stage == "upgrades":
            return list(upgrades.offered(self.ledger))
        if stage == "naming":
            return upgrades.namings(self.ledger)
        options = deck.awaited_options(self.ledger, self.story)
        return [*(f"decide {option.id}" for option in options), "read"] if stage == "reading" else []

    def choose(self, choice: str, game: State | None = None) -> None:
        if not isinstance(choice, str) or len(choice) > LONGEST_CHOICE:
            raise IllegalMove("not-a-move", value=validation.brief(choice))
        verb, *words = choice.split() or [""]
        try:
            match validation.fold(verb), words:
                case "name", [who, *name] if name:
                    self._give_name(who, " ".join(name), game)
                case "name", _:
                    raise IllegalMove("move-form", form="name ROLE|COLOUR NAME")
                case "funding", _:
                    self._require("ready")
                    self.ledger.funding = validation.whole(" ".join(words), "", 0, keys.MOST_FUNDING)
                case "read", []:
                    self._require("reading")
                    deck.read_next(self.ledger, self.story)
                case "decide", _:
                    deck.read_next(self.ledger, self.story, self._option(" ".join(words)))
                case "note", [month, *note]:
                    self._write_note(month, " ".join(note))
                case "note", _:
                    raise IllegalMove("move-form", form="note MONTH TEXT")
                case "mutation" | "upgrade" | "station" | "event", _:
                    self._require("upgrades")
                    upgrades.take(self.ledger, self._upgrade(verb, words))
                case _:
                    raise IllegalMove("not-a-choice", value=validation.brief(choice))
        except InvalidInput as error:
            raise IllegalMove(error.code, **error.details) from None
        self._changed()

    def _option(self, typed: str) -> Item:
        options = {option.id: option for option in deck.awaited_options(self.ledger, self.story)}
        if not options:
            raise IllegalMove("nothing-to-decide")
        return options[validation.choice(typed, "", "option", options)]

    def _write_note(self, month: str, note: str) -> None:
        """An empty one is rubbed out."""
        if not month.isdecimal():
            month = str(MONTHS.index(validation.choice(month, "", "month", MONTHS)) + 1)
        key = str(validation.whole(month, "", 1, len(MONTHS)))
        if note:
            self.ledger.notes[key] = read_name(note, "", LONGEST_NOTE)
        else:
            self.ledger.notes.pop(key, None)

    def _upgrade(self, verb: str, words: list[str]) -> str:
        """The offered upgrade that these words mean, however they are spelt."""
        spellings = {validation.fold(one): one for one in self.choices()}
        for cut in range(len(words) + 1):
            city = keys.LEXICON.spellings(CITY.kind).get(validation.fold(" ".join(words[cut:])), "")
            typed = validation.fold(" ".join([verb, *words[:cut], city]))
            if (city or cut == len(words)) and typed in spellings:
                return spellings[typed]
        raise IllegalMove(f"{validation.fold(verb)}-not-offered")

    def _give_name(self, who: str, name: str, game: State | None) -> None:
        ledger = self.ledger
        if validation.fold(who) in BOX.colour_ids:
            colour = validation.fold(who)
            eradicated = [one for played in ledger.calendar for one in played.eradicated]
            if isinstance(game, LegacyState) and self._is_in_play(game):
                eradicated += COLOURS.write(keys.LEXICON, game.eradicated)
            if colour not in eradicated:
                raise IllegalMove("not-yet-eradicated", colour=colour)
            ledger.diseases[colour].name = read_name(name, "")
        else:
            ledger.characters[validation.choice(who, "", "role", ledger.characters)].name = read_name(
                name, ""
            )

    def _require(self, stage: str) -> None:
        if self.stage != stage:
            raise IllegalMove(f"campaign-is-{self.stage}")

    def _changed(self) -> None:
        self.ledger.revision += 1
        self._settle()

    def _settle(self) -> None:
        """Goes on by itself once nothing is left to choose."""
        if self.stage == "upgrades" and not (
            self.ledger.upgrades_left and any(upgrades.offered(self.ledger))
        ):
            year.advance_calendar(self.ledger, self.story)

    # Games

    def start(
        self,
        players: object = None,
        roles: object = None,
        seed: object = None,
        setup: str = "ask",
        names: Sequence[str] | None = None,
    ) -> LegacyState:
        self._require("ready")
        ledger = self.ledger
        state = RULES.new(players, None, seed, roles, {"setup": setup, "world": ledger.world()})
        given = validation.listed(names, "names")[: state.seats]
        people = [read_name(name, "names", LONGEST_TITLE) if name else "" for name in given]
        self.seal(state)
        ledger.people = people + [""] * (state.seats - len(people))
        ledger.phase, ledger.deal = "playing", _digest(state)
        self._changed()
        return state

    def finish(self, game: State, read: int = 0) -> None:
        """`read` is how many of the items opened during the game were read then. The others wait."""
        played = self.in_play(game)
        if played.outcome is None:
            raise IllegalMove("game-unfinished")
        year.record_game(self.ledger, self.story, played, read)
        self._changed()

    def concede(self, game: State, read: int = 0) -> None:
        played = self.in_play(game)
        if played.outcome is not None:
            raise IllegalMove("game-over")
        year.record_game(self.ledger, self.story, played, read)
        self._changed()

    def abandon(self) -> None:
        self._require("playing")
        year.record_bare_loss(self.ledger, self.story)
        self._changed()

    def withdraw(self) -> None:
        """Forgets a deal that nobody has played, or that is lost through no fault of the group's."""
        self._require("playing")
        self.ledger.phase, self.ledger.deal, self.ledger.people = "ready", "", []
        self._changed()

    def in_play(self, game: State) -> LegacyState:
        """Refuses any other game than the one in play."""
        self._require("playing")
        if not isinstance(game, LegacyState) or not self._is_in_play(game):
            raise IllegalMove("not-the-campaign-game")
        return game

    def seal(self, game: LegacyState) -> None:
        """Gives a game the rules behind the STOPs that it has yet to pass."""
        game.sealed = keys.read_sealed(year.sealed(self.ledger, self.story))[game.resumed :]

    def _is_in_play(self, game: LegacyState) -> bool:
        return self.ledger.deal == _digest(game)


def _digest(state: LegacyState) -> str:
    """It must not give the seed away, as a campaign can be exported during its game."""
    deal = [str(state.seed), state.seats, (state.options or {}).get("world")]
    return hashlib.sha256(json.dumps(deal, sort_keys=True).encode()).hexdigest()
