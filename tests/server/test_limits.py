"""Limits hold for those whom they are meant for, and at the stated figure."""

import json

from visitors import Visitor, position, refusal
from websockets.sync.client import connect

import lazaretto
from lazaretto.server.settings import Limits
from lazaretto.tables.storage import schema


def test_what_is_refused_uses_up_nobodys_new_tables(own_app):
    http = own_app(limits=Limits(address_tables=(0.0001, 2)))
    clumsy = Visitor(http)
    for _ in range(3):
        answers = [
            clumsy.send("POST", "/tables/import", content="{"),
            clumsy.send("POST", "/campaigns/import", content="{"),
            clumsy.send("POST", "/tables", {"game": "chess"}),
            clumsy.send("POST", "/tables", {"seats": 7}),
            clumsy.send("POST", "/tables/0123456789abcdef/branch", {"ply": 0}),
        ]
        assert [answer.status_code for answer in answers] == [422, 422, 422, 422, 404]
    made = [Visitor(http).send("POST", "/tables", {"game": "pandemic"}).status_code for _ in range(3)]
    assert made == [201, 201, 429]


def test_the_host_is_held_to_no_rate(serve):
    server = serve()
    place = Visitor(server.http, server.key).load(position([], []))
    assert {place.send("POST", "/chat", {"text": "hello"}).status_code for _ in range(60)} == {200}
    url = f"{server.url.replace('http', 'ws')}/api/v1{place.path}/socket"
    with connect(url, additional_headers=place.visitor.headers, proxy=None) as socket:
        for _ in range(150):
            socket.send('{"type": "ping"}')
            while json.loads(socket.recv(30))["type"] != "pong":
                pass


def long_save(moves):
    game = lazaretto.new("pandemic", seed=1)
    game.play("drive chicago")
    game.play("drive atlanta")
    save = json.loads(game.dumps())
    first, last = save["moves"]
    del first["state"]
    return json.dumps(save | {"moves": [first] * (moves - 1) + [last], "move_count": moves})


def test_a_save_holds_ten_thousand_moves(new_visitor):
    visitor = new_visitor()
    for moves in (9_803, 10_000):
        table = visitor.call("POST", "/tables/import", content=long_save(moves))
        assert table["ply"] == moves
    exported = visitor.at(table["id"]).get("/export")
    assert len(json.loads(lazaretto.loads(json.dumps(exported)).dumps())["moves"]) == 10_000
    answer = visitor.send("POST", "/tables/import", content=long_save(10_001))
    assert (refusal(answer), answer.json()["error"]["details"]) == (
        (422, "too-many-items"),
        {"limit": 10_000},
    )


def test_statistics_count_every_game(own_app):
    http = own_app()
    visitor = Visitor(http)
    visitor.create().play_to_the_end()
    with http.app.state.context.database.writing() as connection:
        row = connection.execute(schema.results.select()).mappings().one()
        connection.execute(schema.results.insert(), [{**row, "table_id": f"{n:016x}"} for n in range(6000)])
    assert {result["games"] for result in visitor.call("GET", "/statistics")["results"]} == {6001}
