"""Every message is in every language, and is used; every message that the source names exists."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import fluent_files
import pytest
from fluent.syntax import FluentParser, ast
from fluent_files import nodes, variables

import lazaretto
from lazaretto.engine.facts import KINDS
from lazaretto.engine.picks import Pick
from lazaretto.engine.steps import step_types
from lazaretto.engine.texts import sources
from lazaretto.games import GAMES, rules_for

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "src" / "lazaretto"
LANGUAGES = ("en", "it", "fr")
# The kinds of thing whose message is found as KIND-ID from a view's data.
NAMED = "means colour difficulty disease event face module mutation panic region scar seat-bot source upgrade"


messages = cache(fluent_files.messages)


@cache
def source():
    folders = [(PACKAGE, (".py", ".toml", ".json"))]
    folders += [(ROOT / "web" / name, (".ts", ".svelte", ".json")) for name in ("src", "plugins")]
    return "\n".join(
        path.read_text("utf-8")
        for folder, suffixes in folders
        for path in folder.rglob("*")
        if path.suffix in suffixes and "static" not in path.parts and not path.name.endswith(".d.ts")
    )


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_file_parses_and_no_message_is_defined_twice(lang):
    entries = [entry for text in sources(lang).values() for entry in FluentParser().parse(text).body]
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
    counts = Counter(entry.id.name for entry in entries if isinstance(entry, ast.Message))
    assert [name for name, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("lang", LANGUAGES[1:])
def test_a_translation_has_the_same_messages_and_no_new_variable(lang):
    english, translated = messages("en"), messages(lang)
    assert not ", ".join(sorted(english.keys() ^ translated.keys()))
    assert [name for name in english if not variables(translated[name]) <= variables(english[name])] == []


def test_every_message_that_the_source_names_exists():
    named = set(re.findall(r"""(?<!\w)(?:t|say|warn|fail)\(\s*"([a-z]+(?:-\w+)+)\"""", source()))
    errors = r"IllegalMove|Conflict|Forbidden|NotFound|OverLimit|Unavailable|Unidentified|DatabaseError"
    codes = re.findall(rf'(?:{errors})\(\s*"([\w-]+)"', source())
    codes += re.findall(r'InvalidInput\(\s*(?:f?"[^"]*"|[\w.]+),\s*"([\w-]+)"', source())
    named |= {f"error-{code}" for code in codes}
    assert len(named) > 400
    assert not ", ".join(sorted(name for name in named if not defined(name)))


def defined(name):
    return name in messages("en") or any(f"{game}-{name}" in messages("en") for game in GAMES)


def test_every_role_event_fact_and_pick_is_worded():
    wanted = set()
    for rules in map(rules_for, GAMES):
        wanted |= {f"role-{role}{part}" for role in rules.roles for part in ("", "-power")}
        wanted |= {f"event-{event}{part}" for event in rules.events for part in ("", "-effect")}
    # A spent die is shown leaving the tray; the log tells what it paid for.
    wanted |= {f"fact-{kind.name}" for kind in KINDS if kind.name != "die-spent"}
    wanted |= {f"step-{name}" for name, step in step_types().items() if issubclass(step, Pick)}
    assert not ", ".join(sorted(name for name in wanted if not defined(name)))


def test_every_message_is_used():
    """An id is used if the source has it whole, or a template such as `role-${id}-power` and its blanks."""
    words = set(re.findall(r"[a-z0-9]+(?:-[a-z0-9]+)*", source().replace("_", "-")))
    words |= {node.id.name for node in nodes(list(messages("en").values()), ast.MessageReference)}
    templates = re.findall(r"""[`"]([a-z]+-(?:[a-z0-9-]|\$?\{[^{}`]+\})*)[`"]""", source())
    patterns = {re.sub(r"\$?\{[^{}]+\}", "(.+)", one) for one in templates if "{" in one}
    patterns |= {f"{kind}-(.+?)(?:-effect|-help|-rule)?" for kind in NAMED.split()}

    def known(blank):
        """One word of the source, or two neighbouring blanks."""
        cuts = [(blank[:at], blank[at + 1 :]) for at, letter in enumerate(blank) if letter == "-"]
        return any(all(word in words or word.isdigit() for word in cut) for cut in [(blank,), *cuts])

    def used(name):
        # A heading and its text are often one id and a suffix.
        return spelt(name) or spelt(re.sub(r"-(title|text)$", "", name))

    def spelt(name):
        matches = (re.fullmatch(one, name) for one in patterns if name.startswith(one.partition("(")[0]))
        return name in words or any(match and known("-".join(match.groups())) for match in matches)

    def used_by_its_game(name):
        return any(name.startswith(f"{game}-") and used(name.removeprefix(f"{game}-")) for game in GAMES)

    unused = [name for name in messages("en") if not (used(name) or used_by_its_game(name))]
    assert not unused, " ".join(unused)


def test_an_error_names_things_in_its_language():
    game = lazaretto.new("pandemic", seed=1)
    with pytest.raises(lazaretto.IllegalMove) as error:
        game.play("cure yellow")
    assert "giallo" in error.value.say("it")
    assert "jaune" in error.value.say("fr")


@pytest.mark.parametrize(
    ("game", "move", "lang", "name"),
    [
        ("pandemic", "drive moscow", "it", "Mosca"),
        ("pandemic", "direct london", "fr", "Londres"),
        ("iberia", "ship lisboa", "it", "Siviglia"),
        ("pandemic", "drive moscow", "en", "moscow"),
    ],
)
def test_an_error_names_cities_and_their_cards_in_its_language(game, move, lang, name):
    with pytest.raises(lazaretto.IllegalMove) as error:
        lazaretto.new(game, seed=1).play(move)
    assert name in error.value.say(lang)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_sealed_objective_of_one_is_singular(lang):
    text = (PACKAGE / "games" / "legacy" / "sealed" / f"{lang}.ftl").read_text("utf-8")
    entries = [entry for entry in FluentParser().parse(text).body if isinstance(entry, ast.Message)]
    goals = [entry for entry in entries if entry.id.name.startswith("goal-")]
    assert goals
    assert [goal.id.name for goal in goals if "[one]" not in text[goal.span.start : goal.span.end]] == []
