"""Every move, pick, fact and refusal of every game, in every language, through the client's own code."""

import json
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax.visitor import Visitor
from fluent_files import messages
from wording_samples import catalogue, declared, picks_of, played, powers, released, sample, table

from lazaretto.engine import record
from lazaretto.engine.errors import CodedError
from lazaretto.engine.grammar import kinds_of_moves
from lazaretto.engine.picks import Pick
from lazaretto.engine.steps import step_types
from lazaretto.games import GAMES, load_position, rules_for
from lazaretto.server.routes.locales import browser_messages

WEB = Path(__file__).parents[2] / "web"
LANGUAGES = ("en", "it", "fr")
WORD = re.compile(r"[^\W\d_]+")
JOINED = {"en": "", "it": "ad al allo alla all del dello della dell dal dallo dalla dall", "fr": "au du d"}
SEATS = ("seat", "mover", "pawn", "giver", "holder", "to", "from", "region", "owners")  # or regions
# These speak of the notation's seat numbers, have a figure of their own, or give a population.
NUMBERED = (
    "no-such-seat",
    "dice-samples-form",
    "dice-first-rate",
    "not-a-condition",
    "not-a-name",
    "best-city",
)
EXPECTED = [
    ("en", "Play Airlift (Medic, Karachi)"),
    ("fr", "Le Répartiteur envoie le Médecin au Caire en vol direct."),
    ("it", "Dai Atlanta al Medico"),
    ("it", "Atlanta non ha cubi."),
    ("it", "Dopo «guida» indica una città."),
    ("fr", "« le Médecin » figure deux fois."),
    ("it", "Ad Algeri serve un cubo nero, e non ne restano."),
    ("en", "Play Field Transfer (Scientist, North America)"),
    (
        "en",
        "This costs 2 actions, more than are left. "
        "Germophobic: Driving into a city with three cubes of a colour costs one more action.",
    ),
    ("en", "Miami has fallen: driving in costs 2 yellow cards, and the hand has 1."),
    (
        "fr",
        "Le Médecin pioche Tokyo. | À Atlanta, l’équipe perd le Médecin. | Le Médecin défausse Lima. | "
        "Le Médecin défausse Tokyo. | Le Civil gagne Atlanta.",
    ),
    ("en", "Malaria: Toledo gains a black cube."),
    ("en", "The blue hospital stands in a blue city, and Madrid is not one."),
    (
        "en",
        "Sailor holds Lisbon, founded in 1000 BC. | Politician holds Granada, founded in 550 BC. | "
        "Sailor holds the oldest city, and starts.",
    ),
]


def at(game, players, **keys):
    return load_position({"game": game, "difficulty": "standard", "players": players, **keys})


def refusal(work):
    with pytest.raises(CodedError) as error:
        work()
    return sample("refusal", error.value.to_data())


def log(state, *moves):
    facts = []
    for move in moves:
        entry = record.play(state, move)
        state, facts = entry.after, facts + entry.facts
    return state, facts


def said(state, *moves, kind):
    return [sample("fact", fact) for fact in log(state, *moves)[1] if fact["kind"] == kind][:1]


def examples():
    """Tables with samples whose exact words are in EXPECTED."""
    medic = {"role": "medic", "city": "atlanta"}
    state = at("pandemic", [{"role": "dispatcher", "city": "atlanta", "hand": ["airlift", "cairo"]}, medic])
    plan = ["play airlift", "pick 1", "pick karachi"]
    yield table(
        state,
        [
            sample("plan", {"moves": plan, "kinds": kinds_of_moves(state, plan)}),
            *said(state, "direct cairo 1", kind="moved"),
            sample("move", "give atlanta 1"),
            refusal(lambda: record.find(state, "argina")),
            refusal(lambda: record.find(state, "guida")),
            refusal(lambda: at("pandemic", [medic, medic])),
            sample("fact", {"kind": "supply-empty", "city": "algiers", "colour": "black"}),
        ],
    )

    state = at("cure", [{"role": "medic", "region": 1}, {"role": "scientist", "region": 2}], cdc={"red": 5},
        events=["field-transfer", "near-miss", "disinfection"])  # fmt: skip
    moves = ["play field-transfer", "pick 1", "pick 1"]
    yield table(state, [sample("plan", {"moves": moves, "kinds": kinds_of_moves(state, moves)})])

    scarred = medic | {"scars": ["germophobic", "insomniac"], "hand": ["lima"]}
    state = at(
        "legacy",
        [scarred, {"role": "scientist", "city": "paris"}],
        actions=1,
        panic={"miami": 5},
        cubes={"chicago": {"blue": 3}, "atlanta": {"blue": 3}},
        player_deck=["tokyo", "osaka"],
        infection_deck=["atlanta", "sydney"],
    )
    barriers = state.move_annotations(0)["barriers"]["0"]
    after, facts = log(state, "end")
    story = [fact for fact in facts if fact.get("seat") == 0 and fact.get("card") != "osaka"]
    yield table(
        after,
        [sample("refusal", barriers["chicago"]), sample("refusal", barriers["miami"]), sample("log", story)],
    )

    doctors = [{"role": "sailor", "city": "madrid"}, {"role": "politician", "city": "madrid"}]
    state = at("iberia", doctors, options={"diseases": ["malaria"]}, player_deck=["vigo", "leon"],
        infection_deck=["toledo", "madrid"])  # fmt: skip
    _, facts = log(state, "end")
    opening = rules_for("iberia").new(2, seed=1, roles=["sailor", "politician"]).facts
    yield table(
        state,
        [
            *[sample("fact", fact) for fact in facts if "cause" in fact][:1],
            refusal(lambda: at("iberia", doctors, hospitals={"blue": "madrid"})),
            sample("log", [fact for fact in opening if fact["kind"] in ("best-city", "first-player")]),
        ],
    )


