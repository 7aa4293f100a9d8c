import "./palette.css";
import type { Description } from "$lib/api/types";
import type { GameManifest } from "$lib/game/manifest";
import { MAP_CHAPTERS } from "../cities/chapters";
import Cover from "./IberiaCover.svelte";
import type { IberiaBoard } from "./types";

export default {
  Cover,
  table: () => import("./table"),
  rules: (game) => [
    ...MAP_CHAPTERS,
    "water",
    { id: "roles", kind: "role", entries: game.roles },
    { id: "events", kind: "event", entries: game.events },
    { id: "challenges", kind: "disease", entries: Object.keys(game.diseases) },
    "overlooked",
    "rulings",
  ],
  lesson: () => import("./lesson.json"),
  decksOnly: true,
  editor: () => import("./editor"),
} satisfies GameManifest<Description & Pick<IberiaBoard, "diseases">>;
