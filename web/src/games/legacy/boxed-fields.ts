/** What a group's own box adds to a game, as fields of a position or of a new game's `world`, which share these keys. */
import { counted, type Draft, type Field, numbered } from "$lib/game/editing";
import { t } from "$lib/text/i18n.svelte";
import { inDisplayOrder } from "$lib/ui/marks/shapes";
import { box } from "./box";
import type { Objective } from "./types";
import { goalText, name } from "./words";

export const fundingField = (now: Draft): Field =>
  numbered(t("campaign-funding"), now.funding, box().most_funding, (draft, funding) =>
    Object.assign(draft, { funding }),
  );

export const mutationFields = (now: Draft): Field[] =>
  inDisplayOrder(box().colours).map((colour) =>
    numbered(name("colour", colour), now.mutations?.[colour] ?? 0, box().mutation_levels, (draft, level) => {
      draft.mutations = counted(now.mutations, colour, level);
    }),
  );

/** An objective is on offer while its count is above none. `flags` are what can be said of each besides. */
export function objectiveFields(now: Draft, flags: ("mandatory" | "met")[]): Field[] {
  const objectives: Objective[] = now.objectives;
  const set = (draft: Draft, changed: Objective[]): void => {
    if (changed.length)
      Object.assign(draft, { objectives: changed, needed: Math.min(now.needed, changed.length) });
  };
  const counts = Object.entries(box().goals).map(([goal, most]) => {
    const given = objectives.find((one) => one.goal === goal);
    return numbered(goalText({ goal, count: given?.count ?? 1 }), given?.count ?? 0, most, (draft, count) => {
      const all = given ? objectives : [...objectives, { goal, count, mandatory: false }];
      set(
        draft,
        all.map((one) => (one.goal === goal ? { ...one, count } : one)).filter((one) => one.count),
      );
    });
  });
  const marks = flags.map(
    (flag): Field => ({
      label: flag === "met" ? t("editor-met") : t("legacy-mandatory"),
      value: objectives.filter((one) => one[flag]).map(({ goal }) => goal),
      options: objectives.map((one) => [one.goal, goalText(one)]),
      set: (draft, goal: string) =>
        set(
          draft,
          objectives.map((one) => (one.goal === goal ? { ...one, [flag]: !one[flag] } : one)),
        ),
    }),
  );
  const needed = numbered(t("real-needed"), now.needed, objectives.length, (draft, count) =>
    Object.assign(draft, { needed: count }),
  );
  return [...counts, ...marks, { ...needed, options: needed.options.slice(1) }];
}

/** A second time takes the sticker off. */
export function stickEvent(now: Draft, city: string, sticker: string): Draft {
  const { [city]: event, ...others } = now.city_events ?? {};
  return { city_events: event === sticker ? others : { ...others, [city]: sticker } };
}
