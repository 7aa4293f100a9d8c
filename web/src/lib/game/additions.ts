/** What expansions and challenges add to a game, as its description lists it. */
import type { Description } from "$lib/api/types";

/** The options whose choices add roles, events or cards. */
export function addingOptions({ options, added = [] }: Description): string[] {
  const needed = added.flatMap(({ needs }) => needs);
  return Object.keys(options).filter((name) => options[name].choices?.some((id) => needed.includes(id)));
}

/** The roles or events that a game with these options has. */
export function onOffer(
  game: Description | undefined,
  kind: "roles" | "events",
  options: Record<string, unknown> = {},
): string[] {
  if (!game) return [];
  const chosen = addingOptions(game).flatMap((name) => options[name] ?? []);
  const added = game.added?.filter(({ needs }) => needs.every((id) => chosen.includes(id))) ?? [];
  return [...game[kind], ...added.flatMap((addition) => addition[kind])];
}

/** With every option chosen. */
export const allOf = (game: Description, kind: "roles" | "events"): string[] => [
  ...game[kind],
  ...(game.added ?? []).flatMap((addition) => addition[kind]),
];
