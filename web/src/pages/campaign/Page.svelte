<script lang="ts">
  import { untrack } from "svelte";
  import Mishap from "$lib/ui/Mishap.svelte";
  import Begin from "./Begin.svelte";
  import Book from "./Book.svelte";
  import { Campaign } from "./campaign.svelte";

  let { path }: { path: string[] } = $props();
</script>

{#if path.length}
  {#await untrack(() => Campaign.open(path[0])) then campaign}
    <Book {campaign} page={path[1] ?? "year"} />
  {:catch error}
    <Mishap text={error.message} retry />
  {/await}
{:else}
  <Begin />
{/if}
