<!-- The names that are due after a game, one at a time. -->
<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";
  import Engraving from "$lib/ui/art/Engraving.svelte";
  import Disease from "$lib/ui/marks/Disease.svelte";
  import { name } from "../../../games/legacy/words";
  import type { Campaign } from "../campaign.svelte";
  import NamesDue from "./NamesDue.svelte";

  const { campaign }: { campaign: Campaign } = $props();

  const kindOf = (id: string) => campaign.view.to_name.find((due) => due.id === id)?.kind ?? "role";

  function label(id: string): string {
    return t(`campaign-naming-${kindOf(id)}`, { role: name("role", id), disease: t(`unnamed-${id}`) });
  }
</script>

<h2 id="campaign-step">{t("campaign-naming")}</h2>
<NamesDue
  due={() => campaign.view.to_name.map(({ id }) => id)}
  {label}
  onsave={(id, text) => campaign.choose(`name ${id} ${text}`)}
>
  {#snippet picture(id)}
    <div>
      {#if kindOf(id) === "role"}
        <Engraving kind="role" {id} size={128} />
      {:else}
        <Disease colour={id} size={64} />
      {/if}
    </div>
  {/snippet}
</NamesDue>

<style>
  div {
    display: flex;
    justify-content: center;
    margin: 12px 0;
  }
  h2 {
    margin-bottom: 8px;
    color: var(--accent);
  }
</style>
