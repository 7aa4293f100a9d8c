/** Reads the upgrades on offer as stickers, each with the places where it could go. */
import { language, t } from "$lib/text/i18n.svelte";
import { effect, labelled, name } from "../../../games/legacy/words";
import type { Campaign } from "../campaign.svelte";

export const KINDS = ["upgrade", "event", "station", "mutation"];

export interface Sticker {
  key: string;
  kind: string;
  title: string;
  effect: string;
  left?: number;
  targets: { choice: string; label: string }[];
}

function read(campaign: Campaign, choice: string): { id: string; title: string; place: string } {
  const [kind, first, second, covered] = choice.split(" ");
  if (kind === "upgrade") {
    const who = campaign.character(first);
    const place = covered ? t("campaign-target-covering", { who, upgrade: name(kind, covered) }) : who;
    return { id: second, title: name(kind, second), place };
  }
  if (kind === "event") return { id: first, title: name(kind, first), place: campaign.city(second) };
  if (kind === "station")
    return { id: "starting-station", title: t("sticker-starting-station"), place: campaign.city(first) };
  const place = campaign.view.diseases[first].name || t(`unnamed-${first}`);
  return { id: first, title: t("campaign-mutation"), place };
}

export function choiceText(campaign: Campaign, choice: string): string {
  const { title, place } = read(campaign, choice);
  return labelled(title, place);
}

export function stickersOf(campaign: Campaign): Sticker[] {
  const { choices, stickers, diseases } = campaign.view;
  const found = new Map<string, Sticker>();
  for (const choice of choices) {
    const kind = choice.split(" ")[0];
    const { id, title, place } = read(campaign, choice);
    const sticker = found.get(id) ?? { key: id, kind, title, effect: "", left: stickers[id], targets: [] };
    if (kind === "mutation") {
      const next = diseases[id].mutations + 1;
      sticker.title = labelled(place, name(kind, next));
      sticker.effect = effect(kind, next);
    } else sticker.effect = kind === "station" ? t("campaign-station-effect") : effect(kind, id);
    sticker.targets.push({ choice, label: place });
    found.set(id, sticker);
  }
  for (const { targets } of found.values())
    targets.sort((a, b) => a.label.localeCompare(b.label, language.current));
  return [...found.values()];
}
