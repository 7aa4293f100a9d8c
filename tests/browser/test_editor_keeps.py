"""What was entered in the editor stays."""

import json

import pytest
from clicks import city
from editor_fields import set_field, set_role
from harness import settle, table_id
from playwright.sync_api import expect

from lazaretto.games import rules_for

PREVIEW = "**/positions/import"


def players(place, *roles, **first):
    return [{"role": role, **place, **(first if seat == 0 else {})} for seat, role in enumerate(roles)]


def edit(page, game, **keys):
    """Opens the editor on a kept position."""
    page.goto("/#/statistics")
    position = {"game": game, "difficulty": "standard", **keys}
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key(game), json.dumps(position)])
    page.goto(f"/#/editor/{game}")
    expect(page.get_by_role("button", name="Players and tracks")).to_be_visible()


def key(game):
    return f"lazaretto.position.{game}"


def kept(page, game):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", key(game)))


def changed(page, game, act):
    """The kept position, once `act` has changed it."""
    before = page.evaluate("key => localStorage.getItem(key)", key(game))
    act()
    page.wait_for_function("([key, was]) => localStorage.getItem(key) !== was", arg=[key(game), before])
    return kept(page, game)


def place(page, game, group, tool, *cities):
    page.get_by_role("group", name=group, exact=True).get_by_role("button", name=tool).click()
    return [changed(page, game, city(page, name).click) for name in cities][-1]


def choose(page, game, label, value, within=None):
    changed(page, game, lambda: set_field(page, label, value, within))
    return kept(page, game)


def details(page):
    page.get_by_role("button", name="Players and tracks").click()


def events(page, game):
    return changed(page, game, page.get_by_label("Event cards").click)


ATLANTA = {"city": "atlanta", "hand": []}


def test_each_epidemic_has_its_own_layer(loaded_page):
    page = loaded_page
    edit(
        page,
        "pandemic",
        players=players(ATLANTA, "medic", "scientist"),
        epidemics=2,
        player_deck=["..."],
        difficulty=None,
    )
    older, newer = (
        ["lima", "paris", "cairo", "tokyo"],
        ["essen", "milan", "miami", "lagos", "delhi", "seoul", "sydney"],
    )
    place(page, "pandemic", "Infection cards", "Back on top", *older)
    place(page, "pandemic", "Infection cards", "New layer on top", *newer)
    expect(page.get_by_role("button", name="Top layer (7)")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".odds", has_text="29%")).to_have_count(7)
    layers = place(page, "pandemic", "Infection cards", "Layer 2 (4)", "essen")["infection_deck"]
    assert [len(layer) for layer in layers] == [6, 5, 37]


def test_a_typed_deck_keeps_its_order(loaded_page):
    page = loaded_page
    decks = {"player_deck": ["lima", "tokyo", "epidemic", "..."], "infection_deck": ["seoul", "lima", "..."]}
    edit(page, "pandemic", players=players(ATLANTA, "medic", "scientist"), **decks)
    assert place(page, "pandemic", "City cards", "Medic", "tokyo")["player_deck"] == [
        "lima",
        "epidemic",
        "...",
    ]
    assert place(page, "pandemic", "Infection cards", "Discarded", "paris")["infection_deck"][:2] == [
        "seoul",
        "lima",
    ]
    expect(page.get_by_role("status").filter(has_text="No real table")).to_contain_text("5 epidemics")
    details(page)
    assert choose(page, "pandemic", "Whose turn", "1")["player_deck"] == ["lima", "epidemic", "..."]
    assert "player_deck" not in choose(page, "pandemic", "Player deck", "shuffled")


def test_the_nurse_keeps_her_region_until_she_leaves_it(loaded_page, expected_errors):
    expected_errors.append("422")
    page = loaded_page
    edit(page, "iberia", players=players({"city": "madrid", "hand": []}, "nurse", "sailor"))
    regions = rules_for("iberia").blank().board_data()["regions"]
    region = [name for name, cities in regions.items() if "madrid" in cities][2]

    def put(tool):
        page.get_by_role("button", name=tool).click()
        return changed(
            page, "iberia", lambda: page.locator(f'[data-region="{region}"]').dispatch_event("click")
        )

    assert put("Nurse\u2019s token")["prevention"] == region
    assert [put(tool)["purification"][region] for tool in ("Water +1", "Water +1", "Water \u22121")] == [
        1,
        2,
        1,
    ]
    assert place(page, "iberia", "Pawns", "Sailor", "vigo")["prevention"] == region
    assert "prevention" not in place(page, "iberia", "Pawns", "Nurse", "girona")


