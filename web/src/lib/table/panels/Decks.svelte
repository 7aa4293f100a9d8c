<script lang="ts">
  import type { Session } from "$lib/session/types";
  import { t } from "$lib/text/i18n.svelte";
  import Disease from "$lib/ui/marks/Disease.svelte";

  let { session, secrets }: { session: Session; secrets: Record<string, unknown> } = $props();

  const SHOWN = 12;

  const { cities = [], epidemic_cards: epidemics = [] } = $derived(
    (session.board ?? {}) as { cities?: { id: string; colour: string }[]; epidemic_cards?: string[] },
  );
  const decks = $derived(
    Object.entries(secrets).filter(
      (entry): entry is [string, string[]] =>
        session.has(`end-${entry[0].replaceAll("_", "-")}`) && Array.isArray(entry[1]),
    ),
  );
  let whole = $state(false);
</script>

{#each decks as [name, cards] (name)}
  <h3 class="caption">{session.t(`end-${name.replaceAll("_", "-")}`, { count: cards.length })}</h3>
  <ol>
    {#each whole ? cards : cards.slice(0, SHOWN) as card}
      {const colour = $derived(cities.find(({ id }) => id === card)?.colour)}
      <li class={{ epidemic: epidemics.includes(card), event: !colour }}>
        {#if colour}
          <Disease {colour} size={10} />
        {/if}
        {session.name("card", card)}
      </li>
    {/each}
    {#if !whole && cards.length > SHOWN}
      <li class="more">
        <button type="button" class="btn quiet small" onclick={() => (whole = true)}>
          {t("end-more", { count: cards.length - SHOWN })}
        </button>
      </li>
    {/if}
  </ol>
{/each}

<style>
  h3 {
    margin: 12px 0 5px;
  }
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-items: center;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li:not(.more) {
    display: flex;
    gap: 5px;
    align-items: center;
    padding: 2px 7px;
    border: 1px solid var(--rule);
    border-radius: 3px;
    background: var(--paper);
    font-size: 0.92rem;
  }
  .event {
    color: var(--gold);
    font-weight: 700;
  }
  li.event.epidemic {
    border-color: var(--danger);
    background: var(--danger);
    color: var(--paper-raised);
  }
</style>
