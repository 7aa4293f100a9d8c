import type { Schemas } from "$lib/api/types";

export type Deal = Schemas["Deal"];

/** Only letters, digits, "-" and "_", which no chat program cuts from a link. */
export function dealPath({ game, difficulty, seed, roles, options }: Deal): string {
  const rest = btoa(JSON.stringify([difficulty, seed, roles, options]));
  return `/deal/${game}/${rest.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export function readDeal([game, rest]: string[]): Deal | null {
  try {
    const [difficulty, seed, roles, options] = JSON.parse(
      atob(rest.replaceAll("-", "+").replaceAll("_", "/")),
    );
    return Array.isArray(roles) ? { game, difficulty, seed, roles, options } : null;
  } catch {
    return null;
  }
}
