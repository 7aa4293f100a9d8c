<!-- The rules as they stand for this group. -->
<script lang="ts">
  import { has, list, t } from "$lib/text/i18n.svelte";
  import { box, mutationLevels, panicLevels, scarKinds } from "../../../games/legacy/box";
  import Glossary from "../../../games/legacy/panels/Glossary.svelte";
  import { name } from "../../../games/legacy/words";
  import type { Campaign } from "../campaign.svelte";

  const { campaign }: { campaign: Campaign } = $props();
  const { view } = $derived(campaign);

  const standing = [1, 2, 3, 4, 5, 6].map((number) => `howto-legacy-${number}`).filter(has);
  const { events } = box();
  const glossaries = $derived([
    { title: "legacy-panic", kind: "panic", ids: panicLevels() },
    { title: "campaign-rules-scars", kind: "scar", ids: scarKinds() },
    {
      title: "campaign-rules-events",
      kind: "event",
      ids: events.filter((id) => !view.destroyed.includes(id)),
    },
    { title: "legacy-mutations", kind: "mutation", ids: mutationLevels() },
  ]);
  const gone = $derived({
    retired: view.retired.map((id) => name("module", id)),
    destroyed: view.destroyed.map((id) => name("event", id)),
  });
</script>

<section class="chapter">
  <header><h2>{t("campaign-rules-stickers")}</h2></header>
  {#if view.rules.length}
    <Glossary
      kind="module"
      ids={view.rules.map(({ module }) => module)}
      letters={view.rules.map(({ letter }) => letter)}
    />
  {:else}
    <p class="soft">{t("campaign-rules-none")}</p>
  {/if}
  {#each Object.entries(gone).filter(([, names]) => names.length) as [kind, names] (kind)}
    <p class="gone soft"><span class="caption">{t(`campaign-rules-${kind}`)}</span> <s>{list(names)}</s></p>
  {/each}
</section>
<section class="chapter">
  <header><h2>{t("campaign-rules-standing")}</h2></header>
  <div>
    {#each standing as part (part)}
      <p><strong>{t(`${part}-title`)}</strong>{t(part)}</p>
    {/each}
  </div>
</section>
{#each glossaries as { title, kind, ids } (kind)}
  <section class="chapter">
    <header><h2>{t(title)}</h2></header>
    <Glossary {kind} {ids} />
  </section>
{/each}

<style>
  .gone {
    margin-top: 10px;
  }
  span {
    margin-right: 8px;
  }
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: 12px 24px;
  }
  strong {
    display: block;
    font: 600 1.1rem var(--serif);
  }
</style>
