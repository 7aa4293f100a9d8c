"""Reads and checks a campaign file. It is plain data: nothing in it is ever run."""

import re
import tomllib
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from lazaretto.campaign import figures
from lazaretto.campaign.ledger import FIRST_STICKERS
from lazaretto.campaign.lines import line_of
from lazaretto.campaign.rehearsal import rehearse
from lazaretto.campaign.story import MONTHS, MOST_PANIC, Aim, Condition, Item, Stop, Story, Text
from lazaretto.engine import validation
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.json_input import MAX_DEPTH
from lazaretto.games.cities.terms import CITY, COLOUR_IDS, COLOURS
from lazaretto.games.legacy.box import GOALS, MODULES
from lazaretto.games.legacy.events import FUNDED
from lazaretto.games.legacy.geography import BOARD
from lazaretto.games.legacy.interludes import TRIGGERS
from lazaretto.games.legacy.keys import LEXICON
from lazaretto.games.legacy.module import PIECES
from lazaretto.games.legacy.modules.newcomers import CHARACTERS

FORMAT = 1
MAX_CHARACTERS = 500_000
BOXES = 8
_MOST = {"card": 300, "dossier": 99, "box": BOXES, "ending": 20}
_LONGEST_TEXT = 4000
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY"
_EFFECTS = (
    *("retire", "rules", "withdraw", "objectives", "characters", "bonus", "destroy"),
    *("isolate", "panic", "disease", "funding", "stickers", "open"),
)
_KEYS = {
    "card": ("stop", "if", "title", "text", *_EFFECTS),
    "dossier": ("number", "when", "if", "title", "text", *_EFFECTS),
    "box": ("number", "when", "if", "title", "text", *_EFFECTS),
    "ending": ("if", "title", "text"),
}
_CONDITION = re.compile(r"(not +)?([a-z][a-z:-]*(?: *\d{1,3})?) *(?:(>=|<=|!=|==?|<|>) *(-?\d{1,6}))?")
_GOALS = {goal.id: goal for goal in GOALS}
_MODULES = [module.id for module in MODULES]


def read_story(source: str, name: str, rehearsed: bool = False) -> Story:
    data = _parse(source, name)
    try:
        story = _story(data)
        if not rehearsed:
            rehearse(story)
    except InvalidInput as error:
        place = f"{name}, line {line_of(source, error.field)}, {error.field}"
        raise InvalidInput(place, error.code, **error.details) from None
    return story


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


def _story(raw: dict[str, Any]) -> Story:
    validation.check_format(raw.get("format", FORMAT), "format", FORMAT)
    data = validation.keyed(raw, "", ("format", "id", "version", "title", "blurb", "score", *_KEYS))
    name = validation.required(data, "id")
    if not isinstance(name, str) or not re.fullmatch(r"[a-z0-9-]{1,60}", name.strip().lower()):
        raise InvalidInput("id", "not-a-story-id", value=validation.brief(name))
    items: dict[tuple[str, int], Item] = {}
    places: dict[tuple[str, int], str] = {}
    for kind in _KEYS:
        given = validation.listed(
            validation.required(data, kind) if kind in ("card", "ending") else data.get(kind), kind
        )
        if len(given) > _MOST[kind]:
            raise InvalidInput(f"{kind}[{_MOST[kind]}]", "too-many-items", limit=_MOST[kind])
        for index, entry in enumerate(given):
            item = _item(kind, index, entry, f"{kind}[{index}]")
            if (kind, item.number) in items:
                raise InvalidInput(f"{kind}[{index}].number", "named-twice", value=item.number)
            items[kind, item.number], places[kind, item.number] = item, f"{kind}[{index}]"
    score = {
        validation.choice(key, place, "figure", figures.SCORED): validation.whole(points, place, -1000, 1000)
        for key, points, place in _entries(data, "score", "")
    }
    story = Story(
        name.strip().lower(),
        validation.whole(validation.required(data, "version"), "version", 1, 1_000_000),
        _text(validation.required(data, "title"), "title", 100),
        _text(data["blurb"], "blurb") if "blurb" in data else {"en": ""},
        items,
        score,
    )
    _check_references(story, places)
    _check_order(story)
    return story


def _items(data: Mapping[str, Any], key: str, field: str) -> Iterator[tuple[Any, str]]:
    """A list's items with their fields. One item may stand without its list."""
    value, place = data.get(key), validation.inside(field, key)
    given = [value] if isinstance(value, str | dict) else validation.listed(value, place)
    return ((item, f"{place}[{index}]") for index, item in enumerate(given))


