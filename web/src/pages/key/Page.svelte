<script lang="ts">
  import { navigate } from "$lib/router.svelte";
  import { site } from "$lib/site.svelte";
  import Mishap from "$lib/ui/Mishap.svelte";

  let { path }: { path: string[] } = $props();

  async function unlock(): Promise<void> {
    await site.identify(path[0]);
    navigate("/", { replace: true });
  }
</script>

{#await unlock() catch error}
  <Mishap text={error.message} />
{/await}
