import type { GameModule } from "./session/types";

const modules = import.meta.glob<GameModule>("../games/*/index.ts", { import: "default" });

export function hasTable(game: string): boolean {
  return `../games/${game}/index.ts` in modules;
}

export function loadGame(game: string): Promise<GameModule> {
  return modules[`../games/${game}/index.ts`]();
}
