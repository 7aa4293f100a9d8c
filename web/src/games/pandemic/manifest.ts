import type { GameManifest } from "$lib/game/manifest";
import { MAP_CHAPTERS } from "../cities/chapters";
import Cover from "./PandemicCover.svelte";

export default {
  Cover,
  table: () => import("./table"),
  rules: (game) => [
    ...MAP_CHAPTERS,
    { id: "roles", kind: "role", entries: game.roles },
    { id: "events", kind: "event", entries: game.events },
    "overlooked",
    "rulings",
  ],
  lesson: () => import("./lesson.json"),
  editor: () => import("./editor"),
} satisfies GameManifest;
