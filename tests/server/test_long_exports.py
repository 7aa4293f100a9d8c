"""Whatever is exported can be imported, with nothing left out."""

import json
import random

from test_campaign_memory import year_under_way
from test_campaign_routes import begin
from visitors import Visitor

import lazaretto
from lazaretto.tables.storage.schema import messages


def played(name):
    game, rng = lazaretto.new(name, players=4, seed=1), random.Random(1)
    while not game.outcome:
        game.play(rng.choice(game.moves()))
    return game


def test_a_game_at_the_limit_of_moves_imports_and_exports_whole(http):
    game = played("pandemic")
    *turns, last = game._record.entries
    game._record.entries = [*(turns * 300)[:9_999], last]
    me = Visitor(http)
    place = me.at(me.call("POST", "/tables/import", content=game.dumps())["id"])
    again = place.send("GET", "/export").content
    assert lazaretto.loads(again).position() == game.position()
    assert json.loads(again)["move_count"] == 10_000


def test_a_campaign_keeps_its_games_and_the_longest_chat(http):
    group, *places = year_under_way(Visitor(http))
    line = {"table_id": places[0].id, "visitor": "", "name": "Ada", "seat": 0, "at": 1.0}
    with http.app.state.context.database.writing() as connection:
        rows = [line | {"n": n, "text": f"{n} {'😷' * 490}"} for n in range(10, 500)]
        connection.execute(messages.insert(), rows)
    copy = begin(Visitor(http), group.visitor.send("GET", f"{group.path}/export").content)
    first = copy.visitor.at(copy.get()["tables"][0])
    assert [one["text"] for one in first.get("/chat")["messages"]][-490:] == [row["text"] for row in rows]
    assert first.get("/log") == places[0].get("/log")
