"""Every verb and pick of the expansions is made by mouse, by touch and by keyboard."""

import pytest
from expansion_cases import CASES
from gestures import by_keyboard, by_mouse, by_touch, make
from harness import PHONE, table_id

import lazaretto
from lazaretto.engine.picks import Pick
from lazaretto.engine.steps import step_types
from lazaretto.games.cities.components.contents import Contents
from lazaretto.games.pandemic.expansions import registry

SHOWN = ("players", "cubes", "cured", "quarantines", "in_force", "actions", "turn")


def engine_plays(name):
    """The view at the end, and the steps that were open on the way."""
    start, moves = CASES[name]
    game, steps = lazaretto.from_position(start), set()
    for move in moves.split(", "):
        steps.add(game.view(0)["prompt"].get("step"))
        game.play(move)
    return game.view(0), steps


def test_the_cases_leave_out_no_verb_and_no_pick():
    everything = {option: list(one.choices) for option, one in registry.OPTIONS.items()}
    added = registry.with_expansions(Contents(), everything)
    traits = (*added.roles, *added.table_rules, *added.lasting_rules)
    verbs = {action.verb for action in (*added.actions, *(one for trait in traits for one in trait.actions))}
    made = {move.split()[0] for _, moves in CASES.values() for move in moves.split(", ")}
    # Under Special Orders, these are the Dispatcher's.
    assert verbs - made <= {"direct", "charter", "shuttle"}
    picks = {
        name
        for name, step in step_types().items()
        if issubclass(step, Pick) and step.__module__.startswith(registry.__package__)
    }
    assert len(picks) > 10
    assert picks - {step for name in CASES for step in engine_plays(name)[1]} == set()


def play_all(server, open_table, press, names, on=None):
    for name in names:
        start, moves = CASES[name]
        page = open_table(start, on=on)
        for move in moves.split(", "):
            make(page, move, press)
        made = [entry["move"] for entry in server.call("GET", f"/tables/{table_id(page)}/log")["entries"]]
        assert [move for move in made if move and move != "continue"] == moves.split(", "), name


@pytest.mark.parametrize("name", CASES)
@pytest.mark.parametrize("press", [by_mouse, by_keyboard])
def test_at_a_computer(server, open_table, press, name):
    play_all(server, open_table, press, [name])


def test_on_a_phone(server, open_table, new_page):
    play_all(server, open_table, by_touch, CASES, on=new_page(**PHONE))
