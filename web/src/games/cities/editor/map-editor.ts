import { onOffer } from "$lib/game/additions";
import {
  cycled,
  type Draft,
  type Editor,
  type Field,
  type Group,
  numbered,
  type Tool,
  toggled,
  without,
} from "$lib/game/editing";
import { site } from "$lib/site.svelte";
import { t } from "$lib/text/i18n.svelte";
import { inDisplayOrder } from "$lib/ui/marks/shapes";
import type { CitiesSession } from "../types";
import { infectionTools } from "./infection-deck";
import { placeCard, placeOf, switchEvents, typedDeck } from "./player-cards";

interface Parts<S> extends Pick<Editor, "belongings" | "reseated" | "giveWay">, Pick<Editor<S>, "setOut"> {
  /** Where a new seat's pawn stands, if not in the board's starting city. */
  start?: string;
  /** The game's own pieces on the map. */
  pieces(session: S): Tool[];
  /** How far each disease is beaten, and whatever else the game has. */
  fields(session: S): Group<Field>[];
}

/** Offered beyond a turn's own, since roles, events and puzzles give more. */
const SPARE_ACTIONS = 2;

export const coloursOf = ({ board }: CitiesSession): string[] => inDisplayOrder(board.colours);

export function mapEditor<S extends CitiesSession>(parts: Parts<S>): Editor<S> {
  const tools = (session: S): Group<Tool>[] => {
    const seats = session.view.players.map((_, seat) => ({ seat, label: session.seatName(seat) }));
    const card = (where: number | string) => (draft: Draft, city: string) =>
      placeCard(session, draft, city, placeOf(session, city) === where ? "deck" : where);
    const cubes = coloursOf(session).map((colour) => ({
      colour,
      label: session.name("colour", colour),
      use: (draft: Draft, city: string) => {
        draft.cubes = cycled(draft.cubes, city, colour, session.board.limits.city_cubes);
      },
    }));
    const pawns = seats.map((each) => ({
      ...each,
      use: (draft: Draft, city: string) => {
        draft.players[each.seat].city = city;
      },
    }));
    const infections = { title: t("editor-infection"), items: infectionTools(session) };
    if (session.view.options?.decks_only) return [infections];
    const hands = seats.map((each) => ({ ...each, use: card(each.seat) }));
    return [
      { title: t("editor-cubes"), items: cubes },
      { title: t("editor-pawns"), items: pawns },
      { title: t("editor-cards"), items: [...hands, { label: t("editor-discarded"), use: card("discard") }] },
      infections,
      { title: t("editor-pieces"), items: parts.pieces(session) },
    ];
  };

  const fields = (session: S, draft: Draft): Group<Field>[] => {
    const { view } = session;
    const { limits, rates } = session.board;
    const places: Field["options"] = [
      ...view.players.map((_, seat): [number, string] => [seat, session.seatName(seat)]),
      ["discard", t("editor-discarded")],
    ];
    const tracks = [
      numbered(t("editor-actions"), view.actions ?? 0, limits.actions + SPARE_ACTIONS, (draft, actions) =>
        Object.assign(draft, { actions }),
      ),
      numbered(t("map-outbreaks"), view.outbreaks, limits.outbreaks - 1, (draft, outbreaks) =>
        Object.assign(draft, { outbreaks }),
      ),
      numbered(
        t("editor-epidemics"),
        view.epidemics,
        Math.max(rates.length - 1, limits.epidemics),
        (draft, epidemics) => Object.assign(draft, { epidemics }),
      ),
    ];
    if (draft.player_deck) tracks.push(typedDeck());
    if (draft.options?.decks_only) return [{ title: t("editor-tracks"), items: tracks.slice(-1) }];
    const inGame = onOffer(site.describe(session.game), "events", draft.options).filter(
      (event) => draft.options?.events !== false && !view.in_force?.includes(event),
    );
    const events = places.map(([where, title]): Group<Field> => {
      const field: Field = {
        label: t("editor-events-there", { place: title }),
        value: inGame.filter((event) => placeOf(session, event) === where),
        options: inGame.map((event) => [event, session.name("event", event)]),
        set: (draft, event: string) =>
          placeCard(session, draft, event, placeOf(session, event) === where ? "deck" : where),
      };
      return { heading: t("editor-events"), title, items: inGame.length ? [field] : [] };
    });
    return [
      { title: t("editor-tracks"), items: tracks, note: draft.player_deck ? "" : t("editor-piles-note") },
      ...parts.fields(session),
      ...events,
    ];
  };

  return {
    ...parts,
    player: (game) => ({ city: parts.start ?? game.start, hand: [] }),
    tools,
    fields,
    switchEvents,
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
  const items = coloursOf(session).map((colour) => ({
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
