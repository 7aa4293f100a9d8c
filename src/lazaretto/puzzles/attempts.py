"""Playing a puzzle. The engine judges the table that the moves lead to, so every right way is accepted."""

from dataclasses import dataclass
from typing import Literal

from lazaretto.bots.native.exhaustive.draws import losing_cards, next_place
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.facts import Fact
from lazaretto.engine.pieces import Card
from lazaretto.engine.record import find, play
from lazaretto.games.cities.play.turn import END
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import INFECTION
from lazaretto.puzzles.collection import Puzzle, goal_of

Standing = Literal["open", "solved", "failed"]


@dataclass
class PuzzleMove:
    text: str
    seat: int
    facts: list[Fact]


class Attempt:
    def __init__(self, puzzle: Puzzle, moves: list[str]) -> None:
        self.puzzle = puzzle
        self.state = puzzle.start()
        self.goal = goal_of(self.state, puzzle.aim, puzzle.colour)
        self.standing: Standing = "open"
        self.made: list[PuzzleMove] = []
        self.tables = [self.state]
        """At the start, and after each move but `end`."""
        self.fatal_cards: list[str] = []
        for move in moves:
            self._play(move)

    def _play(self, text: str) -> None:
        if self.standing != "open":
            raise IllegalMove("puzzle-over")
        move = find(self.state, text)
        if move.action is END:
            self.made.append(PuzzleMove(move.text, move.seat, self._end()))
            return
        self.made.append(PuzzleMove(move.text, move.seat, self._make(move.text)))
        self.tables.append(self.state)
        if self.goal.survive and self.state.outcome is None:
            return  # The player says when the defence is ready.
        if self.goal.met(self.state):
            self.standing = "solved"
        elif all(move.action is END for move in self.state.all_moves()):
            self.standing = "failed"

    def _make(self, move: str) -> list[Fact]:
        entry = play(self.state, move)
        assert isinstance(entry.after, CityState)
        self.state = entry.after
        return entry.facts

    def _end(self) -> list[Fact]:
        cards = losing_cards(self.state) if self.goal.survive else []
        self.standing = "solved" if cards is None else "failed"
        return self._lose_by(cards) if cards else []

    def _lose_by(self, cards: list[Card]) -> list[Fact]:
        """Plays the turn out with those infection cards, and with the answers that `losing_cards` assumed."""
        state = self.state = self.state.copy()
        for place, card in enumerate(cards, next_place(state)):
            deck = state.infection_deck
            state.infection_deck = deck.swapped(place, deck.place_of(card, 0))
        self.fatal_cards = INFECTION.write_all(state.lexicon(), [*cards])
        facts = self._make("end")
        while self.state.outcome is None:
            facts += self._make(self.state.moves(self.state.seat())[0].text)
        return facts
