"""The features that the map games share, cached by the part of the position that each depends on."""

from typing import Any, Final, TypeVar

from mypy_extensions import i64

from lazaretto.bots.native.cities import cover, hands, outlook, sickness, tempo
from lazaretto.bots.native.cities.aims import Aim, events_of
from lazaretto.bots.native.cities.cover import Cover, Runner
from lazaretto.bots.native.cities.cues import MoveCues
from lazaretto.bots.native.cities.hands import Hands
from lazaretto.bots.native.cities.hidden_hands import Beliefs, deal_likely_cards, guessed, remember
from lazaretto.bots.native.cities.outlook import Outlook
from lazaretto.bots.native.cities.pawn_rows import PawnRows
from lazaretto.bots.native.cities.sickness import ColourSickness, Sickness
from lazaretto.bots.native.cities.solver import Solver
from lazaretto.bots.native.cities.tempo import Tempo
from lazaretto.bots.native.cities.threat_rows import threat_group, write_threats
from lazaretto.bots.native.cities.turned_decks import turn_decks
from lazaretto.bots.native.cities.ways import Ways
from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.feature_batch import Columns, FeatureBatch, Tokens, hash_combine
from lazaretto.engine.bits import count, members, minus, union
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.pieces import NO_CITIES, NO_COLOUR, NONE, Cities, Colour, Events
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State
from lazaretto.games.cities import knowledge
from lazaretto.games.cities.components.cubes import Cubes
from lazaretto.games.cities.components.decks import NO_DECK
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play import infection, turn
from lazaretto.games.cities.play.actions import TAKE
from lazaretto.games.cities.state import ACTING, SETTING_UP, CityState
from lazaretto.games.cities.traits import Event

S = TypeVar("S", bound=CityState)
EVENT_WORTH: Final = 0.3
_LOST: Final = -12.0
_ORDERED: Final = 6
_TEMPO_COLUMNS: Final[i64] = len(tempo.COLOUR)
_TABLE: Final = {"all-cures-in-time": 0.3, "all-cures-soon": 0.8, "worst-progress": 0.0}


def _cubes_key(key: i64, cubes: Cubes) -> i64:
    return hash_combine(hash_combine(hash_combine(key, cubes.one), cubes.two), cubes.three)


def hands_key(state: CityState) -> i64:
    key: i64 = state.cured
    for pawn in state.pawns:
        key = hash_combine(hash_combine(key, pawn.hand), pawn.events << 8 | pawn.stored + 1)
    return key


def _setting(state: CityState) -> list[str]:
    """The tokens that last for a turn: who plays, in which order, and under which rules."""
    names = [f"seats-{state.seats}", "next-" + state.pawns[(state.turn + 1) % state.seats].powers.role.id]
    names.append("current-" + state.current().powers.role.id)
    for pawn in state.pawns:
        names.append("role-" + pawn.powers.role.id)
        names += ["modifier-" + trait.id for trait in pawn.powers.modifiers]
    names += ["rule-" + rule.id for rule in state.table_rules]
    if len(state.box.special_epidemics):
        names.append("special-epidemics")
    if (state.options or {}).get("hidden_hands") and count(state.face_up) <= 1:  # a view shows its own
        names.append("hidden-hands")
    return names


