"""At a real table, on a phone. With LAZARETTO_WHOLE_GAMES=1 the mirrored games are played to their end."""

import os

import pytest
from audit import faults
from clicks import city, position
from editor_fields import set_field
from harness import PHONE, appears, moved_on, seq, settle, table_id
from playwright.sync_api import expect
from real_group import ASKING, COUNTER, Mirror, instructions, scrolls, tap, taps, tell

import lazaretto
from lazaretto.games import GAMES

TURNS = 1000 if os.environ.get("LAZARETTO_WHOLE_GAMES") else 1
EXPANDED = {
    "expansions": ["on-the-brink", "in-the-lab", "state-of-emergency"],
    "challenges": ["virulent-strain", "mutation", "quarantines"],
}
FIRST_CITIES = ("chicago", "paris", "cairo", "tokyo", "essen", "lima", "miami", "osaka", "delhi")
WAKE_LOCK = """Object.defineProperty(navigator, "wakeLock", {value: {request: async () => {
    window.awake = true; return {release: () => (window.awake = false)}}}})"""


@pytest.fixture
def phone(new_page):
    page = new_page(**PHONE)
    page.add_init_script(COUNTER)
    return page


def real(role="medic", **table):
    table = position(role, **table) | {"difficulty": "standard", "options": ASKING}
    del table["player_deck"]
    return table


def view(page, server):
    return server.call("GET", f"/tables/{table_id(page)}")["views"][0]


def set_up(page, game, *choices):
    page.goto("/")
    page.get_by_role("button", name=f"At a real table: {game}").click()
    for choice in choices:
        page.get_by_text(choice, exact=True).first.click()


def start(page):
    page.get_by_role("button", name="Start the game").click()
    settle(page)


def drive(page, *cities):
    for name in cities:
        tap(page, f'[data-city="{name}"] .mark')


def test_pandemic_takes_few_taps_and_no_scrolling(phone, server):
    page = phone
    page.add_init_script(WAKE_LOCK)
    set_up(page, "Pandemic", "Medic", "Scientist", "Standard")
    start(page)
    assert not scrolls(page)
    tell(page, *FIRST_CITIES[:1])
    assert instructions(page) == ["Put 3 blue cubes on Chicago."]
    tell(page, *FIRST_CITIES[1:])
    assert not scrolls(page)
    tell(page, "sao-paulo", "airlift", "milan", "lagos", "essen", "madrid", "taipei", "algiers")
    assert taps(page) == 22  # of 28
    assert page.evaluate("window.awake")

    # An event in hand opens a window before each infection card, which must cost no tap.
    drive(page, "chicago")
    tap(page, '[data-move="treat blue"]:is(button)')
    drive(page, "montreal", "washington")
    tap(page, '[data-move="end"]')
    assert not scrolls(page)
    tell(page, "seoul", "sydney")
    expect(page.locator("[data-reminder]")).to_contain_text("Airlift")
    assert not scrolls(page)
    assert faults(page) == []
    tell(page, "london", "moscow")
    assert taps(page) == 9  # of 10

    drive(page, "washington", "new-york", "washington", "atlanta")
    tap(page, '[data-move="end"]')
    tell(page, "epidemic", "tehran", "bogota")
    assert instructions(page) == [
        "Epidemic! Move the infection rate marker on: the rate is 2.",
        "Put 3 yellow cubes on Bogotá.",
        "Shuffle the infection discards, and put them on top of the deck.",
    ]
    assert page.locator("[data-answer]").count() == 12
    tell(page, "osaka", "bogota")
    assert taps(page) == 10  # of 12
    assert instructions(page) == [
        "Infection: Bogotá",
        "Outbreak in Bogotá! Move the outbreak marker to 1.",
        "Put a yellow cube on each of Buenos Aires, Lima, Mexico City, Miami and São Paulo.",
    ]
    page.goto("/#/statistics")
    page.wait_for_function("window.awake === false")


@pytest.mark.parametrize(("game", "options"), [*((game, {}) for game in GAMES), ("pandemic", EXPANDED)])
def test_a_mirrored_game_has_the_same_state_and_odds_after_every_turn(phone, server, game, options):
    mirror = Mirror(phone, server, game, int(os.environ.get("LAZARETTO_SEED", "3")), options)
    for _ in range(TURNS + mirror.board.picking()):
        mirror.play_turn()
        assert mirror.on_phone() == mirror.on_board()
        if mirror.board.outcome:
            expect(phone.locator(f"[data-outcome={mirror.board.outcome}]")).to_be_visible()
            break


def test_mistakes_are_undone_corrected_or_insisted_on(phone, open_table, server):
    page = open_table(real(infection_deck=[["lagos", "delhi"], ["..."]], hand=["lima"]), on=phone)
    tap(page, '[data-move="end"]')
    tell(page, "seoul")
    tap(page, '[data-key="undo"]')
    for letters in ("mos", "pechi"):  # Beijing, in Italian
        before = seq(page)
        page.get_by_label("Type the first letters").fill(letters)
        page.keyboard.press("Enter")
        moved_on(page, before)
    assert view(page, server)["players"][0]["hand"] == ["beijing", "lima", "moscow"]
    page.locator("[data-insist]").click()
    page.locator("[data-flip]").click()
    drive(page, "miami")
    assert instructions(page) == [
        "Miami turns up, though it was thought impossible.",
        "Put a yellow cube on Miami.",
    ]

    page.get_by_role("link", name="The board differs").click()
    page.get_by_role("button", name="blue", exact=True).click()
    city(page, "atlanta").click()
    page.get_by_role("button", name="Players and tracks").click()
    set_field(page, "Outbreaks", "1")
    page.get_by_role("button", name="Done").click()
    page.get_by_role("button", name="Correct").click()
    appears(page, "[data-question]")
    page.reload()
    settle(page)
    assert instructions(page) == [
        "Corrected: the blue cubes in Atlanta are now 1.",
        "Corrected: the outbreak marker is on 1.",
    ]
    expect(page.locator("[data-answer]")).to_have_text(["Lagos", "Delhi"])


