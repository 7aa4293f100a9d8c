"""A move is read in any language's own words, and refused for its true reason."""

import re

import pytest

import lazaretto
from lazaretto.engine import phrases
from lazaretto.engine.grammar import grammar
from lazaretto.engine.record import find
from lazaretto.engine.texts import languages, text
from lazaretto.engine.validation import fold
from lazaretto.games import GAMES, load_position, rules_for


def state():
    players = [
        {"role": "dispatcher", "city": "atlanta", "hand": ["atlanta", "cairo", "one-quiet-night"]},
        {"role": "operations-expert", "city": "atlanta"},
    ]
    position = {"game": "pandemic", "difficulty": "standard", "players": players}
    return load_position(position | {"cubes": {"atlanta": {"blue": 1}}})


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("argina blu", "treat blue"),
        ("Traiter le bleu", "treat blue"),
        ("drive to Chicago", "drive chicago"),
        ("volo diretto per Il Cairo", "direct cairo"),
        ("vol direct vers le Caire", "direct cairo"),
        ("Porta l'Esperto di Operazioni a Miami", "drive miami 1"),
        ("donner Atlanta à l’Expert aux opérations", "give atlanta 1"),
        ("jouer Par une nuit tranquille", "play one-quiet-night"),
        ("FINIR LE TOUR", "end"),
    ],
)
def test_a_move_in_words(typed, move):
    assert find(state(), typed).text == move


@pytest.mark.parametrize(
    ("typed", "italian"),
    [
        ("argina il rosso", "Atlanta non ha cubi di colore rosso."),
        ("navetta", "Non c’è un’altra stazione di ricerca verso cui volare."),
        ("argina", "Dopo «argina» indica un colore."),
        ("argna blu", "Nome sconosciuto: «argna». Intendevi «argina»?"),
        ("guida a Chicgo", "Nome sconosciuto: «Chicgo». Intendevi «Chicago»?"),
        ("scegli Miami", "Ora non c’è nulla da scegliere."),
    ],
)
def test_a_known_verb_is_refused_for_its_own_reason(typed, italian):
    with pytest.raises(lazaretto.IllegalMove) as error:
        find(state(), typed)
    assert error.value.say("it") == italian


def test_a_move_of_many_small_words_is_refused():
    for count in (12, 90):
        with pytest.raises(lazaretto.IllegalMove):
            find(state(), "guida " + "a " * count)


def button(game, verb, lang):
    """The table's word for an action, if it has a button or a die's face."""
    for message in (f"{game}-map-action-{verb}", f"map-action-{verb}"):
        message = f"dice-action-{verb}" if game == "cure" else message
        if text(message, lang=lang) != message:
            return text(message, lang=lang)
    return text(f"verb-{verb}", lang=lang)


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("game", GAMES)
def test_the_buttons_and_the_rules_use_the_words_that_can_be_typed(game, lang):
    verbs = grammar(rules_for(game))["moves"]
    labels = {verb: button(game, verb, lang) for verb in verbs}
    for verb, label in labels.items():
        words = phrases.words_of(label)
        assert {fold("".join(words[:cut])) for cut in (1, 2, 3)} & phrases.spellings(verb), label

    faces = [text(f"face-{verb}", lang=lang) for verb in verbs] if game == "cure" else []
    on_the_table = {fold(label) for label in [*labels.values(), *faces]}
    for topic in ("actions",) if game == "cure" else ("travel", "actions"):
        own = f"{game}-rules-{topic}"
        rules = text(own if text(own) != own else f"rules-{topic}", lang=lang)
        headings = re.findall(r"^(.+?) \|", rules, re.MULTILINE)
        assert headings
        terms = [term for heading in headings for term in re.split(r" (?:or|o|ou) ", heading)]
        assert [term for term in terms if fold(term) not in on_the_table] == []