@pytest.fixture(scope="module")
def worded(tmp_path_factory):
    """By language, each sample with its table and its text. The examples come first."""
    if not (WEB / "node_modules").exists():
        pytest.skip("The client's tools are not installed: run `npm ci` in web/.")
    tables = [
        *examples(),
        *powers(),
        *(one for game in GAMES for one in [declared(game), released(game), *played(game)]),
    ]
    texts = {lang: browser_messages(lang) for lang in LANGUAGES}
    folder = tmp_path_factory.mktemp("wording")
    source, target = folder / "samples.json", folder / "texts.json"
    source.write_text(
        json.dumps({"catalogue": catalogue(GAMES), "texts": texts, "tables": tables}, default=str)
    )
    subprocess.run([shutil.which("node"), "scripts/word-samples.mjs", source, target], cwd=WEB, check=True)
    samples = [(one, each) for one in tables for each in one["samples"]]
    return {
        lang: [(*pair, text) for pair, text in zip(samples, found, strict=True)]
        for lang, found in json.loads(target.read_text("utf-8")).items()
    }


class Texts(Visitor):
    """The literal text of a language's messages, without the other spellings of typed verbs."""

    def __init__(self):
        self.found = []

    def visit_TextElement(self, node):
        self.found.append(node.value)

    def visit_Attribute(self, node):
        if node.id.name == "the":
            self.generic_visit(node)


@cache
def vocabulary(lang):
    texts = Texts()
    texts.visit(list(messages(lang, lambda path: not path.name.startswith("cli")).values()))
    for game in GAMES:
        cities = rules_for(game).blank().board_data().get("cities", [])
        texts.found += [city["names"][lang] for city in cities]
    words = set(WORD.findall(" ".join([*texts.found, JOINED[lang], "Anna Zoé Le Gall"])))
    return words | {word[0].upper() + word[1:] for word in words}


def numbers(one):
    """Those that a sample's text may show: no seat's, and no region's."""
    data = one["data"]
    if one["type"] == "move":
        pips = data.startswith("pick") and one["prompt"]["kinds"]["pick"] == "pips"
        return {data[-1]} if pips else set()
    fields = data.get("details", data)
    shown = [
        len(value) if isinstance(value, list) else value for key, value in fields.items() if key != "seat"
    ]
    hidden = [str(fields.get(key)) for key in SEATS]
    counts = [str(value) for value in shown]
    return {value for value in counts if counts.count(value) > hidden[1:].count(value)}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_text_has_an_id_a_seat_number_or_another_language(worded, lang):
    assert len(worded[lang]) > 5000
    faults = []
    for _, one, text in worded[lang][len(EXPECTED) :]:
        data = one["data"]
        form = data["details"].get("form") if one["type"] == "refusal" else None
        plain = (text or "{nothing}").replace(str(form), "")
        strange = set(WORD.findall(plain)) - vocabulary(lang) | set(re.findall("[{}$\ue000]", plain))
        about_numbers = one["type"] != "move" and data.get("code", data.get("kind")) in NUMBERED
        digits = set() if about_numbers else set(re.findall(r"\b[0-6]\b", plain)) - numbers(one)
        if strange or digits:
            faults.append(f"{strange | digits} in {text!r} for {data}")
    assert not faults, "\n".join(faults[:40])


@pytest.mark.parametrize("lang", ["it", "fr"])
def test_a_role_has_its_article_joined_to_the_word_before(worded, lang):
    roles = "Medico|Coordinatore|Ricercatrice|Infermiera|Médecin|Répartiteur|Chercheuse|Infirmière"
    bare = re.compile(rf"(?<![Ll][ae] )(?<![’l] )(?<!’)(?<![ad]u )\b({roles})\b")
    apart = {"fr": r"[àÀ] [Ll]e|de [Ll]e|de [AEIOU]\w+", "it": r"(?:a|A|di|da) (?:[Ii]l|l[oa]|l’\w+)"}
    unjoined = re.compile(rf"\b(?:{apart[lang]})\b(?! Gall)")
    lines = [text for _, one, text in worded[lang] if one["type"] in ("fact", "prompt")]
    assert sum(bool(re.search(roles, text)) for text in lines) > 20
    assert [text for text in lines if bare.search(text) or unjoined.search(text) or text[0].islower()] == []


def test_every_pick_is_sampled():
    sampled = {form for game in GAMES for form in picks_of(game)}
    assert sampled == {step.form for step in step_types().values() if issubclass(step, Pick)}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_move_can_be_typed_as_the_table_words_it(worded, lang):
    faults, tried = [], 0
    for where, one, text in worded[lang]:
        if one["state"] and not any(where["names"]) and not one["data"].startswith("pick"):
            if one["state"].role_ids() != [player["role"] for player in where["view"]["players"]]:
                continue  # it is worded with the roles that the game ended with
            tried += 1
            try:
                read = record.find(one["state"], text).text
            except CodedError as error:
                read = error
            if read != one["data"]:
                faults.append(f"{text!r} is {one['data']}, not {read!r}")
    assert tried > 60
    assert not faults, "\n".join(faults)


def test_the_examples_read_as_a_player_would_say_them(worded):
    for index, (lang, text) in enumerate(EXPECTED):
        assert worded[lang][index][2].replace("\xa0", " ") == text
