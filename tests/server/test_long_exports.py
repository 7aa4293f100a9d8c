"""Whatever is exported can be imported."""

import json
import random

import pytest
from test_campaign_memory import year_under_way
from test_campaign_routes import begin
from visitors import Visitor

import lazaretto
from lazaretto.engine import exporting
from lazaretto.engine.json_input import MAX_BYTES
from lazaretto.tables.campaigns import campaign_files
from lazaretto.tables.storage.schema import messages


def played(name):
    game, rng = lazaretto.new(name, players=4, seed=1), random.Random(1)
    while not game.outcome:
        game.play(rng.choice(game.moves()))
    return game


@pytest.mark.parametrize("name", ["pandemic", "iberia", "cure", "legacy"])
def test_a_save_sheds_old_states_before_any_move(name):
    game = played(name)
    whole = json.loads(game.dumps())
    kept = []
    for most in (len(game.dumps()) * tenths // 10 for tenths in range(10, 2, -1)):
        text = exporting.dumps(json.loads(game.dumps()), most)
        assert len(text) <= most
        assert lazaretto.loads(text).position() == game.position()
        moves = [move["facts"] for move in json.loads(text)["moves"]]
        assert moves == [move["facts"] for move in whole["moves"][len(whole["moves"]) - len(moves) :]]
        kept.append(len(moves))
    assert kept[0] == kept[1] == len(whole["moves"]) > kept[-1]


def test_a_game_past_the_limit_of_moves_imports_and_exports_again(http):
    game = played("pandemic")
    *turns, last = game._record.entries
    game._record.entries = [*(turns * 300)[:10_100], last]
    assert len(json.dumps(game._record.to_data(), separators=(",", ":"))) > MAX_BYTES
    me = Visitor(http)
    place = me.at(me.call("POST", "/tables/import", content=game.dumps())["id"])
    again = place.send("GET", "/export").content
    assert lazaretto.loads(again).position() == game.position()
    assert 9_990 <= json.loads(again)["move_count"] <= 10_000


def test_a_campaign_past_the_limit_keeps_its_games_and_its_latest_chat(http, monkeypatch):
    group, *places = year_under_way(Visitor(http))
    line = {"table_id": places[0].id, "visitor": "", "name": "Ada", "seat": 0, "at": 1.0}
    with http.app.state.context.database.writing() as connection:
        rows = [line | {"n": n, "text": f"{n} {'😷' * 490}"} for n in range(10, 500)]
        connection.execute(messages.insert(), rows)
    monkeypatch.setattr(campaign_files, "MAX_BYTES", 300_000)
    file = group.visitor.send("GET", f"{group.path}/export").content
    assert 200_000 < len(file) <= 300_000
    copy = begin(Visitor(http), file)
    first = copy.visitor.at(copy.get()["tables"][0])
    assert first.get("/chat")["messages"][-1]["text"] == rows[-1]["text"]
    assert first.get("/log") == places[0].get("/log")
