"""The shipped puzzles are what they claim. LAZARETTO_PROVE_ALL=1 proves every one again, in some minutes."""

import os
import random
from collections import Counter
from datetime import date, timedelta

import pytest

import lazaretto
from lazaretto.bots.native.exhaustive.turns import ExhaustiveSearch, whole_key
from lazaretto.cli import main
from lazaretto.engine.rng import Rng
from lazaretto.puzzles import collection, solutions
from lazaretto.puzzles.attempts import Attempt
from lazaretto.puzzles.explanations import explain
from lazaretto.puzzles.proof import MOST_SOLUTIONS, prove

PUZZLES = list(collection.shipped().values())


def smallest(count):
    by_size = sorted(PUZZLES, key=lambda puzzle: puzzle.moves_tried)
    return [one for aim in collection.AIMS for one in [p for p in by_size if p.aim == aim][:count]]


def finished(puzzle, moves):
    return [*moves, "end"] if puzzle.aim == "survive" else moves


def play_to_the_next_turn(game):
    turn = game.view()["turn"]
    game.play("end")
    while game.outcome is None and game.view()["turn"] == turn:
        game.play(game.moves(game.seat)[0])
    return game.outcome


def test_there_are_enough_of_every_kind():
    assert len(PUZZLES) >= 200
    for kind in (lambda one: one.aim, lambda one: one.grade, lambda one: (one.game, one.expanded)):
        counts = Counter(map(kind, PUZZLES))
        assert len(counts) == 3 and min(counts.values()) >= 40
    assert {idea for puzzle in PUZZLES for idea in puzzle.ideas} == set(solutions.IDEAS)
    assert all(puzzle.ideas and 0 < puzzle.solutions <= MOST_SOLUTIONS for puzzle in PUZZLES)


def test_each_solution_is_accepted_and_works_in_a_real_game_whatever_the_hidden_cards():
    for number, puzzle in enumerate(PUZZLES):
        assert Attempt(puzzle, finished(puzzle, puzzle.solution)).standing == "solved", puzzle.id
        assert Attempt(puzzle, ["end"]).standing == "failed"
        for seed in range(3):
            position = puzzle.start().determinize(0, Rng(number, seed)).position()
            game = lazaretto.from_position(position)
            for move in puzzle.solution:
                game.play(move)
            view = game.view()
            if puzzle.aim == "win":
                assert game.outcome == "won"
            elif puzzle.aim == "cure":
                assert puzzle.colour in view.get("cured", view.get("researched"))
            else:
                assert play_to_the_next_turn(lazaretto.from_position(position)).startswith("lost"), puzzle.id
                # Iberia asks which token to spend, and the first may be the wrong one.
                assert puzzle.game == "iberia" or play_to_the_next_turn(game) is None, puzzle.id


@pytest.mark.parametrize(
    "puzzle", PUZZLES if os.environ.get("LAZARETTO_PROVE_ALL") else smallest(6), ids=lambda one: one.id
)
def test_the_proof_holds_under_todays_rules(puzzle):
    assert prove(puzzle.deal, puzzle.position, puzzle.aim, puzzle.colour) == puzzle


def right_lines(fork):
    if not fork.moves:
        return {()}
    onward = zip(fork.moves, fork.onward, strict=True)
    return {(move.text, *line) for move, after in onward for line in right_lines(after)}


@pytest.mark.parametrize("puzzle", smallest(2), ids=lambda one: one.id)
def test_merging_positions_loses_no_line_and_every_right_line_is_accepted(puzzle):
    start = puzzle.start()
    goal, tables, found = collection.goal_of(start, puzzle.aim, puzzle.colour), {}, set()

    def walk(state, line):
        if goal.met(state):
            found.add(line)
            return
        table = state.snapshot()
        table["player_discard"].sort()
        assert tables.setdefault(whole_key(state), table) == table
        for move in state.all_moves():
            if move.text != "end":
                after = state.copy()
                after.apply(move)
                walk(after, (*line, move.text))

    walk(start, ())
    assert found == right_lines(ExhaustiveSearch(goal, 10**6).ways(start))
    for line in sorted(found)[:30]:
        assert Attempt(puzzle, finished(puzzle, list(line))).standing == "solved"


@pytest.mark.parametrize("puzzle", smallest(8), ids=lambda one: one.id)
def test_a_wrong_try_is_explained_truly(puzzle):
    chance, moves = random.Random(puzzle.id), puzzle.solution[:1]
    while (attempt := Attempt(puzzle, moves)).standing == "open":
        legal = [move.text for move in attempt.state.all_moves()]
        moves.append(chance.choice([move for move in legal if move != "end"] or legal))
    if attempt.standing == "solved":
        return
    why = explain(puzzle.id, moves)
    ways = [ExhaustiveSearch(attempt.goal, 10**6).ways(table) for table in attempt.tables]
    slip = ways.index(None) - 1
    assert why["slip"]["moves"][-1] == moves[slip]
    if why["short"]:
        state = attempt.state.copy()
        state.actions += why["short"]["actions"] - 1
        assert ExhaustiveSearch(attempt.goal, 10**6).ways(state) is None
    if puzzle.aim == "survive":
        drawn = [fact["city"] for fact in attempt.made[-1].facts if fact["kind"] == "infection-card"]
        assert drawn == why["cards"] and attempt.state.outcome.startswith("lost")


def test_ending_the_turn_too_soon_is_no_slip():
    assert explain(smallest(1)[0].id, ["end"])["slip"] is None


def test_the_puzzle_of_the_day_does_not_repeat_for_months():
    days = [date(2027, 1, 1) + timedelta(number) for number in range(100)]
    assert len({collection.of_the_day(day).id for day in days}) == 100


def test_mining_resumes_and_refuses_another_kind_of_file(tmp_path):
    def mine(name, games):
        with pytest.raises(SystemExit) as ended:
            main(["puzzles", str(tmp_path / name), "--games", str(games), "--each", "1"])
        return ended.value.code

    assert (mine("parts", 1), mine("parts", 2), mine("whole", 2)) == (0, 0, 0)
    assert (tmp_path / "parts").read_text() == (tmp_path / "whole").read_text()
    (tmp_path / "notes").write_text("mine")
    assert "not a file of puzzles" in mine("notes", 1)
    assert (tmp_path / "notes").read_text() == "mine"
