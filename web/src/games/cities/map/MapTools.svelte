<script lang="ts">
  import Globe from "@lucide/svelte/icons/globe";
  import Minus from "@lucide/svelte/icons/minus";
  import Percent from "@lucide/svelte/icons/percent";
  import Plus from "@lucide/svelte/icons/plus";
  import { phone } from "$lib/browser/media";
  import { settings } from "$lib/settings.svelte";
  import type { MapUiState } from "../ui-state.svelte";

  interface Props {
    ui: MapUiState;
    magnify: (factor: number) => void;
    /** Goes between the whole map and a close view. */
    survey: () => void;
  }

  const { ui, magnify, survey }: Props = $props();
  const named = (id: string) => ({ "aria-label": ui.session.t(id), title: ui.session.t(id) });
</script>

{#if ui.odds}
  <p>{ui.session.t("map-odds-usual", { chance: ui.odds.usual })}</p>
{/if}
<div class="tools" data-repeat>
  <button
    type="button"
    class="btn small icon"
    aria-pressed={settings.odds}
    onclick={() => (settings.odds = !settings.odds)}
    {...named("map-odds-toggle")}
  >
    <Percent size={16} />
  </button>
  {#if phone.current}
    <button type="button" class="btn small icon" onclick={survey} {...named("map-whole")}>
      <Globe size={18} />
    </button>
  {:else}
    <button type="button" class="btn small icon" onclick={() => magnify(1 / 1.4)} {...named("map-zoom-out")}>
      <Minus size={16} />
    </button>
    <button type="button" class="btn small icon" onclick={() => magnify(1.4)} {...named("map-zoom-in")}>
      <Plus size={16} />
    </button>
  {/if}
</div>

<style>
  p {
    position: absolute;
    top: 5px;
    right: 5px;
    padding: 3px 8px;
    border-radius: 0 0 0 4px;
    background: var(--paper);
    color: var(--ink-soft);
    font: italic 500 0.84rem / 1.05 var(--serif);
    font-variant-numeric: lining-nums;
    pointer-events: none;
  }
  .tools {
    position: absolute;
    bottom: 10px;
    left: 10px;
    display: flex;
    gap: 4px;
  }
  @media (pointer: fine) and (min-width: 761px) {
    .tools .btn {
      min-width: 30px;
    }
  }
  @media (pointer: coarse), (max-width: 760px) {
    p {
      top: 0;
      right: 0;
    }
    .tools {
      bottom: 6px;
      left: 6px;
    }
  }
</style>
