/** Legacy's things in words, for its table and for the campaign's pages. */
import { list, scoped, t, type Variables } from "$lib/text/i18n.svelte";
import { effectOf, named } from "$lib/text/names";
import type { CharacterSheet, LegacyView, MapMarks, Objective } from "./types";

export const say = (id: string, variables?: Variables): string => t(scoped("legacy", id), variables);

export function name(kind: string, id: string | number): string {
  // A scar may carry the region in which it was taken.
  const [scar, region] = String(id).split(":");
  if (!region) return named("legacy", kind, id);
  return t("legacy-scar-in", { scar: name(kind, scar), region: name("region", region) });
}

export const effect = (kind: string, id: string | number): string =>
  effectOf("legacy", kind, String(id).split(":")[0]);

export const labelled = (label: string, text: string): string => t("legacy-labelled", { label, text });

export const explained = (kind: string, id: string | number): string =>
  labelled(name(kind, id), effect(kind, id));

export const goalText = ({ goal, count }: Pick<Objective, "goal" | "count">): string =>
  say(`goal-${goal}`, { count });

export function aimText({ objectives, needed }: LegacyView): string {
  const mandatory = objectives.filter((objective) => objective.mandatory).length;
  return mandatory
    ? say("objectives-help-mandatory", { needed: Math.max(needed, mandatory) })
    : say("objectives-help", { needed });
}

export const panicName = (level: number): string =>
  t("legacy-panic-level", { level, name: name("panic", level) });

export const sheetNotes = (sheet: CharacterSheet): string[] =>
  (["upgrade", "scar"] as const).flatMap((kind) => {
    const names = sheet[`${kind}s`].map((id) => name(kind, id));
    return names.length ? [t(`legacy-${kind}s-list`, { names: list(names) })] : [];
  });

/** The pieces that lie in a city, the quiet ones last. */
export function piecesIn({ pieces, legend }: MapMarks, city: string): string[] {
  const quiet = (id: string) => Number(legend[id].tone === "quiet");
  return Object.keys(legend)
    .filter((id) => legend[id].of === "city" && [pieces[id]].flat().includes(city))
    .sort((a, b) => quiet(a) - quiet(b));
}
