import json
import random

import pytest

import lazaretto
from lazaretto.engine.file_kinds import identify
from lazaretto.engine.json_input import MAX_DEPTH, read_json, read_text
from lazaretto.games import GAMES

TYPED = """// Giovedì, at Zoë’s
{
  "game": "pandemic", /* not
  Iberia */
  "players": [{"city": "São Paulo", "note": "a // b, ]",},],
}  // the end"""
WORDS = (
    "Bogotá",
    "Médecin",
    "città",
    "l’été",
    "“x”",
    "Œuvre",
    "€",
    "ÀÉÎ",
    "«Già»",
    "…",
    "Москва",
    "東京",
    "🎲",
)
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_comments_and_trailing_commas_read_like_clean_json(encoding, ending):
    clean = {"game": "pandemic", "players": [{"city": "São Paulo", "note": "a // b, ]"}]}
    assert identify(TYPED.replace("\n", ending).encode(encoding)) == ("position", clean)


@pytest.mark.parametrize("game", GAMES)
def test_no_accent_is_misread(game):
    chance, played = random.Random(1), lazaretto.new(game, seed=1)
    for body in (played.dumps(), json.dumps(played.position(), indent=1), '{"format":1}') * 10:
        text = f"// {chance.choice(WORDS)}\n{body} // {chance.choice(WORDS)}"
        for encoding in ENCODINGS:
            if text.encode(encoding, "replace").decode(encoding) == text:
                assert read_text(text.encode(encoding)) == text, encoding


@pytest.mark.parametrize(
    ("source", "code", "details"),
    [
        ('/* é\r\né */ {"é": 1,\r\n  "é2": 2 "c": 3}', "not-json", {"line": 3, "column": 11}),
        ('{"a":\n NaN}', "not-json", {"line": 2, "column": 2}),
        ("\n" + "1" * 5000, "not-json", {"line": 2, "column": 1}),
        ('{"a": {"b": 1, /* again */ "c": 1, "b": 2,}}', "key-twice", {"key": "b"}),
        ("[" * (MAX_DEPTH + 1) + "]" * (MAX_DEPTH + 1), "file-too-deep", {"limit": MAX_DEPTH}),
        ('{"a":' * 500_000, "file-too-deep", {"limit": MAX_DEPTH}),
    ],
    ids=["line", "nan", "digits", "twice", "deep", "very deep"],
)
def test_a_fault_is_named(source, code, details):
    with pytest.raises(lazaretto.InvalidInput) as error:
        read_json(source)
    assert (error.value.code, error.value.details) == (code, details)


def test_brackets_in_comments_do_not_count_as_depth():
    assert read_json("// " + "[" * 99 + "\n" + "[" * MAX_DEPTH + "]" * MAX_DEPTH)


def test_a_box_with_one_misspelt_part_is_still_a_box():
    assert identify('{"event_cost": {}}').kind == "box"
