import { counted, type Draft, type Field, numbered, toggled } from "$lib/game/editing";
import { t } from "$lib/text/i18n.svelte";
import { coloursOf, mapEditor } from "../cities/editor/map-editor";
import { preventionSeat } from "./notes";
import type { IberiaSession } from "./types";

function regionFields(session: IberiaSession): Field[] {
  const { view, board } = session;
  const regions = Object.entries(board.regions ?? {});
  const tokens = regions
    .map(([region]) =>
      numbered(
        session.name("region", region),
        view.purification[region] ?? 0,
        board.limits.tokens,
        (draft, count) => {
          draft.purification = counted(draft.purification, region, count);
        },
      ),
    )
    .sort((one, other) => one.label.localeCompare(other.label));
  const nurse = view.players[preventionSeat(session)];
  if (!nurse) return tokens;
  const prevention: Field = {
    label: session.name("role", board.prevention_role),
    value: view.prevention ?? "",
    options: regions.flatMap(([id, cities]) =>
      cities.includes(nurse.city ?? "") ? [[id, session.name("region", id)]] : [],
    ),
    set: (draft, region) => Object.assign(draft, { prevention: region }),
  };
  return [prevention, ...tokens];
}

export default mapEditor<IberiaSession>({
  start: "madrid",
  giveWay(draft, { field, code }) {
    if (field !== "prevention" || !draft.prevention) return;
    delete draft.prevention;
    return code === "no-nurse" ? "editor-no-nurse" : "editor-nurse-moved";
  },
  pieces: ({ board }) => [
    {
      label: t("editor-hospital"),
      use(draft: Draft, city: string) {
        const colour = board.cities.find(({ id }) => id === city)?.colour ?? "";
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
        set: (draft) => Object.assign(draft, { researched: toggled(draft.researched, colour) }),
      })),
    },
    { title: t("editor-water"), items: regionFields(session) },
  ],
});
