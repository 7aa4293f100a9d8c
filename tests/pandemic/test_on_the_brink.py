"""On the Brink's roles and events, five players and the legendary level."""

import pytest

import lazaretto

OPTIONS = {"expansions": ["on-the-brink"]}
REDS = ["tokyo", "osaka", "seoul", "taipei", "manila"]
QUIET_DECK = ["lagos", "lima", "miami", "bogota", "khartoum", "kinshasa", "cairo", "delhi", "essen", "milan"]


def player(role, city="atlanta", hand=(), **more):
    return {"role": role, "city": city, "hand": list(hand), **more}


def position(*players, options=None, **more):
    company = [*players, player("researcher", "santiago")][: max(2, len(players))]
    return {"game": "pandemic", "options": OPTIONS | (options or {}), "players": company, **more}


def table(*players, **more):
    return lazaretto.from_position(position(*players, **more))


def play(game, *moves):
    """The facts of these moves. A save made after each must resume alike."""
    facts = []
    for move in moves:
        facts += game.play(move)
        assert lazaretto.loads(game.dumps()).view(0) == game.view(0)
    return facts


def texts(game, seat=None):
    return [str(move) for move in game.moves(seat)]


def refusal(game, move):
    with pytest.raises(lazaretto.IllegalMove) as refused:
        game.play(move)
    return refused.value.code


def finish_turn(game):
    facts = play(game, "end")
    while "continue" in texts(game):
        facts += play(game, "continue")
    return facts


def of_kind(facts, kind):
    return [fact for fact in facts if fact["kind"] == kind]


def test_case_1_five_players_at_the_legendary_level():
    game = lazaretto.new("pandemic", players=5, difficulty="legendary", seed=3, **OPTIONS)
    now = game.position()
    assert [len(one["hand"]) for one in now["players"]] == [2] * 5
    assert now["known"]["player_piles"] == [8, 8, 8, 8, 8, 8, 7]
    assert now["player_deck"].count("epidemic") == 7
    assert len(now["boxed"]) == 13 - 10
    assert game.view(0)["known"]["boxed"] == 3


def test_five_players_need_no_expansion_and_the_seventh_epidemic_leaves_the_rate_at_four():
    now = lazaretto.new("pandemic", players=5, difficulty="legendary", seed=3).position()
    assert len(now["player_deck"]) == 48 + 5 - 10 + 7
    assert table(player("medic"), epidemics=7).view(0)["rate"] == 4


def test_no_expansion_is_the_base_game():
    plain = lazaretto.new("pandemic", seed=5)
    assert lazaretto.new("pandemic", seed=5, expansions=[], challenges=[]).dumps() == plain.dumps()


def test_case_2_the_archivist_retrieves_the_card_that_he_flew_with():
    game = table(player("archivist", hand=["lima"]), player_discard=["bogota"])
    assert refusal(game, "retrieve bogota") == "retrieve-own-city"
    assert refusal(game, "retrieve atlanta") == "not-discarded"
    play(game, "direct lima", "retrieve lima", "drive bogota")
    assert game.view(0)["players"][0]["hand"] == ["lima"]
    assert game.view(0)["actions"] == 1
    assert game.view(0)["players"][0]["hand_limit"] == 8
    assert refusal(game, "retrieve bogota") == "once-a-turn"


def test_the_archivist_is_refused_in_his_own_words_beside_the_contingency_planner():
    game = table(player("contingency-planner"), player("archivist"), turn=1)
    assert refusal(game, "retrieve atlanta") == "not-discarded"


def test_case_3_the_containment_specialist_is_airlifted():
    game = table(
        player("medic", hand=["airlift"]),
        player("containment-specialist"),
        cubes={"cairo": {"blue": 3, "black": 2, "red": 1}},
    )
    facts = play(game, "play airlift", "pick 1", "pick cairo")
    assert game.position()["cubes"] == {"cairo": {"black": 1, "blue": 2, "red": 1}}
    assert {fact["cause"] for fact in of_kind(facts, "cubes-removed")} == {"role:containment-specialist"}


def test_case_4_the_mobile_hospital_follows_the_containment_specialist():
    game = table(player("containment-specialist", hand=["mobile-hospital"]), cubes={"chicago": {"blue": 2}})
    facts = play(game, "play mobile-hospital", "drive chicago")
    assert game.position()["cubes"] == {}
    causes = [fact["cause"] for fact in of_kind(facts, "cubes-removed")]
    assert causes == ["role:containment-specialist", "event:mobile-hospital"]


