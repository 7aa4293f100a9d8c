<!-- A character's given name, upgrades and scars. -->
<script lang="ts">
  import Award from "@lucide/svelte/icons/award";
  import Bandage from "@lucide/svelte/icons/bandage";
  import { campaignInfo } from "../campaign-info.svelte";
  import type { LegacyUiState } from "../types";
  import { effect, labelled, name, say } from "../words";
  import Chip from "./Chip.svelte";

  const { ui, seat }: { ui: LegacyUiState; seat: number } = $props();
  const player = $derived(ui.view.players[seat]);
  const given = $derived(campaignInfo.names[player.role ?? ""]);
  const KINDS = [
    { kind: "upgrade", Icon: Award, tone: "good" },
    { kind: "scar", Icon: Bandage, tone: "danger" },
  ] as const;
</script>

{#if given || player.scars.length || player.upgrades.length}
  <div>
    {#if given}
      <em>{given}</em>
    {/if}
    {#each KINDS as { kind, Icon, tone } (kind)}
      {#each player[`${kind}s`] as id (id)}
        <Chip
          {ui}
          topic="{kind}-{id} {kind}s"
          {tone}
          title={labelled(say(kind), name(kind, id))}
          notes={[effect(kind, id)]}
        >
          <Icon size={13} />{name(kind, id)}
        </Chip>
      {/each}
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 4px;
    align-items: center;
    margin-top: -3px;
  }
  em {
    margin-right: 4px;
    font-family: var(--serif);
    line-height: 1;
    overflow-wrap: anywhere;
  }
</style>
