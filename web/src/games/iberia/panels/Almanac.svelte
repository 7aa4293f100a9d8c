<!-- Every event and historical disease, with what it does and a note on its times. -->
<script lang="ts">
  import { site } from "$lib/site.svelte";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import Disease from "$lib/ui/marks/Disease.svelte";
  import type { IberiaSession } from "../types";

  const { session, onclose }: { session: IberiaSession; onclose: () => void } = $props();

  const { diseases } = $derived(session.board);
  const chapters = $derived({
    event: site.describe(session.game)?.events.toSorted() ?? [],
    disease: Object.keys(diseases),
  });
</script>

<Dialog title={session.t("iberia-almanac")} wide {onclose}>
  {#each Object.entries(chapters) as [kind, ids] (kind)}
    <h3 class="caption">{session.t(`iberia-almanac-${kind}s`)}</h3>
    <p class="soft">{session.t(`iberia-almanac-${kind}s-note`)}</p>
    <div class="entries">
      {#each ids as id (id)}
        <article>
          <h4>
            {#if id in diseases}
              <Disease colour={diseases[id]} />
            {/if}
            {session.name(kind, id)}
          </h4>
          <p>{session.t(`${kind}-${id}-effect`)}</p>
          <p class="history">{session.t(`${kind}-${id}-history`)}</p>
        </article>
      {/each}
    </div>
  {/each}
</Dialog>

<style>
  .entries {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr));
    gap: 12px 24px;
    margin: 10px 0 22px;
  }
  article {
    padding-top: 6px;
    border-top: 1px solid var(--rule);
  }
  h4 {
    margin: 0;
    font: 600 1.15rem var(--serif);
  }
  p {
    margin: 0;
  }
  .history {
    margin-top: 2px;
    color: var(--ink-soft);
    font: italic 500 0.95rem / 1.25 var(--serif);
  }
</style>
