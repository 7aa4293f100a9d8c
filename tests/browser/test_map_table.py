"""What the map games' table does alike for every game: routes, tips, layout, keyboard and phone."""

import json
from importlib.resources import files

import pytest
from clicks import card, city, click, click_move, cubes, menu, pawn, position
from harness import PHONE, moved_on, seq, settle
from playwright.sync_api import expect

WORLD = json.loads(files("lazaretto.games.pandemic").joinpath("world.json").read_text("utf-8"))

#: Pairs of a name and anything whose box lies on it. Names' own boxes are taller than their letters.
COVERED = """() => {
    const box = element => element.getBoundingClientRect();
    const pieces = [...document.querySelectorAll(
        "[data-cubes] rect, .odds rect, [data-pawn] text, [data-city] .ring, [data-city] text.name")];
    return [...document.querySelectorAll("[data-city] text.name")].flatMap(name => {
        const a = box(name), slack = 3.5;
        return pieces.filter(piece => {
            const b = box(piece), own = piece.matches(".name") ? slack : 0;
            return piece !== name && Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
                && Math.min(a.bottom - slack, b.bottom - own) - Math.max(a.top + slack, b.top + own) > 1.5;
        }).map(piece => [name.textContent, piece.closest("[data-city], [data-pawn]").dataset.city]);
    });
}"""


def crowded(language="en"):
    """Four full hands of long names, and the cities named in a language whatever the page's own."""
    hands = {
        "operations-expert": "st-petersburg san-francisco ho-chi-minh-city johannesburg paris "
        "government-grant resilient-population",
        "quarantine-specialist": "buenos-aires los-angeles mexico-city washington hong-kong istanbul "
        "one-quiet-night",
        "contingency-planner": "khartoum kinshasa santiago sao-paulo lima baghdad shanghai",
        "dispatcher": "tokyo osaka seoul new-york chennai kolkata forecast",
    }
    players = [{"role": role, "city": "paris", "hand": hand.split()} for role, hand in hands.items()]
    cities = [{**one, "names": {"en": one["names"][language]}} for one in WORLD["cities"]]
    return {"game": "pandemic", "players": players, "options": {"board": {**WORLD, "cities": cities}}}


def test_no_name_is_covered_and_all_fits_one_screen(open_table, page):
    def fill(route):
        """More cubes than the box holds: two full rows and a chance in every city."""
        table = route.fetch().json()
        for view, aids in zip(table["views"], table["aids"], strict=True):
            view["cubes"] = {
                one["id"]: {one["colour"]: 3, "red" if one["colour"] == "blue" else "blue": 3}
                for one in WORLD["cities"]
            }
            aids["odds"]["cities"] = dict.fromkeys(view["cubes"], 0.5)
        route.fulfill(json=table)

    page.route_web_socket("**/socket*", lambda socket: None)
    page.route("**/tables/*?since=*", fill)
    page.route("**/tables/*/seats/*", fill)  # saving the settings is answered with the table too
    for language in ("en", "it", "fr"):
        open_table(crowded(language))
        expect(page.locator("[data-cubes]")).to_have_count(96)
        assert page.evaluate(COVERED) == [], language
    scrolling = "parts => parts.filter(part => part.scrollHeight > part.clientHeight + 1).length"
    assert page.locator("[data-seat], aside, html").evaluate_all(scrolling) == 0


def test_one_click_drives_far_and_several_ways_are_priced(open_table):
    page = open_table(position("medic", hand=["madrid"], cubes={"london": {"blue": 2}}))
    expect(city(page, "montreal").locator(".steps")).to_have_text("2")
    city(page, "montreal").hover()
    expect(page.locator(".route path:not(.casing)")).to_have_count(2)
    click(page, city(page, "montreal"))
    expect(pawn(page, 0)).to_have_attribute("data-at", "montreal")
    click(page, page.locator('[data-key="undo"]'))

    expect(city(page, "madrid").locator(".steps")).to_have_text("3")
    city(page, "madrid").click()
    drive, flight = menu(page).get_by_role("button").all()
    expect(drive).to_contain_text("3 actions")
    expect(flight).to_contain_text("1 action. Spends the card Madrid.")
    click(page, flight)
    expect(card(page, "madrid")).to_have_count(0)
    click(page, city(page, "london"))
    click(page, cubes(page, "london", "blue"))
    expect(page.locator("[data-cubes]")).to_have_count(0)


