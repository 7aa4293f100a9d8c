"""The keys of a story file, and what each may hold."""
# ruff: noqa: RUF012 (Pydantic copies a default)

import re
from typing import Annotated, Self

from pydantic import AfterValidator, Field

from lazaretto.campaign import figures
from lazaretto.campaign.gaps import GAPS
from lazaretto.campaign.ledger import FIRST_STICKERS
from lazaretto.campaign.story import (
    KINDS,
    LAST_ISOLATED,
    MONTHS,
    MOST_PANIC,
    Condition,
    Item,
    ObjectiveCard,
    Rank,
    Stop,
    Story,
    Text,
)
from lazaretto.engine import validation
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.models import Entries, Flag, Items, Model, OneOrMore, checked, choice, whole
from lazaretto.games.cities.terms import CITY, COLOURS
from lazaretto.games.legacy.box import BOX, GOALS, MODULES
from lazaretto.games.legacy.events import FUNDED
from lazaretto.games.legacy.geography import BOARD
from lazaretto.games.legacy.interludes import TRIGGERS
from lazaretto.games.legacy.keys import LEXICON
from lazaretto.games.legacy.module import PIECES
from lazaretto.games.legacy.modules.newcomers import CHARACTERS
from lazaretto.games.legacy.scars import HAUNTED, SCARS

FORMAT = 1
_MOST = {"card": 300, "dossier": 99, "box": 8, "ending": 20, "rank": 20, "option": 4}
_CONDITION = re.compile(r"(not +)?([a-z][a-z:-]*(?: *\d{1,3})?) *(?:(>=|<=|!=|==?|<|>) *(-?\d{1,6}))?")
_GOALS = {goal.id: goal for goal in GOALS}
_MARKS = [piece.id for piece in PIECES if piece.lasting and piece.domain is COLOURS]


def _story_id(value: object, field: str) -> str:
    if not isinstance(value, str) or not re.fullmatch(r"[a-z0-9-]{1,60}", value.strip().lower()):
        raise InvalidInput(field, "not-a-story-id", value=validation.brief(value))
    return value.strip().lower()


def _option_id(value: object, field: str) -> str:
    if not isinstance(value, str) or not re.fullmatch(r"[a-z][a-z-]{0,29}", value.strip().lower()):
        raise InvalidInput(field, "not-an-option-id", value=validation.brief(value))
    return value.strip().lower()


def _text(raw: object, field: str, longest: int) -> Text:
    """One text, or one for each language. Lines are joined, and a blank one starts a paragraph."""
    given = raw if isinstance(raw, dict) and raw else {"en": raw}
    texts = {}
    for lang, value in given.items():
        place = validation.inside(field, validation.brief(lang)) if given is raw else field
        if not re.fullmatch(r"[a-zA-Z]{2}", lang):
            raise InvalidInput(place, "not-a-language", value=validation.brief(lang))
        if not isinstance(value, str) or not value.strip() or len(value) > longest:
            raise InvalidInput(place, "not-a-name", limit=longest)
        for gap in re.findall(r"\{(\w*)\}", value):
            if gap not in GAPS:
                raise validation.unknown(place, "gap", gap, {one: one for one in GAPS})
        paragraphs = re.split(r"\n\s*\n", value.strip())
        texts[lang.lower()] = "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)
    return texts


def _city(value: object, field: str) -> str:
    word, number = _numbered(value)
    if isinstance(word, str) and validation.fold(word) == validation.fold(MOST_PANIC):
        return f"{MOST_PANIC} {validation.whole(number, field, 1, BOARD.size)}" if number else MOST_PANIC
    if isinstance(value, str) and validation.fold(value) == validation.fold(LAST_ISOLATED):
        return LAST_ISOLATED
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
    elif found[2].startswith("chose:"):
        name = found[2]
    else:
        name = validation.choice(word, field, "figure", (*figures.SCORED, *figures.UNSCORED))
    if found[3]:
        return Condition(name, found[3].replace("==", "="), int(found[4]))
    return Condition(name, "=" if found[1] else "!=", 0)


def _each_module_once(rules: dict[str, str]) -> dict[str, str]:
    modules = list(rules.values())
    if len(set(modules)) < len(modules):
        raise InvalidInput("", "named-twice", value=max(modules, key=modules.count))
    return rules


Title = Annotated[dict[str, str], checked(_text, 100)]
Prose = Annotated[dict[str, str], checked(_text, 4000)]
CityId = Annotated[str, checked(_city)]
GoalId = Annotated[str, choice("goal", _GOALS)]
ModuleId = Annotated[str, choice("module", [module.id for module in MODULES])]
Letter = Annotated[str, choice("letter", list("ABCDEFGHIJKLMNOPQRSTUVWXY"))]
Conditions = OneOrMore[Annotated[Condition, checked(_condition)]]


