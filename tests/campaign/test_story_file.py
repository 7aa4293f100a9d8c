"""Users' own stories."""

import pickle
import re
from pathlib import Path

import pytest
from campaign_helpers import conclude, fresh, settle

import lazaretto
from lazaretto.campaign import check_file
from lazaretto.cli import main

ROOT = Path(__file__).parents[2]
EXAMPLE = re.findall(
    r"```toml\n(.*?)```", (ROOT / "docs" / "study" / "campaign-files.md").read_text("utf-8"), re.DOTALL
)[0]
FRIEND = "A friend with an aeroplane"


@pytest.fixture
def written(tmp_path):
    def write(source, encoding="utf-8"):
        path = tmp_path / "story.toml"
        path.write_bytes(source.encode(encoding))
        return path

    return write


def test_the_manuals_example_plays_to_its_end_and_travels_with_its_campaign(written):
    path = written(EXAMPLE)
    campaign = fresh(path)
    path.unlink()
    while campaign.stage != "over":
        campaign = pickle.loads(pickle.dumps(settle(conclude(campaign, True))))
    view = campaign.view("fr")
    assert (view["score"]["total"], view["ending"]["title"], view["isolated"]) == (
        120,
        "Spring",
        ["sao-paulo"],
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved_or_typed(written, encoding):
    clean = lazaretto.Campaign(written(EXAMPLE)).view()
    typed = EXAMPLE.replace("\n", "\r\n").replace('"cure"', '"Cure"').replace("mandatory", "Mandatory")
    assert lazaretto.Campaign(written(typed, encoding)).view() == clean


@pytest.mark.parametrize(
    ("right", "wrong", "code", "place"),
    [
        ('stop = "march"', 'stop = "marhc"', "unknown-near", "card[3].stop (The thaw)"),
        ('stop = "march"', "stop = march", "not-toml", "line 31"),
        ('stop = "may"', 'stop = "february"', "months-out-of-order", "card[4].stop (Open roads)"),
        ('stop = "epidemic 2"', 'stop = "epidemic 9"', "out-of-range", "card[1].stop (A letter)"),
        (
            'if = "won"',
            "if = \"__import__('os').system('true')\"",
            "not-a-condition",
            f"card[2].if[0] ({FRIEND})",
        ),
        ('if = "won"', 'if = "wno"', "unknown", f"card[2].if[0] ({FRIEND})"),
        ('if = "won"', 'iff = "won"', "unknown-near", f"card[2].iff ({FRIEND})"),
        ('open = "dossier 1"', 'open = "dossier 2"', "no-such-item", "card[1].open[0] (A letter)"),
        ('isolate = "São Paulo"', 'isolate = "Atlantis"', "unknown-near", "dossier[0].isolate (Closed)"),
        (
            '{ goal = "treat", count = 20 }',
            '{ goal = "treat", count = 0 }',
            "out-of-range",
            "card[3].objectives[0].count (The thaw)",
        ),
        ('bonus = "airlift"', 'rules = { A = "hailing" }', "rule-needs-rule", f"card[2].rules ({FRIEND})"),
        ('bonus = "airlift"', 'withdraw = "cure"', "month-objectives", f"card[2].withdraw ({FRIEND})"),
        ('title = "Winter"', 'if = "won"\ntitle = "Winter"', "last-ending", "ending[1].if (Winter)"),
        ("wins = 10", "wins = 1.5", "not-a-number", "score.wins"),
        ("version = 1", "format = 2\nnews = 1", "newer-format", "format"),
        ('title = "Closed"', "", "missing", "dossier[0].title"),
        ('isolate = "São Paulo"', "panic = { Lima = 9 }", "out-of-range", "dossier[0].panic.Lima (Closed)"),
        ('isolate = "São Paulo"', "panic = { Limma = 1 }", "unknown-near", "dossier[0].panic.Limma (Closed)"),
    ],
)
def test_a_fault_names_its_place(written, right, wrong, code, place):
    with pytest.raises(lazaretto.InvalidInput) as error:
        check_file(written(EXAMPLE.replace(right, wrong, 1)))
    assert (error.value.code, error.value.field.partition("story.toml, ")[2]) == (code, place)


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("id = " + "[" * 5000, "file-too-deep"),
        ("id = 1\nkey" + ".key" * 100_000 + " = 1", "file-too-deep"),
        ("id = 1" + "#" * 600_000, "story-too-long"),
        ("", "file-empty"),
    ],
    ids=["arrays", "keys", "size", "empty"],
)
def test_files_past_the_limits_are_refused(written, source, code):
    with pytest.raises(lazaretto.InvalidInput) as error:
        check_file(written(source))
    assert error.value.code == code


def test_the_check_command_knows_both_kinds_of_file(written, tmp_path, capsys):
    document = tmp_path / "ours.json"
    document.write_text(conclude(fresh(), True).dumps())
    for path, said in ((written(EXAMPLE), "A Long Winter"), (document, "after one game")):
        with pytest.raises(SystemExit) as stopped:
            main(["check", str(path)])
        assert not stopped.value.code and said in capsys.readouterr().out
