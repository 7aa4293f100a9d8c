<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Star from "@lucide/svelte/icons/star";
  import { campaignInfo } from "../campaign-info.svelte";
  import type { LegacyUiState } from "../types";
  import { aimText, goalText, say } from "../words";

  const { ui }: { ui: LegacyUiState } = $props();
  const { objectives, progress, to_win } = $derived(ui.view);
  const met = $derived(objectives.filter((objective) => objective.met).length);
</script>

<section>
  <header>
    <h2 class="caption" data-rules="aim" title={aimText(ui.view)}>
      {say("objectives", { met, needed: met + to_win })}
    </h2>
    <em>{campaignInfo.when}</em>
  </header>
  <ul>
    {#each objectives as objective, i (i)}
      {const count = $derived(objective.count)}
      {const done = $derived(objective.met ? count : (progress[i] ?? 0))}
      <li class={{ met: objective.met }} style:--done="{(100 * done) / count}%" data-goal={objective.goal}>
        {#if objective.mandatory}
          <span role="img" aria-label={say("mandatory")} title={say("mandatory-help")}>
            <Star size={12} fill="currentColor" color="var(--gold)" />
          </span>
        {/if}
        <p>{goalText(objective)}</p>
        <b role="img" aria-label={objective.met ? say("met") : say("progress", { done, count })}>
          {#if objective.met}
            <Check size={15} />
          {:else}
            {done}/{count}
          {/if}
        </b>
      </li>
    {/each}
  </ul>
</section>

<style>
  header,
  li {
    display: flex;
    gap: 0 5px;
    align-items: center;
    justify-content: space-between;
  }
  header {
    flex-wrap: wrap;
  }
  em {
    font: italic 0.9rem / 1.1 var(--serif);
  }
  ul {
    margin: 2px 0 0;
    padding: 0;
  }
  li {
    padding: 2px 0 5px;
    background: linear-gradient(90deg, currentColor var(--done), var(--rule) 0) bottom / 100% 2px no-repeat;
    font-size: 0.92rem;
    line-height: 1;
  }
  li > span {
    color: var(--gold);
  }
  p {
    flex: 1;
  }
  b {
    display: flex;
  }
  .met {
    color: var(--good);
  }
</style>
