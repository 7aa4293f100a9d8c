import {
  aside,
  counted,
  cycled,
  type Draft,
  type Editor,
  type Field,
  type Group,
  numbered,
  taken,
  toggled,
  without,
} from "$lib/game/editing";
import { t } from "$lib/text/i18n.svelte";
import { inDisplayOrder } from "$lib/ui/marks/shapes";
import { BIOHAZARD, type CureSession } from "./types";

const EVENT_KEYS = ["events", "event_deck", "known", "waiting"];

function byColour(session: CureSession, title: string, field: (colour: string, label: string) => Field) {
  return {
    title,
    items: inDisplayOrder(session.board.colours).map((colour) =>
      field(colour, session.name("colour", colour)),
    ),
  };
}

/** With the row full, a new card takes the place of the oldest. */
function eventField(session: CureSession): Field {
  const { view, board } = session;
  return {
    label: t("editor-face-up"),
    value: view.events,
    options: Object.keys(board.event_costs).map((id) => [id, session.name("event", id)]),
    set(draft: Draft, event: string) {
      draft.events = toggled(view.events, event).slice(-board.limits.events);
      // The card that was there changes places with it.
      const replaced = view.events.filter((each) => !draft.events.includes(each));
      const deck: string[] | undefined = draft.event_deck;
      if (deck?.includes(event)) deck.splice(deck.indexOf(event), 1, ...replaced);
      else if (deck && !deck.includes("...")) deck.unshift(...replaced);
    },
  };
}

/** The current player's unspent dice, and the helicopters that were saved. */
function diceFields(session: CureSession): Field[] {
  const { view, board } = session;
  const facesOf = (seat: number): string[] => board.role_dice[view.players[seat].role].faces;
  const rolled: Field = {
    label: session.seatName(view.turn),
    value: Number(Boolean(view.dice)),
    options: [
      [0, t("editor-not-rolled")],
      [1, t("editor-rolled")],
    ],
    set: (draft, done: number) =>
      done ? Object.assign(draft, { dice: view.dice ?? [] }) : taken(draft, ["dice", "spare_treats"]),
  };
  const faces = without([...new Set(facesOf(view.turn))], BIOHAZARD).map((face) => {
    const others = without(view.dice ?? [], face);
    const most = board.role_dice[view.players[view.turn].role].count - others.length;
    return numbered(
      session.name("face", face),
      (view.dice?.length ?? 0) - others.length,
      most,
      (draft, count) => {
        draft.dice = [...others, ...Array(count).fill(face)];
      },
    );
  });
  const pilots = [...view.players.keys()].filter((seat) => facesOf(seat).includes("helicopter"));
  const helicopters: Field = {
    label: t("editor-helicopter"),
    value: pilots.filter((seat) => view.players[seat].helicopter),
    options: pilots.map((seat) => [seat, session.seatName(seat)]),
    set: (draft, seat: number) =>
      Object.assign(draft.players[seat], { helicopter: !view.players[seat].helicopter }),
  };
  return [rolled, ...faces, ...(pilots.length ? [helicopters] : [])];
}

/** The samples that a seat holds on the dice of an `owner`: its own, or those of whoever handed them over. */
function sampleGroup(session: CureSession, holder: number, owner: number): Group<Field> {
  const { samples } = session.view.players[holder];
  const own = holder === owner;
  const title = own
    ? t("editor-samples", { name: session.who(holder) })
    : t("editor-handed", { from: session.who(owner), to: session.who(holder) });
  const group = byColour(session, title, (colour, label) => {
    const { [colour]: locks = [], ...colours } = samples;
    const others = without(locks, owner);
    return numbered(label, locks.length - others.length, session.board.limits.dice, (draft, count) => {
      const now = [...others, ...Array(count).fill(owner)];
      draft.players[holder].samples = now.length ? { ...colours, [colour]: now } : colours;
    });
  });
  return own ? group : { ...group, heading: t("editor-handed-over") };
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
    const seats = [...view.players.keys()];
    const samples = [
      ...seats.map((seat) => sampleGroup(session, seat, seat)),
      ...seats.flatMap((owner) => without(seats, owner).map((holder) => sampleGroup(session, holder, owner))),
    ];
    const cures = byColour(session, t("editor-diseases"), (colour, label) => ({
      label,
      value: Number(view.cured.includes(colour)),
      options: [
        [0, t("map-status-active")],
        [1, t("map-status-cured")],
      ],
      set(draft, cured: number) {
        draft.cured = [...without(draft.cured, colour), ...(cured ? [colour] : [])];
      },
    }));
    const events = {
      title: t("editor-events"),
      items: options?.events === false ? [] : [eventField(session)],
    };
    const dice = { title: t("editor-unspent"), items: diceFields(session) };
    return [{ title: t("editor-tracks"), items: tracks }, dice, cures, ...heaps, ...samples, events];
  },
} satisfies Editor<CureSession>;
