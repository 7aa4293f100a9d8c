import type { Description } from "$lib/api/types";
import type { GameModule } from "$lib/session/types";
import { site } from "$lib/site.svelte";
import { t } from "$lib/text/i18n.svelte";
import type { GameManifest } from "./manifest";

const manifests = import.meta.glob<GameManifest>("../../games/*/manifest.ts", {
  eager: true,
  import: "default",
});

export const manifestOf = (game: string): GameManifest | undefined =>
  manifests[`../../games/${game}/manifest.ts`];

/** The server's games that this client can show, or those of them that have a lesson or an editor. */
export const gamesWith = (part: keyof GameManifest = "table"): Description[] =>
  site.catalogue.games.filter(({ id }) => manifestOf(id)?.[part]);

type Part = "table" | "lesson" | "editor";
type Loaded<P extends Part> = Awaited<ReturnType<NonNullable<GameManifest[P]>>>["default"];

export async function loadPart<P extends Part>(game: string, part: P): Promise<Loaded<P>> {
  const load = manifestOf(game)?.[part];
  if (!load) throw new Error(t("ui-no-page"));
  return (await load()).default;
}

export const loadGame = (game: string): Promise<GameModule> => loadPart(game, "table");
