"""Iberia through the page: every action, event and role's power, and whole games."""

import random
import re

from clicks import card, city, click, click_move, cubes, menu, pawn
from harness import PHONE, moved_on, seq
from playwright.sync_api import expect

import lazaretto

ALL_FOUR = ["malaria", "typhus", "cholera", "yellow-fever"]


def position(*players, **table):
    """A player is (role, city, *hand). No epidemic is drawn."""
    seats = [{"role": role, "city": at, "hand": hand} for role, at, *hand in players]
    return {"game": "iberia", "players": seats, **table}


def area(page, kind, name):
    return page.locator(f'[data-target="{kind} {name}"]')


def inside(page, target):
    """A point of the screen at which a link or a region is uppermost."""
    expect(target).to_be_attached()
    return target.evaluate(
        """path => {
            const box = path.getBoundingClientRect();
            const shares = [.5, .4, .6, .3, .7, .2, .8];
            return shares.flatMap(x => shares.map(y => [box.x + x * box.width, box.y + y * box.height]))
                .find(point => document.elementFromPoint(...point) === path);
        }"""
    )


def click_area(page, kind, name):
    before = seq(page)
    page.mouse.click(*inside(page, area(page, kind, name)))
    moved_on(page, before)


def moves(page, texts):
    for move in texts.split(", "):
        click_move(page, move)


def drawn(page, attribute):
    return sorted(
        page.locator(f"[{attribute}]").evaluate_all(f"all => all.map(one => one.getAttribute('{attribute}'))")
    )


def tokens(page, region):
    return page.locator(f'[data-tokens="{region}"]')


def hand(page, seat):
    return page.locator(f'[data-seat="{seat}"] [data-card] .name')


def test_the_railwayman_lays_two_and_takes_a_passenger(open_table):
    page = open_table(position(("railwayman", "madrid"), ("sailor", "madrid")))
    click_area(page, "link", "barcelona:zaragoza")
    expect(area(page, "link", "albacete:cuenca")).to_have_count(0)
    click_area(page, "link", "madrid:toledo")
    assert drawn(page, "data-railway") == ["barcelona:zaragoza", "madrid:toledo", "madrid:zaragoza"]
    city(page, "barcelona").click()
    click(page, menu(page).get_by_role("button", name="Take the train to Barcelona with Sailor"))
    expect(pawn(page, 1)).to_have_attribute("data-at", "barcelona")


def test_the_sailor_carries_the_nurse_who_chooses_her_region(open_table):
    page = open_table(position(("sailor", "vigo"), ("nurse", "vigo")))
    city(page, "valencia").click()
    click(page, menu(page).locator('[data-move="ship valencia 1"]'))
    click_area(page, "region", "r22")
    assert drawn(page, "data-prevention") == ["r22"]
    expect(city(page, "palma")).to_have_attribute("aria-label", re.compile("A port. The Nurse"))


def test_the_agronomist_purifies_and_a_token_is_spent(open_table):
    players = ("agronomist", "soria", "madrid", "leon"), ("sailor", "vigo")
    page = open_table(position(*players, infection_deck=["soria", "cadiz", "..."]))
    page.mouse.click(*inside(page, area(page, "region", "r08")))
    expect(menu(page)).to_contain_text("The region between Burgos")
    click(page, menu(page).locator('[data-move="purify r08"]'))
    click(page, card(page, "leon"))
    click_area(page, "region", "r08")
    page.locator('[data-action="irrigate"]').click()
    click_area(page, "region", "r09")
    expect(tokens(page, "r08")).to_have_text("3")
    click_move(page, "end")
    click_area(page, "region", "r09")
    assert drawn(page, "data-tokens") == ["r08"]
    expect(cubes(page, "soria", "red")).to_have_count(0)