def test_the_cures_dice_and_events_stay(loaded_page, expected_errors):
    expected_errors.append("422")
    page = loaded_page
    dice = ["sail", "sail", "sample", "treat", "treat"]
    edit(page, "cure", players=players({"region": 1}, "scientist", "medic"), dice=dice)
    details(page)
    assert choose(page, "cure", "red", "2", "Samples of Medic")["dice"] == dice
    assert choose(page, "cure", "red", "1", "Samples of Scientist")["dice"] == dice[:4]
    assert choose(page, "cure", "sail", "1", "Dice still to spend")["dice"] == ["treat", "sample", "sail"]
    page.get_by_role("radio", name="From Medic to Scientist").check()
    assert choose(page, "cure", "red", "1", "Samples handed over")["players"][0]["samples"] == {"red": [0, 1]}
    chosen = choose(page, "cure", "Face up", "one-quiet-night")["events"]
    assert "events" not in events(page, "cure")
    assert events(page, "cure")["events"] == chosen


def test_events_and_seats_come_back(loaded_page):
    page = loaded_page
    seats = players(ATLANTA, "medic", "scientist", hand=["airlift"])
    seats.append({"role": "researcher", "city": "lima", "hand": ["paris"]})
    edit(page, "pandemic", players=seats, player_discard=["forecast"])
    details(page)
    assert events(page, "pandemic")["players"][0]["hand"] == []
    assert events(page, "pandemic")["player_discard"] == ["forecast"]
    choose(page, "pandemic", "Seats", "2")
    assert choose(page, "pandemic", "Seats", "3")["players"] == seats


def test_scars_go_with_their_character_and_a_station_outlasts_a_slip(loaded_page, expected_errors):
    expected_errors.append("422")
    page = loaded_page
    edit(
        page, "legacy", players=players(ATLANTA, "medic", "scientist", scars=["regretful"]), stations=["lima"]
    )
    assert place(page, "legacy", "On the map", "Panic", "lima", "lima")["stations"] == []
    assert place(page, "legacy", "On the map", "Panic", *["lima"] * 4)["stations"] == ["lima"]
    details(page)

    def sheets(seat, role):
        seated = changed(page, "legacy", lambda: set_role(page, seat, role))
        return [(one["role"], one.get("scars")) for one in seated["players"]]

    assert sheets(0, "scientist") == [("scientist", None), ("medic", ["regretful"])]
    assert sheets(1, "generalist") == [("scientist", None), ("generalist", None)]
    assert sheets(0, "medic") == [("medic", ["regretful"]), ("generalist", None)]


def test_typed_text_outlasts_escape_and_a_reload(page):
    edit(page, "pandemic", players=players(ATLANTA, "medic", "scientist"))
    text = page.get_by_label("The position as text")
    page.get_by_role("button", name="File").click()
    text.fill('{"game": "pand')
    page.keyboard.press("Escape")
    page.reload()
    page.get_by_role("button", name="File").click()
    expect(text).to_have_value('{"game": "pand')
    page.get_by_role("button", name="Discard it").click()
    assert json.loads(text.input_value())["game"] == "pandemic"


def test_a_failed_request_does_not_cost_the_position(page, expected_errors):
    expected_errors.append("ERR_FAILED")
    edit(page, "pandemic", players=players(ATLANTA, "medic", "scientist"), cubes={"lima": {"red": 2}})
    page.route(PREVIEW, lambda route: route.abort(), times=1)
    page.reload()
    page.get_by_role("button", name="Try again").click()
    assert place(page, "pandemic", "Cubes", "blue", "paris")["cubes"] == {
        "lima": {"red": 2},
        "paris": {"blue": 1},
    }


def test_a_refusal_names_the_city_and_the_player(page, expected_errors):
    expected_errors.append("422")
    edit(page, "iberia", players=players({"city": "madrid", "hand": []}, "nurse", "sailor"))
    page.get_by_role("button", name="Railway", exact=True).click()
    city(page, "madrid").click()
    city(page, "a-coruna").click()
    expect(page.locator(".stack .error")).to_contain_text("A Coruña")
    edit(page, "cure", players=players({"region": 1}, "scientist", "medic", samples={"red": [0] * 5}))
    details(page)
    page.get_by_role("group", name="Samples of Scientist").get_by_label("One more").first.click()
    expect(page.locator(".stack .error").last).to_contain_text("Scientist")


