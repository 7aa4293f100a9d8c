"""The expansions at a table that people share."""

import random
import time

import pytest
from test_hidden_hands import everything
from visitors import position, refusal, shared_table

from lazaretto.games.pandemic.expansions import registry

HIDDEN = {"hidden_hands": True, "expansions": ["on-the-brink"]}
ALL = {
    "expansions": list(registry.OPTIONS["expansions"].choices),
    "challenges": ["virulent-strain", "mutation", "quarantines"],
}


def beside(hand, role="epidemiologist", **more):
    deck = ["..."] if "airlift" in hand else ["...", "airlift"]
    roles = [role, "medic", "scientist"]
    return position(["madrid"], hand, [], roles=roles, player_deck=deck, options=HIDDEN, **more)


@pytest.mark.parametrize("actions", [4, 0])
def test_the_epidemiologist_learns_nothing_of_a_hand_unasked(new_visitor, actions):
    def sent(hand):
        ada, _, cat = shared_table(new_visitor, beside(hand, actions=actions))
        tried = ["consult lima 1", "consult tokyo 1", "consult atlanta 1", "consult", "take atlanta 1"]
        said = [ada.attempt(move).text for move in tried]
        said += [everything(ada), everything(cat), ada.post("/hint")]
        assert ada.get()["aids"][0]["unavailable"]["consult"]["code"] == "hand-not-shown"
        assert ada.play("look 1")["ask"]["kind"] == "look"
        return [*said, everything(ada), everything(cat)]

    assert sent(["atlanta", "lima"]) == sent(["tokyo", "airlift"])


def test_she_consults_a_hand_once_its_holder_shows_it_and_agrees(new_visitor):
    ada, bea, cat = shared_table(new_visitor, beside(["lima", "tokyo"]))
    assert refusal(ada.attempt("consult lima 1")) == (422, "hand-not-shown")
    ada.play("look 1")
    bea.answer(True)
    assert ada.play("consult lima 1")["ask"]["waiting"] == [1]
    assert (bea.get()["ask"]["moves"], cat.get()["ask"]["moves"]) == (["consult lima 1"], [])
    bea.answer(True)
    assert "lima" in ada.view()["players"][0]["hand"]
    assert ada.get()["aids"][0]["unavailable"]["consult"]["code"] == "once-a-turn"


@pytest.mark.parametrize(
    ("role", "card", "moves"),
    [
        ("epidemiologist", "paris", ["consult lima 1"]),
        ("field-director", "paris", ["escort miami 1"]),
        ("pilot", "paris", ["fly tokyo 1"]),
        ("local-liaison", "paris", ["send paris 1"]),
        ("scientist", "special-orders", ["play special-orders", "pick 1"]),
        ("scientist", "re-examined-research", ["play re-examined-research", "pick 1", "pick essen"]),
        ("scientist", "new-assignment", ["play new-assignment", "pick 1", "pick pilot"]),
    ],
)
def test_a_move_that_touches_another_person_waits_for_consent(new_visitor, role, card, moves):
    roles = [role, "medic", "researcher"]
    data = position([card], ["lima"], [], roles=roles, options=ALL, player_discard=["essen", "milan"])
    ada, bea, _ = shared_table(new_visitor, data)
    before = ada.view()
    assert ada.play(*moves)["ask"]["waiting"] == [1]
    bea.answer(False)
    assert ada.view() == before
    ada.play(*moves)
    bea.answer(True)
    assert ada.moves_made() == moves


def play_on(places, rng, tried):
    """One step by whoever can take one, noted in `tried`. Returns the table as its owner saw it before."""
    tables = [place.get() for place in places]
    for place, table in zip(places, tables, strict=True):
        for view in table["views"]:
            for seat, player in enumerate(view["players"]):
                other = table["seats"][seat]["kind"] == "person" and seat not in table["you"]["seats"]
                if other and table["options"]["hidden_hands"] and table["status"] != "over":
                    assert isinstance(player["hand"], int) and "cure_progress" not in player
                    named = {move.split()[1] for move in view["moves"] if move.startswith("consult ")}
                    assert named.isdisjoint(view["known"]["unseen"])
        if table["status"] == "over":
            break
        body = {"seq": table["seq"], "request": str(rng.random())}
        if ask := table["ask"]:
            if set(ask["waiting"]) & set(table["you"]["seats"]):
                place.answer(rng.random() < 0.8)
                break
        elif table["clock"] and table["clock"]["waiting"]:
            place.send("POST", "/clock", {"action": "go"})
        elif view := next((one for one in table["views"] if one["prompt"]["seat"] == one["seat"]), None):
            if table["undo"]["undo"] and ("undo" not in tried or rng.random() < 0.1):
                answer = place.send("POST", "/undo", body | {"scope": "move"})
                tried.add("undo")
            else:
                if "hint" not in tried and view["prompt"]["kind"] == "actions":
                    assert place.post("/hint")
                    tried.add("hint")
                verb = rng.choice(sorted({move.split()[0] for move in view["moves"]}))
                move = rng.choice([move for move in view["moves"] if move.split()[0] == verb])
                answer = place.send("POST", "/moves", body | {"moves": [move]})
            assert answer.is_success or answer.status_code == 409, answer.text
            break
    else:
        time.sleep(0.02)
    return tables[0]


@pytest.mark.parametrize(
    ("roles", "hidden"),
    [
        (["epidemiologist", "field-director", "colonel", "pilot", "local-liaison"], False),
        (["first-responder", "epidemiologist", "troubleshooter", "field-operative", "virologist"], True),
    ],
    ids=["open", "hidden"],
)
def test_two_visitors_and_a_bot_finish_a_game_with_everything(new_visitor, roles, hidden):
    seats = [{}, {"open": True}, {"bot": "random"}, {"open": True}, {}]
    ada = new_visitor().create(
        seats=[seat | {"role": role} for seat, role in zip(seats, roles, strict=True)],
        options=ALL | {"hidden_hands": hidden},
        difficulty="introductory",
        lobby=True,
        seed=3,
    )
    bea = new_visitor().join(ada.get()["links"]["invite"], "Bea")
    for seat in (1, 3):
        bea.post(f"/seats/{seat}/take")
    ada.patch(pace="instant")
    ada.post("/start")
    rng, tried = random.Random(1), set()
    assert any(play_on([ada, bea], rng, tried)["status"] == "over" for _ in range(1500))
    assert tried >= {"undo", "hint"}
    copy = new_visitor().load(ada.get("/export"))
    assert copy.moves_made() == ada.moves_made()
    assert len(bea.get("/replay")["moments"]) == ada.get()["ply"] + 1
    assert ada.post("/analysis")["turns"]
