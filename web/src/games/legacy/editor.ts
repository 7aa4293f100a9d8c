import { COLOURS, counted, type Draft, numbered, toggled } from "$lib/editing";
import { t } from "$lib/i18n.svelte";
import { cureFields, mapEditor, stationTool } from "../cities/editing";
import type { CitiesSession, CitiesView } from "../cities/types";

type Marks = Record<string, number>;

export default mapEditor<CitiesSession<CitiesView & { panic: Marks; mutations: Marks }>>({
  start: "atlanta",
  pieces: (session) => [
    stationTool(session),
    {
      label: t("editor-panic"),
      use(draft: Draft, city: string) {
        const level = ((session.view.panic[city] ?? 0) + 1) % 6;
        draft.panic = counted(draft.panic, city, level);
        // A riot leaves no station standing.
        if (level === 2 && session.view.stations?.includes(city))
          draft.stations = toggled(session.view.stations, city);
      },
    },
  ],
  fields: (session) => [
    cureFields(session),
    {
      title: t("editor-mutations"),
      items: COLOURS.map((colour) =>
        numbered(session.name("colour", colour), session.view.mutations[colour] ?? 0, 4, (draft, count) => {
          draft.mutations = counted(draft.mutations, colour, count);
        }),
      ),
    },
  ],
});