def _entries(data: Mapping[str, Any], key: str, field: str) -> Iterator[tuple[str, Any, str]]:
    place = validation.inside(field, key)
    for name, value in validation.mapping(data.get(key), place).items():
        yield name, value, f"{place}.{validation.brief(name)}"


def _text(raw: object, field: str, longest: int = _LONGEST_TEXT) -> Text:
    """One text, or one for each language. Lines are joined, and a blank one starts a paragraph."""
    given = raw if isinstance(raw, dict) and raw else {"en": raw}
    texts = {}
    for lang, value in given.items():
        place = f"{field}.{validation.brief(lang)}" if given is raw else field
        if not re.fullmatch(r"[a-zA-Z]{2}", lang):
            raise InvalidInput(place, "not-a-language", value=validation.brief(lang))
        if not isinstance(value, str) or not value.strip() or len(value) > longest:
            raise InvalidInput(place, "not-a-name", limit=longest)
        for gap in re.findall(r"\{(\w*)\}", value):
            if gap not in ("city", "disease"):
                raise validation.unknown(place, "gap", gap, {"city": "city", "disease": "disease"})
        paragraphs = re.split(r"\n\s*\n", value.strip())
        texts[lang.lower()] = "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)
    return texts


def _item(kind: str, index: int, raw: object, field: str) -> Item:
    data = validation.keyed(raw, field, _KEYS[kind])

    def words(key: str, what: str, ids: Collection[str]) -> tuple[str, ...]:
        return tuple(validation.choice(value, place, what, ids) for value, place in _items(data, key, field))

    number = index + 1
    if "number" in _KEYS[kind]:
        number = validation.whole(
            validation.required(data, "number", field), f"{field}.number", 1, _MOST[kind]
        )
    rules = {
        validation.choice(letter, place, "letter", list(_LETTERS)): validation.choice(
            module, place, "module", _MODULES
        )
        for letter, module, place in _entries(data, "rules", field)
    }
    if len(set(rules.values())) < len(rules):
        raise InvalidInput(
            f"{field}.rules", "named-twice", value=max(rules.values(), key=[*rules.values()].count)
        )
    marks = [piece.id for piece in PIECES if piece.lasting and piece.domain is COLOURS]
    return Item(
        kind,
        number,
        _text(validation.required(data, "title", field), f"{field}.title", 100),
        _text(validation.required(data, "text", field), f"{field}.text"),
        stop=_stop(data["stop"], f"{field}.stop") if "stop" in data else None,
        conditions=tuple(_condition(*one) for one in _items(data, "if", field)),
        opens_when=tuple(_condition(*one) for one in _items(data, "when", field)),
        retire=words("retire", "module", _MODULES),
        rules=rules,
        withdraw=words("withdraw", "goal", _GOALS),
        objectives=tuple(_aim(*one) for one in _items(data, "objectives", field)),
        characters=words("characters", "role", [role.id for role in CHARACTERS]),
        bonus=words("bonus", "event", [event.id for event in FUNDED if not event.actions_only]),
        destroy=words("destroy", "event", [event.id for event in FUNDED]),
        isolate=_city(data["isolate"], f"{field}.isolate") if "isolate" in data else None,
        panic={
            _city(city, place): validation.whole(by, place, -5, 5)
            for city, by, place in _entries(data, "panic", field)
        },
        disease={
            validation.choice(piece, place, "piece", marks): validation.choice(
                colour, place, "colour", [*COLOUR_IDS, MOST_PANIC, "all"]
            )
            for piece, colour, place in _entries(data, "disease", field)
        },
        funding=validation.whole(data.get("funding", 0), f"{field}.funding", -10, 10),
        stickers={
            validation.choice(sticker, place, "sticker", FIRST_STICKERS): validation.whole(
                count, place, 1, 20
            )
            for sticker, count, place in _entries(data, "stickers", field)
        },
        open=tuple(_sealed(*one) for one in _items(data, "open", field)),
    )


def _city(value: object, field: str) -> str:
    if isinstance(value, str) and validation.fold(value) == validation.fold(MOST_PANIC):
        return MOST_PANIC
    return BOARD.ids[CITY.read(LEXICON, value, field)]


def _numbered(value: object) -> tuple[object, str | None]:
    found = re.fullmatch(r"(\D+?) *(\d{1,9})", value.strip()) if isinstance(value, str) else None
    return (found[1], found[2]) if found else (value, None)


