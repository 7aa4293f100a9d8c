# uncompiled: exceptions must pickle, and users may subclass them
"""The two public errors. Each carries a code, so that any language can word it."""

from typing import Any

from lazaretto.engine.texts import names, text


class Refusal(ValueError):
    """What went wrong: the Fluent message `error-CODE` and its variables."""

    code: str
    details: dict[str, Any]
    field: str = ""

    def say(self, lang: str = "en") -> str:
        # English keeps the ids, which are what programs and files use.
        details = {key: _named(key, value, lang) for key, value in self.details.items() if lang != "en"}
        words = text(f"error-{self.code}", lang=lang, **(details or self.details))
        return f"{self.field}: {words}" if self.field else words

    def to_data(self) -> dict[str, Any]:
        return {"code": self.code, "details": self.details}

    def __str__(self) -> str:
        return self.say()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.say()!r})"


def _named(kind: str, value: Any, lang: str) -> Any:
    message = f"{kind}-{value}"
    return text(message, lang=lang) if message in names() else value


class IllegalMove(Refusal):
    """A move that the rules refuse. The game is unchanged."""

    def __init__(self, code: str, /, **details: Any) -> None:
        super().__init__(code)
        self.code = code
        self.details = details


class InvalidInput(Refusal):
    """A bad option, position, board or save. `field` names the place."""

    def __init__(self, field: str, code: str, /, **details: Any) -> None:
        super().__init__(field, code)
        self.field = field
        self.code = code
        self.details = details
