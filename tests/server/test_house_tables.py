from pathlib import Path

import pytest

SHEET = Path(__file__).parent.parent / "fixtures" / "boards" / "small-board.csv"
HOUSE = {"actions": 3, "outbreaks": 2}


@pytest.mark.parametrize("options", [{"house": HOUSE}, {"events": ["airlift"]}, {"board": "mediterranean"}])
def test_statistics_count_house_rules_apart(new_visitor, options):
    visitor = new_visitor()
    visitor.create(options=options).play_to_the_end()
    counts = {
        (row["games"], row["known_games"], row["house_games"])
        for row in visitor.call("GET", "/statistics")["results"]
    }
    assert counts == {(0, 0, 1)}


def test_a_table_shows_its_house_rules_and_passes_them_on(new_visitor):
    visitor = new_visitor()
    assert visitor.create(options={"house": HOUSE}, lobby=True).get()["house"] == HOUSE
    place = visitor.create(options={"house": HOUSE})
    assert place.get()["house"] == place.get("/board")["house"] == HOUSE
    place.play_to_the_end()
    assert visitor.call("POST", "/deals", place.get("/deal"))["house"] == HOUSE


def test_a_spreadsheet_is_imported_and_its_faults_are_placed(new_visitor):
    visitor = new_visitor()
    board = visitor.call("POST", "/options/board/import", content=SHEET.read_bytes())["value"]
    assert visitor.create(options={"board": board}).view()["stations"] == ["torino"]
    faulty = SHEET.read_bytes().replace(b"Aosta;", b"Aostta;")
    error = visitor.send("POST", "/options/board/import", content=faulty).json()["error"]
    assert (error["field"], error["details"]["near"]) == ("E2", "aosta")


def test_the_example_can_be_downloaded_and_imported_again(new_visitor):
    visitor = new_visitor()
    file = visitor.send("GET", "/options/board/mediterranean/file").content
    assert visitor.call("POST", "/options/board/import", content=file) == visitor.call(
        "GET", "/options/board/mediterranean"
    )
    assert visitor.send("GET", "/options/board/atlantis").status_code == 422