def test_the_politician_the_scientist_and_the_doctor(open_table):
    players = ("politician", "madrid", "madrid", "vigo"), ("royal-academy-scientist", "girona")
    table = {
        "player_discard": ["porto"],
        "player_deck": ["jaen", "cadiz", "leon", "epidemic", "soria", "..."],
        "infection_deck": ["cuenca", "toledo", "braga", "evora", "..."],
        "cubes": {"lisboa": {"blue": 1}, "huelva": {"black": 2}},
    }
    page = open_table(position(*players, ("rural-doctor", "lisboa"), **table))
    moves(page, "swap madrid porto, swap vigo madrid, give madrid 1, end")
    expect(hand(page, 0)).to_contain_text(["Porto"])
    moves(page, "foresee, pick soria")
    expect(page.locator(".tray .chosen .name")).to_have_text(["Soria"])
    click_move(page, "pick leon")
    expect(page.locator("[data-foreseen]")).to_contain_text("Soria, León and Epidemic")
    moves(page, "carriage barcelona, purify r22, end")
    expect(tokens(page, "r22")).to_have_text("2")
    click(page, cubes(page, "lisboa", "blue"))
    click(page, cubes(page, "huelva", "black"))
    expect(cubes(page, "huelva", "black")).to_have_attribute("data-count", "1")


def test_the_events_that_change_the_map(open_table):
    first = ("politician", "madrid", "new-rails", "ring-railroads", "purify-water", "hospital-founding")
    second = ("sailor", "vigo", "overseas-migration", "science-triumph", "good-season")
    sick = {"leon": {"red": 2}, "girona": {"yellow": 3}, "huesca": {"red": 1}}
    page = open_table(position(first, second, cubes=sick, infection_deck=["...", "cadiz"]))
    click_move(page, "play new-rails")
    click_area(page, "link", "gijon:leon")
    moves(page, "done, play ring-railroads, pick porto:vigo, pick almeria:malaga, pick lisboa:porto")
    assert drawn(page, "data-railway") == ["almeria:malaga", "gijon:leon", "lisboa:porto", "porto:vigo"]
    click_move(page, "play purify-water")
    click_area(page, "region", "r34")
    click_area(page, "region", "r34")
    expect(tokens(page, "r34")).to_have_text("2")
    click_move(page, "play hospital-founding")
    click(page, city(page, "toledo"))
    expect(city(page, "toledo").locator(".building")).to_be_visible()
    moves(page, "play overseas-migration, pick leon:red, pick leon:red, play science-triumph")
    click_area(page, "region", "r11")
    moves(page, "pick huesca:red, pick girona:yellow, play good-season, end")
    expect(page.locator("[data-cubes]")).to_have_count(2)
    expect(cubes(page, "girona", "yellow")).to_have_attribute("data-count", "2")
    expect(cubes(page, "cadiz", "black")).to_have_attribute("data-count", "1")


def test_the_events_that_move_pawns_and_cards(open_table):
    first = (
        "politician",
        "vigo",
        "government-mobilization",
        "ships-arrive",
        "travel-day-and-night",
        "cuenca",
    )
    second = ("railwayman", "leon", "mail-correspondence", "telegraph-message", "soria", "jaen")
    third = ("sailor", "madrid", "one-more-day", "second-chance", "when-the-plans-were-good")
    page = open_table(position(first, second, third))
    card(page, "ships-arrive").click()
    expect(menu(page)).to_contain_text("quarantine at a lazaretto")
    page.keyboard.press("Escape")
    moves(page, "play government-mobilization, pick palma, pick gijon, done")
    expect(pawn(page, 0)).to_have_attribute("data-at", "palma")
    moves(page, "play ships-arrive, pick cadiz")
    click(page, pawn(page, 1))
    moves(page, "done, play travel-day-and-night, pick 2, pick cuenca, play second-chance")
    expect(pawn(page, 1)).to_have_attribute("data-at", "cadiz")
    moves(page, "play mail-correspondence, pick cuenca, pick soria")
    moves(page, "play telegraph-message, pick jaen, pick 0, pick cuenca")
    moves(page, "play one-more-day, play when-the-plans-were-good, pick one-more-day")
    expect(hand(page, 0)).to_have_text(["Cuenca", "Jaén"])
    expect(hand(page, 2)).to_have_text(["Soria"])
    expect(page.get_by_text("8 actions left").first).to_be_visible()


def test_the_patients_steps_are_shown_before_they_overrun_a_hospital(open_table):
    table = {
        "options": {"patients": True},
        "hospitals": {"yellow": "cuenca"},
        "cubes": {"cuenca": {"yellow": 3}, "zaragoza": {"yellow": 1}},
        "railways": ["cuenca:teruel"],
        "infection_deck": ["vigo", "porto", "..."],
    }
    page = open_table(position(("politician", "teruel"), ("sailor", "vigo"), **table))
    expect(page.locator("[data-patient]")).to_have_count(2)
    click_area(page, "link", "teruel:zaragoza")
    expect(page.locator("[data-patient]")).to_have_attribute("data-patient", "zaragoza cuenca")
    expect(page.get_by_role("button", name="Cuenca.").first).to_have_accessible_name(
        re.compile("will go from Zaragoza to Cuenca. That overruns the hospital.")
    )
    click_move(page, "end")
    for name in ("madrid", "madrid", "teruel", "albacete"):
        click(page, city(page, name))
    expect(cubes(page, "madrid", "yellow")).to_have_attribute("data-count", "2")
    expect(cubes(page, "cuenca", "yellow")).to_have_count(0)


