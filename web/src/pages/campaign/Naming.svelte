<!-- The names that are due after a game, one at a time. -->
<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import { name } from "../../games/legacy/words";
  import type { Campaign } from "./campaign.svelte";
  import NameForm from "./NameForm.svelte";

  const { campaign }: { campaign: Campaign } = $props();
</script>

<h2 id="campaign-step">{t("campaign-naming")}</h2>
{#each campaign.view.to_name.slice(0, 1) as { kind, id } (id)}
  <NameForm
    label={t(`campaign-naming-${kind}`, { role: name("role", id), disease: t(`unnamed-${id}`) })}
    onsave={(text) => campaign.choose(`name ${id} ${text}`)}
  />
{/each}

<style>
  h2 {
    margin-bottom: 8px;
    color: var(--accent);
  }
</style>
