<!-- All that Decks only shows: the chance of an epidemic, and of each city in this turn's infections. -->
<script lang="ts">
  import { language, percent, t } from "$lib/text/i18n.svelte";
  import Disease from "$lib/ui/marks/Disease.svelte";
  import type { CitiesSession } from "../types";

  const { session }: { session: CitiesSession } = $props();
  const { view, board } = $derived(session);
  const odds = $derived(session.aids?.odds);

  /** The likeliest first, and those that read alike together. */
  const groups = $derived.by(() => {
    const chance = (id: string): number => odds?.cities[id] ?? 0;
    const cities = board.cities
      .map(({ id, colour }) => ({ id, colour, name: session.name("city", id) }))
      .sort((a, b) => a.name.localeCompare(b.name, language.current));
    const shown = [
      ...new Set(
        cities
          .map(({ id }) => chance(id))
          .sort((a, b) => b - a)
          .map(percent),
      ),
    ];
    return shown.map((text) => ({ text, cities: cities.filter(({ id }) => percent(chance(id)) === text) }));
  });
</script>

{#if odds}
  <dl class="figures">
    <div class={{ grave: odds.epidemic >= 0.5 }}>
      <dt>{t("real-next-epidemic")}</dt>
      <dd data-epidemic>{percent(odds.epidemic)}</dd>
    </div>
    <div>
      <dt>{t("real-epidemics-so-far")}</dt>
      <dd>{view.epidemics}</dd>
    </div>
    <div>
      <dt>{session.t("map-strip-rate")}</dt>
      <dd>{view.rate}</dd>
    </div>
    <div>
      <dt>{session.t("map-strip-turns")}</dt>
      <dd>{view.turns_left}</dd>
    </div>
  </dl>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section aria-label={t("real-city-odds")} tabindex="0">
    {#each groups as { text, cities } (text)}
      <div class={["group", { many: cities.length > 14 }]} data-chance={text}>
        <b>{text}</b>
        <ul>
          {#each cities as { id, colour, name } (id)}
            <li data-odds={id}><Disease {colour} size={cities.length > 14 ? 8 : 12} />{name}</li>
          {/each}
        </ul>
      </div>
    {/each}
  </section>
{/if}

<style>
  .figures {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0 10px;
    justify-content: space-around;
    margin: 0;
    padding: 2px 8px 4px;
    border-bottom: 1px solid var(--rule-strong);
    text-align: center;
  }
  .figures div {
    display: flex;
    flex-direction: column-reverse;
  }
  dt {
    color: var(--ink-soft);
    font-size: 0.85rem;
    line-height: 1;
  }
  dd {
    margin: 0;
    font-size: 1.6rem;
    font-weight: 700;
    line-height: 1.1;
  }
  .grave dd {
    color: var(--danger);
  }
  section {
    flex: 1 1 0;
    min-height: 0;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .group {
    display: flex;
    gap: 8px;
    align-items: baseline;
    padding: 5px 10px;
    border-bottom: 1px solid var(--rule);
    font-size: 1.25rem;
  }
  b {
    flex: 0 0 3.1rem;
    text-align: right;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    margin: 0;
    padding: 0;
    font-weight: 700;
    list-style: none;
  }
  .many ul {
    gap: 0 8px;
    font-size: 0.95rem;
    font-weight: 500;
  }
  li {
    display: flex;
    gap: 3px;
    align-items: center;
  }
</style>
