"""What is the same at every table: its bars, windows, keyboard and end screen."""

from fleeting import shows
from harness import click, end_turn, moved_on, seq, settle, table_id, type_move
from playwright.sync_api import expect

BLUE = ["essen", "london", "madrid", "milan", "paris"]


def position(hand=(), **rest):
    players = [
        {"role": "medic", "city": "atlanta", "hand": list(hand)},
        {"role": "scientist", "city": "lima", "hand": []},
    ]
    decks = {"player_deck": ["tokyo", "osaka", "..."], "infection_deck": ["cairo", "seoul", "..."]}
    return {"game": "pandemic", "players": players, **decks, **rest}


def status(page):
    return page.locator("[data-status]")


def log(page):
    return page.get_by_role("region", name="Log")


def test_undo_restart_and_ending_the_turn(open_table):
    page = open_table(position())
    type_move(page, "CHICAGO")
    expect(status(page)).to_have_text("3 actions left")
    expect(page.get_by_role("log", name="What is happening")).to_have_text("Medic drives to Chicago.")
    type_move(page, "drive montréal")
    expect(status(page)).to_have_text("2 actions left")

    settle(page)
    page.get_by_role("button", name="Undo").click()
    expect(status(page)).to_have_text("3 actions left")
    expect(log(page)).not_to_contain_text("Montr")
    settle(page)
    click(page, page.get_by_role("button", name="Restart turn"))
    expect(status(page)).to_have_text("4 actions left")

    page.get_by_role("button", name="End turn").click()
    expect(page.get_by_role("dialog")).to_contain_text("You still have 4 actions to spend.")
    page.get_by_role("button", name="Keep playing").click()
    end_turn(page)
    expect(log(page)).to_contain_text("Infection: Seoul")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_a_move_whose_answer_is_lost_is_sent_again_and_made_once(open_table, page, server, expected_errors):
    expected_errors.append("ERR_FAILED")
    open_table(position())
    sent = []

    def lose_the_first_answer(route):
        sent.append(route.request.post_data_json["request"])
        answer = route.fetch()
        route.fulfill(response=answer) if len(sent) > 1 else route.abort()

    page.route("**/moves", lose_the_first_answer)
    type_move(page, "chicago")
    moved_on(page, 0)
    assert sent == [sent[0]] * 2
    assert server.call("GET", f"/tables/{table_id(page)}")["ply"] == 1


def test_sound_is_off_until_asked_for_and_the_device_can_ask_for_stillness(open_table, new_page):
    page = new_page(settings={"motion": "fast"}, reduced_motion="reduce")
    page.add_init_script(
        "window.notes = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++"
    )
    open_table(position(), on=page)
    expect(page.locator("html[data-still]")).to_be_attached()
    type_move(page, "chicago")
    moved_on(page, 0)
    assert page.evaluate("notes") == 0
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Quiet sounds").check()
    page.keyboard.press("Escape")
    type_move(page, "atlanta")
    moved_on(page, 1)
    assert page.evaluate("notes") > 0


def test_a_typed_move_is_completed_or_refused_with_its_reason(open_table, expected_errors):
    page = open_table(position())
    page.keyboard.press("/")
    box = page.get_by_role("combobox", name="Type a move")
    box.fill("dr wa")
    box.press("Tab")
    expect(box).to_have_value("Drive to Washington")
    box.fill("go lon")
    expect(page.get_by_role("option")).to_have_text(["Go to London 3 actions"])
    box.press("Enter")
    expect(status(page)).to_have_text("One action left")

    settle(page)
    expected_errors.append("422")
    box.fill("direct sao-paulo")
    with shows(page, "São Paulo card"):
        box.press("Enter")


def test_a_pick_survives_a_reload_and_can_be_cancelled_but_forecast_asks_first(open_table):
    page = open_table(position(["airlift", "forecast"]))
    type_move(page, "play airlift")
    expect(status(page)).to_contain_text("Airlift")
    page.reload()
    expect(status(page)).to_contain_text("Airlift")
    click(page, page.locator("[data-cancel]"))
    expect(status(page)).to_have_text("4 actions left")

    page.keyboard.press("/")
    page.keyboard.type("forecast\n")
    expect(page.get_by_role("dialog", name="Play Forecast?")).to_be_visible()
    expect(log(page)).not_to_contain_text("Forecast")
    page.locator("[data-confirm]").click()
    expect(log(page)).to_contain_text("The forecast: Cairo")
    expect(page.locator("[data-cancel]")).to_have_count(0)


def test_a_window_counts_down_unless_it_is_held(open_table, new_page):
    page = new_page(settings={"stops": "matters"})
    page.clock.install()
    open_table(position(["airlift"]), on=page)
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 5)
    end_turn(page)
    page.clock.run_for(2500)
    expect(log(page)).to_contain_text("Infection: Cairo")

    page.get_by_role("button", name="Hold").click()
    page.clock.run_for(5000)
    settle(page)
    expect(log(page)).not_to_contain_text("Infection: Seoul")
    page.get_by_role("button", name="Continue", exact=True).click()
    expect(log(page)).to_contain_text("Infection: Seoul")


def test_a_window_waits_where_it_matters_unless_told_never_to(open_table, new_page):
    epidemic = position(["resilient-population"], player_deck=["epidemic", "tokyo", "..."])
    page = open_table(epidemic, on=new_page(settings={"stops": "matters"}))
    end_turn(page)
    expect(status(page)).to_contain_text("Last chance")
    expect(page.get_by_role("button", name="Hold")).to_have_count(0)

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("radio", name="Never ask").check()
    page.keyboard.press("Escape")
    expect(log(page)).to_contain_text("Scientist’s turn")


def test_a_win_shows_the_rest_of_the_deck(open_table):
    page = open_table(position(BLUE, cured=["black", "red", "yellow"]))
    type_move(page, "cure")
    end = page.get_by_role("dialog", name="Victory")
    expect(end).to_contain_text("Cures 4")
    expect(end.get_by_text("Tokyo")).to_be_hidden()
    end.get_by_text("The seed and the cards that were left").click()
    expect(end.get_by_role("listitem").first).to_have_text("Tokyo")


def test_a_whole_game_by_keyboard_and_the_same_deal_again(open_table, server):
    page = open_table(seed=14, difficulty="heroic", options={"events": False})
    deal = log(page).inner_text()
    while not page.locator("[data-outcome]").count():
        before = seq(page)
        if "discard" in status(page).inner_text().lower():
            type_move(page, "discard")
        else:
            page.keyboard.press("e")
            page.locator("[data-confirm]:focus").press("Enter")
        moved_on(page, before)
    expect(page.get_by_role("dialog", name="Defeat")).to_contain_text("Seed 14")

    first = table_id(page)
    page.get_by_role("button", name="Same deal again").press("Enter")
    page.wait_for_url(lambda url: first not in url)
    expect(log(page)).to_have_text(deal, use_inner_text=True)