def test_a_refusal_of_typed_text_names_the_place_and_the_city(page, expected_errors):
    expected_errors.append("422")
    edit(page, "pandemic", players=players(ATLANTA, "medic", "scientist"))
    page.get_by_role("button", name="File").click()
    twice = players({"city": "lima", "hand": ["sao-paulo"]}, "medic", "scientist")
    page.get_by_label("The position as text").fill(json.dumps({"game": "pandemic", "players": twice}))
    page.get_by_role("button", name="Apply").click()
    expect(page.locator(".failure")).to_contain_text("players[1].hand")
    expect(page.locator(".failure")).to_contain_text("São Paulo")


def test_each_game_is_shuffled_anew(loaded_page, server):
    page, seeds = loaded_page, set()
    for _ in range(2):
        edit(page, "pandemic", players=players(ATLANTA, "medic", "scientist"))
        page.get_by_role("button", name="Play", exact=True).click()
        settle(page)
        seeds.add(server.call("GET", f"/tables/{table_id(page)}/export")["start"]["seed"])
    assert len(seeds - {0}) == 2


@pytest.mark.parametrize("where", ["/", "/#/editor/pandemic"])
def test_a_file_without_a_level_is_asked_for_it(page, server, expected_errors, where):
    expected_errors.append("422")
    content = json.dumps({"game": "pandemic", "players": players(ATLANTA, "medic", "scientist")}).encode()
    page.goto(where)
    if "editor" in where:
        page.get_by_role("button", name="File").click()
    picker = page.locator("dialog" if "editor" in where else "[aria-labelledby=saved-title]").locator(
        "[type=file]"
    )
    picker.set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": content})
    page.get_by_role("button", name="Heroic").click()
    if "editor" in where:
        page.get_by_role("button", name="Play", exact=True).click()
    settle(page)
    view = server.call("GET", f"/tables/{table_id(page)}")["views"][0]
    assert len(view["known"]["player_piles"]) == 6


def test_a_kept_position_that_is_refused_waits_under_file(page, expected_errors):
    expected_errors.append("422")
    edit(page, "pandemic", players=players(ATLANTA, "medic", "scientist"), known={"infection_layers": [2, 3]})
    place(page, "pandemic", "Cubes", "blue", "paris")
    page.get_by_role("button", name="File").click()
    assert '"infection_layers":[2,3]' in page.get_by_label("The position as text").input_value()


def test_two_tabs_edit_one_position(page):
    edit(page, "pandemic", players=players(ATLANTA, "medic", "scientist"))
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_role("button", name="Undo")).to_be_disabled()
    place(page, "pandemic", "Cubes", "blue", "paris")
    expect(other.get_by_role("button", name="Undo")).to_be_enabled()
    assert place(other, "pandemic", "Cubes", "red", "lima")["cubes"].keys() == {"paris", "lima"}


def joined(page, server):
    page.get_by_role("button", name="At a real table").click()
    settle(page)
    return server.call("GET", f"/tables/{table_id(page)}")["views"][0]


def test_a_stored_event_leaves_the_hand_and_reaches_a_real_table(loaded_page, server):
    page, label = loaded_page, "The event kept by Contingency Planner"
    edit(page, "pandemic", players=players(ATLANTA, "contingency-planner", "medic", hand=["airlift"]))
    details(page)
    choose(page, "pandemic", label, "forecast")
    choose(page, "pandemic", label, "airlift")
    page.get_by_role("button", name="Done").click()
    view = joined(page, server)
    assert (view["players"][0]["stored"], view["players"][0]["hand"]) == ("airlift", [])
    assert view["player_discard"] == ["forecast"]


def test_legacys_stickers_and_objectives_reach_a_real_table(loaded_page, server):
    page = loaded_page
    edit(page, "legacy", players=players(ATLANTA, "medic", "scientist"))
    for tool, name in [("Starting station", "paris"), ("Grassroots Program", "lima")]:
        page.get_by_role("button", name=tool).click()
        changed(page, "legacy", city(page, name).click)
    details(page)
    choose(page, "legacy", "Eradicate a disease", "1")
    choose(page, "legacy", "Needed to win", "2")
    page.get_by_role("button", name="Done").click()
    view = joined(page, server)
    assert (view["starting_stations"], view["stations"]) == (["atlanta", "paris"], ["atlanta"])
    assert view["city_events"] == {"lima": "grassroots-program"}
    assert ([one["count"] for one in view["objectives"]], view["needed"]) == ([4, 1], 2)
