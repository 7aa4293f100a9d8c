/** What the table says about a city, a card or an action, in a tip, a menu or to a screen reader. */
import { canAsk } from "$lib/talk/talk.svelte";
import { list, percent } from "$lib/text/i18n.svelte";
import { causeText } from "$lib/text/names";
import { figuresOf } from "./figures";
import { textOr, verbOf } from "./offers";
import type { Offer } from "./types";
import type { MapUiState, PopupContent } from "./ui-state.svelte";

/** More moves of one kind than this are chosen on the map or from the tray, not from a menu. */
export const MENU_LIMIT = 6;

export function cityNotes(ui: MapUiState, city: string): string[] {
  const { session, view } = ui;
  const cubes = Object.entries(view.cubes[city] ?? {}).filter(([, count]) => count > 0);
  const people = view.players.flatMap((player, seat) => (player.city === city ? [session.who(seat)] : []));
  const chance = ui.odds?.of(city);
  return [
    ...cubes.map(([colour, count]) => session.t("map-city-cubes", { count, colourId: colour })),
    ...(city in ui.buildings
      ? [session.t("map-city-building", { colourId: ui.buildings[city] ?? "none" })]
      : []),
    ...(people.length ? [session.t("map-city-people", { people: list(people), count: people.length })] : []),
    ...(ui.config.cityNotes?.(session, city) ?? []),
    ...(chance !== undefined ? [session.t("map-city-odds", { chance: percent(chance) })] : []),
  ];
}

/** All that can be done at a city or to what stands in it. */
export function cityOffers(ui: MapUiState, city: string): Offer[] {
  const pieces = [
    ...ui.targets("cube").filter(({ id }) => id.startsWith(`${city}:`)),
    ...ui.targets("seat").filter(({ id }) => ui.view.players[Number(id)].city === city),
  ];
  return [
    ...ui.at("city", city),
    ...(ui.ways.get(city) ?? []),
    ...pieces.flatMap(({ kind, id }) => ui.at(kind, id)),
  ];
}

function cityRefusal(ui: MapUiState, city: string): string | null {
  const { session, view } = ui;
  if (ui.choices.length) return session.t("map-not-a-choice");
  const acting = view.prompt?.kind === "actions" && session.moves.includes("end");
  if (!acting || session.routing || view.players[ui.pawn].city === city) return null;
  const barrier = session.aids?.barriers?.[ui.pawn]?.[city];
  if (barrier) return session.refusalText(barrier);
  return session.t("map-out-of-reach", { actions: view.actions ?? 0 });
}

export function cityPopup(ui: MapUiState, city: string): PopupContent {
  const offers = cityOffers(ui, city);
  return {
    title: ui.session.name("city", city),
    topic: "travel",
    colour: ui.chart.cities.get(city)?.colour,
    notes: cityNotes(ui, city),
    about: [{ of: "city", id: city }],
    offers,
    refusal: offers.length ? null : cityRefusal(ui, city),
  };
}

export const actionName = (ui: MapUiState, verb: string): string =>
  textOr(ui.session, `map-action-${verb}`, textOr(ui.session, `map-way-${verb}`, verb.replaceAll("-", " ")));

/** Folds each long run of one verb, such as every charter flight, into one entry. */
export function folded(ui: MapUiState, offers: Offer[]): Offer[] {
  return [...new Set(offers.map((offer) => verbOf(offer.moves[0])))].flatMap((verb) => {
    const run = offers.filter((offer) => verbOf(offer.moves[0]) === verb);
    const { actions, cards, choose, causes } = run[0];
    const alike = run.every((offer) => offer.actions === actions && `${offer.cards}` === `${cards}`);
    const moves = run.flatMap((offer) => offer.moves);
    const entry = {
      label: actionName(ui, verb),
      moves,
      several: true,
      ...(alike && { actions, cards, choose, causes }),
    };
    return run.length > MENU_LIMIT ? [entry] : run;
  });
}

export function cardEvent(ui: MapUiState, card: string): string | undefined {
  return ui.chart.cities.has(card) ? ui.config.cardEvent?.(ui.view, card) : card;
}

/** A card that acts as it is drawn, and is never held. */
export function isThreat({ session: { board } }: MapUiState, card: string): boolean {
  return [board.epidemic_cards, board.effect_cards, board.infection_effects].some((ids) =>
    ids.includes(card),
  );
}

export function cardTopic(ui: MapUiState, card: string): string {
  const event = cardEvent(ui, card);
  return event ? `event-${event} events` : "cards";
}

/** What an event does, and a note on its history if it has one. */
const eventNotes = ({ session }: MapUiState, event: string): string[] =>
  ["effect", "history"].map((part) => textOr(session, `event-${event}-${part}`, "")).filter(Boolean);

function printed({ session }: MapUiState, city: string): string[] {
  const figures = figuresOf(session.board, city);
  if (figures.year) return [session.t("city-founded", figures)];
  return figures.population ? [session.t("city-population", figures)] : [];
}

export function cardPopup(ui: MapUiState, card: string): PopupContent {
  const { session } = ui;
  const event = cardEvent(ui, card);
  const uses = ({ moves: [move], legs, cards, target }: Offer) =>
    cards?.includes(card) || (!legs && target?.kind !== "city" && move.split(" ").slice(1).includes(card));
  const offers = folded(ui, ui.offers.filter(uses));
  const about = { of: "card", id: card };
  const playable = session.moves.includes(`play ${card}`) || canAsk(session, about);
  return {
    title: session.name("card", card),
    topic: cardTopic(ui, card),
    colour: ui.chart.cities.get(card)?.colour,
    notes: event ? eventNotes(ui, event) : [...printed(ui, card), ...cityNotes(ui, card)],
    offers,
    about: [about],
    refusal: event && !playable ? (session.reason(`play ${card}`) ?? session.t("map-not-now")) : null,
  };
}

/** A disease's button opens its rules; or, where a bot can be asked about the colour, a menu that leads there. */
export function colourButton(ui: MapUiState, colour: string) {
  const { session } = ui;
  const about = [{ of: "colour", id: colour }];
  if (!canAsk(session, ...about)) return { "data-rules": "diseases" };
  const content = (): PopupContent => ({
    title: session.t("talk-colour", { colour: session.name("colour", colour) }),
    topic: "diseases",
    colour,
    notes: [session.t("map-supply-help", { count: ui.view.supply[colour], colourId: colour })],
    offers: [],
    about,
  });
  return { onclick: (event: Event) => ui.open({ anchor: event.currentTarget as Element, content }) };
}

export function actionPopup(ui: MapUiState, verb: string): PopupContent {
  const { session } = ui;
  const offers = ui.withVerb(verb);
  const help = textOr(session, `map-help-${verb}`, "");
  return {
    title: actionName(ui, verb),
    topic: "actions",
    notes: help ? [help] : [],
    offers: folded(ui, offers),
    refusal: offers.length ? null : (session.reason(verb) ?? session.t("map-not-now")),
  };
}

/** An offer's cost in words. */
export function costText(
  ui: MapUiState,
  { actions = 0, cards = [], choose = 0, causes = [] }: Offer,
): string {
  const names = list(cards.map((card) => ui.session.name("card", card)));
  const spent = cards.length ? ui.session.t("map-cost-cards", { count: cards.length, cards: names }) : "";
  const picked = choose ? ui.session.t("map-cost-choose", { count: choose }) : "";
  const why = causes.map((cause) => causeText(ui.session.game, cause));
  return [`${ui.session.t("map-cost", { actions })}.`, spent, picked, ...why].filter(Boolean).join(" ");
}
