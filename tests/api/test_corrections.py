"""An asking game is brought into line with its real table, and keeps what is known of the decks."""

import json
import random

import pytest

from lazaretto.engine import corrections
from lazaretto.engine.errors import IllegalMove, InvalidInput
from lazaretto.engine.record import Record, play
from lazaretto.games import GAMES, load_position, load_record, rules_for

ASKING = {"chance": "ask", "ask_always": True}
EVERYTHING = {
    "expansions": ["on-the-brink", "in-the-lab", "state-of-emergency"],
    "challenges": ["virulent-strain", "mutation", "quarantines"],
}
TABLES = [*((game, {}) for game in GAMES), ("pandemic", EVERYTHING), ("pandemic", {"decks_only": True})]


def decisions(game, options, seed=1, most=150):
    """The states of a random game, once it is set up."""
    rng, state = random.Random(seed), rules_for(game).new(2, seed=seed, options=ASKING | options)
    while most and state.outcome is None:
        if state.view(None)["phase"] != "setup":
            most -= 1
            yield state
        moves = [move.text for move in state.all_moves()]
        passes = [move for move in moves if move in ("end", "continue") and rng.random() < 0.5]
        state = play(state, rng.choice(passes or moves)).after


def table(**more):
    players = [
        {"role": "medic", "city": "atlanta", "hand": ["lima", "paris", "cairo", "tokyo"]},
        {"role": "scientist", "city": "atlanta", "hand": ["essen", "milan", "miami", "osaka"]},
    ]
    position = {"game": "pandemic", "difficulty": "standard", "options": ASKING, "players": players}
    return load_position(position | {"infection_deck": [["lagos", "delhi"], ["..."]]} | more)


def after(state, *moves):
    for move in moves:
        state = play(state, move).after
    return state


def known(state):
    return state.view(None)["known"]


def piles(state):
    return [(pile["size"], pile["epidemics"]) for pile in known(state)["player_piles"]]


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_a_correction_at_any_decision_changes_only_what_it_names(game, options):
    corrected = 0
    for state in list(decisions(game, options))[::3]:
        if not state.picking():
            draft = corrections.draft_of(state) | {"outbreaks": int(not state.outbreaks)}
            entry = corrections.correct(state, json.loads(json.dumps(draft)))
            assert entry.facts == [{"kind": "corrected", "part": "outbreaks", "count": draft["outbreaks"]}]
            assert entry.after.view(0) == state.view(0) | {"outbreaks": draft["outbreaks"]}
            corrected += 1
    assert corrected > 5


@pytest.mark.parametrize(("game", "options"), [one for one in TABLES if one[0] != "cure"])
def test_any_impossible_card_can_be_taken_and_the_game_goes_on(game, options):
    rng, taken = random.Random(1), 0
    for state in decisions(game, options):
        if cards := corrections.impossible_answers(state):
            entry = corrections.answer_anyway(state, rng.choice(cards))
            assert entry.facts[0]["kind"] == "unexpected"
            assert entry.after.outcome or state.rules.restore(entry.after.snapshot()).all_moves()
            taken += 1
    assert taken > 5


def test_a_mistyped_card_changes_places_with_the_true_one():
    state = table()
    draft = corrections.draft_of(state)
    draft["players"][0]["hand"] = ["Lagos", "paris", "cairo", "tokyo"]
    entry = corrections.correct(state, draft)
    assert [(fact["part"], fact["card"]) for fact in entry.facts] == [("hand", "lagos"), ("unseen", "lima")]
    assert piles(entry.after) == piles(state) == [(10, 1)] * 5
    assert set(known(entry.after)["unseen"]) ^ set(known(state)["unseen"]) == {"lima", "lagos"}
    assert known(entry.after)["infection_layers"] == known(state)["infection_layers"]


def test_cards_and_epidemics_that_were_never_entered_come_off_the_top_pile_and_go_back_there():
    state = table()
    draft = corrections.draft_of(state)
    drawn = corrections.correct(state, draft | {"player_discard": ["lagos", "seoul"], "epidemics": 1}).after
    assert piles(drawn) == [(7, 0), *[(10, 1)] * 4]
    assert piles(corrections.correct(drawn, draft).after) == piles(state)


def test_an_open_question_is_asked_anew_and_keeps_its_earlier_answer():
    state = after(table(), "end", "pick seoul")
    draft = corrections.draft_of(state)
    draft["players"][1]["hand"][0] = "lagos"
    state = corrections.correct(state, draft).after
    assert state.view(0)["prompt"]["told"] == ["seoul"]
    assert "pick essen" in state.odds()
    assert "pick lagos" not in state.odds()


def test_a_card_from_a_lower_layer_leaves_the_top_layer_as_it_was():
    state = after(table(), "end", "pick seoul", "pick sydney")
    assert set(state.odds()) == {"pick lagos", "pick delhi"}
    state = corrections.answer_anyway(state, "london").after
    assert state.view(0)["cubes"] == {"london": {"blue": 1}}
    assert set(state.odds()) == {"pick lagos", "pick delhi"}


def test_a_second_epidemic_in_one_pile_is_taken_from_the_next():
    state = corrections.answer_anyway(after(table(), "end", "pick epidemic"), "epidemic").after
    assert piles(state) == [(9, 0), (9, 0), *[(10, 1)] * 3]


def test_a_card_thought_to_be_in_a_hand_moves_to_whoever_draws_it():
    state = after(corrections.answer_anyway(after(table(), "end"), "essen").after, "pick seoul")
    hands = [player["hand"] for player in state.view(0)["players"]]
    assert ("essen" in hands[0], "essen" in hands[1]) == (True, False)


def test_the_last_card_of_a_layer_is_asked_for_only_with_ask_always():
    moves = ("end", "pick seoul", "pick sydney", "pick lagos")
    assert after(table(), *moves).odds() == {"pick delhi": 1}
    assert after(table(options={"chance": "ask"}), *moves).turn == 1


def test_a_correction_is_refused_with_its_cause():
    state = table()
    draft = corrections.draft_of(state)
    for change, code in [
        ({}, "correction-empty"),
        ({"players": draft["players"][:1]}, "correction-seats"),
        ({"cubes": {"lima": {"yellow": 4}}}, "out-of-range"),
        ({"player_discard": ["lima"]}, "card-twice"),
    ]:
        with pytest.raises((IllegalMove, InvalidInput)) as error:
            corrections.correct(state, draft | change)
        assert error.value.code == code


def test_a_save_keeps_the_state_of_every_correction():
    record = Record(table())
    record.add(corrections.correct(record.state, corrections.draft_of(record.state) | {"outbreaks": 2}))
    record.entries += [play(record.state, "drive miami")] * 300
    assert load_record(record.to_data()).entries[0].after.outbreaks == 2
