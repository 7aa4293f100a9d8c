import "./palette.css";
import type { GameManifest } from "$lib/game/manifest";
import { MAP_CHAPTERS } from "../cities/chapters";
import { box, mutationLevels, panicLevels, scarKinds } from "./box";
import Cover from "./LegacyCover.svelte";

export default {
  Cover,
  page: "/campaign/latest",
  table: () => import("./table"),
  rules: (game) => [
    ...MAP_CHAPTERS,
    { id: "panic", kind: "panic", entries: panicLevels() },
    { id: "scars", kind: "scar", entries: scarKinds() },
    { id: "roles", kind: "role", entries: game.roles },
    { id: "events", kind: "event", entries: game.events },
    "campaign",
    { id: "upgrades", kind: "upgrade", entries: box().upgrades },
    { id: "mutations", kind: "mutation", entries: mutationLevels() },
    "overlooked",
    "rulings",
  ],
  lesson: () => import("./lesson.json"),
  decksOnly: true,
  keepsakes: () => import("./real/Keepsakes.svelte"),
  editor: () => import("./editor"),
} satisfies GameManifest;
