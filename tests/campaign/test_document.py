"""The campaign's saved document."""

import json
import random
import re
import unicodedata
from pathlib import Path

import pytest
from campaign_helpers import conclude, fresh, settle

import lazaretto

SAMPLES = sorted((Path(__file__).parents[1] / "fixtures" / "campaigns").glob("*.json"))


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_released_document_opens_whole_and_plays_on(path):
    """Never rewrite a sample."""
    campaign = lazaretto.Campaign.loads(path.read_bytes())
    assert json.loads(path.read_bytes()).items() <= json.loads(campaign.dumps()).items()
    while settle(campaign).stage != "over":
        conclude(campaign, True, roles=(None, None))


def test_a_document_reads_the_same_after_other_tools_have_written_it():
    campaign = lazaretto.Campaign.loads(SAMPLES[0].read_bytes())
    campaign.choose("name medic Zoë 👩\u200d⚕️")
    written = json.dumps(json.loads(campaign.dumps()), sort_keys=True, indent=1, ensure_ascii=False)
    rewritten = re.sub(r": (\d+)\b", r': "\1"', unicodedata.normalize("NFD", written))
    view = lazaretto.Campaign.loads(rewritten.encode("utf-16")).view()
    assert view == campaign.view() and view["characters"][2]["name"] == "Zoë 👩\u200d⚕️"


def test_a_document_from_a_newer_release_says_so():
    data = json.loads(fresh().dumps())
    for change, code in (
        ({"format": 2}, "newer-format"),
        ({"story": data["story"] | {"version": 99}}, "unknown-story"),
    ):
        with pytest.raises(lazaretto.InvalidInput) as error:
            lazaretto.Campaign.loads(json.dumps(data | change))
        assert error.value.code == code


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from places(data[key])


def test_a_damaged_document_is_refused_or_still_plays():
    source, rng, refused = SAMPLES[0].read_text("utf-8"), random.Random(1), 0
    for _ in range(120):
        data = json.loads(source)
        holder, key = rng.choice(list(places(data)))
        holder[key] = rng.choice([None, -1, 7, 10**30, "", "lima", "medic", [], {}, ["x"], {"x": 1}, True])
        try:
            campaign = lazaretto.Campaign.loads(json.dumps(data))
        except lazaretto.InvalidInput:
            refused += 1
        else:
            assert conclude(settle(campaign), False, roles=(None, None)).view()["calendar"]
    assert refused > 60
