"""Bad options, positions and box files, and good ones as people type them."""

import json

import pytest
from cure_tables import play, player, table

import lazaretto
from lazaretto.cli import main
from lazaretto.games.cure.box_file import check_box, shipped


def refused(make, *arguments, **keywords):
    with pytest.raises(lazaretto.InvalidInput) as caught:
        make(*arguments, **keywords)
    assert "error-" not in str(caught.value)
    return caught.value.field, caught.value.code


@pytest.mark.parametrize(
    ("keywords", "fault"),
    [
        ({"patients": True}, ("patients", "option-not-in-game")),
        ({"hidden_hands": True}, ("hidden_hands", "option-not-in-game")),
        ({"players": 6}, ("players", "player-count")),
        ({"roles": ["medic", "nurse"]}, ("roles[1]", "unknown-among")),
    ],
)
def test_options_that_do_not_fit(keywords, fault):
    assert refused(lazaretto.new, "cure", **keywords) == fault


@pytest.mark.parametrize(
    ("keys", "field", "code"),
    [
        ({"regions": {"7": {"red": 1}}}, "regions", "out-of-range"),
        ({"regions": {"Eurpoe": {"red": 1}}}, "regions", "unknown-near"),
        ({"regions": {"2": {"red": 1}, "Europe": {"blue": 1}}}, "regions", "named-twice"),
        ({"regions": {"2": {"red": 4}}}, "regions.2.red", "out-of-range"),
        ({"centre": {"red": 12}, "cured": ["red"]}, "regions", "dice-too-many"),
        ({"cured": ["red", "blue", "black", "yellow"]}, "cured", "already-won"),
        ({"track": 28}, "track", "out-of-range"),
        ({"outbreaks": 8}, "outbreaks", "out-of-range"),
        ({"dice": ["sail"] * 6}, "dice", "dice-more-than-free"),
        ({"dice": ["fly"]}, "dice", "dice-not-on-die"),
        ({"dice": ["biohazard"]}, "dice", "dice-biohazard-unspent"),
        ({"dice": ["sail"], "used": ["cure"]}, "dice", "dice-over"),
        ({"events": ["near-miss"], "event_deck": ["near-miss"]}, "event_deck", "named-twice"),
        ({"events": ["near-miss"], "options": {"events": False}}, "events", "dice-events-off"),
        ({"rolls": [7]}, "rolls", "out-of-range"),
        ({"rolls": ["sial"]}, "rolls", "unknown-near"),
        ({"supported": [2]}, "supported", "no-such-seat"),
        ({"first": player("scientist", samples={"red": 2})}, "players[0].samples.red", "dice-samples-form"),
        ({"first": player("scientist", samples={"red": [2]})}, "players[0].samples.red", "no-such-seat"),
        ({"first": player("scientist", samples={"red": [1] * 6})}, "players", "dice-too-many-locked"),
        ({"first": player("scientist", helicopter=True)}, "players[0].helicopter", "dice-not-on-die"),
        ({"first": player("scientist", None)}, "players[0].region", "missing"),
        ({"first": "medic"}, "players[1].role", "named-twice"),
    ],
)
def test_bad_positions(keys, field, code):
    assert refused(table, **keys) == (field, code)


def test_a_position_as_someone_would_type_it():
    typed = table(player("Scientist", "South America"), dice=["Treat / Sail"], regions={3: {"Nero": "2"}})
    clean = table(player("scientist", 6), dice=["sail/treat"], regions={"3": {"black": 2}})
    assert typed.position() == clean.position()


def test_a_fixed_result_that_does_not_fit_the_die_waits():
    assert play(table(rolls=[3]), "roll")["rolls"] == [3]


def test_the_shipped_box_is_sound():
    assert check_box(shipped()) == shipped()


@pytest.mark.parametrize(
    ("box", "field", "code"),
    [
        ({"format": 2}, "format", "newer-format"),
        ({"infection_dice": {"red": [1, 2]}}, "infection_dice.red", "dice-six-sides"),
        ({"infection_dice": {"red": [0] * 6}}, "infection_dice.red", "dice-all-crosses"),
        ({"role_dice": {"medic": {"faces": ["fly"] * 6}}}, "role_dice.medic.faces", "dice-needs-biohazard"),
        ({"role_dice": {"medic": {"count": 0}}}, "role_dice.medic.count", "out-of-range"),
        ({"event_costs": {"near-mis": 1}}, "event_costs.near-mis", "unknown-near"),
        ({"infection_track": {"last": 20}}, "infection_track.rates.20", "out-of-range"),
        ({"infection_track": {"rates": {"4": 3}}}, "infection_track.rates", "dice-first-rate"),
    ],
)
def test_bad_boxes(box, field, code):
    assert refused(lazaretto.new, "cure", box=box) == (f"box.{field}", code)


def test_a_box_changes_the_game_and_travels_whole_in_its_save():
    box = {"role_dice": {"Medic": {"count": 3}}, "infection_track": {"starts": {"standard": 1}}}
    game = lazaretto.loads(lazaretto.new("cure", roles=["medic", "scientist"], box=box).dumps())
    view = game.view(0)
    assert (view["free_dice"], view["track"]) == ([3, 5], 1)
    assert view["options"]["box"]["infection_dice"] == shipped()["infection_dice"]


def test_the_command_line_reads_a_box_file(tmp_path, capsys):
    path = tmp_path / "mine.json"
    track = {"last": 9, "epidemics": [], "rates": {"0": 1}}
    path.write_text(json.dumps({"Infection track": track}), "utf-16")
    simulate = ["simulate", "cure", "--bot", "random", "--games", "3", "--jobs", "1", "--json"]
    for arguments in ["check", str(path)], [*simulate, "--option", f"box={path}"]:
        with pytest.raises(SystemExit) as stopped:
            main(arguments)
        assert not stopped.value.code
    checked, simulated = capsys.readouterr().out.split("\n", 1)
    assert "“box” option of The Cure" in checked
    assert json.loads(simulated)["outcomes"]["lost-track"] == 3


@pytest.mark.parametrize("name", ["India", "Inde", "oceania", "Océanie"])
def test_the_fourth_region_is_india_or_oceania(name):
    players = [{"role": "medic", "region": name}, {"role": "scientist", "region": 1}]
    game = lazaretto.from_position({"game": "cure", "players": players})
    assert game.position()["players"][0]["region"] == 4
