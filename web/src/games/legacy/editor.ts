import { aside, counted, type Draft, type Field, type Group, numbered, without } from "$lib/game/editing";
import { t } from "$lib/text/i18n.svelte";
import { coloursOf, cureFields, mapEditor, stationTool } from "../cities/editor/map-editor";
import { box } from "./box";
import type { LegacySession } from "./types";
import { name } from "./words";

function sheets(session: LegacySession): Group<Field>[] {
  const { scars, upgrades, scar_slots, upgrade_slots } = box();
  return session.view.players.flatMap((player, seat) => {
    const slots = (kind: "scar" | "upgrade", ids: string[], length: number): Field[] =>
      Array.from({ length }, (_, slot) => ({
        label: `${t(`legacy-${kind}`)} ${slot + 1}`,
        value: player[`${kind}s`][slot] ?? "",
        options: [["", "–"], ...ids.map((id): [string, string] => [id, name(kind, id)])],
        set(draft, id: string) {
          draft.players[seat][`${kind}s`] = player[`${kind}s`].toSpliced(slot, 1, id).filter(Boolean);
        },
      }));
    const items = [
      ...slots("scar", scars, scar_slots),
      ...slots("upgrade", upgrades, upgrade_slots[player.role ?? ""] ?? 0),
    ];
    return player.role === box().stand_in_role ? [] : { title: session.seatName(seat), items };
  });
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
  ],
  fields: (session) => [
    cureFields(session),
    {
      title: t("editor-mutations"),
      items: coloursOf(session).map((colour) =>
        numbered(
          session.name("colour", colour),
          session.view.mutations[colour] ?? 0,
          box().mutation_levels,
          (draft, count) => {
            draft.mutations = counted(draft.mutations, colour, count);
          },
        ),
      ),
    },
    ...sheets(session),
  ],
});
