<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Percent from "@lucide/svelte/icons/percent";
  import Plus from "@lucide/svelte/icons/plus";
  import { percent } from "$lib/i18n.svelte";
  import { phone } from "$lib/media";
  import { settings } from "$lib/settings.svelte";
  import type { Desk } from "../desk.svelte";

  const { desk, magnify }: { desk: Desk; magnify: (factor: number) => void } = $props();
  const named = (id: string) => ({ "aria-label": desk.session.t(id), title: desk.session.t(id) });
</script>

{#if desk.odds}
  <p>{desk.session.t("map-odds-usual", { chance: percent(desk.odds.usual) })}</p>
{/if}
<div class="tools">
  <button
    type="button"
    class="btn small icon"
    aria-pressed={settings.odds}
    onclick={() => (settings.odds = !settings.odds)}
    {...named("map-odds-toggle")}
  >
    <Percent size={16} />
  </button>
  <button
    type="button"
    class="btn small icon"
    onclick={() => magnify(phone.current ? 1 / 1.8 : 1 / 1.4)}
    {...named("map-zoom-out")}
  >
    <Minus size={16} />
  </button>
  <button
    type="button"
    class="btn small icon"
    onclick={() => magnify(phone.current ? 1.8 : 1.4)}
    {...named("map-zoom-in")}
  >
    <Plus size={16} />
  </button>
</div>

<style>
  p {
    position: absolute;
    bottom: 45px;
    left: 12px;
    max-width: 140px;
    border-radius: 2px;
    background: color-mix(in srgb, var(--sea) 80%, transparent);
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
      bottom: 59px;
    }
  }
</style>
