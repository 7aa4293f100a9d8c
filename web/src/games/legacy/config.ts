import Repeat from "@lucide/svelte/icons/repeat";
import Stamp from "@lucide/svelte/icons/stamp";
import type { Icon, MapConfig } from "../cities/types";
import { world } from "../cities/world";
import { campaignInfo } from "./campaign-info.svelte";
import LegacyKeyMark from "./map/LegacyKeyMark.svelte";
import ActionIcon from "./panels/ActionIcon.svelte";
import type { LegacySession, LegacyView } from "./types";
import { effect, explained, labelled, name, panicName, piecesIn, say, sheetNotes } from "./words";

function cityNotes({ view, board }: LegacySession, city: string): string[] {
  const region = Object.keys(board.regions ?? {}).find((id) => board.regions?.[id].includes(city));
  const [level, event] = [view.panic[city], view.city_events[city]];
  return [
    level && labelled(panicName(level), effect("panic", level)),
    view.walled.includes(city) && say("city-walled"),
    ...piecesIn(view, city).map((piece) => explained("piece", piece)),
    event && say("city-event", { event: name("event", event) }),
    region && say("city-region", { region: name("region", region) }),
  ].filter((note): note is string => Boolean(note));
}

const icons = new Map<string, Icon>();

/** The same component each time, so that a button is not drawn afresh at every move. */
function iconOf(d: string): Icon {
  const icon: Icon = icons.get(d) ?? ((anchor, { size }) => ActionIcon(anchor, { d, size }));
  icons.set(d, icon);
  return icon;
}

/** The world's config, with whatever actions this game's rules have added so far. */
export function configOf(session: LegacySession): MapConfig<LegacyView> {
  const opened = (travel: boolean) =>
    Object.fromEntries(
      Object.entries(session.view.verbs).flatMap(([verb, how]) =>
        how.travel === travel ? [[verb, how.icon ? iconOf(how.icon) : Stamp]] : [],
      ),
    );
  return {
    ...world,
    get travel() {
      return { ...world.travel, ...opened(true) };
    },
    get actions() {
      return { ...world.actions, ...opened(false) };
    },
    icons: { swap: Repeat },
    get key() {
      const routes = Object.values(session.view.legend).some(({ route }) => route) ? ["route"] : [];
      return { entries: ["panic", "wall", "region", ...routes, "piece"], Mark: LegacyKeyMark };
    },
    cityNotes,
    cardEvent: (view, card) => view.city_events[card],
    explain(view, { kind, id }) {
      if (!["event", "role", "scar"].includes(kind)) return undefined;
      const sheet = view.bench.find(({ role }) => kind === "role" && role === id);
      const given = sheet && campaignInfo.names[id] ? [`${campaignInfo.names[id]}.`] : [];
      return [...given, effect(kind, id), ...(sheet ? sheetNotes(sheet) : [])].join(" ");
    },
  };
}
