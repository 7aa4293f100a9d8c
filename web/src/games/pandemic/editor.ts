import type { ApiError } from "$lib/api/client";
import type { Description } from "$lib/api/types";
import { onOffer } from "$lib/game/additions";
import { counted, type Draft, type Field, type Group, numbered, type Tool, without } from "$lib/game/editing";
import { site } from "$lib/site.svelte";
import { t } from "$lib/text/i18n.svelte";
import { infectionEffectFields } from "../cities/editor/infection-deck";
import { coloursOf, cureFields, mapEditor, stationTool } from "../cities/editor/map-editor";
import { placeCard } from "../cities/editor/player-cards";
import type { PandemicSession } from "./types";

/** Each click wears the marker down, and then takes it away. */
function quarantineTools({ view, board }: PandemicSession): Tool[] {
  const use = (draft: Draft, city: string) => {
    const worth = view.quarantines?.[city];
    draft.quarantines = counted(
      view.quarantines,
      city,
      worth ? worth - 1 : (board.limits.quarantine_worth ?? 0),
    );
  };
  return view.quarantines ? [{ label: t("editor-quarantine"), use }] : [];
}

function strainFields(session: PandemicSession): Field[] {
  const { strain } = session.view;
  const colours = coloursOf(session).map((id): [string, string] => [id, session.name("colour", id)]);
  const field: Field = {
    label: t("editor-strain"),
    value: strain ?? "",
    options: [["", t("editor-strain-unknown")], ...colours],
    set: (draft, colour: string) => Object.assign(draft, { strain: colour || null }),
  };
  return strain === undefined ? [] : [field];
}

function lastingFields(session: PandemicSession): Field[] {
  const { view, board } = session;
  const field: Field = {
    label: t("editor-cards-in-force"),
    value: view.in_force ?? [],
    options: board.lasting_rules.map((id) => [id, session.name("event", id)]),
    set(draft, id: string) {
      placeCard(session, draft, id, "nowhere");
      if (draft.resolved) draft.resolved = without(draft.resolved, id);
      if (!view.in_force?.includes(id)) draft.in_force = [...(draft.in_force ?? []), id];
    },
  };
  return board.lasting_rules.length ? [field] : [];
}

function sampleFields(session: PandemicSession): Group<Field>[] {
  return session.view.players.flatMap(({ samples }, seat) => {
    const items = coloursOf(session).map((colour) =>
      numbered(
        session.name("colour", colour),
        samples?.[colour] ?? 0,
        session.board.limits.cure_cards,
        (draft, count) => {
          draft.players[seat].samples = counted(samples ?? {}, colour, count);
        },
      ),
    );
    return samples ? { title: t("editor-samples", { name: session.who(seat) }), items } : [];
  });
}

/** The event that lies on a role's card. */
function storedFields(session: PandemicSession): Field[] {
  const game = site.describe(session.game) as Description & { storing_roles: string[] };
  return session.view.players.flatMap(({ role, stored }, seat): Field[] => {
    const field: Field = {
      label: t("editor-stored", { name: session.who(seat) }),
      value: stored ?? "",
      options: onOffer(game, "events", session.view.options).map((id) => [id, session.name("event", id)]),
      set(draft, event: string) {
        if (stored) placeCard(session, draft, stored, "discard");
        if (event === stored) return;
        placeCard(session, draft, event, "nowhere");
        draft.players[seat].stored = event;
      },
    };
    return game.storing_roles.includes(role ?? "") ? [field] : [];
  });
}

/** The keys that may hold a card which only an option brings, and which no tool could then take away. */
const EFFECT_PLACES = ["in_force", "resolved", "infection_discard", "infection_deck"];

function giveWay(draft: Draft, { code, field, details }: ApiError): string | undefined {
  const before = JSON.stringify(draft);
  const strip = (cards: unknown[]): unknown[] =>
    without(cards, details.value)
      .map((item) => (Array.isArray(item) ? strip(item) : item))
      .filter((item) => !Array.isArray(item) || item.length);
  if (code === "key-needs-option") delete draft[field];
  else if ((code.startsWith("unknown") || code === "needs-options") && EFFECT_PLACES.includes(field)) {
    draft[field] = strip(draft[field]);
    if (field === "infection_deck") delete draft.known?.infection_layers;
    delete draft.lasting?.[String(details.value)];
  }
  return JSON.stringify(draft) === before ? undefined : "editor-option-gone";
}

export default mapEditor<PandemicSession>({
  belongings: ["stored", "samples"],
  giveWay,
  setOut(before, { board }) {
    const cards = board.infection_effects.filter((card) => !before.board.infection_effects.includes(card));
    if (cards.length)
      return (draft) =>
        Object.assign(draft, { infection_discard: [...(draft.infection_discard ?? []), ...cards] });
  },
  pieces: (session) => [stationTool(session), ...quarantineTools(session)],
  fields(session) {
    const cures = cureFields(session);
    return [
      { ...cures, items: [...cures.items, ...strainFields(session), ...infectionEffectFields(session)] },
      ...sampleFields(session),
      { title: t("editor-on-role"), items: storedFields(session) },
      { title: t("map-in-force"), items: lastingFields(session) },
    ];
  },
});
