/** Placing infection cards in the editor: among the discards, in a layer that an epidemic put back, or out. */
import { type Draft, type Field, numbered, type Tool, without } from "$lib/game/editing";
import { list, t } from "$lib/text/i18n.svelte";
import type { CitiesSession } from "../types";

/** A layer is counted from the bottom, so that a new one does not renumber the others. */
type InfectionPlace = number | "discard" | "out";

const layersOf = ({ view }: CitiesSession): string[][] => (view.known?.infection_layers ?? []).toReversed();

/** A second click sends the card back to the lowest layer. */
function place(session: CitiesSession, draft: Draft, city: string, where: InfectionPlace): void {
  const before = layersOf(session);
  const layer = before.findIndex((cards) => cards.includes(city));
  const now = layer >= 0 ? layer : session.view.infection_discard.includes(city) ? "discard" : "out";
  const target = now === where ? 0 : where;
  const layers = before.map((cards) => without(cards, city));
  draft.infection_discard = without(session.view.infection_discard, city);
  if (target === "discard") draft.infection_discard.push(city);
  else if (target !== "out") layers[target] = [...(layers[target] ?? []), city];
  write(draft, layers.filter((cards) => cards.length).reverse());
}

/** As nested lists, which the seed shuffles; but an order that was typed is kept. */
function write(draft: Draft, layers: string[][]): void {
  const typed: (string | string[])[] = draft.infection_deck ?? [];
  draft.infection_deck = layers;
  delete draft.known?.infection_layers;
  if (typed.every((item) => Array.isArray(item) || item === "...")) return;
  const at = (city: string): number => typed.findIndex((item) => [item].flat().includes(city));
  const ranks = new Map(
    layers.flat().map((city) => [city, (at(city) < 0 ? at("...") : at(city)) + Math.random()]),
  );
  draft.infection_deck = layers.flatMap((cards) =>
    cards.toSorted((a, b) => Number(ranks.get(a)) - Number(ranks.get(b))),
  );
  draft.known = { ...draft.known, infection_layers: layers.map((cards) => cards.length) };
}

/** How many copies of each card that is no city's are discarded. The others lie in the top layer. */
export function infectionEffectFields(session: CitiesSession): Field[] {
  const { view, board } = session;
  const copies = (cards: string[], card: string) => cards.filter((each) => each === card);
  return [...new Set(board.infection_effects)].map((card) => {
    const all = copies(board.infection_effects, card);
    const label = t("editor-effects-discarded", { card: session.name("card", card) });
    return numbered(label, copies(view.infection_discard, card).length, all.length, (draft, count) => {
      const layers = (view.known?.infection_layers ?? []).map((cards) => without(cards, card));
      const [top = [], ...lower] = layers.filter((cards) => cards.length);
      draft.infection_discard = [...without(view.infection_discard, card), ...all.slice(0, count)];
      write(draft, [[...top, ...all.slice(count)], ...lower]);
    });
  });
}

/** The last tool starts a layer, and so becomes that layer's tool. */
export function infectionTools(session: CitiesSession): Tool[] {
  const tool = (where: InfectionPlace, label: string, cards: string[] = []): Tool => ({
    label,
    detail: list(cards.map((city) => session.name("city", city))),
    use: (draft, city) => place(session, draft, city, where),
  });
  const layers = layersOf(session).slice(1);
  return [
    tool("discard", t("editor-infection-discard"), session.view.infection_discard),
    tool("out", t("editor-infection-out")),
    ...layers.map((cards, index) =>
      tool(
        index + 1,
        t("editor-infection-layer", { depth: layers.length - index, count: cards.length }),
        cards,
      ),
    ),
    tool(layers.length + 1, t(layers.length ? "editor-infection-new" : "editor-infection-top")),
  ];
}