def test_the_almanac_has_a_note_for_every_event_and_disease(open_table):
    page = open_table(
        position(("politician", "teruel"), ("sailor", "vigo"), options={"diseases": ["typhus"]})
    )
    page.get_by_role("button", name="Typhus").click()
    expect(menu(page)).to_contain_text("tabardillo")
    page.get_by_role("button", name="Almanac").click()
    entries = page.get_by_role("dialog", name="Almanac").locator("article")
    expect(entries).to_have_count(len(lazaretto.games.rules_for("iberia").events) + len(ALL_FOUR))
    expect(entries.filter(has_text="-history")).to_have_count(0)


def test_a_railway_and_tokens_by_keyboard(open_table):
    page = open_table(position(("politician", "huesca", "leon"), ("sailor", "vigo")))
    page.get_by_role("button", name="Players").press("Tab")
    expect(city(page, "huesca")).to_be_focused()
    for verb, answer in (("railway", "railway zaragoza"), ("purify", "purify r11")):
        page.locator(f'[data-action="{verb}"]').focus()
        page.keyboard.press("Enter")
        wanted = page.locator(f'.tray [data-move="{answer}"]')
        expect(page.locator(".tray :focus")).to_have_count(1)
        for _ in range(2):
            if not wanted.evaluate("button => button === document.activeElement"):
                page.keyboard.press("Tab")
        before = seq(page)
        page.keyboard.press("Enter")
        moved_on(page, before)
    assert (drawn(page, "data-railway"), drawn(page, "data-tokens")) == (["huesca:zaragoza"], ["r11"])


def test_the_last_research_wins_on_a_phone(open_table, new_page):
    reds = ["gijon", "madrid", "soria", "burgos", "bilbao", "leon"]
    start = position(
        ("sailor", "santander", *reds), ("nurse", "vigo"), researched=["black", "blue", "yellow"]
    )
    page = open_table(start, on=new_page(**PHONE))
    click(page, city(page, "valladolid"))
    click(page, page.get_by_role("button", name="Undo"))
    expect(pawn(page, 0)).to_have_attribute("data-at", "santander")
    click_move(page, "carriage gijon")
    expect(page.locator('[data-action="hospital"]')).to_be_in_viewport(ratio=1)
    click_move(page, "hospital")
    expect(page.locator('[data-action="research"]')).to_be_in_viewport(ratio=1)
    click_move(page, "research")
    expect(page.locator('[data-outcome="won"]')).to_contain_text("All four diseases are understood.")


def test_a_whole_game_with_both_challenges(open_table):
    options = {"patients": True, "diseases": ALL_FOUR}
    roles = ["nurse", "railwayman"]
    seats = [{"role": role} for role in roles]
    page = open_table(game="iberia", seed=5, difficulty="heroic", seats=seats, options=options)
    game = lazaretto.new("iberia", 2, "heroic", 5, roles, setup="ask", **options)
    rng = random.Random(1)
    while not game.outcome:
        legal = sorted(str(move) for move in game.moves(game.seat) if not str(move).startswith("play"))
        by_verb = {move.split()[0]: move for move in rng.sample(legal, len(legal))}
        move = by_verb.get("hospital") or by_verb[rng.choice(sorted(by_verb))]
        if move.startswith("discard") and move.replace("discard", "play") in map(str, game.moves()):
            continue
        click_move(page, move)
        game.play(move)
    end = game.position()
    assert end["hospitals"] and end["railways"]
    assert drawn(page, "data-railway") == end["railways"]
    assert drawn(page, "data-tokens") == sorted(end["purification"])
    for name, counts in end["cubes"].items():
        for colour, count in counts.items():
            expect(cubes(page, name, colour)).to_have_attribute("data-count", str(count))
    expect(page.locator("[data-outcome]")).to_have_attribute("data-outcome", game.outcome)
