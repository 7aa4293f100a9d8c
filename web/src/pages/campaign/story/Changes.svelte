<!-- What an item of the story or a game changed, or what an option would. -->
<script lang="ts">
  import BookX from "@lucide/svelte/icons/book-x";
  import BrickWall from "@lucide/svelte/icons/brick-wall";
  import Coins from "@lucide/svelte/icons/coins";
  import Dna from "@lucide/svelte/icons/dna";
  import Sticker from "@lucide/svelte/icons/sticker";
  import Target from "@lucide/svelte/icons/target";
  import { has, t, type Variables } from "$lib/text/i18n.svelte";
  import Engraving from "$lib/ui/art/Engraving.svelte";
  import { effect, goalText, name } from "../../../games/legacy/words";
  import Ruin from "../overview/Ruin.svelte";
  import type { Change, Names, Present } from "../types";
  import ChangeLine from "./ChangeLine.svelte";
  import PanicChanges from "./PanicChanges.svelte";

  /** With `now`, the changes are yet to be made, and are set against it. */
  const { changes, names, now }: { changes: Change[]; names: Names; now?: Present } = $props();

  const panic = $derived(
    changes
      .filter(({ kind }) => kind === "panic")
      .map(({ city, level }) => ({
        city: String(city),
        before: now && (now.panic[String(city)] ?? 0),
        after: Number(level),
      })),
  );

  /** The field that names what a kind of change brings. */
  const BRINGS: Record<string, string> = {
    rule: "module",
    character: "role",
    bonus: "event",
    disease: "piece",
    scar: "scar",
  };
  const HARMS = ["destroy", "scar", "upgrade-lost", "lost", "ruin"];
  const ICONS: Record<string, typeof Target> = {
    retire: BookX,
    objective: Target,
    withdraw: Target,
    isolate: BrickWall,
    funding: Coins,
    disease: Dna,
  };

  const stickerKind = (id: unknown) => ["event", "upgrade"].find((kind) => has(`${kind}-${id}`));

  function worded(field: string, id: string, change: Change): string {
    if (field === "city") return names.city(id);
    if (field === "role" && change.kind !== "character") return names.character(id);
    if (field === "goal") return goalText({ goal: id, count: Number(change.count) });
    return name((field === "sticker" && stickerKind(id)) || field, id);
  }

  function line(change: Change): string {
    if (change.kind === "funding" && now)
      return t("campaign-funding-change", { before: now.funding, after: Number(change.level) });
    const variables: Variables = {};
    for (const [field, value] of Object.entries(change))
      variables[field] = typeof value === "number" ? value : worded(field, String(value), change);
    return t(`change-${change.kind}`, variables);
  }

  function meaning(change: Change): string | undefined {
    const { kind, sticker, mandatory } = change;
    if (kind in BRINGS) return effect(BRINGS[kind], String(change[BRINGS[kind]]));
    const of = stickerKind(sticker);
    return of ? effect(of, String(sticker)) : mandatory ? t("legacy-mandatory-help") : undefined;
  }
</script>

{#if changes.length}
  <ul>
    {#each changes.filter(({ kind }) => kind !== "panic") as change, i (i)}
      {const { kind, role, letter, sticker } = $derived(change)}
      {const event = $derived(stickerKind(sticker) === "event" ? sticker : change.event)}
      {const harm = $derived(HARMS.includes(kind))}
      {const Icon = $derived(ICONS[kind] ?? Sticker)}
      <ChangeLine text={line(change)} note={meaning(change)} {harm}>
        {#if role}
          <Engraving kind="role" id={String(role)} size={42} wash={harm ? "var(--ink-soft)" : undefined} />
        {:else if event}
          <Engraving kind="event" id={String(event)} size={32} />
        {:else if letter}
          {letter}
        {:else if kind === "ruin"}
          <svg viewBox="-15 -15 30 30" width="34" aria-hidden="true"><Ruin /></svg>
        {:else}
          <Icon size={26} />
        {/if}
      </ChangeLine>
    {/each}
    {#if panic.length}
      <li>
        <p class="caption">{t("legacy-panic")}</p>
        <PanicChanges cities={panic} {names} />
      </li>
    {/if}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: 6px;
    margin: 12px 0 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 6px 8px 8px;
    border-left: 3px solid var(--rule-strong);
    background: var(--paper-sunk);
  }
  p {
    margin-bottom: 4px;
  }
</style>
