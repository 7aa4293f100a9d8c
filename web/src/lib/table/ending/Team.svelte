<!-- Who did what. -->
<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";
  import Engraving from "$lib/ui/art/Engraving.svelte";
  import Disease from "$lib/ui/marks/Disease.svelte";
  import type { Story } from "./types";

  /** Until the deeds are `known`, nobody is called idle. */
  const { team, known }: { team: Story["team"]; known: boolean } = $props();
</script>

<div class="team">
  {#each team as { name, role, cures, deeds }, seat}
    <div class="member" data-member={seat} style:--wash="var(--seat-{seat})">
      <Engraving kind="role" id={role} size={52} />
      <p>
        <b>{name}</b>
        {#each deeds as deed, line}
          <span>
            {deed}
            {#each line ? [] : cures as colour}
              <Disease {colour} size={11} />
            {/each}
          </span>
        {:else}
          <span>{known ? t("recap-idle") : ""}</span>
        {/each}
      </p>
    </div>
  {/each}
</div>

<style>
  .team {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
    gap: 10px 8px;
    margin-top: 6px;
  }
  .member {
    display: flex;
    gap: 8px;
    min-height: 70px;
  }
  p {
    display: flex;
    flex-direction: column;
    min-width: 0;
    font-size: 0.92rem;
    line-height: 1.12;
  }
  b {
    color: var(--wash);
    font: 700 1.05rem / 1.1 var(--serif);
    overflow-wrap: break-word;
  }
  span {
    display: flex;
    gap: 3px;
    align-items: center;
  }
</style>
