import loaders from "virtual:messages";
import { FluentBundle, FluentResource } from "@fluent/bundle";

export type Variables = Record<string, string | number | Date>;

export const LANGUAGES = Object.keys(loaders);

let bundle = $state.raw(new FluentBundle("en"));

export const language = {
  get current(): string {
    return bundle.locales[0];
  },
};

/** Loads a language, or for "auto" the first of the browser's that we have. English fills any gap. */
export async function useLanguage(choice: string): Promise<void> {
  const wanted = [choice, ...navigator.languages.map((tag) => tag.split("-")[0])];
  const chosen = wanted.find((tag) => LANGUAGES.includes(tag)) ?? "en";
  const sources = await Promise.all([...new Set(["en", chosen])].map((tag) => loaders[tag]()));
  const next = new FluentBundle(chosen, { useIsolating: false });
  for (const source of sources)
    next.addResource(new FluentResource(source.default), { allowOverrides: true });
  bundle = next;
  document.documentElement.lang = chosen;
}

export function has(id: string): boolean {
  return bundle.hasMessage(id);
}

export function t(id: string, variables: Variables = {}): string {
  const pattern = bundle.getMessage(id)?.value;
  return pattern ? bundle.formatPattern(pattern, variables, []) : id;
}

/** A game's own wording of a message (`cure-role-medic-power`), or else the shared one. */
export function scoped(game: string, id: string): string {
  return has(`${game}-${id}`) ? `${game}-${id}` : id;
}

/** A chance, never rounded to a certainty that it is not. */
export function percent(chance: number): string {
  const shown = chance > 0 && chance < 1 ? Math.min(0.99, Math.max(0.01, chance)) : chance;
  return shown.toLocaleString(language.current, { style: "percent" });
}

export function list(items: string[]): string {
  return new Intl.ListFormat(language.current === "en" ? "en-GB" : language.current).format(items);
}
