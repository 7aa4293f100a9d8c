import json

import pytest

import lazaretto
from lazaretto.cli import main
from lazaretto.games import GAMES

HOPELESS = {
    "game": "pandemic",
    "players": [{"role": "medic", "city": "paris"}, {"role": "scientist", "city": "lima"}],
    "player_deck": [],
}


def lost(game):
    while game.outcome is None:
        moves = game.moves(game.seat)
        game.play(next((move for move in moves if move.text in ("end", "continue")), moves[0]))
    return game


def run(*arguments):
    with pytest.raises(SystemExit) as ended:
        main(["solve", *map(str, arguments)])
    return ended.value.code


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, {}) for name in GAMES),
        ("pandemic", {"hidden_hands": True, "setup": "ask"}),
        ("pandemic", {"expansions": ["on-the-brink"], "challenges": ["mutation"]}),
    ],
)
def test_the_moves_win_the_very_deal_and_leave_the_game_alone(name, options):
    game = lazaretto.new(name, difficulty="introductory", seed=2, **options)
    save = game.dumps()
    moves = lazaretto.solve(game)
    assert game.dumps() == save
    for move in moves:
        game.play(move)
    assert game.outcome == "won"


def test_a_lost_game_is_solved_from_its_start():
    start = lazaretto.new(difficulty="introductory", seed=2)
    assert lazaretto.solve(lazaretto.loads(lost(start.copy()).dumps())) == lazaretto.solve(start)


def test_none_found_and_bad_input():
    assert lazaretto.solve(lazaretto.from_position(HOPELESS), tries=2) is None
    for arguments in [("pandemic",), (lazaretto.new(), 0), (lazaretto.new(chance="ask"),)]:
        with pytest.raises(lazaretto.InvalidInput):
            lazaretto.solve(*arguments)


def test_the_command_saves_the_winning_game_and_never_says_impossible(tmp_path, capsys):
    file, won = tmp_path / "game.json", tmp_path / "won.json"
    file.write_text(lost(lazaretto.new(difficulty="introductory", seed=2)).dumps())
    assert run(file, "--save", won) == 0
    assert capsys.readouterr().out.startswith("Found a win in")
    assert lazaretto.loads(won.read_text()).outcome == "won"
    assert "exists" in run(file, "--save", file)
    assert lazaretto.loads(file.read_text()).outcome != "won"
    file.write_text(json.dumps(HOPELESS))
    assert run(file, "--tries", 1) == 0
    assert capsys.readouterr().out.startswith("None found")
