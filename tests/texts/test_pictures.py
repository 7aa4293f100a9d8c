"""Every role and event has an engraving, and all are in one manner."""

import gzip
import re
from pathlib import Path
from xml.etree import ElementTree

from fluent_files import messages

from lazaretto.games import GAMES, legacy, rules_for

ART = Path(__file__).parents[2] / "web" / "src" / "art"
SEALED = Path(legacy.__file__).with_name("sealed")
BOXES = {"role": "0 0 64 64", "event": "-10 0 84 64"}
CLASSES = {"tint", "gold", "red", "ink", "paper", "shade", "line", "fine", "gleam"}


def drawn(folder):
    return {f"{kind}-{path.stem}" for kind in BOXES for path in (folder / kind).glob("*.svg")}


def explained(ids):
    """The roles and events among these messages."""
    ids = [one for one in ids if f"{one}-effect" not in ids]  # "Rate Effect" is a name.
    found = (re.fullmatch(r"(?:\w+-)??(role-.+(?=-power)|event-.+(?=-effect))-\w+", one) for one in ids)
    return {match[1] for match in found if match and not match[0].startswith(("error-", "fact-"))}


def test_every_role_and_event_has_a_picture():
    wanted = {"role-unknown", "event-unknown", "event-epidemic"}
    wanted |= explained(messages("en", lambda path: SEALED not in path.parents))
    for game in GAMES:
        description = rules_for(game).describe()
        for part in [description, *description.get("added", [])]:
            wanted |= {f"role-{one}" for one in part["roles"]}
            wanted |= {f"event-{one}" for one in [*part["events"], *part.get("cards", [])]}
    assert drawn(ART) == wanted


def test_what_is_sealed_has_a_sealed_picture():
    source = "\n".join(path.read_text("utf-8") for path in SEALED.rglob("en.ftl"))
    wanted = explained(re.findall(r"^([\w-]+) =", source, re.MULTILINE))
    assert wanted
    assert drawn(ART / "sealed") == wanted


def test_the_pictures_keep_to_the_manner():
    for path in ART.rglob("*.svg"):
        picture = ElementTree.parse(path).getroot()
        assert picture.get("viewBox") == BOXES.get(path.parent.name, picture.get("viewBox")), path
        for shape in picture.iter():
            assert set(shape.get("class", "").split()) <= CLASSES, path
            # Colours come from the classes, which follow the game and the theme.
            assert not {"style", "fill", "stroke"} & set(shape.attrib), path


def test_the_pictures_are_small():
    months = set(ART.glob("sealed/month/*.svg"))
    for paths, limit in ((months, 35_000), (set(ART.rglob("*.svg")) - months, 60_000)):
        assert len(gzip.compress(b"".join(path.read_bytes() for path in sorted(paths)))) < limit


def test_every_month_has_a_sealed_picture():
    assert sorted(int(path.stem) for path in ART.glob("sealed/month/*.svg")) == list(range(1, 13))