class _Objective(Model):
    goal: GoalId
    count: object
    mandatory: Flag = False
    until: Annotated[str, choice("month", [*MONTHS, "met"])] = ""

    def card(self) -> ObjectiveCard:
        count = validation.whole(self.count, "count", 1, _GOALS[self.goal].most)
        month = MONTHS.index(self.until) + 1 if self.until in MONTHS else None
        return ObjectiveCard(self.goal, count, self.mandatory, "met" if self.until == "met" else month)


class _Words(Model):
    """The fields of this class and those below it are named as those of `Item` and `Rank`."""

    title: Title
    text: Prose


class _Rank(_Words):
    least: Annotated[int, whole(-1_000_000, 1_000_000)] | None = Field(None, alias="from")


class _Ending(_Words):
    conditions: Conditions = Field((), alias="if")


class _Effects(_Words):
    retire: OneOrMore[ModuleId] = ()
    rules: Annotated[Entries[Letter, ModuleId], AfterValidator(_each_module_once)] = {}
    withdraw: OneOrMore[GoalId] = ()
    objectives: OneOrMore[Annotated[_Objective, AfterValidator(_Objective.card)]] = ()
    characters: OneOrMore[Annotated[str, choice("role", [role.id for role in CHARACTERS])]] = ()
    bonus: OneOrMore[Annotated[str, choice("event", [one.id for one in FUNDED if not one.actions_only])]] = ()
    destroy: OneOrMore[Annotated[str, choice("event", [one.id for one in FUNDED])]] = ()
    scar: Annotated[str, choice("scar", [scar.id for scar in SCARS if scar not in HAUNTED])] | None = None
    isolate: CityId | None = None
    panic: Entries[CityId, Annotated[int, whole(-5, 5)]] = {}
    disease: Entries[
        Annotated[str, choice("piece", _MARKS)],
        Annotated[str, choice("colour", [*BOX.colour_ids, MOST_PANIC, "all"])],
    ] = {}
    funding: Annotated[int, whole(-10, 10)] = 0
    stickers: Entries[Annotated[str, choice("sticker", FIRST_STICKERS)], Annotated[int, whole(1, 20)]] = {}
    open: OneOrMore[Annotated[tuple[str, int], checked(_sealed)]] = ()


class _Option(_Effects):
    id: Annotated[str, checked(_option_id)]


def _options(given: tuple[_Option, ...]) -> tuple[Item, ...]:
    if len(given) == 1:
        raise InvalidInput("", "one-option")
    return tuple(Item("option", number, **dict(one)) for number, one in enumerate(given, 1))


class _Opened(_Effects):
    conditions: Conditions = Field((), alias="if")
    about: CityId | None = None
    options: Annotated[
        Items[_Option], checked(validation.listed, _MOST["option"]), AfterValidator(_options)
    ] = Field((), alias="option")


class _Card(_Opened):
    stop: Annotated[Stop, checked(_stop)] | None = None


class _Dossier(_Opened):
    number: Annotated[int, whole(1, _MOST["dossier"])]
    opens_when: Conditions = Field((), alias="when")


class _SealedBox(_Dossier):
    number: Annotated[int, whole(1, _MOST["box"])]


class StoryFile(Model):
    format: Annotated[int, checked(validation.check_format, FORMAT)] = FORMAT
    id: Annotated[str, checked(_story_id)]
    version: Annotated[int, whole(1, 1_000_000)]
    title: Title
    blurb: Prose = {"en": ""}
    score: Entries[Annotated[str, choice("figure", figures.SCORED)], Annotated[int, whole(-1000, 1000)]] = {}
    card: Annotated[Items[_Card], checked(validation.listed, _MOST["card"])]
    dossier: Annotated[Items[_Dossier], checked(validation.listed, _MOST["dossier"])] = ()
    box: Annotated[Items[_SealedBox], checked(validation.listed, _MOST["box"])] = ()
    ending: Annotated[Items[_Ending], checked(validation.listed, _MOST["ending"])]
    rank: Annotated[Items[_Rank], checked(validation.listed, _MOST["rank"])] = ()

    @classmethod
    def read(cls, raw: object, field: str = "") -> Self:
        """The format is checked first, as a newer one may have keys that are unknown here."""
        validation.check_format(validation.mapping(raw, field).get("format", FORMAT), "format", FORMAT)
        return super().read(raw, field)

    def story(self) -> Story:
        items: dict[tuple[str, int], Item] = {}
        for kind in KINDS:
            for index, given in enumerate(getattr(self, kind)):
                item = Item(kind, **{"number": index + 1, **dict(given)})
                if items.setdefault((kind, item.number), item) is not item:
                    raise InvalidInput(f"{kind}[{index}].number", "named-twice", value=item.number)
        ranks = tuple(Rank(**dict(one)) for one in self.rank)
        return Story(self.id, self.version, self.title, self.blurb, items, self.score, ranks)
