<!-- The state of the world beside the map: diseases, tracks, decks, waiting effects and the log. -->
<script lang="ts">
  import Hourglass from "@lucide/svelte/icons/hourglass";
  import type { Snippet } from "svelte";
  import Log from "$lib/table/log/Log.svelte";
  import type { MapUiState } from "../ui-state.svelte";
  import Diseases from "./Diseases.svelte";
  import Piles from "./Piles.svelte";
  import Track from "./Track.svelte";

  const { ui, extra }: { ui: MapUiState; extra?: Snippet } = $props();
  const { session, view } = $derived(ui);
  const { limits, rates } = $derived(session.board);
</script>

<aside aria-label={session.t("map-sidebar")}>
  <div class="gauges">
    <h2 class="caption">{session.t("map-diseases")}</h2>
    <Diseases {ui} />
    <Track
      title={session.t("map-outbreaks")}
      help={session.t("map-outbreaks-help", { count: view.outbreaks, limit: limits.outbreaks })}
      spaces={Array.from({ length: limits.outbreaks + 1 }, (_, i) => i)}
      at={view.outbreaks}
      topic="outbreaks"
      fatal
    />
    <Track
      title={session.t("map-rate")}
      help={session.t("map-rate-help", { rate: view.rate, epidemics: view.epidemics })}
      topic="epidemics"
      spaces={rates}
      at={Math.min(view.epidemics, rates.length - 1)}
    />
    <Piles {ui} />
    {#each view.waiting as event (event)}
      <button
        type="button"
        class="waiting"
        data-rules="event-{event}"
        title={session.t(`event-${event}-effect`)}
      >
        <Hourglass size={14} />
        {session.t("map-waiting", { event: session.name("event", event) })}
      </button>
    {/each}
    {@render extra?.()}
  </div>
  <div class="log"><Log {session} /></div>
</aside>

<style>
  aside {
    display: flex;
    flex-direction: column;
    grid-area: sidebar;
    min-height: 0;
    overflow-y: auto;
    border-left: 1px solid var(--rule-strong);
  }
  .gauges {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 8px 10px;
  }
  h2 {
    margin-bottom: -2px;
  }
  .waiting {
    display: flex;
    gap: 6px;
    align-items: center;
    padding: 3px 8px;
    border: 0;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--accent) 13%, var(--paper));
    font-size: 0.9rem;
    font-weight: 700;
    text-align: left;
    cursor: help;
  }
  .log {
    display: flex;
    flex: 1 1 0;
    min-height: 90px;
    border-top: 1px solid var(--rule);
    background: var(--paper-raised);
  }
  @media (pointer: coarse) {
    .waiting {
      min-height: 44px;
    }
  }
  @media (max-width: 760px), (max-height: 560px) {
    aside {
      border-top: 1px solid var(--rule);
      border-left: 0;
    }
    .log {
      flex: none;
      height: 260px;
    }
  }
</style>