def _stop(value: object, field: str) -> Stop:
    word, number = _numbered(value)
    on = validation.choice(word, field, "stop", [*MONTHS, *TRIGGERS, "game-end", "month-end"])
    if on in TRIGGERS:
        return Stop(
            on, validation.whole(number or 1, field, 1, {"epidemic": 5, "cure": 4, "outbreak": 7}[on])
        )
    if number:
        raise InvalidInput(field, "not-a-pair", value=validation.brief(value), form=on)
    return Stop("month", MONTHS.index(on) + 1) if on in MONTHS else Stop(on)


def _sealed(value: object, field: str) -> tuple[str, int]:
    word, number = _numbered(value)
    if number is None:
        raise InvalidInput(field, "not-a-pair", value=validation.brief(value), form="dossier N, box N")
    return validation.choice(word, field, "kind", ("dossier", "box")), int(number)


def _condition(value: object, field: str) -> Condition:
    found = _CONDITION.fullmatch(value.strip().lower()) if isinstance(value, str) else None
    if not found or (found[1] and found[3]):
        raise InvalidInput(field, "not-a-condition", value=validation.brief(value))
    word, number = _numbered(found[2])
    if number:
        name = f"{validation.choice(word, field, 'kind', ('card', 'dossier', 'box'))}:{int(number)}"
    else:
        name = validation.choice(word, field, "figure", (*figures.SCORED, "score"))
    if found[3]:
        return Condition(name, found[3].replace("==", "="), int(found[4]))
    return Condition(name, "=" if found[1] else "!=", 0)


def _aim(raw: object, field: str) -> Aim:
    data = validation.keyed(raw, field, ("goal", "count", "mandatory", "until"))
    goal = _GOALS[
        validation.choice(validation.required(data, "goal", field), f"{field}.goal", "goal", _GOALS)
    ]
    until = (
        validation.choice(data["until"], f"{field}.until", "month", [*MONTHS, "met"])
        if "until" in data
        else None
    )
    return Aim(
        goal.id,
        validation.whole(validation.required(data, "count", field), f"{field}.count", 1, goal.most),
        validation.flag(data.get("mandatory", False), f"{field}.mandatory"),
        MONTHS.index(until) + 1 if until in MONTHS else "met" if until else None,
    )


def _check_references(story: Story, places: Mapping[tuple[str, int], str]) -> None:
    opened = {key for item in story.items.values() for key in item.open}
    for key, item in story.items.items():
        named = [(one, f"open[{index}]") for index, one in enumerate(item.open)]
        for conditions, place in ((item.conditions, "if"), (item.opens_when, "when")):
            for kind, _, which in (one.figure.partition(":") for one in conditions):
                if kind in _KEYS:
                    named.append(((kind, int(which)), place))
        for (kind, number), place in named:
            if (kind, number) not in story.items:
                raise InvalidInput(f"{places[key]}.{place}", "no-such-item", value=f"{kind} {number}")
        if item.kind in ("dossier", "box") and key not in opened and not item.opens_when:
            raise InvalidInput(places[key], "never-opened", value=f"{item.kind} {item.number}")
    endings = story.all("ending")
    if not endings or not story.all("card"):
        raise InvalidInput("card" if endings else "ending", "missing")
    if endings[-1].conditions:
        raise InvalidInput(f"ending[{len(endings) - 1}].if", "last-ending")


def _check_order(story: Story) -> None:
    month, mid_game = 1, False
    for card in story.all("card"):
        field, stop = f"card[{card.number - 1}]", card.stop
        if card.number == 1 and stop not in (None, Stop("month", 1)):
            raise InvalidInput(f"{field}.stop", "first-card")
        if card.number > 1 and stop:
            mid_game = stop.mid_game
            if stop.on == "month":
                if stop.count <= month:
                    raise InvalidInput(f"{field}.stop", "months-out-of-order", value=MONTHS[stop.count - 1])
                month = stop.count
        if mid_game and any(one.panic or one.bonus for one in _with_all_it_opens(story, card)):
            raise InvalidInput(field, "not-mid-game")


def _with_all_it_opens(story: Story, card: Item) -> list[Item]:
    keys = [(card.kind, card.number)]
    for key in keys:
        keys += [one for one in dict.fromkeys(story.items[key].open) if one not in keys]
    return [story.items[key] for key in keys]
