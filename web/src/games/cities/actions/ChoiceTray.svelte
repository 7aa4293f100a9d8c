<!-- The answers to the open question. Every one is a button, here or in a hand, even if the map offers it too. -->
<script lang="ts">
  import List from "@lucide/svelte/icons/list";
  import { MediaQuery } from "svelte/reactivity";
  import { language, percent } from "$lib/text/i18n.svelte";
  import { causeText } from "$lib/text/names";
  import { skipCovered } from "$lib/ui/focus";
  import { answerOf, cardOrder, pressCard } from "../cards";
  import { placedSoFar } from "../offers";
  import Card from "../players/Card.svelte";
  import Pawn from "../players/Pawn.svelte";
  import type { MapUiState } from "../ui-state.svelte";
  import OfferButton from "./OfferButton.svelte";

  const { ui }: { ui: MapUiState } = $props();
  const { session, view, choices } = $derived(ui);

  /** Infection cards, of which a player wants to know how things stand in each city. */
  const infections = $derived(ui.config.infectionSteps?.includes(view.prompt?.step ?? "") ?? false);
  const roomy = new MediaQuery("(min-width: 1101px) and (min-height: 561px)");
  const ON_MAP = ["city", "cube", "link", "region"];
  const onMap = $derived(!infections && choices.every(({ target }) => ON_MAP.includes(target?.kind ?? "")));
  const holder = (card = "") =>
    infections ? -1 : view.players.findIndex(({ hand }) => typeof hand !== "number" && hand.includes(card));
  /** Where the hands are in sight, showing their cards twice would only cover the map. */
  const inHand = $derived(
    roomy.current && choices.every(({ target }) => target?.kind === "card" && holder(target.id) >= 0),
  );
  const mixed = $derived(new Set(choices.map(({ target }) => holder(target?.id))).size > 1);
  const long = $derived(onMap && choices.length > 5);
  const sorted = $derived(
    long
      ? choices.toSorted((a, b) => a.label.localeCompare(b.label, language.current))
      : choices.toSorted((a, b) => cardOrder(ui, a.target?.id ?? "", b.target?.id ?? "")),
  );
  const explained = $derived(choices.some(({ target }) => target && ui.config.explain?.(view, target)));
  const chosen = $derived(placedSoFar(view, infections));
  let listed = $state(false);

  const question = $derived.by(() => {
    if (ui.armed) return ui.armed.label;
    const { kind, seat = 0, causes = [] } = view.prompt ?? {};
    if (view.prompt?.placed !== undefined) return session.t("map-choose-next", { placed: chosen.length });
    if (kind !== "discard") return session.t("map-choose");
    const limit = view.players[seat].hand_limit;
    const why = causes.map((cause) => causeText(session.game, cause));
    return [session.t("map-choose-discard", { name: session.who(seat), limit }), ...why].join(" ");
  });
</script>

{#snippet cubes(city: string)}
  {const count = $derived(view.cubes[city]?.[ui.chart.cities.get(city)?.colour ?? ""] ?? 0)}
  {const chance = $derived(session.aids?.odds?.cities[city])}
  {#if infections && ui.chart.cities.has(city)}
    <small
      class={{ grave: ui.grave(city) }}
      title={chance ? session.t("map-city-odds", { chance: percent(chance) }) : undefined}
    >
      {session.t("map-cubes-there", { count })}
    </small>
  {/if}
{/snippet}

<section
  class={[
    "tray",
    { tall: explained || (infections && roomy.current), placed: onMap, unlisted: long, armed: ui.armed },
  ]}
  aria-label={question}
  {@attach skipCovered}
>
  {#each chosen as card, i (i)}
    <span class="place"
      >{i + 1}<Card {ui} {card} infection={infections} chosen>{@render cubes(card)}</Card></span
    >
  {/each}
  <h2>{question}</h2>
  {#if onMap}
    <p>{session.t("map-choose-on-map")}</p>
  {:else if inHand}
    <p>{session.t("map-choose-in-hand")}</p>
  {/if}
  {#if long}
    <button
      type="button"
      class="btn small"
      aria-expanded={listed}
      data-list
      onclick={() => (listed = !listed)}
    >
      <List size={15} />
      {session.t("map-list")}
    </button>
  {/if}
  {#if ui.armed}
    <button type="button" class="btn small" onclick={() => (ui.armed = null)}>
      {session.t("map-never-mind")}
    </button>
  {/if}
  {#if listed || !(long || inHand)}
    <div class={["answers", { long, explained }]}>
      {#each sorted as offer (offer.moves[0])}
        {#if (infections || offer.target?.kind === "card") && !ui.armed && !explained}
          {const card = $derived(offer.target?.id ?? "")}
          <Card
            {ui}
            {card}
            infection={infections}
            data-move={answerOf(ui, card, offer)?.moves[0]}
            onclick={(event) => pressCard(ui, card, event, offer)}
          >
            {@render cubes(card)}
            {#if mixed && holder(card) >= 0}
              <span class="holder">
                <Pawn seat={holder(card)} /><span class="sr-only">{session.seatName(holder(card))}</span>
              </span>
            {/if}
          </Card>
        {:else}
          <OfferButton {ui} {offer} />
        {/if}
      {/each}
    </div>
  {/if}
</section>

<style>
  .tray {
    --card-height: 84px;
    position: absolute;
    z-index: 4;
    inset: auto 0 0;
    display: flex;
    flex-wrap: wrap;
    gap: 6px 8px;
    align-items: center;
    min-height: 100%;
    max-height: 46dvh;
    padding: 5px 12px;
    overflow-y: auto;
    background: color-mix(in srgb, light-dark(#ffd75e, #e0bb62) 17%, var(--paper-raised));
    box-shadow: 0 -1px 0 var(--gold);
  }
  /* So tall a tray would hide part of what the choice depends on: the map makes room instead. */
  .tall {
    position: relative;
    min-height: 0;
    max-height: 36dvh;
  }
  h2 {
    margin-right: 4px;
    font-size: 1.05rem;
  }
  p {
    color: var(--ink-soft);
  }
  .answers {
    display: contents;
  }
  .long {
    display: flex;
    flex-basis: 100%;
    flex-wrap: wrap;
    gap: 4px;
  }
  .explained {
    display: grid;
    flex-basis: 100%;
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
    gap: 5px;
    padding-bottom: 4px;
  }
  .place {
    display: inline-flex;
    gap: 4px;
    align-items: center;
    color: var(--ink-soft);
    font-weight: 700;
  }
  .holder {
    position: absolute;
    top: -3px;
    right: -3px;
  }
  small {
    border-radius: 2px;
    font: 500 0.82rem / 1 var(--sans);
    font-variant-numeric: lining-nums;
    white-space: nowrap;
  }
  .grave {
    background: var(--danger);
    color: var(--paper-raised);
    font-weight: 700;
  }
  @media (max-width: 760px), (max-height: 560px) {
    .tray {
      --card-height: 62px;
      --card-width: 54px;
      gap: 5px;
    }
  }
  /* A phone's map is small: the tray is brief, and covers none of the places that it asks about. */
  @media (max-width: 760px) and (min-height: 561px), (max-width: 559px) {
    .placed {
      position: relative;
      min-height: 54px;
    }
    .placed p {
      flex: 1;
      line-height: 1;
    }
    .placed:is(.armed, :not(.unlisted)) p,
    .unlisted:not(.armed) h2 {
      display: none;
    }
  }
  @media (max-height: 560px) and (min-width: 560px) {
    .tray {
      position: absolute;
      min-height: 100%;
      max-height: calc(100dvh - 104px);
      align-content: start;
    }
  }
</style>
