import Ambulance from "@lucide/svelte/icons/ambulance";
import ArchiveRestore from "@lucide/svelte/icons/archive-restore";
import Footprints from "@lucide/svelte/icons/footprints";
import MessagesSquare from "@lucide/svelte/icons/messages-square";
import Microscope from "@lucide/svelte/icons/microscope";
import Pill from "@lucide/svelte/icons/pill";
import Plane from "@lucide/svelte/icons/plane";
import Send from "@lucide/svelte/icons/send";
import Shield from "@lucide/svelte/icons/shield";
import TestTube from "@lucide/svelte/icons/test-tube";
import Undo2 from "@lucide/svelte/icons/undo-2";
import { effectOf } from "$lib/text/names";
import type { MapConfig } from "../cities/types";
import { world } from "../cities/world";
import QuarantineMarker from "./QuarantineMarker.svelte";
import type { PandemicView } from "./types";

const config: MapConfig<PandemicView> = {
  ...world,
  travel: { ...world.travel, fly: Plane, respond: Ambulance, escort: Footprints },
  ground: [...world.ground, "escort"],
  passengers: ["fly"],
  buttonFirst: ["quarantine"],
  icons: {
    retrieve: ArchiveRestore,
    consult: MessagesSquare,
    sample: TestTube,
    release: Undo2,
    send: Send,
    purge: Microscope,
    dispense: Pill,
  },
  infectionSteps: [...(world.infectionSteps ?? []), "rumour-card"],
  target([verb, place], view) {
    if (verb === "quarantine") return { kind: "city", id: place ?? view.players[view.turn].city };
    return verb === "dispense" ? { kind: "cube", id: place } : undefined;
  },
  cityNotes(session, city) {
    const count = session.view.quarantines?.[city];
    return count ? [session.t("map-city-quarantine", { count })] : [];
  },
  explain: (view, { kind, id }) => {
    if (kind === "role") return effectOf(view.game, kind, id);
    return view.prompt?.step === "effect-order" ? effectOf(view.game, "event", id) : undefined;
  },
};

const withQuarantines: MapConfig<PandemicView> = {
  ...config,
  actions: { ...config.actions, quarantine: Shield },
  key: { entries: ["quarantine", "quarantine-worn"], Mark: QuarantineMarker },
};

export const configOf = (view: PandemicView): MapConfig<PandemicView> =>
  view.quarantines ? withQuarantines : config;
