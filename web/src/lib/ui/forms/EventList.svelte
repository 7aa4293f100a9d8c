<!-- Chooses the events that are in the deck, in place of the game's usual ones. -->
<script lang="ts">
  import type { Description } from "$lib/api/types";
  import { onOffer } from "$lib/game/additions";
  import { t } from "$lib/text/i18n.svelte";
  import { effectOf, named } from "$lib/text/names";
  import Engraving from "$lib/ui/art/Engraving.svelte";

  interface Props {
    game: Description;
    values: Record<string, unknown>;
    onchange: (events: string[] | true) => void;
  }

  let { game, values, onchange }: Props = $props();

  const offered = $derived(onOffer(game, "events", values));
  const chosen = $derived(Array.isArray(values.events) ? (values.events as string[]) : null);

  // An expansion that is put away takes its events with it.
  $effect(() => {
    if (chosen?.some((event) => !offered.includes(event)))
      onchange(offered.filter((event) => chosen.includes(event)));
  });
</script>

<label class="check">
  <input type="checkbox" checked={chosen !== null} onchange={() => onchange(chosen ? true : offered)}>
  {t("house-choose-events")}
</label>
{#if chosen}
  <fieldset aria-label={t("house-events")}>
    {#each offered as event (event)}
      <label class="check" title={effectOf(game.id, "event", event)}>
        <input
          type="checkbox"
          checked={chosen.includes(event)}
          onchange={() => onchange(offered.filter((each) => chosen.includes(each) !== (each === event)))}
        >
        <Engraving kind="event" id={event} size={26} />
        {named(game.id, "event", event)}
      </label>
    {/each}
    <button type="button" class="btn quiet" onclick={() => onchange([])}>{t("house-clear-events")}</button>
  </fieldset>
{/if}

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
    gap: 0 10px;
    justify-items: start;
    margin: 0 0 6px 24px;
  }
</style>
