import "./palette.css";
import type { GameManifest } from "$lib/game/manifest";
import Cover from "./CureCover.svelte";

export default {
  Cover,
  table: () => import("./table"),
  rules: (game) => [
    ...["aim", "setup", "turn", "actions", "diseases", "outbreaks", "epidemics"],
    { id: "roles", kind: "role", entries: game.roles },
    { id: "events", kind: "event", entries: game.events },
    "overlooked",
    "rulings",
  ],
  lesson: () => import("./lesson.json"),
  editor: () => import("./editor"),
} satisfies GameManifest;
