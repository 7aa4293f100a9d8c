<!-- The character sheets, and the diseases' records. -->
<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import { t, typeset } from "$lib/text/i18n.svelte";
  import Engraving from "$lib/ui/art/Engraving.svelte";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import Disease from "$lib/ui/marks/Disease.svelte";
  import { box, mutationLevels } from "../../../games/legacy/box";
  import { effect, name } from "../../../games/legacy/words";
  import type { Campaign } from "../campaign.svelte";
  import NameForm from "../naming/NameForm.svelte";

  const { campaign }: { campaign: Campaign } = $props();
  const { view } = $derived(campaign);

  const veterans = $derived(view.characters.toSorted((a, b) => +a.lost - +b.lost || b.games - a.games));
  let naming = $state<{ id: string; given: string; label: string } | null>(null);

  async function rename(text: string): Promise<void> {
    if (await campaign.choose(`name ${naming?.id} ${text}`)) naming = null;
  }
</script>

{#snippet pencil(id: string, given: string, what: string)}
  {const label = $derived(t("campaign-rename", { what }))}
  <button
    type="button"
    class="btn quiet icon"
    aria-label={label}
    title={label}
    onclick={() => (naming = { id, given, label })}
  >
    <Pencil size={15} />
  </button>
{/snippet}

{#snippet stickers(kind: string, ids: (string | number)[], slots: number)}
  {#each ids as id (id)}
    <p class={["sticker", kind]}><b>{name(kind, id)}</b>{effect(kind, id)}</p>
  {/each}
  {#if slots > ids.length}
    <div class="slots">
      {#each { length: slots - ids.length }, i}
        <i></i>
      {/each}
    </div>
  {/if}
{/snippet}

<section class="chapter">
  <header><h2>{t("campaign-characters")}</h2></header>
  <ul>
    {#each veterans as { role, name: given, upgrades, scars, slots, lost, games, fate } (role)}
      <li class={["panel", { lost, untried: !games }]} data-character={role}>
        <div>
          <Engraving kind="role" id={role} size={52} />
          <h3>{name("role", role)}<em>{given || t("campaign-unnamed")}</em></h3>
          {#if lost}
            <strong>{t("campaign-character-lost")}</strong>
          {:else}
            {@render pencil(role, given, name("role", role))}
          {/if}
        </div>
        <p class={{ fate }}>{fate ? typeset(fate.text) : effect("role", role)}</p>
        <p class="caption">{t("campaign-character-upgrades", { count: upgrades.length, slots })}</p>
        {@render stickers("upgrade", upgrades, slots)}
        <p class="caption">
          {t("campaign-character-scars", { count: scars.length, slots: box().scar_slots })}
        </p>
        {@render stickers("scar", scars, box().scar_slots)}
        <p class="games soft">{t("campaign-character-games", { games })}</p>
      </li>
    {/each}
  </ul>
</section>

<section class="chapter">
  <header><h2>{t("campaign-diseases")}</h2></header>
  <ul>
    {#each Object.entries(view.diseases) as [colour, { name: given, mutations, eradicated }] (colour)}
      <li class="panel" style:border-top-color="var(--{colour})">
        <div>
          <Disease {colour} size={18} />
          <h3>{t(`unnamed-${colour}`)}<em>{given || t("campaign-unnamed")}</em></h3>
          {#if eradicated}
            {@render pencil(colour, given, t(`unnamed-${colour}`))}
          {/if}
        </div>
        <p class="soft">{t("campaign-disease-eradicated", { count: eradicated })}</p>
        {@render stickers("mutation", mutationLevels().slice(0, mutations), box().mutation_levels)}
      </li>
    {/each}
  </ul>
</section>

{#if naming}
  <Dialog title={naming.label} onclose={() => (naming = null)}>
    <NameForm label={naming.label} given={naming.given} quiet onsave={rename} />
  </Dialog>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 16rem), 1fr));
    gap: 12px;
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: 10px 12px;
    border-top: 4px solid var(--accent);
    font-size: 0.95rem;
    line-height: 1.15;
  }
  div {
    display: flex;
    gap: 8px;
    align-items: center;
  }
  h3 {
    flex: 1;
    font-size: 1.2rem;
    overflow-wrap: anywhere;
  }
  h3::first-letter {
    text-transform: uppercase;
  }
  em,
  b {
    display: block;
  }
  em {
    color: var(--accent);
    font-weight: 500;
  }
  .caption {
    padding-top: 4px;
  }
  .sticker {
    --tone: var(--good);
    padding: 4px 8px;
    border: 1px solid var(--tone);
    border-radius: 3px;
    background: color-mix(in srgb, var(--tone) 9%, var(--paper-raised));
    rotate: -0.8deg;
  }
  .slots i {
    flex: 1;
    height: 26px;
    border: 1px dashed var(--rule);
    border-radius: 3px;
  }
  .scar {
    --tone: var(--danger);
    rotate: 0.8deg;
  }
  b {
    color: var(--tone);
  }
  .games {
    margin-top: auto;
    font: italic 0.95rem var(--serif);
    font-variant-numeric: lining-nums;
  }
  .lost {
    border-top-color: var(--ink);
    background: var(--paper-sunk);
  }
  .lost :global(.engraving) {
    filter: grayscale(1);
  }
  .fate {
    font: italic 500 1.05rem / 1.15 var(--serif);
  }
  strong {
    padding: 2px 6px;
    border: 3px double;
    color: var(--danger);
    letter-spacing: 0.1em;
    rotate: -10deg;
    text-transform: uppercase;
  }
  @media (max-width: 760px) {
    .untried :is(.caption, .slots) {
      display: none;
    }
  }
</style>
