"""The state of a map game, and the small changes that all its rules are made of."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, has, lowest, members, rest, union
from lazaretto.engine.pieces import NO_CITIES, NO_COLOURS, NO_EVENTS, NONE, Card, Cities, City, Colour, Tag
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State
from lazaretto.games.cities import terms
from lazaretto.games.cities.components.box import Box
from lazaretto.games.cities.components.decks import NO_DECK, pile, pile_without
from lazaretto.games.cities.components.pawns import NO_PAWNS, Pawn, Powers
from lazaretto.games.cities.terms import is_city
from lazaretto.games.cities.traits import Event, Trait

if TYPE_CHECKING:
    from lazaretto.engine.rules import Rules

PHASES: Final = ["setup", "actions", "draw", "infect"]
SETTING_UP: Final = 0
ACTING: Final = 1
DRAWING: Final = 2
INFECTING: Final = 3

# Streams of chance. Changing one changes every seed's deal.
ROLE_STREAM: Final = 1
PLAYER_STREAM: Final = 2
INFECTION_STREAM: Final = 3
EVENT_STREAM: Final = 4
SETUP_STREAM: Final = 5
EFFECT_STREAM: Final = 6


class CityState(State):
    def __init__(self, rules: Rules[Any], box: Box) -> None:
        super().__init__(rules, box.book)
        self.box = box
        self.board = box.board
        self.table_rules = box.table_rules
        self.pawns = NO_PAWNS
        self.cubes = box.no_cubes
        self.phase: i64 = SETTING_UP
        self.actions: i64 = 0
        self.used = terms.NOTHING_USED  # see terms.ONCE
        self.waiting = NO_EVENTS  # events played that wait for the next infection step
        self.cured = NO_COLOURS  # colours; in Iberia, those researched
        self.eradicated = NO_COLOURS
        self.outbreaks: i64 = 0
        self.epidemics: i64 = 0
        self.player_deck = NO_DECK
        self.player_discard = b""
        self.resolved = b""  # the special epidemics and other cards with effects drawn from the player deck
        self.infection_deck = NO_DECK
        self.infection_discard = b""
        self.shuffles: i64 = 0  # of the infection cards
        self.boxed = NO_EVENTS  # events left out unseen
        self.chain = NO_CITIES  # cities that have broken out for this card, or wait to
        self.queue = b""  # those that wait
        self.hidden_hands = False
        self.shown = NO_CITIES  # cards of hidden hands that the current player has seen this turn
        self.face_up: i64 = 0  # hidden hands that the view behind this state showed

    def copy(self) -> CityState:
        raise NotImplementedError

    def determinize(self, seat: i64, rng: Rng) -> CityState:
        raise NotImplementedError

    def copy_over(self, spare: State) -> CityState:
        assert isinstance(spare, CityState)
        spare.copy_from(self)
        return spare

    def copy_from(self, other: CityState) -> None:
        """Becomes like another state of the same game. A game with more fields extends this."""
        self.copy_core_from(other)
        self.box = other.box
        self.board = other.board
        self.table_rules = other.table_rules
        if len(self.pawns) == len(other.pawns):
            for pawn in self.pawns:
                pawn.copy_from(other.pawns[pawn.seat])
        else:
            self.pawns = [pawn.copy() for pawn in other.pawns]
        self.cubes = other.cubes
        self.phase = other.phase
        self.actions = other.actions
        self.used = other.used
        self.waiting = other.waiting
        self.cured = other.cured
        self.eradicated = other.eradicated
        self.outbreaks = other.outbreaks
        self.epidemics = other.epidemics
        self.player_deck = other.player_deck
        self.player_discard = other.player_discard
        self.resolved = other.resolved
        self.infection_deck = other.infection_deck
        self.infection_discard = other.infection_discard
        self.shuffles = other.shuffles
        self.boxed = other.boxed
        self.chain = other.chain
        self.queue = other.queue
        self.hidden_hands = other.hidden_hands
        self.shown = other.shown
        self.face_up = other.face_up

    # Pawns and hands

    def current(self) -> Pawn:
        return self.pawns[self.turn]

    def role_ids(self) -> list[str]:
        return [pawn.powers.role.id for pawn in self.pawns]

    def equip(self, pawn: Pawn, role: Trait[Any], modifiers: list[Trait[Any]]) -> None:
        box = self.box
        usual = not modifiers and len(self.table_rules) == 0 == len(box.table_rules)
        powers = box.usual_powers.get(role) if usual else None
        pawn.powers = powers or Powers(role, modifiers, self.table_rules, box.hand_limit)

    def set_table_rules(self, rules: list[Trait[Any]]) -> None:
        self.table_rules = rules
        for pawn in self.pawns:
            self.equip(pawn, pawn.powers.role, pawn.powers.modifiers)

    def put_in_force(self, rule: Trait[Any]) -> None:
        assert rule in self.box.lasting_rules, "A save can name only the box's lasting rules."
        if rule not in self.table_rules:
            self.set_table_rules([*self.table_rules, rule])

    def move_pawn(self, pawn: Pawn, city: City, by: Tag) -> None:
        self.emit(terms.MOVED, pawn.seat, pawn.city, city, by)
        pawn.city = city
        for trait in pawn.powers.traits:
            trait.entered(self, pawn)

    def holding_rule(self, pawn: Pawn) -> Trait[Any] | None:
        """The rule that keeps the pawn from leaving its city."""
        holding: Trait[Any] | None = None
        for rule in self.table_rules:
            if rule.frees(self, pawn.city):
                return None
            if rule.holds(self, pawn.city):
                holding = rule
        return holding

    def carry_pawn(self, mover: i64, pawn: Pawn, city: City, by: Tag) -> None:
        """`move_pawn`, at the hands of a seat that may be another's."""
        facts = self.facts
        told: i64 = 0 if facts is None else len(facts)
        self.move_pawn(pawn, city, by)
        if facts is not None and mover != pawn.seat:
            facts[told]["mover"] = mover

    def discard(self, pawn: Pawn, card: Card) -> None:
        pawn.remove(card)
        self.player_discard += pile(card)
        if self.hidden_hands and is_city(card):
            pawn.seen_to_spend(card)
        self.emit(terms.CARD_DISCARDED, pawn.seat, card)

    def recover(self, pawn: Pawn, card: Card) -> None:
        """Takes a card back from the discards."""
        self.player_discard = pile_without(self.player_discard, card)
        pawn.add(card)
        if self.hidden_hands and is_city(card):
            pawn.seen_to_receive(card)
        self.emit(terms.CARD_RECOVERED, pawn.seat, card)

    def hand_over(self, giver: Pawn, receiver: Pawn, card: Card) -> None:
        giver.remove(card)
        receiver.add(card)
        if self.hidden_hands and is_city(card):
            self.shown = adding(self.shown, card)
            giver.seen_to_spend(card)
            receiver.seen_to_receive(card)
        self.emit(terms.CARD_GIVEN, giver.seat, receiver.seat, card)

    def over_limit(self) -> i64:
        """The first seat, from the current one on, that must discard; or NONE."""
        earlier: i64 = NONE
        for pawn in self.pawns:
            if pawn.size() > pawn.powers.hand_limit:
                if pawn.seat >= self.turn:
                    return pawn.seat
                if earlier == NONE:
                    earlier = pawn.seat
        return earlier

    def cure_needs(self, pawn: Pawn, colour: Colour) -> i64:
        cards = self.box.cure_cards
        for trait in pawn.powers.traits:
            cards -= trait.cure_discount(self, pawn, colour)
        return cards if cards > 1 else 1

    def cure_causes(self, pawn: Pawn, colour: Colour) -> list[str]:
        """What makes this cure need more cards."""
        traits = pawn.powers.traits
        return [trait.cause() for trait in traits if trait.cure_discount(self, pawn, colour) < 0]

    def gain_actions(self, actions: i64) -> None:
        self.actions += actions
        self.emit(terms.ACTIONS_GAINED, self.turn, actions)

    def has_used(self, power: Tag) -> bool:
        return has(self.used, power)

    def use(self, power: Tag) -> None:
        self.used = adding(self.used, power)

    # Cubes

    def colour_id(self, colour: Colour) -> str:
        return self.box.colour_ids[colour]

    def cubes_at(self, city: City, colour: Colour) -> i64:
        return self.cubes[colour].at(city)

    def infected(self) -> Cities:
        """The cities with a cube of any colour."""
        cities = NO_CITIES
        for cubes in self.cubes:
            cities = union(cities, cubes.one)
        return cities

    def supply(self, colour: Colour) -> i64:
        cubes: i64 = self.box.supplies[colour] - self.cubes[colour].total
        for rule in self.table_rules:
            cubes -= rule.withholds(self, colour)
        return cubes

    def set_cubes(self, city: City, colour: Colour, cubes: i64) -> None:
        changed = self.cubes.copy()
        changed[colour] = self.cubes[colour].with_count(city, cubes)
        self.cubes = changed

    def remove_cubes(self, city: City, colour: Colour, most: i64) -> None:
        there = self.cubes_at(city, colour)
        removed = most if most < there else there
        if removed:
            self.set_cubes(city, colour, there - removed)
            self.emit(terms.CUBES_REMOVED, city, colour, removed)
            self.cubes_left(colour)
            for rule in self.table_rules:
                rule.cubes_removed(self, city, colour, removed)

    def remove_cube_by(self, trait: Trait[Any], city: City, colour: Colour) -> None:
        """One that is there, with the cause in its fact."""
        facts = self.facts
        told: i64 = 0 if facts is None else len(facts)
        self.remove_cubes(city, colour, 1)
        if facts is not None:
            facts[told]["cause"] = trait.cause()

    def place_cube(self, city: City, colour: Colour, source: Tag) -> None:
        """Takes a cube from the supply, whatever is in the city. With none left the game is lost."""
        if self.supply(colour) == 0:
            if self.outcome is None:
                self.emit(terms.SUPPLY_EMPTY, city, colour)
            self.finish("lost-cubes")
            return
        self.set_cubes(city, colour, self.cubes_at(city, colour) + 1)
        self.emit(terms.CUBE_PLACED, city, colour)
        if self.facts is not None and self.cause_of(source):
            self.qualify("cause", self.cause_of(source))
        for rule in self.table_rules:
            rule.cube_placed(self, city, colour, source)

    def cause_of(self, source: Tag) -> str:
        """The rule or card that a cube comes from, or nothing."""
        for rule in self.table_rules:
            if rule.tag == source:
                return rule.cause()
        for card in self.box.effects.values():
            if card.tag == source:
                return card.cause()
        return ""

    def rate(self) -> i64:
        return self.rate_after(self.epidemics)

    def rate_after(self, epidemics: i64) -> i64:
        rates = self.box.rates
        rate: i64 = rates[epidemics] if epidemics < len(rates) else rates[-1]
        for rule in self.table_rules:
            rate = rule.infection_rate(self, rate)
        return rate

    def count_outbreak(self, city: City, colour: Colour) -> None:
        cost: i64 = 1
        cause = ""
        for rule in self.table_rules:
            changed = rule.outbreak_cost(self, city, colour, cost)
            if changed != cost:
                cost, cause = changed, rule.cause()
        if cost > self.outbreaks_left():
            cost = self.outbreaks_left()
        self.outbreaks += cost
        self.emit(terms.OUTBREAK, city, colour, self.outbreaks)
        if cost != 1:
            self.qualify("cost", cost)
            self.qualify("cause", cause)

    def outbreaks_left(self) -> i64:
        """The last of them loses."""
        return self.box.last_outbreak - self.outbreaks

    def infection_cards_gone(self) -> i64:
        in_box = self.board.size + len(self.box.infection_effects)
        return in_box - self.infection_deck.size() - len(self.infection_discard)

    def infection_event(self) -> Event[Any] | None:
        """The event that waits to set the cards of the next infection step."""
        waiting = self.waiting
        while waiting:
            event = self.box.events[lowest(waiting)]
            if event.infection_cards != NONE:
                return event
            waiting = rest(waiting)
        return None

    def step_size(self, rate: i64) -> i64:
        """The cards that the next infection step turns at that rate, with the events that wait."""
        if not self.waiting:
            return rate
        event = self.infection_event()
        cards = rate if event is None else event.infection_cards
        for number in members(self.waiting):
            cards -= self.box.events[number].fewer_cards
        return cards if cards > 0 else 0

    def infection_rng(self) -> Rng:
        self.shuffles += 1
        return Rng(self.seed, INFECTION_STREAM, self.shuffles)

    # What a game may do differently; standard.py has the usual ways.
    # Each may push steps, so callers push their own further work first.

    def treats_all(self, pawn: Pawn, colour: Colour) -> bool:
        return any(trait.treats_all(self, pawn, colour) for trait in pawn.powers.traits)

    def cubes_left(self, colour: Colour) -> None:
        """Cubes of this colour have just left the board."""

    def take_stock(self) -> None:
        """An action, event or card has been resolved in full."""

    def infect(self, city: City, colour: Colour, source: Tag) -> None:
        """A cube is due in a city."""
        raise NotImplementedError

    def next_outbreak(self, colour: Colour) -> None:
        """Starts one of the outbreaks in `queue`."""
        raise NotImplementedError

    def break_out(self, city: City, colour: Colour) -> None:
        raise NotImplementedError

    def spread(self, cities: Cities, colour: Colour) -> None:
        """An outbreak's cube is due in each of these cities."""
        raise NotImplementedError
