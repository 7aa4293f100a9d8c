"""Answers say what kind of thing each id is, and count turns as players do."""

from visitors import position


def test_a_hint_gives_the_kinds_of_each_moves_arguments(new_visitor):
    place = new_visitor().load(position(["lima"], ["paris"], cubes={"chicago": {"blue": 3}}))
    grammar = place.visitor.call("GET", "/games")["games"][0]["grammar"]["moves"]
    plan = place.post("/hint")["plans"][0]
    assert len(plan["moves"]) > 1
    for (verb, *arguments), kinds in zip(map(str.split, plan["moves"]), plan["kinds"], strict=True):
        assert kinds[: len(arguments)] == grammar[verb][: len(arguments)]


def test_the_set_up_is_not_a_turn(new_visitor):
    place = new_visitor().create(game="iberia", seats=[{}, {}], seed="3")
    while (table := place.get())["views"][0]["phase"] == "setup":
        place.play(table["views"][table["active"]]["moves"][0])
    assert table["ply"] > 0
    assert place.visitor.call("GET", "/tables")["tables"][0]["turns"] == 1
