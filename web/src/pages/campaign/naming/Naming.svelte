<!-- The names that are due after a game, one at a time. -->
<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";
  import { name } from "../../../games/legacy/words";
  import type { Campaign } from "../campaign.svelte";
  import NamesDue from "./NamesDue.svelte";

  const { campaign }: { campaign: Campaign } = $props();

  function label(id: string): string {
    const kind = campaign.view.to_name.find((due) => due.id === id)?.kind ?? "role";
    return t(`campaign-naming-${kind}`, { role: name("role", id), disease: t(`unnamed-${id}`) });
  }
</script>

<h2 id="campaign-step">{t("campaign-naming")}</h2>
<NamesDue
  due={() => campaign.view.to_name.map(({ id }) => id)}
  {label}
  onsave={(id, text) => campaign.choose(`name ${id} ${text}`)}
/>

<style>
  h2 {
    margin-bottom: 8px;
    color: var(--accent);
  }
</style>
