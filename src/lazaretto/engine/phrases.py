# uncompiled: cold code
"""The words with which people type a move, in any of the languages."""

import re
from functools import cache

from lazaretto.engine.texts import attribute, languages, text
from lazaretto.engine.validation import fold


def words_of(phrase: str) -> list[str]:
    """An elided word, such as the article of "l’hôpital", stands alone."""
    return re.findall(r"[^\s'’]+", phrase)


@cache
def spellings(verb: str) -> frozenset[str]:
    """Folded: the notation's word, the message `verb-VERB`, and the list in its attribute `also`."""
    return frozenset(map(fold, _phrases(verb)))


@cache
def fillers(verb: str) -> frozenset[str]:
    """The words that may stand around this verb's arguments, folded."""
    phrases = [text("typed-fillers", lang=lang) for lang in languages()]
    phrases += [attribute(f"verb-{verb}", "with", lang) for lang in languages()]
    return frozenset(fold(word) for phrase in [*phrases, *_phrases(verb)] for word in words_of(phrase)) | {""}


def _phrases(verb: str) -> list[str]:
    found = [verb]
    for lang in languages():
        found += [text(f"verb-{verb}", lang=lang), *attribute(f"verb-{verb}", "also", lang).split(",")]
    return [phrase for phrase in found if phrase]
