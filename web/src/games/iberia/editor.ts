import { counted, type Draft, type Tool, toggled, without } from "$lib/game/editing";
import { t } from "$lib/text/i18n.svelte";
import { coloursOf, mapEditor } from "../cities/editor/map-editor";
import { preventionSeat } from "./notes";
import type { IberiaSession } from "./types";

function regionTools(session: IberiaSession): Tool[] {
  const tokens = (label: string, step: number): Tool => ({
    label,
    on: "region",
    use(draft, region) {
      const count = Math.max(0, (session.view.purification[region] ?? 0) + step);
      draft.purification = counted(draft.purification, region, count);
    },
  });
  const prevention: Tool = {
    label: t("editor-prevention"),
    on: "region",
    use: (draft, region) => Object.assign(draft, { prevention: region }),
  };
  const nurse = preventionSeat(session) >= 0;
  return [
    tokens(t("editor-water-more"), 1),
    tokens(t("editor-water-fewer"), -1),
    ...(nurse ? [prevention] : []),
  ];
}

export default mapEditor<IberiaSession>({
  start: "madrid",
  giveWay(draft, { field, code }) {
    if (field !== "prevention" || !draft.prevention) return;
    delete draft.prevention;
    return code === "no-nurse" ? "editor-no-nurse" : "editor-nurse-moved";
  },
  pieces: (session) => [
    {
      label: t("editor-hospital"),
      use(draft: Draft, city: string) {
        const colour = session.board.cities.find(({ id }) => id === city)?.colour ?? "";
        const { [colour]: standing, ...others } = draft.hospitals ?? {};
        draft.hospitals = standing === city ? others : { ...others, [colour]: city };
      },
    },
    {
      label: t("editor-railway"),
      pair: true,
      use(draft: Draft, city: string, earlier: string) {
        draft.railways = toggled(draft.railways, [city, earlier].sort().join(":"));
      },
    },
    ...regionTools(session),
  ],
  fields: (session) => [
    {
      title: t("editor-diseases"),
      items: coloursOf(session).map((colour) => ({
        label: session.name("colour", colour),
        value: Number(session.view.researched.includes(colour)),
        options: [
          [0, session.t("map-status-active")],
          [1, session.t("map-status-cured")],
        ],
        set(draft, researched: number) {
          draft.researched = [...without(draft.researched, colour), ...(researched ? [colour] : [])];
        },
      })),
    },
  ],
});