def test_the_mobile_hospital_serves_only_the_players_own_drives_this_turn():
    game = table(
        player("dispatcher", hand=["mobile-hospital", "chicago"]),
        player("scientist"),
        cubes={"chicago": {"blue": 2, "red": 1}},
        player_deck=QUIET_DECK,
    )
    play(game, "play mobile-hospital", "drive chicago 1", "direct chicago", "drive atlanta", "drive chicago")
    assert texts(game) == ["pick chicago:blue", "pick chicago:red"]
    play(game, "pick chicago:red")
    assert game.position()["cubes"] == {"chicago": {"blue": 2}}
    finish_turn(game)
    assert game.view(0)["in_force"] == []


def test_case_5_the_epidemiologist_consults_with_no_action_left():
    game = table(player("epidemiologist", "paris"), player("medic", "paris", ["tokyo", "lima"]), actions=0)
    play(game, "consult tokyo 1")
    assert game.view(0)["players"][0]["hand"] == ["tokyo"]
    assert game.view(0)["actions"] == 0
    assert refusal(game, "consult lima 1") == "once-a-turn"


def test_the_epidemiologist_is_shown_a_hidden_hand_only_while_she_could_take_from_it():
    hands = player("epidemiologist", "essen"), player("medic", "paris", ["tokyo", "lima", "airlift"])
    game = table(*hands, options={"hidden_hands": True}, actions=1)
    assert game.view(0)["players"][1]["shown"] == []
    play(game, "drive paris")
    assert game.view(0)["players"][1]["shown"] == ["lima", "tokyo"]


def test_case_6_the_field_operative_cures_with_samples():
    game = table(player("field-operative", hand=REDS[:3], samples={"red": 3}), cubes={"tokyo": {"red": 1}})
    assert game.view(0)["supply"]["red"] == 20
    assert refusal(game, "cure red") == "cure-needs-cards"
    assert refusal(game, "cure blue samples") == "cure-needs-samples"
    play(game, "cure red samples")
    view = game.view(0)
    assert (view["cured"], view["supply"]["red"], view["players"][0]["samples"]) == (["red"], 23, {})
    assert view["players"][0]["cure_needs"]["blue"] == 5


def test_a_sample_is_taken_once_a_turn_and_does_not_hinder_eradication():
    game = table(player("field-operative"), cubes={"atlanta": {"blue": 1, "red": 1}}, cured=["blue"])
    play(game, "sample blue")
    assert game.view(0)["eradicated"] == ["blue"]
    assert game.view(0)["supply"]["blue"] == 23
    assert refusal(game, "sample red") == "once-a-turn"


def test_a_sample_is_released_whenever_an_event_could_be_played():
    game = table(player("medic"), player("field-operative", samples={"red": 1}), player_deck=QUIET_DECK)
    play(game, "end")
    assert texts(game, 1) == ["release red"]
    play(game, "release red")
    assert game.view(0)["turn"] == 1
    assert refusal(game, "release red") == "no-such-sample"


def test_case_7_the_troubleshooter_keeps_only_her_own_cards():
    game = table(player("dispatcher", hand=["cairo"]), player("troubleshooter"))
    play(game, "direct cairo 1")
    assert game.position()["player_discard"] == ["cairo"]
    game = table(player("troubleshooter", hand=["cairo", "special-orders"]))
    play(game, "play special-orders", "direct cairo", "direct cairo 1")
    assert game.view(0)["players"][0]["hand"] == ["cairo"]


@pytest.mark.parametrize(
    ("more", "seen"),
    [
        ({}, ["tokyo", "lima"]),
        ({"in_force": ["commercial-travel-ban"]}, ["essen"]),
        (
            {"in_force": ["commercial-travel-ban"], "lasting": {"commercial-travel-ban": {"since": 1}}},
            ["essen", "tokyo"],
        ),
    ],
)
def test_the_troubleshooter_sees_as_many_cards_as_the_rate(more, seen):
    decks = {"player_deck": QUIET_DECK, "infection_deck": ["paris", "essen", "tokyo", "lima", "..."]}
    game = table(player("medic"), player("troubleshooter"), **decks, **more)
    assert of_kind(finish_turn(game), "infections-foreseen")[0]["cities"] == seen
    assert game.view(0)["known"]["infection_layers"][: len(seen)] == [[city] for city in seen]


