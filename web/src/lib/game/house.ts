/** House rules, and the boards that may carry some. */
import { language, list, t } from "$lib/text/i18n.svelte";
import { named } from "$lib/text/names";

/** By rule: a number, a city's id, a board's name or a list. */
export type House = Record<string, unknown>;

export interface OwnBoard {
  name?: string;
  start: string;
  cities: { id: string; colour: string; names: Record<string, string> }[];
  house?: House;
}

/** Of a new game's options, with those that its board carries. */
export const rulesInForce = (options: Record<string, unknown>): House => ({
  ...(options.board as OwnBoard | undefined)?.house,
  ...(options.house as House | undefined),
});

export const ruleName = (rule: string): string => t(`house-${rule.replaceAll("_", "-")}`);

export function cityName(board: OwnBoard | undefined, id: string): string {
  return board?.cities.find((city) => city.id === id)?.names[language.current] ?? id;
}

/** Those of a table, from its board. */
export const tableHouseLines = (game: string, board: unknown): string[] =>
  houseLines(game, (board as { house?: House } | undefined)?.house ?? {}, board as OwnBoard);

/** A line for each rule. */
export function houseLines(game: string, house: House, board?: OwnBoard): string[] {
  function shown(rule: string, value: unknown): string {
    if (rule === "start") return cityName(board, String(value));
    if (rule === "board") return String(value) || t("house-board-unnamed");
    if (!Array.isArray(value)) return String(value);
    return rule === "events" ? list(value.map((id) => named(game, "event", id))) : value.join(", ") || "0";
  }
  return Object.entries(house).map(([rule, value]) =>
    t("house-in-force", { rule: ruleName(rule), value: shown(rule, value) }),
  );
}
