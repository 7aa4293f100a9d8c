<!-- The figures that a phone keeps in sight above the map. The sheet has them in full. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import CheckCheck from "@lucide/svelte/icons/check-check";
  import { settings } from "$lib/settings.svelte";
  import { isAsking } from "$lib/talk/talk.svelte";
  import { percent } from "$lib/text/i18n.svelte";
  import Disease from "$lib/ui/marks/Disease.svelte";
  import { colourButton } from "../popups";
  import type { MapUiState } from "../ui-state.svelte";

  const { ui }: { ui: MapUiState } = $props();
  const { session, view } = $derived(ui);
  const { limits } = $derived(session.board);
  const TOPICS: Record<string, string> = {
    outbreaks: "outbreaks",
    rate: "epidemics",
    turns: "cards",
    epidemic: "epidemics",
  };
  const chance = $derived(settings.odds ? session.aids?.odds?.epidemic : undefined);
  const figures = $derived([
    {
      id: "outbreaks",
      value: `${view.outbreaks}/${limits.outbreaks}`,
      grave: view.outbreaks >= limits.outbreaks - 2,
    },
    { id: "rate", value: view.rate, grave: false },
    // A deck may be built only once the set-up's choices are made.
    ...(view.phase === "setup" ? [] : [{ id: "turns", value: view.turns_left, grave: view.turns_left <= 3 }]),
    ...(chance === undefined ? [] : [{ id: "epidemic", value: percent(chance), grave: chance >= 0.5 }]),
  ]);
</script>

<div class="strip">
  {#if isAsking(session)}
    {#each ui.colours as colour (colour)}
      <button type="button" data-colour={colour} {...colourButton(ui, colour)}>
        <b><Disease {colour} />{view.supply[colour]}</b><span>{session.name("colour", colour)}</span>
      </button>
    {/each}
  {:else}
    {@render usual()}
  {/if}
</div>

{#snippet usual()}
  <button type="button" class="supplies" data-rules="diseases">
    {#each ui.colours as colour (colour)}
      {const count = $derived(view.supply[colour])}
      <b
        role="img"
        aria-label={session.t("map-supply-help", { count, colourId: colour })}
        class={{ grave: count <= 5 }}
      >
        <Disease {colour} />{count}
        {#if view.eradicated?.includes(colour)}
          <CheckCheck size={14} color="var(--good)" />
        {:else if ui.cured.includes(colour)}
          <Check size={14} color="var(--good)" />
        {/if}
      </b>
    {/each}
  </button>
  {#each figures as { id, value, grave } (id)}
    <button type="button" data-rules={TOPICS[id]}>
      <b class={{ grave }}>{value}</b><span>{session.t(`map-strip-${id}`)}</span>
    </button>
  {/each}
{/snippet}

<style>
  .strip {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    padding: 0 12px;
    border-bottom: 1px solid var(--rule-strong);
    line-height: 1.1;
  }
  .supplies {
    grid-template-columns: 50px 50px;
  }
  b {
    display: flex;
    gap: 3px;
    align-items: center;
  }
  button {
    display: grid;
    align-content: center;
    min-width: 44px;
    min-height: 44px;
    padding: 0;
    border: 0;
    background: none;
  }
  button:not(.supplies) {
    justify-items: center;
  }
  span {
    color: var(--ink-soft);
    font-size: 0.82rem;
  }
  .grave {
    color: var(--danger);
  }
</style>
