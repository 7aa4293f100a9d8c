/** What the table says about a city, a card or an action, in a tip, a menu or to a screen reader. */
import { list, percent } from "$lib/i18n.svelte";
import { causeText } from "$lib/names";

import type { Desk, Leaf } from "./desk.svelte";
import { figuresOf } from "./figures";
import { textOr, verbOf } from "./offers";
import type { Offer } from "./types";

/** More moves of one kind than this are chosen on the map or from the tray, not from a menu. */
export const MENU_LIMIT = 6;

export function cityNotes(desk: Desk, city: string): string[] {
  const { session, view } = desk;
  const cubes = Object.entries(view.cubes[city] ?? {}).filter(([, count]) => count > 0);
  const people = view.players.flatMap((player, seat) => (player.city === city ? [session.who(seat)] : []));
  const chance = desk.odds?.of(city);
  return [
    ...cubes.map(([colour, count]) => session.t("map-city-cubes", { count, colourId: colour })),
    ...(city in desk.buildings
      ? [session.t("map-city-building", { colourId: desk.buildings[city] ?? "none" })]
      : []),
    ...(people.length ? [session.t("map-city-people", { people: list(people), count: people.length })] : []),
    ...(desk.edition.cityNotes?.(session, city) ?? []),
    ...(chance !== undefined ? [session.t("map-city-odds", { chance: percent(chance) })] : []),
  ];
}

/** All that can be done at a city or to what stands in it. */
export function cityOffers(desk: Desk, city: string): Offer[] {
  const pieces = [
    ...desk.targets("cube").filter(({ id }) => id.startsWith(`${city}:`)),
    ...desk.targets("seat").filter(({ id }) => desk.view.players[Number(id)].city === city),
  ];
  return [
    ...desk.at("city", city),
    ...(desk.ways.get(city) ?? []),
    ...pieces.flatMap(({ kind, id }) => desk.at(kind, id)),
  ];
}

function cityRefusal(desk: Desk, city: string): string | null {
  const { session, view } = desk;
  if (desk.choices.length) return session.t("map-not-a-choice");
  const acting = view.prompt?.kind === "actions" && session.moves.includes("end");
  if (!acting || session.routing || view.players[desk.pawn].city === city) return null;
  const barrier = session.aids?.barriers?.[desk.pawn]?.[city];
  if (barrier) return session.refusalText(barrier);
  return session.t("map-out-of-reach", { actions: view.actions ?? 0 });
}

export function cityLeaf(desk: Desk, city: string): Leaf {
  const offers = cityOffers(desk, city);
  return {
    title: desk.session.name("city", city),
    topic: "travel",
    colour: desk.chart.cities.get(city)?.colour,
    notes: cityNotes(desk, city),
    offers,
    refusal: offers.length ? null : cityRefusal(desk, city),
  };
}

export const actionName = (desk: Desk, verb: string): string =>
  textOr(
    desk.session,
    `map-action-${verb}`,
    textOr(desk.session, `map-way-${verb}`, verb.replaceAll("-", " ")),
  );

/** Folds each long run of one verb, such as every charter flight, into one entry. */
export function folded(desk: Desk, offers: Offer[]): Offer[] {
  return [...new Set(offers.map((offer) => verbOf(offer.moves[0])))].flatMap((verb) => {
    const run = offers.filter((offer) => verbOf(offer.moves[0]) === verb);
    const { actions, cards, choose, causes } = run[0];
    const alike = run.every((offer) => offer.actions === actions && `${offer.cards}` === `${cards}`);
    const moves = run.flatMap((offer) => offer.moves);
    const entry = {
      label: actionName(desk, verb),
      moves,
      several: true,
      ...(alike && { actions, cards, choose, causes }),
    };
    return run.length > MENU_LIMIT ? [entry] : run;
  });
}

export function cardEvent(desk: Desk, card: string): string | undefined {
  return desk.chart.cities.has(card) ? desk.edition.cardEvent?.(desk.view, card) : card;
}

export function cardTopic(desk: Desk, card: string): string {
  const event = cardEvent(desk, card);
  return event ? `event-${event} events` : "cards";
}

/** What an event does, and a note on its history if it has one. */
const eventNotes = ({ session }: Desk, event: string): string[] =>
  ["effect", "history"].map((part) => textOr(session, `event-${event}-${part}`, "")).filter(Boolean);

function printed({ session }: Desk, city: string): string[] {
  const figures = figuresOf(session.board, city);
  if (figures.year) return [session.t("city-founded", figures)];
  return figures.population ? [session.t("city-population", figures)] : [];
}

export function cardLeaf(desk: Desk, card: string): Leaf {
  const { session } = desk;
  const event = cardEvent(desk, card);
  const uses = ({ moves: [move], legs, cards, target }: Offer) =>
    cards?.includes(card) || (!legs && target?.kind !== "city" && move.split(" ").slice(1).includes(card));
  const offers = folded(desk, desk.offers.filter(uses));
  const playable = session.moves.includes(`play ${card}`);
  return {
    title: session.name("card", card),
    topic: cardTopic(desk, card),
    colour: desk.chart.cities.get(card)?.colour,
    notes: event ? eventNotes(desk, event) : [...printed(desk, card), ...cityNotes(desk, card)],
    offers,
    refusal: event && !playable ? (session.reason(`play ${card}`) ?? session.t("map-not-now")) : null,
  };
}

export function actionLeaf(desk: Desk, verb: string): Leaf {
  const { session } = desk;
  const offers = desk.withVerb(verb);
  const help = textOr(session, `map-help-${verb}`, "");
  return {
    title: actionName(desk, verb),
    topic: "actions",
    notes: help ? [help] : [],
    offers: folded(desk, offers),
    refusal: offers.length ? null : (session.reason(verb) ?? session.t("map-not-now")),
  };
}

/** An offer's cost in words. */
export function costText(desk: Desk, { actions = 0, cards = [], choose = 0, causes = [] }: Offer): string {
  const names = list(cards.map((card) => desk.session.name("card", card)));
  const spent = cards.length ? desk.session.t("map-cost-cards", { count: cards.length, cards: names }) : "";
  const picked = choose ? desk.session.t("map-cost-choose", { count: choose }) : "";
  const why = causes.map((cause) => causeText(desk.session.game, cause));
  return [`${desk.session.t("map-cost", { actions })}.`, spent, picked, ...why].filter(Boolean).join(" ");
}
