<!-- Everybody who served, and what became of them. -->
<script lang="ts">
  import { list, t } from "$lib/text/i18n.svelte";
  import Engraving from "$lib/ui/art/Engraving.svelte";
  import { name } from "../../../games/legacy/words";
  import Memorial from "../aftermath/Memorial.svelte";
  import type { Character } from "../types";

  const { characters }: { characters: Character[] } = $props();
  const served = $derived(
    characters.filter(({ games, lost }) => games && !lost).sort((a, b) => b.games - a.games),
  );
</script>

<section class="chapter" data-roll>
  <header><h2>{t("campaign-roll")}</h2></header>
  <ul class="lost">
    {#each characters as { role, name: given, fate, games, wins } (role)}
      {#if fate}
        {const note = $derived(t("campaign-roll-lost", { month: t(`month-${fate.month}`), games, wins }))}
        <li><Memorial {role} {given} fate={fate.text} {note} brief /></li>
      {/if}
    {/each}
  </ul>
  <ul>
    {#each served as { role, name: given, games, wins, scars } (role)}
      <li class="panel">
        <Engraving kind="role" id={role} size={64} />
        <div>
          <h3>{given || name("role", role)}</h3>
          {#if given}
            <p class="caption">{name("role", role)}</p>
          {/if}
          <p>{t("campaign-roll-service", { games, wins })}</p>
          <p class="soft">
            {scars.length
              ? t("legacy-scars-list", { names: list(scars.map((scar) => name("scar", scar))) })
              : t("campaign-roll-unscarred")}
          </p>
        </div>
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 16.5rem), 1fr));
    gap: 10px;
    margin: 0;
    padding: 0;
  }
  .lost {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
  }
  .lost li {
    display: grid;
  }
  ul + ul {
    margin-top: 10px;
  }
  .panel {
    display: flex;
    gap: 12px;
    align-items: center;
    padding: 10px 12px;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  h3 {
    color: var(--accent);
    font-size: 1.35rem;
  }
  .caption {
    margin-bottom: 4px;
  }
</style>
