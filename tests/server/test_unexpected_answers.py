"""A real table goes on whatever turns up: in the set-up, on a die, and among The Cure's events."""

import json
import random

import pytest
from visitors import refusal

from lazaretto.engine import corrections
from lazaretto.engine.record import play
from lazaretto.games import GAMES, load_position

ASKING = {"chance": "ask", "ask_always": True}
PLAYERS = [{"role": "medic", "region": 1}, {"role": "scientist", "region": 1}]
CURE = {"game": "cure", "track": 0, "players": PLAYERS, "options": ASKING}


def declare(place, card, instead):
    return place.post("/corrections", **place.chosen(card=card, instead=instead))


@pytest.mark.parametrize("game", GAMES)
def test_a_card_told_twice_in_the_set_up_gives_the_game_that_was_dealt(new_visitor, game):
    rng, visitor = random.Random(1), new_visitor()
    place = visitor.create(game=game, seats=[{}, {}], options=ASKING)
    table, moves, mended = place.get(), [], set()
    while (view := table["views"][table["active"]])["phase"] == "setup":
        question = table["real"]["question"]
        if question and len(question["impossible"]) > 1 and question["question"] not in mended:
            card, instead = rng.choice(question["impossible"]), question["instead"][0]
            mended.add(question["question"])
            at = max(at for at, move in enumerate(moves) if move == f"pick {card}")
            moves[at] = f"pick {instead}"
            moves.append(f"pick {card}")
            table = declare(place, card, instead)
        else:
            moves.append(rng.choice(view["moves"]))
            table = place.play(moves[-1])
    assert mended == ({"event-card"} if game == "cure" else {"infection-card", "player-card"})
    faultless = visitor.create(game=game, seats=[{}, {}], options=ASKING)
    for move in moves:
        faultless.play(move)
    assert place.view() == faultless.view()


def test_a_card_told_twice_needs_the_one_that_it_was_mistaken_for(new_visitor):
    place = new_visitor().create(seats=[{"role": "medic"}, {"role": "scientist"}], options=ASKING)
    before = place.play("pick lima", "pick paris")
    for card, instead, code in [
        ("lima", None, "correction-instead"),
        ("lima", "paris", "correction-instead"),
        ("cairo", "essen", "card-not-of-deck"),
    ]:
        assert (
            refusal(place.send("POST", "/corrections", place.chosen(card=card, instead=instead)))[1] == code
        )
    assert place.get()["seq"] == before["seq"]
    cubes = declare(place, "lima", "cairo")["views"][0]["cubes"]
    assert cubes == {"cairo": {"black": 3}, "paris": {"blue": 3}, "lima": {"yellow": 3}}
    assert "lima" not in place.undo()["views"][0]["cubes"]


def test_a_face_that_the_dice_should_lack_corrects_them_for_good(new_visitor):
    visitor = new_visitor()
    place = visitor.load(CURE)
    question = place.play("roll", "pick fly")["real"]["question"]
    assert "treat" in question["impossible"]
    assert question["instead"] == ["sample", "treat-2", "treat-3", "sail/treat"]
    assert refusal(place.send("POST", "/corrections", place.chosen(card="treat")))[1] == "correction-instead"
    question = declare(place, "treat", "treat-3")["real"]["question"]
    assert question["told"] == ["fly", "treat"]
    assert set(question["answers"]) == {"biohazard", "fly", "sample", "treat", "treat-2", "sail/treat"}
    place.play("pick treat", "pick sample", "pick sample")
    copy = visitor.at(visitor.call("POST", "/tables/import", content=json.dumps(place.get("/export")))["id"])
    assert copy.view()["dice"] == place.view()["dice"] == ["fly", "treat", "treat", "sample", "sample"]
    place.post("/corrections", **place.chosen(outcome="won"))
    assert "treat" in place.get("/sequel")["options"]["box"]["role_dice"]["medic"]["faces"]


def test_an_event_thought_to_be_under_the_cures_deck_can_turn_up():
    events = ["one-quiet-night", "second-opinion", "field-transfer"]
    state = load_position(CURE | {"events": events, "cdc": {"red": 9}, "centre": {"blue": 1}})
    state = play(state, "play one-quiet-night").after
    state = play(state, "pick disinfection").after
    state = play(state, "play disinfection").after
    while not state.awaits_chance():
        state = play(state, state.all_moves()[0].text).after
    assert "one-quiet-night" in corrections.impossible_answers(state)
    view = corrections.answer_anyway(state, "one-quiet-night").after.view(None)
    assert sorted(view["events"]) == sorted(events)
    assert view["known"]["bottom"] == ["disinfection"]
