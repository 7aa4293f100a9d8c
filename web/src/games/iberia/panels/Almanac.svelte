<!-- Every event and historical disease, with what it does and a note on its times. -->
<script lang="ts">
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import Disease from "$lib/ui/marks/Disease.svelte";
  import { DISEASE_COLOURS } from "../notes";
  import type { IberiaSession } from "../types";

  const { session, onclose }: { session: IberiaSession; onclose: () => void } = $props();

  const CHAPTERS = {
    disease: Object.keys(DISEASE_COLOURS),
    event: [
      "good-season",
      "government-mobilization",
      "hospital-founding",
      "mail-correspondence",
      "new-rails",
      "one-more-day",
      "overseas-migration",
      "purify-water",
      "ring-railroads",
      "science-triumph",
      "second-chance",
      "ships-arrive",
      "telegraph-message",
      "travel-day-and-night",
      "when-the-plans-were-good",
    ],
  };
</script>

<Dialog title={session.t("iberia-almanac")} wide {onclose}>
  {#each Object.entries(CHAPTERS).toReversed() as [kind, ids] (kind)}
    <h3 class="caption">{session.t(`iberia-almanac-${kind}s`)}</h3>
    <p class="soft">{session.t(`iberia-almanac-${kind}s-note`)}</p>
    <div class="entries">
      {#each ids as id (id)}
        <article>
          <h4>
            {#if id in DISEASE_COLOURS}
              <Disease colour={DISEASE_COLOURS[id]} />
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
