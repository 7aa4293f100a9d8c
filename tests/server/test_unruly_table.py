"""Three people do whatever the API offers, in any order, while bots play. LAZARETTO_SEEDS makes it longer."""

import os
import random

import pytest

from lazaretto.games import GAMES

STEPS = 60


def wishes(chance, table):
    seat = chance.randrange(3)
    chosen = {"seq": table["seq"], "request": str(chance.random())}
    moves = [move for view in table["views"] for move in view["moves"]]
    for _ in range(10 if moves else 0):
        yield "POST", "/moves", chosen | {"moves": chance.choices(moves, k=chance.choice([1, 1, 1, 2]))}
    for _ in range(10 if table["ask"] else 0):
        yield "POST", "/answer", {"ask": table["ask"]["id"], "allow": chance.random() < 0.7}
    for scope in ("move", "turn", "pick"):
        yield "POST", "/undo", chosen | {"scope": scope}
    for action in ("hold", "go", "go"):
        yield "POST", "/clock", {"action": action}
    for action in ("take", "take", "take", "free"):
        yield "POST", f"/seats/{seat}/{action}", {}
    yield "POST", f"/seats/{seat}/bot", {"bot": "random"}
    yield "PATCH", f"/seats/{seat}", {"stops": chance.choice(["always", "never"]), "face_up": seat == 0}
    yield "GET", "/routes", None


@pytest.mark.parametrize("seed", range(int(os.environ.get("LAZARETTO_SEEDS", 1))))
@pytest.mark.parametrize("game", GAMES)
def test_nothing_breaks_and_the_table_never_stalls(new_visitor, caplog, game, seed):
    chance = random.Random(seed)
    owner = new_visitor().create(game=game, seed=seed, seats=[{}, {}, {}], lobby=True, pace="instant")
    invitation = owner.post("/start")["links"]["invite"]
    places = [owner, new_visitor().join(invitation), new_visitor().join(invitation)]
    for seat in (1, 2):
        owner.post(f"/seats/{seat}/free")
        places[seat].post(f"/seats/{seat}/take")
    for _ in range(STEPS):
        awaited = owner.get()["awaited"]
        place = places[chance.choice([*awaited, *awaited, chance.randrange(3)])]
        table = place.get()
        assert table["status"] == "over" or table["awaited"] or table["clock"]["ms"] is not None
        assert place.send(*chance.choice(list(wishes(chance, table)))).status_code < 500
    table = owner.get("?since=-1")
    assert [entry["ply"] for entry in table["entries"]] == list(range(table["ply"] + 1))
    assert owner.send("DELETE").status_code == 204
    assert not caplog.get_records("call")