def test_what_is_unavailable_says_why(open_table):
    page = open_table(position("medic", city="paris", hand=["resilient-population", "lima"]))
    for target, reason in [
        (page.locator('[data-action="build"]'), "needs the Paris card"),
        (page.locator('[data-action="treat"]'), "no cube in Paris"),
        (city(page, "tokyo"), "Too far for 4 actions"),
        (card(page, "resilient-population"), "Resilient Population"),
    ]:
        target.click()
        expect(menu(page).locator(".refusal")).to_contain_text(reason)
        expect(menu(page).get_by_role("button")).to_have_count(0)
        page.keyboard.press("Escape")
    card(page, "lima").hover()
    expect(city(page, "lima").locator(".lit")).to_be_visible()


def test_the_rules_are_one_click_from_a_role_a_card_or_a_marker(open_table):
    page = open_table(position("medic", hand=["airlift", "lima"]))

    def opens_at(text):
        expect(page.locator("dialog .sought")).to_contain_text(text)
        page.keyboard.press("Escape")

    page.get_by_role("button", name="Researcher", exact=True).click()
    opens_at("Researcher.")
    card(page, "airlift").hover()
    page.locator('[data-rules^="event-airlift"]').click()
    opens_at("Airlift.")
    card(page, "lima").click(button="right")
    opens_at("Cards and decks")
    page.get_by_role("button", name="Outbreaks so far").press("Enter")
    opens_at("Outbreaks")


def test_the_odds_are_shown_and_can_be_turned_off(open_table):
    layer = ["paris", "lima", "osaka", "cairo"]
    page = open_table(position("medic", infection_deck=[layer, "..."]))
    expect(page.locator(".odds")).to_have_text(["50%"] * 4)
    expect(page.get_by_text("where unmarked: 0%")).to_be_visible()
    page.get_by_role("button", name="Show the chances").click()
    expect(page.locator(".odds")).to_have_count(0)


def test_a_chain_of_outbreaks_plays_out_and_can_be_skipped(open_table, new_page):
    full = {name: {"blue": 3} for name in ["paris", "essen", "london", "milan", "madrid"]}
    start = position("medic", actions=0, cubes=full, infection_deck=["paris", "lima", "..."])
    page = new_page(settings={"motion": "normal"})
    page.clock.install()
    open_table(start, on=page)
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 5)
    page.locator('[data-move="end"]').click()
    expect(page.get_by_role("button", name="Skip")).to_be_visible()
    expect(page.get_by_role("region", name="Log")).not_to_contain_text("Lima")
    for _ in range(40):
        if not page.locator('[data-effect="outbreak"]').count():
            page.clock.run_for(300)
    expect(page.locator('[data-effect="outbreak"]')).to_be_attached()
    page.get_by_role("button", name="Skip").click()
    settle(page)
    expect(page.get_by_role("button", name="Outbreaks so far: 5")).to_be_visible()


def test_a_turn_by_keyboard_alone(open_table):
    page = open_table(position("scientist", hand=["airlift"], cubes={"miami": {"yellow": 1}}))

    def play(*keys):
        before = seq(page)
        for key in keys:
            page.keyboard.press(key)
        moved_on(page, before)

    def tab_to(target):
        for _ in range(40):
            if target.evaluate("element => element === document.activeElement"):
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {target}")

    expect(city(page, "miami")).to_be_attached()
    tab_to(city(page, "atlanta"))
    play("ArrowRight", "Enter")
    expect(pawn(page, 0)).to_have_attribute("data-at", "washington")
    play("ArrowDown", "Enter")
    play("Enter", "ArrowDown", "Enter")
    expect(page.locator("[data-cubes]")).to_have_count(0)
    tab_to(card(page, "airlift"))
    play("Enter", "ArrowDown", "Enter")
    play("Enter")
    play("Shift+J", "Enter")
    expect(pawn(page, 0)).to_have_attribute("data-at", "johannesburg")
    expect(page.get_by_role("region", name="The board as text")).to_contain_text(
        "Scientist is in Johannesburg, which is linked to Khartoum and Kinshasa."
    )


