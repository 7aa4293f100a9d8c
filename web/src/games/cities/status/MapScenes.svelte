<!-- The band of a great moment, with what a map game has to tell in it. -->
<script lang="ts">
  import { onMount } from "svelte";
  import SceneBand, { prepareScenes } from "$lib/table/scenes/SceneBand.svelte";
  import type { MapUiState } from "../ui-state.svelte";

  const { ui }: { ui: MapUiState } = $props();
  const { session } = $derived(ui);

  // From the log, since a chain or a pause may have come between an epidemic's steps.
  const steps = $derived.by(() => {
    const start = session.log.findLastIndex(({ fact }) => fact.kind === "epidemic");
    const find = (kind: string) => session.log.slice(start).find(({ fact }) => fact.kind === kind)?.fact;
    const [card, shuffle] = [find("epidemic-card"), find("intensified")];
    const city = card ? session.name("city", String(card.city)) : "";
    if (shuffle) return [city, session.t("scene-cards", { count: Number(shuffle.count) })];
    return card ? [city] : [];
  });

  onMount(prepareScenes);
</script>

{#if session.beat?.scene}
  <SceneBand
    {session}
    beat={session.beat}
    {steps}
    limit={session.board.limits.outbreaks}
    left={ui.view.turns_left}
  />
{/if}
