"""A table deals its own cards."""

import json

import pytest
from visitors import position

import lazaretto


@pytest.mark.parametrize("lobby", [False, True])
def test_a_new_table_cannot_ask(new_visitor, lobby):
    body = {"game": "cure", "seats": [{}, {}], "lobby": lobby, "options": {"chance": "ask"}}
    answer = new_visitor().send("POST", "/tables", body)
    assert answer.status_code == 422
    assert "chance-not-asked-here" in answer.text


def test_an_asking_game_cannot_be_brought_to_a_table(new_visitor):
    for content in (
        lazaretto.new(chance="ask").dumps(),
        json.dumps(position([], [], difficulty="standard", options={"chance": "ask"})),
    ):
        answer = new_visitor().send("POST", "/tables/import", content=content.encode())
        assert answer.status_code == 422
        assert "chance-not-asked-here" in answer.text
