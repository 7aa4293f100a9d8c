"""Every event and every role's power, completed through the page."""

from clicks import card, city, click, click_move, cubes, menu, pawn, position
from playwright.sync_api import expect


def test_airlift_from_another_hand_can_be_cancelled_and_completed(open_table):
    page = open_table(position("medic", other={"hand": ["airlift"]}))
    click_move(page, "play airlift")
    click(page, page.locator("[data-cancel]"))
    click_move(page, "play airlift")
    click(page, pawn(page, 0))
    click(page, city(page, "sydney"))
    expect(pawn(page, 0)).to_have_attribute("data-at", "sydney")


def test_a_seventh_station_by_government_grant_moves_an_old_one(open_table):
    stations = ["atlanta", "paris", "cairo", "lima", "tokyo", "delhi"]
    page = open_table(position("medic", hand=["government-grant"], stations=stations))
    click_move(page, "play government-grant")
    click_move(page, "pick lagos")
    click(page, city(page, "cairo"))
    expect(city(page, "lagos").locator(".building")).to_be_visible()
    expect(city(page, "cairo").locator(".building")).to_have_count(0)


def test_forecast_asks_first_and_its_order_is_drawn(open_table):
    top = ["lima", "paris", "tokyo", "cairo", "essen", "osaka"]
    page = open_table(position("medic", hand=["forecast"], infection_deck=[*top, "..."]))
    card(page, "forecast").click()
    menu(page).locator('[data-move="play forecast"]').click()
    expect(page.locator(".tray")).to_have_count(0)
    click(page, page.locator("[data-confirm]"))
    for name in ["osaka", "cairo", "lima", "paris"]:
        click_move(page, f"pick {name}")
    expect(page.locator(".tray .chosen .name")).to_have_text(["Osaka", "Cairo", "Lima", "Paris"])
    click_move(page, "pick essen")
    click_move(page, "end")
    expect(page.locator('[data-pile="infection"]')).to_contain_text("2 discarded Cairo, Osaka")


def test_one_quiet_night_is_played_over_the_hand_limit(open_table):
    hand = ["one-quiet-night", "paris", "lima", "tokyo", "cairo", "essen"]
    page = open_table(position("medic", hand=hand, player_deck=["milan", "osaka", "..."]))
    click_move(page, "end")
    card(page, "one-quiet-night").click()
    expect(menu(page).get_by_role("button")).to_have_count(2)
    click(page, menu(page).locator('[data-move="play one-quiet-night"]'))
    expect(page.locator("[data-cubes]")).to_have_count(0)
    expect(page.locator("[data-seat='1'].current")).to_be_visible()


def test_resilient_population_stops_the_table_before_the_intensify_step(open_table, new_page):
    decks = {"player_deck": ["epidemic", "milan", "..."], "infection_deck": ["...", "lima"]}
    start = position("medic", hand=["resilient-population"], infection_discard=["paris", "osaka"], **decks)
    page = open_table(start, on=new_page(settings={"stops": "matters"}))
    click_move(page, "end")
    page.locator('.events [data-card="resilient-population"]').click()
    click(page, menu(page).get_by_role("button"))
    expect(page.locator('.tray [data-card="lima"]')).to_contain_text("3 cubes")
    click_move(page, "pick lima")
    expect(page.locator('[data-pile="infection"]')).not_to_contain_text("Lima")
    expect(page.locator("[data-cubes]")).to_have_count(3)


def test_the_contingency_planner_plays_an_event_again(open_table):
    page = open_table(position("contingency-planner", player_discard=["one-quiet-night"]))
    click_move(page, "retrieve one-quiet-night")
    expect(card(page, "one-quiet-night")).to_contain_text("kept aside")
    click_move(page, "play one-quiet-night")
    expect(page.get_by_text("One Quiet Night is waiting")).to_be_visible()
    expect(card(page, "one-quiet-night")).to_have_count(0)


def test_the_dispatcher_moves_and_gathers_another_pawn(open_table):
    page = open_table(position("dispatcher", other={"city": "tokyo"}))
    pawn(page, 1).click()
    click(page, city(page, "osaka"))
    expect(pawn(page, 1)).to_have_attribute("data-at", "osaka")
    expect(city(page, "atlanta")).to_have_attribute("data-move", "gather atlanta 1")
    click(page, city(page, "atlanta"))
    expect(pawn(page, 1)).to_have_attribute("data-at", "atlanta")


def test_the_medic_clears_a_colour_and_walks_a_cured_one_away(open_table):
    page = open_table(
        position("medic", cubes={"atlanta": {"blue": 3}, "miami": {"yellow": 2}}, cured=["yellow"])
    )
    click(page, cubes(page, "atlanta", "blue"))
    click(page, city(page, "miami"))
    expect(page.locator("[data-cubes]")).to_have_count(0)
    expect(page.locator('[data-disease="yellow"]')).to_contain_text("eradicated")


def test_the_operations_expert_builds_for_nothing_and_flies_for_any_card(open_table):
    page = open_table(position("operations-expert", city="paris", hand=["lima", "osaka"]))
    click_move(page, "build")
    city(page, "johannesburg").click()
    flight = menu(page).locator('[data-move="deploy johannesburg"]')
    expect(flight).to_contain_text("a card")
    click(page, flight)
    click(page, card(page, "osaka"))
    expect(pawn(page, 0)).to_have_attribute("data-at", "johannesburg")
    expect(page.locator("[data-seat='0'] [data-card] .name")).to_have_text(["Lima"])


def test_the_quarantine_specialist_keeps_cubes_out(open_table):
    page = open_table(position("quarantine-specialist", infection_deck=["miami", "lima", "..."]))
    click_move(page, "end")
    expect(page.get_by_role("region", name="Log")).to_contain_text("keeps a yellow cube out of Miami")
    expect(cubes(page, "miami", "yellow")).to_have_count(0)
    expect(cubes(page, "lima", "yellow")).to_be_visible()


def test_the_scientist_takes_from_the_researcher_and_chooses_four_cards(open_table):
    hand = ["paris", "essen", "milan", "london"]
    page = open_table(position("scientist", hand=hand, other={"hand": ["madrid"]}))
    card(page, "madrid").click()
    click(page, menu(page).locator('[data-move="take madrid 1"]'))
    expect(page.locator("[data-seat='0'] [data-progress='blue']")).to_have_text("5/4")
    click_move(page, "cure blue")
    for name in hand:
        click(page, card(page, name))
    expect(page.locator("[data-seat='0'] [data-card] .name")).to_have_text(["Madrid"])
    expect(page.locator('[data-disease="blue"]')).to_contain_text("eradicated")