def test_case_8_a_travel_ban_lasts_a_round():
    team = player("medic", hand=["commercial-travel-ban"]), player("scientist"), player("dispatcher")
    game = table(*team, epidemics=3, player_deck=QUIET_DECK)
    play(game, "play commercial-travel-ban")
    assert game.position()["player_discard"] == []
    assert [len(of_kind(finish_turn(game), "infection-card")) for _ in range(4)] == [1, 1, 1, 3]
    assert game.position()["player_discard"] == ["commercial-travel-ban"]


def test_a_stored_lasting_event_leaves_the_game_as_it_ends():
    game = table(player("contingency-planner", stored="commercial-travel-ban"), player_deck=QUIET_DECK)
    play(game, "play commercial-travel-ban")
    finish_turn(game)
    assert of_kind(finish_turn(game), "event-ended")
    assert game.position()["player_discard"] == []


def test_case_9_the_generalist_keeps_five_actions_in_all():
    game = table(player("generalist", hand=["new-assignment"]), cubes={"atlanta": {"red": 2}}, cured=["red"])
    play(game, "drive chicago", "drive atlanta", "play new-assignment", "pick 0")
    assert not {"pick generalist", "pick researcher"} & set(texts(game))
    play(game, "pick medic")
    assert game.view(0)["actions"] == 3
    assert game.view(0)["eradicated"] == ["red"]


def test_the_fifth_action_is_gained_once():
    game = table(player("medic", hand=["new-assignment"]))
    play(game, "play new-assignment", "pick 0", "pick generalist")
    assert game.view(0)["actions"] == 5
    game = table(player("generalist", hand=["new-assignment"]))
    play(game, "play new-assignment", "pick 0", "pick contingency-planner", "retrieve new-assignment")
    play(game, "play new-assignment", "pick 0", "pick generalist")
    assert game.view(0)["actions"] == 4


def test_a_new_assignment_takes_what_went_with_the_old_role():
    def reassigned(other):
        game = table(player("medic", hand=["new-assignment"]), other, cubes={"atlanta": {"blue": 2}})
        play(game, "play new-assignment", "pick 1", "pick containment-specialist")
        assert game.position()["cubes"] == {"atlanta": {"blue": 2}}
        return game.view(1)

    assert "airlift" in reassigned(player("contingency-planner", stored="airlift"))["player_discard"]
    assert reassigned(player("field-operative", samples={"red": 2}))["supply"]["red"] == 24
    assert reassigned(player("archivist", hand=QUIET_DECK[:8]))["prompt"]["kind"] == "discard"


def vaccine_table():
    hand = [*REDS, "rapid-vaccine-deployment", "one-quiet-night"]
    cubes = {"tokyo": {"red": 3}, "osaka": {"red": 3}, "sydney": {"red": 1}}
    return table(player("dispatcher", hand=hand), cubes=cubes)


def test_case_10_the_vaccine_stays_in_linked_cities():
    game = vaccine_table()
    assert refusal(game, "play rapid-vaccine-deployment") == "vaccine-needs-cure"
    play(game, "cure red", "play rapid-vaccine-deployment", "pick tokyo:red")
    assert texts(game) == ["pick osaka:red", "pick tokyo:red", "done"]
    play(game, "pick osaka:red", "pick osaka:red", "pick osaka:red", "pick tokyo:red")
    assert game.position()["cubes"] == {"sydney": {"red": 1}, "tokyo": {"red": 1}}
    assert "end" in texts(game)


@pytest.mark.parametrize("between", ["drive chicago", "play one-quiet-night", "end"])
def test_any_move_after_the_cure_forfeits_the_vaccine(between):
    game = vaccine_table()
    play(game, "cure red", between)
    assert "play rapid-vaccine-deployment" not in texts(game, 0)


def test_re_examined_research_gives_anyone_a_discarded_city():
    game = table(player("medic", hand=["re-examined-research", "lima"]))
    assert refusal(game, "play re-examined-research") == "event-no-effect"
    play(game, "direct lima", "play re-examined-research", "pick 1")
    assert game.view(0)["players"][1]["hand"] == ["lima"]


