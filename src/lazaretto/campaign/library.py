"""Where stories come from: those released with Lazaretto, and users' own files."""

import dataclasses
from functools import cache, lru_cache
from pathlib import Path

from lazaretto.campaign.story import Story, in_language
from lazaretto.campaign.story_file import read_story
from lazaretto.engine import validation
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.file_kinds import read_path_as
from lazaretto.engine.json_input import read_text

# ID-VERSION.toml, or a folder ID-VERSION of parts that are read as one file, in the order of their names.
# A released story's rules are never edited: a change is a new version beside it.
STORIES = Path(__file__).with_name("stories")
OUR_STORY = "a-clean-bill"
_USUAL_LENGTH = 200_000


def _versions() -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for path in STORIES.glob("*-*"):
        name, _, version = path.stem.rpartition("-")
        found.setdefault(name, []).append(int(version))
    return found


def source_of(name: str, version: int) -> str:
    stem = f"{name}-{version}"
    parts = [*STORIES.glob(f"{stem}.toml"), *STORIES.glob(f"{stem}/*.toml")]
    return "\n".join(part.read_text("utf-8") for part in sorted(parts))


@cache
def _load(name: str, version: int) -> Story:
    return read_story(source_of(name, version), f"{name}-{version}", trusted=True)


def newest() -> Story:
    return _load(OUR_STORY, max(_versions()[OUR_STORY]))


def released(name: object, version: object) -> Story:
    number = validation.whole(version, "story.version", 1, 1_000_000)
    if not isinstance(name, str) or number not in _versions().get(name, []):
        raise InvalidInput("story", "unknown-story", value=validation.brief(name), version=number)
    return _load(name, number)


def own(source: str | bytes, field: str = "story") -> Story:
    text = read_text(source, field)
    return (_own_usual if len(text) <= _USUAL_LENGTH else _own_long)(text, field)


def _own(source: str, field: str) -> Story:
    return dataclasses.replace(read_story(source, field), source=source)


# Enough for every group of a club, without letting the longest stories fill the memory.
_own_usual, _own_long = lru_cache(64)(_own), lru_cache(4)(_own)


def from_file(path: str | Path) -> Story:
    return own(read_path_as(path, "story"), str(path))


def check_file(path: str | Path, lang: str = "en") -> str:
    """The title of a sound story file. InvalidInput names the key at fault."""
    return in_language(from_file(path).title, lang)