class MapEvaluator(Evaluator[S]):
    """A game passes its own features, and puts them in `describe_table` and `describe_colour`."""

    def __init__(
        self, table: dict[str, float], colour: dict[str, float], aim: Aim[Any], roles: list[str]
    ) -> None:
        super().__init__(
            Columns(cover.TABLE | _TABLE | table, outlook.TABLE | hands.TABLE),
            Columns(tempo.COLOUR | cover.COLOUR | colour, sickness.COLOUR | hands.COLOUR),
        )
        self._pawns, self._threats = PawnRows(roles), threat_group()
        self.groups += [self._pawns.group, self._threats]
        self.token_weights["event"] = EVENT_WORTH
        self.aim = aim
        self.team: list[Runner] = []
        self._scratch = FeatureBatch()
        self._outlook: Outlook | None = None
        self._setting: list[str] = []
        self._events: list[Event[Any]] = []
        self._tokens: dict[Events, Tokens] = {}
        self.beliefs = Beliefs()
        self.cues = MoveCues()
        self.surveyed: Hands | None = None
        self.last_answer: Action[Any] | None = None
        self.last_pick: i64 = 0
        self._hands: dict[int, Hands] = {}
        self._last_hands: Hands | None = None  # most moves change neither the hands nor the cubes
        self._last_sickness: Sickness | None = None
        self._diseases: dict[int, ColourSickness] = {}
        self._sicknesses: dict[int, Sickness] = {}
        self._cubes: list[Cubes] = []
        self._cubes_key: i64 = 0
        self._deck = NO_DECK
        self._discards = b""
        self._deck_key: i64 = 0
        self._cover = Cover()
        self._tempo = Tempo()

    # What a game supplies

    def ways(self, state: S) -> Ways:
        """Cache it by what it depends on: it is asked for at every position."""
        raise NotImplementedError

    def labs(self, state: S, colour: Colour) -> Cities:
        """The cities where that cure can be made."""
        raise NotImplementedError

    def own_key(self, state: S) -> i64:
        """A hash of what the game adds to CityState."""
        raise NotImplementedError

    def to_lab(self, state: S, pawn: Pawn, colour: Colour, ways: Ways, spare: Cities) -> i64:
        """Actions until the pawn could make that cure, if it may spend the `spare` cards. FAR at most."""
        return ways.nearest(self.labs(state, colour))[pawn.city]

    def shielded(self, state: S) -> Cities:
        """Cities that something other than a pawn's power keeps safe for now."""
        return NO_CITIES

    def describe_table(self, state: S, ways: Ways, sick: Sickness, held: Hands) -> None:
        """Puts the game's own features to `self.table`."""

    def describe_colour(self, state: S, colour: Colour, ways: Ways) -> None:
        """Puts the game's own features to `self.colours`."""

    # The cached parts

    def outlook(self, state: S) -> Outlook:
        known = self._outlook
        if known is None or not known.fits(state):
            known = self._outlook = Outlook(state)
            self.forget_hands()
            self._last_sickness = None
            self._diseases = {}
            self._sicknesses = {}
            self.team = cover.runners(state)
            setting = _setting(state)
            if setting != self._setting or state.box.events is not self._events:
                self._setting, self._events, self._tokens = setting, state.box.events, {}
        return known

    def forget_hands(self) -> None:
        self._hands = {}
        self._last_hands = None

    def hands(self, state: S, seen: Outlook) -> Hands:
        key = hands_key(state)
        held = self._last_hands
        if held is None or held.key != key:
            held = self._hands.get(key)
        if held is None:
            held = self._hands[key] = Hands(key, state, seen, self._scratch)
            held.tokens = self._with_events(state)
        self._last_hands = held
        return held

    def _with_events(self, state: S) -> Tokens:
        events = events_of(state, -1)
        tokens = self._tokens.get(events)
        if tokens is None:
            names = ["event-" + state.box.events[event].id for event in members(events)]
            tokens = self._tokens[events] = Tokens(self._setting + names)
        return tokens

    def sickness(self, state: S, seen: Outlook) -> Sickness:
        key = hash_combine(self.cubes_key(state), state.cured << 8 | state.eradicated)
        sick = self._last_sickness
        if sick is None or sick.key != key:
            sick = self._sicknesses.get(key)
        if sick is None:
            sick = Sickness(key, [self._disease(state, seen, colour) for colour in state.box.colours])
            self._sicknesses[key] = sick
        self._last_sickness = sick
        return sick

    def _disease(self, state: S, seen: Outlook, colour: Colour) -> ColourSickness:
        modifiers = (state.cured << 8 | state.eradicated) & (0x101 << colour)
        key = _cubes_key(hash_combine(modifiers, colour << 16), state.cubes[colour])
        disease = self._diseases.get(key)
        if disease is None:
            disease = self._diseases[key] = ColourSickness(state, seen, colour, self._scratch)
        return disease

    def cubes_key(self, state: S) -> i64:
        if state.cubes is not self._cubes:
            key: i64 = 0
            for cubes in state.cubes:
                key = _cubes_key(key, cubes)
            self._cubes = state.cubes
            self._cubes_key = key
        return self._cubes_key

    # Evaluator

    def describe(self, state: S) -> None:
        seen = self.outlook(state)
        held = self.hands(state, seen)
        sick = self.sickness(state, seen)
        ways = self.ways(state)
        self.tokens.add(held.tokens)
        self.table.paste(seen.part)
        self.table.paste(held.part)
        self._cover.write(
            state, ways, sick, self.team, self.shielded(state), held.needed, seen.recurring, self.table
        )
        write_threats(ways, sick, self.team, self._cover.shielded, self._threats.batch)
        pace = self._tempo
        pace.clear_errands()
        last_cure: i64 = 0
        worst = 5.0
        for colour in state.box.colours:
            race = held.races[colour]
            if not race.cards:  # the network knows only diseases with cities
                continue
            self.colours.paste(sick.diseases[colour].part)
            self.colours.paste(race.part)
            if race.cured:
                for _column in range(_TEMPO_COLUMNS):
                    self.colours.put(1.0)
            else:
                labs = ways.nearest(self.labs(state, colour))
                pace.begin()
                for collector in race.collectors:
                    pawn = state.pawns[collector.seat]
                    spare = minus(minus(pawn.hand, race.cards), held.needed)
                    way = (
                        self.to_lab(state, pawn, colour, ways, spare)
                        if collector.lack <= 1
                        else labs[pawn.city]
                    )
                    pace.consider(state, ways, race, collector, way, labs)
                pace.write(state, seen.turns, self.colours)
                last_cure = pace.turns if pace.turns > last_cure else last_cure
                worst = min(worst, pace.progress)
            self._cover.write_colour(state, colour, self.colours)
            self.describe_colour(state, colour, ways)
        self._pawns.write(state, seen, ways, sick, held, self.team, pace.errands)
        self.table.flag(last_cure <= seen.turns)
        self.table.put(2.0 / float(1 + last_cure) if last_cure <= seen.turns else 0.0)
        self.table.put(worst / 5.0)
        self.describe_table(state, ways, sick, held)

    def bonus(self, state: S) -> float:
        """For a sure loss, which the network has met too rarely to tell from a likely one."""
        if self._cover.doomed and not any(pawn.playable_events() for pawn in state.pawns):
            return _LOST
        return _LOST if state.player_deck.size() < 2 and self.outlook(state).turns == 0 else 0.0

    def studied(self, state: S, move: Move | None) -> bool:
        """After the actions, after the draw with its discards and events, and after the infections."""
        return self.chance_follows(state, move) or (move is None and self.between_turns(state))

    def between_turns(self, state: S) -> bool:
        return isinstance(state.top(), turn.NextTurn)

    def chance_follows(self, state: S, move: Move | None) -> bool:
        if move is not None:
            return move.action is turn.END
        step = state.top()
        return isinstance(step, infection.InfectionCard) and step.left == NONE

    def another_deal(self, state: S, number: i64, of: i64) -> State:
        twin = state.copy()
        assert isinstance(twin, CityState)
        turn_decks(twin, number, of)
        return twin

    def outcome_hash(self, state: S) -> i64:
        key = hash_combine(hash_combine(hands_key(state), self.cubes_key(state)), self.own_key(state))
        for rule in state.table_rules:
            key = hash_combine(key, rule.tag)
        return hash_combine(key, state.waiting << 8 | len(state.infection_discard))

    def key(self, state: S) -> i64:
        key = hash_combine(self.outcome_hash(state), state.used)
        places: i64 = 0
        for pawn in state.pawns:
            places = places << 7 | pawn.city + 1
        key = hash_combine(key, places << 8 | state.player_deck.size())
        return hash_combine(key, self._infection_key(state))

    def _infection_key(self, state: S) -> i64:
        """The discards, and the top cards, which a power may have put in order."""
        deck, discards = state.infection_deck, state.infection_discard
        if deck is not self._deck or discards is not self._discards:
            key: i64 = 0
            for card in discards + deck.cards[:_ORDERED]:
                key = hash_combine(key, card)
            self._deck, self._discards, self._deck_key = deck, discards, key
        return self._deck_key

    def halts(self, state: S) -> bool:
        step = state.top()
        if isinstance(step, turn.Actions):
            return False
        return step.kind == "window" or isinstance(step, (infection.Infections, turn.Draw, turn.NextTurn))

    def goes_on(self, state: S) -> bool:
        return state.actions > 0 and isinstance(state.top(), turn.Actions)

    def beam_bucket(self, state: S, last: Move) -> i64:
        pawn = state.current()
        return (pawn.events << 5 | state.actions) << 7 | pawn.city

    def offhand(self, state: S, moves: list[Move]) -> Move | None:
        return moves[0] if state.phase == SETTING_UP else None

    def might_win(self, state: S) -> bool:
        self.aim.colour = NO_COLOUR
        return state.phase != SETTING_UP and not state.picking() and self.aim.spare(state, -1) >= 0

    def winning_line(self, state: S, seats: i64, barred: list[Move]) -> list[Move]:
        return self.curing_line(state, NONE, seats, barred)

    def colour_count(self, state: S) -> i64:
        return len(state.box.colours)

    def cures(self, state: S) -> i64:
        return state.cured

    def curing_line(self, state: S, colour: i64, seats: i64, barred: list[Move]) -> list[Move]:
        if state.phase == SETTING_UP or (colour != NONE and state.phase != ACTING):
            return []
        self.aim.colour = Colour(colour)
        return Solver(self, self.aim, seats, barred).solve(state)

    def has_secrets(self, state: S) -> bool:
        return state.hidden_hands

    def in_plain_sight(self, state: S) -> i64:
        return state.face_up if state.hidden_hands else -1

    def guesses(self, state: S, seat: i64) -> list[Move]:
        takes: list[Move] = []
        for pawn in state.pawns:
            state.book.add_each(takes, TAKE, state.turn, guessed(state, seat, pawn), pawn.seat)
        return takes

    def remember(self, state: S, seat: i64, memory: list[int]) -> None:
        remember(state, seat, memory)

    def imagine(self, state: S, seat: i64, memory: list[int], rng: Rng, hopeful: bool = False) -> State:
        world = state.determinize(seat, rng)
        if state.hidden_hands:
            assert isinstance(world, CityState)
            deal_likely_cards(
                world, seat, memory, rng, self.beliefs, 100 if hopeful else self.beliefs.waiting
            )
        return world

    def foreseen(self, state: S, move: Move) -> State:
        after = state.determinize(move.seat, Rng(0))
        unseen = NO_CITIES
        for pawn in after.pawns:
            unseen = union(unseen, guessed(after, move.seat, pawn))
        after.apply(move)
        after.shown = minus(after.shown, unseen)
        return after

    def handicap(self, state: S, seat: i64) -> list[float]:
        unseen = [pawn for pawn in state.pawns if not knowledge.sees_hand(state, seat, pawn, state.face_up)]
        cures, others = float(hands.cures_left(state)), float(state.seats - 1)
        return [float(len(unseen)) / others, cures, cures * others]

    def lay_open(self, state: S) -> None:
        state.hidden_hands = False
