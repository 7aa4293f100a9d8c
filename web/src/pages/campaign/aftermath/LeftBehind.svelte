<!-- The marks that one game left on the characters and the map. -->
<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";
  import type { Campaign } from "../campaign.svelte";
  import Changes from "../story/Changes.svelte";
  import PanicChanges from "../story/PanicChanges.svelte";
  import type { Aftermath } from "../types";
  import Memorial from "./Memorial.svelte";

  const { campaign, left }: { campaign: Campaign; left: Aftermath } = $props();
  const wounds = $derived([
    ...left.upgrades_lost.map((one) => ({ kind: "upgrade-lost", ...one })),
    ...left.scars.map((one) => ({ kind: "scar", ...one })),
  ]);
</script>

<section>
  <h3 class="caption">{t("campaign-characters")}</h3>
  {#each left.lost as { role, name: given, fate } (role)}
    <Memorial {role} {given} fate={fate.text} brief />
  {/each}
  <Changes changes={wounds} names={campaign} />
  {#if !wounds.length && !left.lost.length}
    <p class="soft">{t("campaign-left-unhurt")}</p>
  {/if}
</section>
<section>
  <h3 class="caption">{t("legacy-panic")}</h3>
  {#if left.panic.length}
    <PanicChanges cities={left.panic} names={campaign} />
  {:else}
    <p class="soft">{t("campaign-left-calm")}</p>
  {/if}
  <Changes changes={left.ruins.map((city) => ({ kind: "ruin", city }))} names={campaign} />
</section>

<style>
  section {
    display: grid;
    gap: 6px;
    align-content: start;
    justify-self: stretch;
    margin-top: 14px;
  }
  h3 {
    padding-bottom: 3px;
    border-bottom: 1px solid var(--rule);
  }
  section > :global(ul) {
    margin: 0;
  }
</style>
