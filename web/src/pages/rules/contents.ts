/** What each game's reference holds. A chapter's text is `rules-ID`, or the game's own `GAME-rules-ID`. */
import { site } from "$lib/site.svelte";
import { box, scarKinds } from "../../games/legacy/box";

export interface Chapter {
  id: string;
  /** Things listed under it, each a name `KIND-ID` and the message that explains it. */
  entries: { name: string; text: string }[];
}

const MAP = ["aim", "setup", "turn", "travel", "actions", "diseases", "cards", "outbreaks", "epidemics"];
const CHAPTERS: Record<string, string[]> = {
  pandemic: [...MAP, "roles", "events", "overlooked", "rulings"],
  iberia: [...MAP, "water", "roles", "events", "challenges", "overlooked", "rulings"],
  cure: [
    "aim",
    "setup",
    "turn",
    "actions",
    "diseases",
    "outbreaks",
    "epidemics",
    "roles",
    "events",
    "overlooked",
    "rulings",
  ],
  legacy: [
    ...MAP,
    "panic",
    "scars",
    "roles",
    "events",
    "campaign",
    "upgrades",
    "mutations",
    "overlooked",
    "rulings",
  ],
};

/** Lists that the server's description of a game lacks. */
const LISTS: Record<string, [kind: string, ids: string[]]> = {
  challenges: ["disease", ["malaria", "typhus", "cholera", "yellow-fever"]],
  panic: ["panic", [..."12345"]],
  mutations: ["mutation", [..."1234"]],
};

export const hasRules = (game: string): boolean => Object.hasOwn(CHAPTERS, game);

export function chaptersOf(game: string): Chapter[] {
  const { roles = [], events = [] } = site.describe(game) ?? {};
  const listed = (kind: string, ids: string[], part = "effect") =>
    ids.map((id) => ({ name: `${kind}-${id}`, text: `${kind}-${id}-${part}` }));
  return CHAPTERS[game].map((id) => {
    if (id === "roles") return { id, entries: listed("role", roles, "power") };
    if (id === "events") return { id, entries: listed("event", events) };
    if (id === "scars") return { id, entries: listed("scar", scarKinds()) };
    if (id === "upgrades") return { id, entries: listed("upgrade", box().upgrades) };
    return { id, entries: id in LISTS ? listed(...LISTS[id]) : [] };
  });
}