def test_the_cures_dice_are_one_tap_each(phone, open_table, server):
    players = [{"role": "medic", "region": 1}, {"role": "scientist", "region": 1}]
    page = open_table({"game": "cure", "track": 0, "players": players, "options": ASKING}, on=phone)
    tap(page, '[data-move="roll"]')
    taps(page)
    for face in ("fly", "fly", "treat-3", "sample", "fly"):  # with no wait between them
        page.locator(f'[data-answer="{face}"]').tap()
    tap(page, '[data-move="end"]')
    tell(page, "red 6", "black 3")
    page.locator('[data-answer="red 0"]').click()
    expect(page.locator("[data-move=roll]")).to_be_visible()
    assert taps(page) == 5 + 1 + 3
    now = view(page, server)
    assert (now["regions"], now["cdc"]) == ({"3": {"black": 1}, "6": {"red": 1}}, {"red": 1})
    assert len(instructions(page)) == 3


def test_a_card_told_twice_in_the_set_up_is_put_right(phone, server):
    set_up(phone, "Pandemic", "Medic", "Scientist")
    start(phone)
    tell(phone, "lima", "paris")
    phone.locator("[data-insist]").click()
    phone.locator("[data-answer=lima]").click()
    expect(phone.locator("[data-question]")).to_contain_text("Lima was told earlier")
    tell(phone, "lagos")
    assert list(view(phone, server)["cubes"]) == ["lagos", "lima", "paris"]


def test_a_face_that_is_not_offered_corrects_the_dice(phone, open_table):
    players = [{"role": "medic", "region": 1}, {"role": "scientist", "region": 1}]
    page = open_table({"game": "cure", "track": 0, "players": players, "options": ASKING}, on=phone)
    tap(page, '[data-move="roll"]')
    page.locator("[data-insist]").click()
    page.locator("[data-answer=sail]").click()
    tell(page, "sail/treat")
    assert instructions(page) == ["Corrected: the dice of Medic have “sail” in place of “sail or treat”."]
    tell(page, "sail")


def test_decks_only_takes_three_taps_a_turn(phone):
    page = phone
    set_up(page, "Pandemic", "Decks only", "Standard")
    start(page)
    tell(page, *FIRST_CITIES)
    expect(page.locator("[data-epidemic]")).to_have_text("20%")
    taps(page)
    tell(page, 0, "london", "moscow")
    assert taps(page) == 3
    tell(page, 1, "bogota")
    expect(page.locator('[data-chance="17%"] [data-odds]')).to_have_count(12)
    tap(page, '[data-reminder="remove-discard"]')
    tell(page, "bogota")
    expect(page.locator('[data-chance="18%"] [data-odds]')).to_have_count(11)
    expect(page.locator("[data-epidemic]")).to_have_text("0%")


def test_a_bot_tells_what_to_do_with_its_pawn(phone, server):
    table = server.call("POST", "/tables/import", real(turn=1, cubes={"chicago": {"blue": 3}}))
    server.call("POST", f"/tables/{table['id']}/seats/1/bot", {"bot": "random"})
    phone.goto(f"/#/table/{table['id']}")
    phone.get_by_role("button", name="Done").click()
    expect(phone.locator("[data-question]")).to_contain_text("Draw two cards for Researcher")


def test_a_bots_forecast_says_how_the_cards_go_back(phone, open_table, server):
    cards = ["lima", "paris", "cairo", "tokyo", "essen", "milan"]
    game = lazaretto.from_position(real(other={"hand": ["forecast"]}))
    for move in ["play forecast", *(f"pick {card}" for card in cards[:5])]:
        game.play(move)
    page = open_table(save=game.dumps(), on=phone)
    server.call("POST", f"/tables/{table_id(page)}/seats/1/bot", {"bot": "random"})
    tell(page, cards[5])
    told = page.locator("[data-instructions] li", has_text="in this order")
    expect(told).to_be_visible()
    order = [layer[0].title() for layer in view(page, server)["known"]["infection_layers"][:6]]
    expect(told).to_contain_text(f"{', '.join(order[:5])} and {order[5]}.")


def test_a_boxed_legacy_game_leaves_its_marks_to_the_next(phone, server):
    page = phone
    set_up(page, "Legacy", "Medic", "Scientist", "Panic and stickers on cities", "Scars and upgrades")
    for _ in range(2):
        page.locator("[data-city=lima]").click()
    page.locator("[data-character=medic] summary").click()
    page.locator("[data-character=medic] [data-value=insomniac]").click()
    page.get_by_role("group", name="Funding").get_by_label("One fewer").click()
    start(page)
    first = table_id(page)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="The game is over").click()
    page.get_by_role("button", name="We won").click()
    page.get_by_role("link", name="Next game").click()
    start(page)
    now = view(page, server)
    assert table_id(page) != first
    assert (now["panic"], now["players"][0]["scars"], now["funding"]) == ({"lima": 2}, ["insomniac"], 1)


def test_a_game_is_joined_from_the_editor(phone):
    phone.goto("/#/editor/iberia")
    phone.get_by_role("button", name="At a real table").click()
    settle(phone)
    drive(phone, "toledo")
    phone.get_by_role("button", name="How was that?").click()
    expect(phone.get_by_role("region", name="How was that?")).to_contain_text("Toledo")
    tap(phone, '[data-move="end"]')
    expect(phone.locator("[data-question=player-card]")).to_be_visible()
