import { joinable } from "./articles";
import { attribute, has, list, plain, scoped, t, type Variables } from "./i18n.svelte";

/** By the name of a field, the kind of thing that its value names, as the engine gives it. */
export type Kinds = Record<string, string>;

const NUMBERED = ["seat", "region", "pips"];
const EXPLANATIONS: Record<string, string> = { role: "power", piece: "help", module: "rule" };

/** The name of a role, event, difficulty or the like, or its id if it has none. */
export function named(game: string, kind: string, id: string | number): string {
  const message = scoped(game, `${kind}-${id}`);
  return has(message) ? t(message) : String(id);
}

export function seatLabel(game: string, seat: { name: string; role?: string | null }, index: number): string {
  return seat.name || (seat.role ? named(game, "role", seat.role) : t("seat-number", { number: index + 1 }));
}

/** A name as it stands in a message: in some languages a role takes its article. */
export function inSentence(game: string, kind: string, id: string | number, name: string): string {
  return joinable(attribute(scoped(game, `${kind}-${id}`), "the") ?? name);
}

/** What a role, scar, event or the like does. */
export function effectOf(game: string, kind: string, id: string | number): string {
  return t(scoped(game, `${kind}-${id}-${EXPLANATIONS[kind] ?? "effect"}`));
}

/** A cause, such as `scar:insomniac`, with what it does. */
export function causeText(game: string, cause: string): string {
  const [kind, id] = cause.split(":");
  return t("cause-explained", { cause: named(game, kind, id), effect: effectOf(game, kind, id) });
}

/** The engine's fields as a message's variables: each id by its name, with the id itself as `$FIELDId`. */
export function variablesOf(
  fields: object,
  kinds: Kinds,
  name: (kind: string, id: string | number) => string,
): Variables {
  const variables = plain(fields);
  for (const [field, value] of Object.entries(fields)) {
    const kind = kinds[field];
    const names = (ids: string[]): string[] => ids.map((id) => name(kind, id));
    if (!Array.isArray(value)) variables[`${field}Id`] = String(value ?? "none");
    if (!kind || kind === "tag" || value === null) continue;
    if (Array.isArray(value)) variables[field] = list(names(value));
    // A refusal's choices come as one text.
    else if (typeof value === "string") variables[field] = names(value.split(", ")).join(", ");
    else if (NUMBERED.includes(kind)) variables[field] = name(kind, value);
  }
  return variables;
}
