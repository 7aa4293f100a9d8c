"""Reads a story file. It is plain data: nothing in it is ever run."""

import re
import tomllib
from contextlib import suppress
from typing import Any

from lazaretto.campaign import story_checks
from lazaretto.campaign.dry_run import dry_run
from lazaretto.campaign.story import Story, in_language
from lazaretto.engine import validation
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.json_input import MAX_DEPTH

MAX_CHARACTERS = 500_000


def read_story(source: str, name: str, trusted: bool = False) -> Story:
    from lazaretto.campaign.story_schema import StoryFile  # Pydantic is slow to import

    data = _parse(source, name)
    try:
        story = StoryFile.read(data).story()
        story_checks.check(story)
        if not trusted:
            dry_run(story)
    except InvalidInput as error:
        raise InvalidInput(f"{name}, {_with_title(error.field, data)}", error.code, **error.details) from None
    return story


def _with_title(path: str, data: dict[str, Any]) -> str:
    """An item is easier to find by its title than by its index."""
    with suppress(LookupError, TypeError):
        kind, index = re.findall(r"^(\w+)\[(\d+)\]", path)[0]
        if title := data[kind][int(index)]["title"]:
            words = in_language(title, "en") if isinstance(title, dict) else title
            return f"{path} ({validation.brief(words)})"
    return path


def _parse(source: str, name: str) -> dict[str, Any]:
    if len(source) > MAX_CHARACTERS:
        raise InvalidInput(name, "story-too-long", limit=MAX_CHARACTERS)
    if not source.strip():
        raise InvalidInput(name, "file-empty")
    # The parser takes quadratic time over a key with very many dots.
    if re.search(rf"""(?:\. *+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+') *+){{{MAX_DEPTH}}}""", source):
        raise InvalidInput(name, "file-too-deep", limit=MAX_DEPTH)
    try:
        return tomllib.loads(re.sub(r"\r\n?", "\n", source).rstrip("\x1a\0"))
    except tomllib.TOMLDecodeError as error:
        reason, _, place = str(error).partition(" (at ")
        found = re.search(r"line (\d+)", place)
        line = found[1] if found else source.rstrip().count("\n") + 1
        raise InvalidInput(f"{name}, line {line}", "not-toml", reason=validation.brief(reason)) from None
    except RecursionError:
        raise InvalidInput(name, "file-too-deep", limit=MAX_DEPTH) from None
    except ValueError:  # a number of thousands of digits
        raise InvalidInput(name, "not-a-number", value="…") from None
