<!-- Infection dice on their way from one place to another. -->
<script lang="ts">
  import { settings } from "$lib/settings.svelte";
  import { duration } from "../facts";
  import Die from "../pieces/Die.svelte";
  import type { DiceUiState } from "../ui-state.svelte";

  const { ui }: { ui: DiceUiState } = $props();

  const flight = $derived.by(() => {
    const { fact } = ui.session;
    if (!fact || settings.still) return null;
    const [from, to] =
      {
        "die-landed": [fact.from, fact.to],
        "dice-moved": [fact.from, fact.to],
        "sample-taken": ["centre", `samples-${fact.seat}`],
        "samples-given": [`samples-${fact.seat}`, `samples-${fact.to}`],
      }[fact.kind] ?? [];
    const pips = fact.kind === "die-landed" ? Number(fact.to) || 0 : undefined;
    return from ? { fact, from, to, pips } : null;
  });

  function fly(die: HTMLElement): void {
    if (!flight) return;
    const table = die.parentElement as HTMLElement;
    const corner = table.getBoundingClientRect();
    const [from, to] = [flight.from, flight.to].map((place) => {
      const box = (table.querySelector(`[data-place="${place}"]`) ?? table).getBoundingClientRect();
      return `${box.x + box.width / 2 - corner.x}px ${box.y + box.height / 2 - corner.y}px`;
    });
    const rolled = flight.pips !== undefined;
    const frames = [
      { translate: from, rotate: rolled ? "-400deg" : "0deg", easing: "ease-out" },
      { translate: to, rotate: "0deg", scale: rolled ? 1.5 : 1, offset: rolled ? 0.6 : 0.95 },
      { translate: to, rotate: "0deg", scale: rolled ? 1.4 : 1 },
    ];
    die.animate(frames, {
      duration: duration(flight.fact) * (settings.motion === "fast" ? 0.45 : 1),
      fill: "both",
    });
  }
</script>

{#if flight}
  {#key flight.fact}
    <div {@attach fly}><Die colour={String(flight.fact.colour)} pips={flight.pips} /></div>
  {/key}
{/if}

<style>
  div {
    position: absolute;
    z-index: 6;
    top: -15px;
    left: -15px;
    font-size: 30px;
    filter: drop-shadow(0 3px 4px #0007);
    pointer-events: none;
  }
</style>