def test_a_phone_pans_pinches_and_keeps_the_hands_in_a_sheet(open_table, new_page):
    start = position("medic", other={"hand": ["one-quiet-night"]}, cubes={"miami": {"yellow": 1, "red": 1}})
    page = open_table(start, on=new_page(**PHONE))
    touch = page.context.new_cdp_session(page)

    def gesture(*frames):
        for kind, points in zip(["touchStart"] + ["touchMove"] * len(frames), frames, strict=False):
            touch.send(
                "Input.dispatchTouchEvent",
                {"type": kind, "touchPoints": [{"x": x, "y": 500} for x in points]},
            )
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    expect(city(page, "miami")).to_be_visible()
    small = """all => all.map(one => one.getBoundingClientRect())
        .filter(box => Math.min(box.width, box.height) < 43.9).length"""
    assert page.locator(".layout :is(button, .reach)").evaluate_all(small) == 0
    before = seq(page)
    city(page, "miami").tap()
    moved_on(page, before)
    # Cubes are too small for a finger: the city's target stands for them, and asks if there are two kinds.
    cubes(page, "miami", "red").tap()
    click(page, menu(page).locator('[data-move="treat red"]'))
    click(page, city(page, "miami"))
    expect(page.locator("[data-cubes]")).to_have_count(0)

    start = city(page, "miami").locator(".reach").bounding_box()
    gesture([300], [250], [200])
    assert city(page, "miami").locator(".reach").bounding_box()["x"] < start["x"] - 40
    gesture([160, 230], [130, 260], [100, 290])
    assert city(page, "miami").locator(".reach").bounding_box()["width"] > start["width"] * 1.3

    page.get_by_role("button", name="Hands, decks and log").click()
    click_move(page, "play one-quiet-night")
    expect(page.get_by_role("button", name="Hands, decks and log")).to_have_attribute(
        "aria-expanded", "false"
    )


@pytest.mark.parametrize("located", [True, False])
def test_a_board_of_ones_own_is_drawn_and_played(open_table, located):
    colours = ["blue", "yellow", "black", "red"]
    cities = [
        {"id": f"town-{n}", "name": f"<Town> {n}", "colour": colours[n // 5]}
        | ({"lat": 38 + n % 5 * 4, "lon": n // 5 * 9} if located else {})
        for n in range(20)
    ]
    board = {"cities": cities, "links": [[f"town-{n}", f"town-{(n + 1) % 20}"] for n in range(20)]}
    page = open_table(options={"board": board}, seed=1, seats=[{"role": "medic"}, {"role": "scientist"}])
    expect(page.locator("[data-city]")).to_have_count(20)
    assert page.evaluate(COVERED) == []
    click_move(page, "drive town-1")
    expect(page.locator('[data-at="town-1"]')).to_have_count(1)


def test_hidden_hands_show_backs_and_a_spectator_can_only_look(server, new_page):
    seats = [{"role": "medic"}, {"role": "scientist"}]
    table = server.call(
        "POST", "/tables", {"game": "pandemic", "seats": seats, "options": {"hidden_hands": True}}
    )
    links = server.call("POST", f"/tables/{table['id']}/share", {})["links"]
    page = new_page(host=False)
    page.goto(f"/#/join/{links['watch']}")
    expect(page.get_by_text("4 hidden")).to_have_count(2)
    expect(page.locator(".layout :is([data-card], [data-move], [data-action])")).to_have_count(0)
    city(page, "miami").click()
    expect(menu(page)).to_contain_text("Chance of being drawn")
    expect(menu(page).get_by_role("button")).to_have_count(0)
