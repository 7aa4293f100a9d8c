import {
  COLOURS,
  cycled,
  type Draft,
  type Editor,
  type Field,
  type Group,
  numbered,
  type Tool,
  toggled,
  without,
} from "$lib/editing";
import { t } from "$lib/i18n.svelte";
import { site } from "$lib/site.svelte";
import type { CitiesSession } from "./types";

/** With no player deck, the server rebuilds one from the cards that are named nowhere. */
function forgetDeck(draft: Draft): void {
  for (const key of ["player_deck", "boxed", "shown"]) delete draft[key];
  if (draft.known) draft.known = { infection_layers: draft.known.infection_layers };
  draft.difficulty ??= "standard";
}

/** To a seat's hand, to "discard", or with "deck" back to the deck. */
function placeCard(draft: Draft, card: string, where: number | string): void {
  for (const player of draft.players) {
    player.hand = without(player.hand, card);
    if (player.stored === card) delete player.stored;
  }
  draft.player_discard = without(draft.player_discard, card);
  if (where === "discard") draft.player_discard.push(card);
  else if (typeof where === "number") draft.players[where].hand.push(card);
  forgetDeck(draft);
}

function placeOf({ view }: CitiesSession, card: string): number | string {
  const seat = view.players.findIndex(({ hand, stored }) => [...(hand as string[]), stored].includes(card));
  return seat >= 0 ? seat : view.player_discard.includes(card) ? "discard" : "deck";
}

/** A second click sends the card back to the deck's lowest layer. */
function placeInfection(draft: Draft, city: string, where: string): void {
  const layers: string[][] = draft.infection_deck;
  const known = layers.length > 1 ? layers[0] : [];
  const out = ![...layers.flat(), ...draft.infection_discard].includes(city);
  const there = { discard: draft.infection_discard.includes(city), top: known.includes(city), out }[where];
  const rest = layers.map((layer) => without(layer, city));
  draft.infection_discard = without(draft.infection_discard, city);
  if (there) rest.push([...(rest.pop() ?? []), city]);
  else if (where === "discard") draft.infection_discard.push(city);
  else if (where === "top" && rest.length > 1) rest[0].push(city);
  else if (where === "top") rest.unshift([city]);
  draft.infection_deck = rest.filter((layer) => layer.length);
}

/** Writes the infection deck as the layers that the players know, which `known` need not then repeat. */
function withLayers(session: CitiesSession, change: Tool["use"]): Tool["use"] {
  return (draft, place, earlier) => {
    draft.infection_deck = structuredClone(session.view.known?.infection_layers ?? []);
    draft.infection_discard ??= [];
    delete draft.known?.infection_layers;
    change(draft, place, earlier);
  };
}

interface Parts<S> {
  start: string;
  /** The game's own pieces on the map. */
  pieces(session: S): Tool[];
  /** How far each disease is beaten, and whatever else the game has. */
  fields(session: S): Group<Field>[];
  /** Drops what depends on where the pawns stand. */
  moved?(draft: Draft): void;
  /** Drops what depends on who is seated. */
  reseated?(draft: Draft): void;
}

export function mapEditor<S extends CitiesSession>(parts: Parts<S>): Editor<S> {
  const tools = (session: S): Group<Tool>[] => {
    const seats = session.view.players.map((_, seat) => ({ seat, label: session.seatName(seat) }));
    const card = (where: number | string) => (draft: Draft, city: string) =>
      placeCard(draft, city, placeOf(session, city) === where ? "deck" : where);
    const cubes = COLOURS.map((colour) => ({
      colour,
      label: session.name("colour", colour),
      use: (draft: Draft, city: string) => {
        draft.cubes = cycled(draft.cubes, city, colour);
      },
    }));
    const pawns = seats.map((each) => ({
      ...each,
      use: (draft: Draft, city: string) => {
        draft.players[each.seat].city = city;
        parts.moved?.(draft);
      },
    }));
    const hands = seats.map((each) => ({ ...each, use: card(each.seat) }));
    const infection = ["discard", "top", "out"].map((where) => ({
      label: t(`editor-infection-${where}`),
      use: withLayers(session, (draft, city) => placeInfection(draft, city, where)),
    }));
    return [
      { title: t("editor-cubes"), items: cubes },
      { title: t("editor-pawns"), items: pawns },
      { title: t("editor-cards"), items: [...hands, { label: t("editor-discarded"), use: card("discard") }] },
      { title: t("editor-infection"), items: infection },
      { title: t("editor-pieces"), items: parts.pieces(session) },
    ];
  };

  const fields = (session: S): Group<Field>[] => {
    const { view } = session;
    const places: Field["options"] = [
      ["deck", t("editor-unseen")],
      ...view.players.map((_, seat): [number, string] => [seat, session.seatName(seat)]),
      ["discard", t("editor-discarded")],
    ];
    const tracks = [
      numbered(t("editor-actions"), view.actions ?? 0, 6, (draft, actions) =>
        Object.assign(draft, { actions }),
      ),
      numbered(t("map-outbreaks"), view.outbreaks, 7, (draft, outbreaks) =>
        Object.assign(draft, { outbreaks }),
      ),
      numbered(t("editor-epidemics"), view.epidemics, 6, (draft, epidemics) =>
        forgetDeck(Object.assign(draft, { epidemics })),
      ),
    ];
    const events = (site.describe(session.game)?.events ?? []).map((event) => ({
      label: session.name("event", event),
      value: placeOf(session, event),
      options: places,
      set: (draft: Draft, where: number | string) => placeCard(draft, event, where),
    }));
    return [
      { title: t("editor-tracks"), items: tracks },
      ...parts.fields(session),
      { title: t("editor-events"), items: events },
    ];
  };

  return {
    player: { city: parts.start, hand: [] },
    tools,
    fields,
    reseat(draft) {
      forgetDeck(draft);
      for (const player of draft.players) if (player.role !== "contingency-planner") delete player.stored;
      parts.moved?.(draft);
      parts.reseated?.(draft);
    },
  };
}

export function stationTool({ view }: CitiesSession): Tool {
  return {
    label: t("editor-station"),
    use: (draft, city) => Object.assign(draft, { stations: toggled(view.stations, city) }),
  };
}

export function cureFields(session: CitiesSession): Group<Field> {
  const { cured, eradicated } = session.view;
  const items = COLOURS.map((colour) => ({
    label: session.name("colour", colour),
    value: eradicated?.includes(colour) ? "eradicated" : cured?.includes(colour) ? "cured" : "active",
    options: ["active", "cured", "eradicated"].map((status): [string, string] => [
      status,
      t(`map-status-${status}`),
    ]),
    set(draft: Draft, status: string) {
      draft.cured = [...without(cured, colour), ...(status === "active" ? [] : [colour])];
      draft.eradicated = [...without(eradicated, colour), ...(status === "eradicated" ? [colour] : [])];
    },
  }));
  return { title: t("editor-diseases"), items };
}
