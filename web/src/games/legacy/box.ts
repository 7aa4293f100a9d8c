import type { Description } from "$lib/api/types";
import { site } from "$lib/site.svelte";

interface LegacyBox extends Description {
  /** A scar that names a region is listed for each, as `haunted:asia`. */
  scars: string[];
  upgrades: string[];
  scar_slots: number;
  upgrade_slots: Record<string, number>;
  /** Takes the seat of a lost character. */
  stand_in_role: string;
  panic_levels: number;
  mutation_levels: number;
  most_funding: number;
  first_funding: number;
  /** The objectives that spoil nothing, each with the most that it can ask for. */
  goals: Record<string, number>;
  city_events: string[];
  cities: { id: string; colour: string; names: Record<string, string> }[];
}

/** The stickers that lie open in Legacy's box, and the room for them on a character. */
export const box = (): LegacyBox => site.describe("legacy") as LegacyBox;

export const scarKinds = (): string[] => [...new Set(box().scars.map((id) => id.replace(/:.*/, "")))];

const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index + 1);

export const panicLevels = (): number[] => upTo(box().panic_levels);
export const mutationLevels = (): number[] => upTo(box().mutation_levels);
