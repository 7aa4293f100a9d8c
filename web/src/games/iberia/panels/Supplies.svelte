<!-- Beside the decks: the pieces left, the cards foreseen, the challenges in play and the almanac. -->
<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import Footprints from "@lucide/svelte/icons/footprints";
  import { list } from "$lib/text/i18n.svelte";
  import Disease from "$lib/ui/marks/Disease.svelte";
  import type { PopupContent } from "../../cities/ui-state.svelte";
  import Railway from "../map/Railway.svelte";
  import WaterToken from "../map/WaterToken.svelte";
  import { diseasePopup, opening, patientSteps, patientText } from "../notes";
  import type { IberiaUiState } from "../types";
  import Almanac from "./Almanac.svelte";

  const { ui }: { ui: IberiaUiState } = $props();
  const { session, view } = $derived(ui);
  let reading = $state(false);

  const foreseen = $derived(session.animating ? [] : (view.known?.player_top ?? []));
  const railways = $derived(session.t("iberia-railways-left", { count: view.railways_left }));
  const tokens = $derived(session.t("iberia-tokens-left", { count: view.tokens_left }));

  const patientsPopup = (): PopupContent => ({
    title: session.t("iberia-patients"),
    topic: "challenges",
    notes: [
      session.t("iberia-patients-effect"),
      ...patientSteps(session).map((step) => patientText(session, step)),
    ],
    offers: [],
  });

  const telling = (content: () => PopupContent) => ({ ...opening(ui, content), ...ui.tipping(content) });
</script>

<div class="stock">
  <button type="button" class="count" aria-label={railways} title={railways} data-rules="actions">
    <svg viewBox="0 -10 21 20" aria-hidden="true"><Railway d="M0 0H21" /></svg>{view.railways_left}
  </button>
  <button type="button" class="count" aria-label={tokens} title={tokens} data-rules="water">
    <svg viewBox="-14 -15 28 28" aria-hidden="true"><WaterToken /></svg>{view.tokens_left}
  </button>
  <button type="button" class="btn small quiet" onclick={() => (reading = true)}>
    <BookOpen size={16} />
    {session.t("iberia-almanac")}
  </button>
</div>
{#if view.options.patients || view.options.diseases.length}
  <div class="challenges">
    {#if view.options.patients}
      <button type="button" {...telling(patientsPopup)}>
        <Footprints size={13} />
        {session.t("iberia-patients-short")}
      </button>
    {/if}
    {#each view.options.diseases as disease (disease)}
      <button type="button" {...telling(() => diseasePopup(session, disease))}>
        <Disease colour={session.board.diseases[disease]} size={10} />
        {session.name("disease", disease)}
      </button>
    {/each}
  </div>
{/if}
{#if foreseen.length}
  <p data-foreseen>
    {session.t("iberia-foreseen", { cards: list(foreseen.map((card) => session.name("card", card))) })}
  </p>
{/if}
{#if reading}
  <Almanac {session} onclose={() => (reading = false)} />
{/if}

<style>
  .stock,
  .challenges,
  .count,
  .challenges button {
    display: flex;
    gap: 4px;
    align-items: center;
  }
  .stock {
    gap: 14px;
  }
  .btn {
    margin-left: auto;
  }
  .count {
    padding: 0;
    border: 0;
    background: none;
    font-weight: 700;
    cursor: help;
    font-size: 1.1rem;
    font-variant-numeric: lining-nums;
  }
  svg {
    width: 21px;
    height: 20px;
  }
  .challenges {
    flex-wrap: wrap;
  }
  .challenges button {
    min-height: 24px;
    padding: 0 7px;
    border: 1px solid var(--rule);
    border-radius: 12px;
    background: var(--paper-raised);
    color: inherit;
    font: inherit;
    font-size: 0.9rem;
    cursor: help;
  }
  p {
    padding: 3px 8px;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--accent) 13%, var(--paper));
    font-size: 0.9rem;
    font-weight: 700;
  }
  @media (pointer: coarse) {
    .count,
    .challenges button {
      min-width: 44px;
      min-height: 44px;
    }
  }
</style>
