import csv
import io
import json
from pathlib import Path

import pytest

import lazaretto
from lazaretto import InvalidInput

BOARDS = Path(__file__).parent.parent / "fixtures" / "boards"
SHEET = (BOARDS / "small-board.csv").read_text("utf-8")
DATA = json.loads((BOARDS / "small-board.json").read_text("utf-8"))
ROWS = list(csv.reader(io.StringIO(SHEET)))


def read(board, **options):
    return lazaretto.new("pandemic", seed=1, board=board, **options).position()["options"]["board"]


def saved(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def test_a_spreadsheet_gives_the_board_that_json_does():
    sheet, data = read(BOARDS / "small-board.csv"), read(DATA)
    assert sheet["links"] == data["links"]
    assert [city | {"population": 0} for city in data["cities"]] == sheet["cities"]


@pytest.mark.parametrize(
    "content",
    [
        SHEET.encode("utf-8-sig"),
        SHEET.encode("cp1252"),
        saved(ROWS, delimiter="\t").encode("utf-16"),
        saved([[cell.replace(".", ",") for cell in row] for row in ROWS], delimiter=";"),
        SHEET.replace(",", ";"),
        SHEET.replace(";", ","),
        SHEET.replace("\n", "\r"),
        saved([[cell.replace(";", ", ") for cell in row] for row in ROWS]),
        saved([["", *reversed(row)] for row in ROWS], quoting=csv.QUOTE_ALL),
        f"sep=,\nOur map of Italy,,,,\n,,,,\n{SHEET}\n\n,,,,\n",
        SHEET.replace("name,colour,lat,lon,links", "Città, Colore, Latitudine, Longitudine, Collegamenti"),
        SHEET.replace("blue", "Blu").replace(";Forlì", ";FORLI"),
    ],
    ids=range(12),
)
def test_a_spreadsheet_reads_alike_however_it_was_saved(content):
    assert read(content) == read(SHEET)


@pytest.mark.parametrize(
    ("name", "id"),
    [("L'Aquila", "l-aquila"), ("Łódź", "lodz"), ("Москва", "moskva"), ("St. Gallen", "st-gallen")],
)
def test_a_citys_id_follows_from_its_name(name, id):
    [city] = [city for city in read(SHEET.replace("Trieste", f"{name} 2"))["cities"] if "2" in city["id"]]
    assert (city["id"], city["names"]["fr"]) == (f"{id}-2", f"{name} 2")


@pytest.mark.parametrize(
    ("old", "new", "field", "code"),
    [
        ("Milano,blue", "Milano,green", "board, B3", "unknown-among"),
        ("Milano,blue", "Milano,", "board, B3", "missing"),
        ("Milano,blue", ",blue", "board, A3", "missing"),
        ("45.46", "145.46", "board, C3", "out-of-range"),
        ("Bergamo;Parma", "Bergamo;Parmma", "board, E3", "unknown-near"),
        ("Aosta,blue", "Torino,blue", "board, A5", "named-twice"),
        ("Aosta;Milano", "Milano", "board", "city-cut-off"),
        (",lon,", ",longitud,", "board, D1", "unknown-near"),
        (",links", ",roads", "board", "sheet-no-column"),
        ("name,", "epidemcs,3\nname,", "board, A1", "unknown-near"),
        ("name,", "epidemics,30\nname,", "board, B1", "out-of-range"),
        ("name,", "infections,3;4\nname,", "board, B1", "out-of-range"),
        ("name,", "start,Pisa\nname,", "board, B1", "unknown"),
        ("name,", "cure_cards,7\nname,", "board.house.cure_cards", "too-few-cities"),
        ("name,", "infections," + "1;" * 25 + "\nname,", "board.infections", "board-infections"),
        ("Palermo\n", "Palermo\n" + " " * 500_000, "board", "sheet-too-large"),
    ],
    ids=range(16),
)
def test_a_fault_is_named_by_its_cell(old, new, field, code):
    with pytest.raises(InvalidInput) as refusal:
        read(SHEET.replace(old, new, 1))
    assert (refusal.value.field, refusal.value.code) == (field, code)


@pytest.mark.parametrize(
    "board",
    [
        f"start,Roma\ncure cards,3\ninfections,2,1,1\n{SHEET}epidemics,2\n",
        DATA | {"house": {"cure_cards": 3, "epidemics": 2}, "infections": [2, 1, 1]},
    ],
    ids=["csv", "json"],
)
def test_a_board_carries_its_rules_and_the_tables_prevail(board):
    game = lazaretto.new(
        "pandemic", seed=1, roles=["medic", "dispatcher"], board=board, house={"epidemics": 3}
    )
    game = lazaretto.loads(game.dumps())
    view = game.view(0)
    assert sorted(sum(cubes.values()) for cubes in view["cubes"].values()) == [1, 1, 2]
    assert (view["stations"], view["players"][0]["cure_needs"]["red"]) == (["roma"], 3)
    assert str(game.position()["player_deck"]).count("epidemic") == 3


def test_the_colours_follow_from_the_cities():
    three = read(SHEET.replace("black", "red"))
    purple = SHEET.replace("Aosta,blue", "Aosta,purple").replace("Trento,red", "Trento,purple")
    assert three["colours"] == ["blue", "red", "yellow"]
    assert len(read(purple, house={"cure_cards": 2})["colours"]) == 5
    with pytest.raises(InvalidInput, match="brings the purple disease"):
        read(purple, house={"cure_cards": 2}, challenges=["mutation"])
    with pytest.raises(InvalidInput, match="at least 3 colours"):
        read(SHEET.replace("black", "red").replace("blue", "red"))


def test_a_deck_too_small_for_its_epidemics_is_refused():
    cities = [
        {"name": f"Town {n}", "colour": ("red", "blue", "black")[n % 3], "links": ["Town 0"] * (n > 0)}
        for n in range(9)
    ]
    with pytest.raises(InvalidInput) as refusal:
        read({"cities": cities, "house": {"cure_cards": 3}}, events=False)
    assert (refusal.value.code, refusal.value.details) == ("house-small-deck", {"count": 1, "epidemics": 5})


def test_a_text_is_never_read_as_a_path():
    with pytest.raises(InvalidInput, match="not valid JSON"):
        read(str(BOARDS / "small-board.csv"))
