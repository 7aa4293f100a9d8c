"""How the engine's small integers are written as ids, and read back from what people type."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final, Generic, TypeVar, cast

from mypy_extensions import i64

from lazaretto.engine import texts, validation
from lazaretto.engine.bits import has, members, only
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.pieces import NONE, Tag

T = TypeVar("T", bound=i64)


class Lexicon:
    """One game's ids by kind ("city", "card", "role"), in the order of their numbers."""

    def __init__(self, words: dict[str, list[str]], aliases: dict[str, list[str]]) -> None:
        self.words = words
        self.aliases = aliases  # more names for an id, beside those in names*.ftl
        self.numbers = {
            kind: {word: number for number, word in enumerate(ids) if word} for kind, ids in words.items()
        }
        self._spellings: dict[str, dict[str, str]] = {}

    def number(self, kind: str, value: object, field: str) -> int:
        numbers = self.numbers[kind]
        number = numbers.get(value) if isinstance(value, str) else None
        if number is not None:
            return number
        spellings = self.spellings(kind)
        word = spellings.get(validation.fold(str(value))) if isinstance(value, (str, int)) else None
        if word is None:
            raise validation.unknown(field, kind, value, spellings)
        return numbers[word]

    def spellings(self, kind: str) -> dict[str, str]:
        if kind not in self._spellings:
            named = texts.names()
            prefix = "event" if kind == "card" else kind
            found: dict[str, str] = {}
            for word in self.numbers[kind]:
                for name in self.aliases.get(word, []) + named.get(prefix + "-" + word, []):
                    found[validation.fold(name)] = word
            for word in self.numbers[kind]:
                found[validation.fold(word)] = word
            self._spellings[kind] = found
        return self._spellings[kind]


class Domain(Generic[T]):
    """What a number stands for, in a move, a pick, a fact or a step. NONE is written as null."""

    def __init__(self, kind: str) -> None:
        self.kind = kind

    def signature(self) -> str:
        """The kind under which a value has its name; for a pair, both kinds."""
        return self.kind

    def write(self, lexicon: Lexicon, value: i64) -> Any:
        raise NotImplementedError

    def read(self, lexicon: Lexicon, value: object, field: str) -> T:
        raise NotImplementedError

    def write_all(self, lexicon: Lexicon, values: Sequence[Any]) -> list[Any]:
        return [self.write(lexicon, value) for value in values]


class Word(Domain[T]):
    """An id of the lexicon."""

    def words(self, lexicon: Lexicon) -> list[str]:
        return lexicon.words[self.kind]

    def write(self, lexicon: Lexicon, value: i64) -> Any:
        return None if value == NONE else self.words(lexicon)[value]

    def write_all(self, lexicon: Lexicon, values: Sequence[Any]) -> list[Any]:
        words = self.words(lexicon)
        numbers: list[i64] = values if isinstance(values, list) else list(values)
        return [None if number == NONE else words[number] for number in numbers]

    def write_pile(self, lexicon: Lexicon, cards: bytes) -> list[str]:
        words = self.words(lexicon)
        return [words[i64(cards[place])] for place in range(i64(len(cards)))]

    def read(self, lexicon: Lexicon, value: object, field: str) -> T:
        return cast(T, i64(lexicon.number(self.kind, value, field)))


class Number(Domain[i64]):
    def __init__(self, kind: str, low: int, high: int) -> None:
        super().__init__(kind)
        self.low = low
        self.high = high

    def write(self, lexicon: Lexicon, value: i64) -> Any:
        return None if value == NONE else value

    def read(self, lexicon: Lexicon, value: object, field: str) -> i64:
        return validation.whole(value, field, self.low, self.high)


class SetOf(Domain[T]):
    """A bit mask, written as a list."""

    def __init__(self, member: Domain[Any]) -> None:
        super().__init__(member.kind)
        self.member = member

    def write(self, lexicon: Lexicon, value: i64) -> Any:
        return self.member.write_all(lexicon, members(value)) if value else []

    def read(self, lexicon: Lexicon, value: object, field: str) -> T:
        mask: i64 = 0
        for item in validation.listed(value, field):
            member: i64 = self.member.read(lexicon, item, field)
            if has(mask, member):
                twice = self.member.write(lexicon, member)
                raise InvalidInput(field, "named-twice", what=self.member.signature(), value=twice)
            mask |= only(member)
        return cast(T, mask)


class Pair(Domain[T]):
    """`FIRST:SECOND`, held as first * base + second. An unordered pair has its smaller one first."""

    def __init__(
        self, kind: str, first: Domain[Any], second: Domain[Any], base: i64, ordered: bool = True
    ) -> None:
        super().__init__(kind)
        self.first = first
        self.second = second
        self.base = base
        self.ordered = ordered

    def signature(self) -> str:
        return f"{self.first.kind}:{self.second.kind}"

    def of(self, first: i64, second: i64) -> T:
        if not self.ordered and second < first:
            return cast(T, second * self.base + first)
        return cast(T, first * self.base + second)

    def write(self, lexicon: Lexicon, value: i64) -> Any:
        if value == NONE:
            return None
        first = self.first.write(lexicon, value // self.base)
        return f"{first}:{self.second.write(lexicon, value % self.base)}"

    def read(self, lexicon: Lexicon, value: object, field: str) -> T:
        # The table words a pair with a dash.
        parts = value.replace(" – ", ":").split(":") if isinstance(value, str) else []
        if len(parts) != 2:
            form = f"{self.first.kind}:{self.second.kind}".upper()
            raise InvalidInput(field, "not-a-pair", value=validation.brief(value), form=form)
        return self.of(self.first.read(lexicon, parts[0], field), self.second.read(lexicon, parts[1], field))


class Tags(Domain[Tag]):
    """Words that the rules declare as they are imported. Their numbers vary, so only the words are saved."""

    def __init__(self, kind: str) -> None:
        super().__init__(kind)
        self.words: list[str] = []

    def of(self, word: str) -> Tag:
        if word not in self.words:
            self.words.append(word)
        return Tag(self.words.index(word))

    def write(self, lexicon: Lexicon, value: i64) -> Any:
        return None if value == NONE else self.words[value]

    def read(self, lexicon: Lexicon, value: object, field: str) -> Tag:
        return self.of(validation.choice(value, field, self.kind, self.words))


class Field:
    def __init__(self, name: str, domain: Domain[Any]) -> None:
        self.name = name
        self.domain = domain


def declare(domains: dict[str, Domain[Any]]) -> list[Field]:
    return [Field(name, domain) for name, domain in domains.items()]


MAX_SEATS: Final = 5
SEAT: Final = Number("seat", 0, MAX_SEATS - 1)
COUNT: Final = Number("count", 0, 99)
TAG: Final = Tags("tag")
