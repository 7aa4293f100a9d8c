import type { Description } from "$lib/api/types";
import { addingOptions } from "$lib/game/additions";
import type { Chapter, GameManifest } from "$lib/game/manifest";
import { MAP_CHAPTERS } from "../cities/chapters";
import Cover from "./PandemicCover.svelte";

/** A chapter for each expansion and challenge, with all that it adds. */
function additions(game: Description): Chapter[] {
  const choices = addingOptions(game).flatMap((name) => game.options[name].choices ?? []);
  // Two challenges may share their cards.
  const listed = new Set<string>();
  const fresh = (card: string) => !listed.has(card) && listed.add(card);
  return choices.map((id) => ({
    id,
    more: (game.added ?? [])
      .filter(({ needs }) => needs[0] === id)
      .flatMap(({ roles, events, cards }) => [
        { kind: "role", entries: roles },
        { kind: "event", entries: [...events, ...cards.filter(fresh)] },
      ]),
  }));
}

export default {
  Cover,
  table: () => import("./table"),
  rules: (game) => [
    ...MAP_CHAPTERS,
    { id: "roles", kind: "role", entries: game.roles },
    { id: "events", kind: "event", entries: game.events },
    "overlooked",
    "rulings",
    "expansions",
    ...additions(game),
  ],
  lesson: () => import("./lesson.json"),
  decksOnly: true,
  editor: () => import("./editor"),
} satisfies GameManifest;
