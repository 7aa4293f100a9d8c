import {
  aside,
  counted,
  cycled,
  type Draft,
  type Editor,
  type Field,
  numbered,
  taken,
  toggled,
} from "$lib/game/editing";
import { t } from "$lib/text/i18n.svelte";
import { inDisplayOrder } from "$lib/ui/marks/shapes";
import type { CureSession } from "./types";

const EVENT_KEYS = ["events", "event_deck", "known", "waiting"];

function byColour(session: CureSession, title: string, field: (colour: string, label: string) => Field) {
  return {
    title,
    items: inDisplayOrder(session.board.colours).map((colour) =>
      field(colour, session.name("colour", colour)),
    ),
  };
}

function eventFields(session: CureSession): Field[] {
  const names = Object.keys(session.board.event_costs).map((id): [string, string] => [
    id,
    session.name("event", id),
  ]);
  return Array.from({ length: session.board.limits.events }, (_, slot) => ({
    label: t("editor-event", { number: slot + 1 }),
    value: session.view.events[slot] ?? "",
    options: [["", "–"], ...names],
    set(draft: Draft, event: string) {
      const events = session.view.events.map((each, _, all) => (each === event ? all[slot] : each));
      events[slot] = event;
      draft.events = events.filter(Boolean);
      // The card that was there changes places with it.
      const replaced = session.view.events.filter((each) => !draft.events.includes(each));
      const deck: string[] | undefined = draft.event_deck;
      if (deck?.includes(event)) deck.splice(deck.indexOf(event), 1, ...replaced);
      else if (deck && !deck.includes("...")) deck.unshift(...replaced);
    },
  }));
}

export default {
  blank: ({ events, limits }) => ({ events: events.slice(0, limits.events) }),
  player: () => ({ region: 1 }),
  switchEvents(draft, on, { board }) {
    const first = { events: Object.keys(board.event_costs).slice(0, board.limits.events) };
    if (on) Object.assign(draft, first, taken(aside(draft), EVENT_KEYS));
    else Object.assign(aside(draft), taken(draft, EVENT_KEYS));
  },
  giveWay(draft, { code, field }) {
    if (field === "dice" && draft.dice?.length) {
      // As when a sample is taken at the table, a die leaves the roll.
      if (code === "dice-more-than-free") draft.dice.pop();
      else taken(draft, ["dice", "spare_treats"]);
      return draft.dice ? "editor-die-locked" : "editor-dice-unrolled";
    }
    const seat = field.match(/^players\[(\d)\]\.helicopter$/)?.[1];
    if (seat === undefined) return;
    delete draft.players[seat].helicopter;
    return "editor-no-helicopter";
  },
  tools: (session) => [
    {
      title: t("editor-dice"),
      items: inDisplayOrder(session.board.colours).map((colour) => ({
        colour,
        label: session.name("colour", colour),
        use: (draft, region) =>
          Object.assign(draft, {
            regions: cycled(draft.regions, region, colour, session.board.limits.region_dice),
          }),
      })),
    },
    {
      title: t("editor-pawns"),
      items: session.view.players.map((_, seat) => ({
        seat,
        label: session.seatName(seat),
        use: (draft, region) => Object.assign(draft.players[seat], { region: Number(region) }),
      })),
    },
  ],
  fields(session, { options }) {
    const { view } = session;
    const { limits } = session.board;
    const last = session.board.infection_track.last - 1;
    const tracks = [
      numbered(t("editor-marker"), view.track, last, (draft, track) => Object.assign(draft, { track })),
      numbered(t("map-outbreaks"), view.outbreaks, limits.outbreaks - 1, (draft, outbreaks) =>
        Object.assign(draft, { outbreaks }),
      ),
    ];
    const heaps = (["centre", "cdc"] as const).map((heap) =>
      byColour(session, t(`dice-${heap}`), (colour, label) =>
        numbered(label, view[heap][colour] ?? 0, limits.dice, (draft, count) => {
          draft[heap] = counted(draft[heap], colour, count);
        }),
      ),
    );
    const samples = view.players.map(({ samples }, seat) =>
      byColour(session, t("editor-samples", { name: session.who(seat) }), (colour, label) =>
        numbered(label, samples[colour]?.length ?? 0, limits.dice, (draft, count) => {
          // A new sample locks one of its holder's own dice.
          const locks = Array.from({ length: count }, (_, index) => samples[colour]?.[index] ?? seat);
          const { [colour]: _, ...others } = samples;
          draft.players[seat].samples = count ? { ...others, [colour]: locks } : others;
        }),
      ),
    );
    const cures = byColour(session, t("editor-diseases"), (colour, label) => ({
      label,
      value: Number(view.cured.includes(colour)),
      options: [
        [0, t("map-status-active")],
        [1, t("map-status-cured")],
      ],
      set: (draft) => Object.assign(draft, { cured: toggled(draft.cured, colour) }),
    }));
    const events = {
      title: t("editor-events"),
      items: options?.events === false ? [] : eventFields(session),
    };
    return [{ title: t("editor-tracks"), items: tracks }, cures, ...heaps, ...samples, events];
  },
} satisfies Editor<CureSession>;
