<!-- The state of the world beside the map: diseases, tracks, decks, effects in force and the log. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { phone } from "$lib/browser/media";
  import Log from "$lib/table/log/Log.svelte";
  import HouseRules from "$lib/table/panels/HouseRules.svelte";
  import type { MapUiState } from "../ui-state.svelte";
  import Diseases from "./Diseases.svelte";
  import InForce from "./InForce.svelte";
  import Piles from "./Piles.svelte";
  import Track from "./Track.svelte";

  const { ui, extra }: { ui: MapUiState; extra?: Snippet } = $props();
  const { session, view } = $derived(ui);
  const { limits, rates } = $derived(session.board);
  const space = $derived(Math.min(view.epidemics, rates.length - 1));
  // An event may change the rate without moving the marker.
  const spaces = $derived(rates.map((rate, i) => (i === space ? view.rate : rate)));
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
      {spaces}
      at={space}
    />
    <Piles {ui} />
    {#if !phone.current}
      <InForce {ui} />
    {/if}
    {@render extra?.()}
    <HouseRules game={session.game} board={session.board} />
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
  .log {
    display: flex;
    flex: 1 1 0;
    min-height: 90px;
    border-top: 1px solid var(--rule);
    background: var(--paper-raised);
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
