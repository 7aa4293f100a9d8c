# uncompiled: exceptions must pickle, and users may subclass them
"""The two public errors. Each carries a code, so that any language can word it."""

from typing import Any

from lazaretto.engine import naming
from lazaretto.engine.texts import text


class CodedError(ValueError):
    """What went wrong: the Fluent message `error-CODE` and its variables."""

    code: str
    details: dict[str, Any]
    field: str = ""

    @property
    def kinds(self) -> dict[str, str]:
        """What each detail that is an id stands for."""
        return naming.kinds_of(self.details)

    def say(self, lang: str = "en") -> str:
        variables = dict(self.details)
        for key, kind in self.kinds.items():
            variables |= {key: naming.name(kind, self.details[key], lang), f"{key}Id": self.details[key]}
        causes = [naming.explain(cause, lang) for cause in variables.pop("causes", [])]
        words = " ".join([text(f"error-{self.code}", lang=lang, **variables), *causes])
        return f"{self.field}: {words}" if self.field else words

    def to_data(self) -> dict[str, Any]:
        return {"code": self.code, "details": self.details, "kinds": self.kinds}

    def __str__(self) -> str:
        return self.say()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.say()!r})"


class IllegalMove(CodedError):
    """A move that the rules refuse. The game is unchanged."""

    def __init__(self, code: str, /, **details: Any) -> None:
        super().__init__(code)
        self.code = code
        self.details = details


class InvalidInput(CodedError):
    """A bad option, position, board or save. `field` names the place."""

    def __init__(self, field: str, code: str, /, **details: Any) -> None:
        super().__init__(field, code)
        self.field = field
        self.code = code
        self.details = details
