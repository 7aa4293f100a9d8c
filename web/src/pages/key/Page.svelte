<script lang="ts">
  import { navigate } from "$lib/router.svelte";
  import { site } from "$lib/site.svelte";
  import ErrorPage from "$lib/ui/ErrorPage.svelte";

  let { path }: { path: string[] } = $props();

  async function unlock(): Promise<void> {
    await site.identify(path[0]);
    navigate("/", { replace: true });
  }
</script>

{#await unlock() catch error}
  <ErrorPage text={error.message} />
{/await}
