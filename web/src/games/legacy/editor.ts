import { aside, counted, type Draft, type Field, type Group, toggled, without } from "$lib/game/editing";
import { t } from "$lib/text/i18n.svelte";
import { cureFields, mapEditor, stationTool } from "../cities/editor/map-editor";
import { box } from "./box";
import { fundingField, mutationFields, objectiveFields, stickEvent } from "./boxed-fields";
import type { LegacySession } from "./types";
import { name } from "./words";

function sheets(session: LegacySession): Group<Field>[] {
  const { scars, upgrades, scar_slots, upgrade_slots } = box();
  return session.view.players.flatMap((player, seat) => {
    /** With every slot taken, a new sticker covers the oldest. */
    const stickers = (kind: "scar" | "upgrade", ids: string[], slots: number): Field => ({
      label: t(`legacy-${kind}`),
      value: player[`${kind}s`],
      options: ids.map((id) => [id, name(kind, id)]),
      set(draft, id: string) {
        draft.players[seat][`${kind}s`] = toggled(player[`${kind}s`], id).slice(-slots);
      },
    });
    const items = [
      stickers("scar", scars, scar_slots),
      stickers("upgrade", upgrades, upgrade_slots[player.role ?? ""]),
    ];
    const group = { heading: t("real-characters"), title: session.seatName(seat), items };
    return player.role === box().stand_in_role ? [] : group;
  });
}

/** With none chosen, the deal funds any. */
function fundedField({ view }: LegacySession): Field {
  const funded = view.options.funded ?? [];
  return {
    label: t("editor-funded"),
    dealt: true,
    value: funded,
    options: box().events.map((id) => [id, name("event", id)]),
    set(draft, event: string) {
      const chosen = toggled(funded, event);
      draft.options = { ...draft.options, funded: chosen.length ? chosen : undefined };
    },
  };
}

export default mapEditor<LegacySession>({
  belongings: ["scars", "upgrades"],
  reseated(draft, left) {
    const sheets = left.flatMap(({ role, scars, upgrades }) =>
      role === box().stand_in_role ? [] : { role, scars, upgrades },
    );
    draft.bench = [...(draft.bench ?? []), ...sheets].filter((sheet) => {
      const player = draft.players.find(({ role }: Draft) => role === sheet.role);
      if (player) Object.assign(player, sheet);
      return !player;
    });
  },
  giveWay(draft, { code, field, details }) {
    if (code !== "station-in-riot") return;
    draft[field] = without(draft[field], details.city);
    aside(draft)[`${field} ${details.city}`] = true;
    return "editor-riot";
  },
  pieces: (session) => [
    stationTool(session),
    {
      label: t("editor-panic"),
      use(draft: Draft, city: string) {
        const level = ((session.view.panic[city] ?? 0) + 1) % (box().panic_levels + 1);
        draft.panic = counted(draft.panic, city, level);
        // The way back to calm leads through a riot, which must not cost the city its station.
        for (const key of level ? [] : ["stations", "starting_stations"]) {
          if (aside(draft)[`${key} ${city}`]) draft[key] = [...without(draft[key], city), city];
          delete aside(draft)[`${key} ${city}`];
        }
      },
    },
    {
      label: t("editor-starting-station"),
      use(draft: Draft, city: string) {
        draft.stations = session.view.stations;
        draft.starting_stations = toggled(session.view.starting_stations, city);
      },
    },
    ...box().city_events.map((sticker) => ({
      label: name("event", sticker),
      use: (draft: Draft, city: string) => Object.assign(draft, stickEvent(session.view, city, sticker)),
    })),
  ],
  fields: (session) => [
    cureFields(session),
    { title: t("editor-mutations"), items: mutationFields(session.view) },
    ...sheets(session),
    { title: t("real-objectives"), items: objectiveFields(session.view, ["mandatory", "met"]) },
    { title: t("campaign-funding"), items: [fundingField(session.view), fundedField(session)] },
  ],
});
