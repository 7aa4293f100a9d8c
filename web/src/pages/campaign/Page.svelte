<script lang="ts">
  import { untrack } from "svelte";
  import ErrorPage from "$lib/ui/ErrorPage.svelte";
  import { goToLatest } from "./actions";
  import CampaignScreen from "./CampaignScreen.svelte";
  import { Campaign } from "./campaign.svelte";
  import NewCampaign from "./NewCampaign.svelte";

  let { path }: { path: string[] } = $props();
</script>

{#if path[0] === "latest"}
  {#await untrack(goToLatest) catch error}
    <ErrorPage text={error.message} retry />
  {/await}
{:else if path.length}
  {#await untrack(() => Campaign.open(path[0])) then campaign}
    <CampaignScreen {campaign} page={path[1] ?? "year"} />
  {:catch error}
    <ErrorPage text={error.message} retry />
  {/await}
{:else}
  <NewCampaign />
{/if}
