import { FluentBundle, FluentResource } from "@fluent/bundle";
import { touch } from "../browser/media";
import { joinNames } from "./articles";

export type Variables = Record<string, string | number | Date>;

let bundle = $state.raw(new FluentBundle("en"));

/** Messages that came with a game and not with the site, each by language. */
const additions: Record<string, string>[] = [];
/** Counts them, so that whatever reads a message is worded again when one arrives. */
let amended = $state(0);

export const language = {
  get current(): string {
    return bundle.locales[0];
  },
};

async function source(tag: string): Promise<string> {
  const response = await fetch(`/api/v1/locales/${tag}.ftl`);
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

/** The chosen language, or for "auto" the first of the browser's that is on offer. */
export function preferred(choice: string, offered: string[]): string {
  const wanted = [choice, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wanted.find((tag) => offered.includes(tag)) ?? "en";
}

/** Loads the `preferred` language. English fills any gap. */
export async function useLanguage(choice: string, offered: string[]): Promise<void> {
  const chosen = preferred(choice, offered);
  const next = new FluentBundle(chosen, { useIsolating: false });
  for (const text of await Promise.all([...new Set(["en", chosen])].map(source))) {
    next.addResource(new FluentResource(text), { allowOverrides: true });
  }
  for (const texts of additions) amend(next, texts);
  bundle = next;
  document.documentElement.lang = chosen;
}

function amend(target: FluentBundle, texts: Record<string, string>): void {
  for (const tag of new Set(["en", target.locales[0]]))
    target.addResource(new FluentResource(texts[tag] ?? ""), { allowOverrides: true });
}

/** Adds Fluent messages, such as the rules that a campaign has opened, and words the page afresh. */
export function addTexts(texts: Record<string, string> | undefined): void {
  if (!texts || additions.some((known) => JSON.stringify(known) === JSON.stringify(texts))) return;
  additions.push(texts);
  amend(bundle, texts);
  amended = additions.length;
}

export function has(id: string): boolean {
  return amended >= 0 && bundle.hasMessage(id);
}

/** French sets a space inside its quotation marks and before double punctuation, where no line may break. */
export function typeset(text: string): string {
  return bundle.locales[0] === "fr" ? text.replace(/(«) | (?=[»:;?!])/g, "$1\u00a0") : text;
}

export function t(id: string, variables: Variables = {}): string {
  const pattern = has(id) && bundle.getMessage(id)?.value;
  if (!pattern) return id;
  const text = bundle.formatPattern(
    pattern,
    { pointer: touch.current ? "touch" : "mouse", ...variables },
    [],
  );
  return typeset(joinNames(text, language.current));
}

/** A message's attribute, such as a role's name with its article, where the language has one. */
export function attribute(id: string, name: string): string | undefined {
  const pattern = has(id) && bundle.getMessage(id)?.attributes[name];
  return pattern ? bundle.formatPattern(pattern) : undefined;
}

/** A game's own wording of a message (`cure-role-medic-power`), or else the shared one. */
export function scoped(game: string, id: string): string {
  return has(`${game}-${id}`) ? `${game}-${id}` : id;
}

// Making a formatter costs a hundred times as much as using one, and a map asks for hundreds at each move.
const percents = $derived(new Intl.NumberFormat(language.current, { style: "percent" }));
const lists = $derived(new Intl.ListFormat(language.current === "en" ? "en-GB" : language.current));

/** A chance, never rounded to a certainty that it is not. */
export function percent(chance: number): string {
  const shown = chance > 0 && chance < 1 ? Math.min(0.99, Math.max(0.01, chance)) : chance;
  return percents.format(shown);
}

export function list(items: string[]): string {
  return lists.format(items);
}

/** Whatever the server sent as a message's details, in the forms that Fluent takes. */
export function plain(details: object = {}): Variables {
  const value = (item: unknown): string | number => {
    if (Array.isArray(item)) return item.join(", ");
    return typeof item === "number" ? item : String(item ?? "none");
  };
  return Object.fromEntries(Object.entries(details).map(([key, item]) => [key, value(item)]));
}
