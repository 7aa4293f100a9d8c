<!-- What an item of the story changed, or what an option would. -->
<script lang="ts">
  import { has, t, type Variables } from "$lib/text/i18n.svelte";
  import { effect, goalText, name } from "../../../games/legacy/words";
  import type { Change } from "../types";

  const { changes, city }: { changes: Change[]; city: (id: string) => string } = $props();

  /** The field that names what a kind of change brings. */
  const BRINGS: Record<string, string> = {
    rule: "module",
    character: "role",
    bonus: "event",
    disease: "piece",
  };

  function worded(field: string, id: string, change: Change): string {
    if (field === "city") return city(id);
    if (field === "goal") return goalText({ goal: id, count: Number(change.count) });
    const kind = field === "sticker" ? ["event", "upgrade"].find((each) => has(`${each}-${id}`)) : field;
    return name(kind ?? field, id);
  }

  function line(change: Change): string {
    const variables: Variables = {};
    for (const [field, value] of Object.entries(change))
      variables[field] = typeof value === "number" ? value : worded(field, String(value), change);
    return t(`change-${change.kind}`, variables);
  }
</script>

{#if changes.length}
  <ul>
    {#each changes as change, i (i)}
      {const field = $derived(BRINGS[change.kind])}
      <li>
        <b>{line(change)}</b>
        {#if field}
          {effect(field, String(change[field]))}
        {:else if change.mandatory}
          {t("legacy-mandatory-help")}
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: 7px;
    margin: 14px 0 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 7px 12px;
    border-left: 3px solid var(--gold);
    background: color-mix(in srgb, #e0bb62 15%, var(--paper-raised));
  }
  b {
    display: block;
  }
</style>