def test_special_orders_move_one_other_pawn():
    team = player("medic", hand=["special-orders", "paris"]), player("scientist"), player("researcher")
    game = table(*team, player_deck=QUIET_DECK)
    play(game, "play special-orders", "pick 2", "direct paris 2")
    assert game.view(0)["players"][2]["city"] == "paris"
    assert refusal(game, "drive chicago 1") == "not-under-orders"
    finish_turn(game)
    assert refusal(game, "drive essen 2") == "cannot-move-others"


def test_borrowed_time_and_remote_treatment():
    game = table(player("medic", hand=["borrowed-time", "remote-treatment"]), cubes={"lima": {"yellow": 3}})
    play(game, "play borrowed-time", "play remote-treatment", "pick lima:yellow")
    assert (game.view(0)["actions"], game.position()["cubes"]) == (6, {"lima": {"yellow": 1}})


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (position(player("medic", samples={"red": 1})), "cannot-keep-samples"),
        (position(player("field-operative", samples={"red": 25})), "out-of-range"),
        (position(player("medic", samples={"red": 1}), options={"expansions": []}), "key-needs-option"),
        (position(player("medic"), just_cured="red"), "just-cured-not-cured"),
        (position(player("medic"), under_orders=[1]), "not-in-force"),
        (position(player("medic"), player("pilot"), options={"expansions": []}), "needs-options"),
        (position(player("medic"), in_force=["special-orders"], under_orders=[0]), "orders-need-seat"),
        (position(player("medic"), lasting={"commercial-travel-ban": {}}), "not-in-force"),
        (
            position(player("medic", hand=["commercial-travel-ban"]), in_force=["commercial-travel-ban"]),
            "card-twice",
        ),
    ],
)
def test_a_position_that_cannot_be_is_refused(data, code):
    with pytest.raises(lazaretto.InvalidInput) as refused:
        lazaretto.from_position(data)
    assert refused.value.code == code


def bots_turn(game, name="quick"):
    """The moves that a bot makes for the current player, up to its `end` or the end of the game."""
    bot, moves = lazaretto.bot(name), []
    while game.outcome is None and "end" not in moves:
        moves.append(str(bot.choose(game.view(game.seat))))
        game.play(moves[-1])
    return moves


ONE_CURE_LEFT = {"cured": ["black", "blue", "yellow"], "player_deck": []}
WINS = {
    "retrieve": position(
        player("archivist", "tokyo", REDS[1:]), player_discard=["tokyo"], stations=["tokyo"], actions=2
    ),
    "consult": position(player("epidemiologist", hand=REDS[1:]), player("medic", hand=["tokyo"]), actions=1),
    "sample": position(
        player("field-operative", hand=REDS[:3], samples={"red": 2}), cubes={"atlanta": {"red": 1}}, actions=2
    ),
    "direct": position(player("troubleshooter", "lima", REDS), stations=["tokyo"], actions=2),
    "play borrowed-time": position(player("medic", "chicago", [*REDS, "borrowed-time"]), actions=0),
    "play re-examined-research": position(
        player("medic", hand=[*REDS[1:], "re-examined-research"]), player_discard=["tokyo"], actions=1
    ),
    "play new-assignment": position(player("medic", hand=[*REDS[1:], "new-assignment"]), actions=1),
    "play special-orders": position(
        player("medic", hand=[*REDS[1:], "special-orders"]),
        player("researcher", "chicago", ["tokyo"]),
        actions=3,
    ),
}


@pytest.mark.parametrize("means", WINS)
def test_a_bot_finds_the_win_that_needs_a_new_power(means):
    game = lazaretto.from_position(WINS[means] | ONE_CURE_LEFT)
    moves = bots_turn(game)
    assert game.outcome == "won"
    assert any(move.startswith(means) for move in moves)


def test_a_bot_follows_its_cure_with_the_vaccine():
    cubes = {"tokyo": {"red": 3}, "osaka": {"red": 3}, "seoul": {"red": 2}}
    hand = [*REDS, "rapid-vaccine-deployment"]
    game = table(player("dispatcher", hand=hand), cubes=cubes, actions=1, difficulty="standard")
    assert bots_turn(game)[:2] == ["cure red", "play rapid-vaccine-deployment"]
