<!-- #/learn/GAME deals that game's lesson and gives way to its table. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { navigate } from "$lib/router.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import ErrorPage from "$lib/ui/ErrorPage.svelte";
  import { dealLesson } from "./deal";
  import { hasLesson } from "./lesson";

  const { path }: { path: string[] } = $props();
  const game = $derived(path[0] ?? "pandemic");
  let failure = $state<string | null>(null);

  onMount(() => {
    let here = true;
    if (hasLesson(game))
      dealLesson(game).then(
        (table) => here && navigate(table, { replace: true }),
        (error: Error) => (failure = error.message),
      );
    return () => (here = false);
  });
</script>

{#if !hasLesson(game)}
  <ErrorPage text={t("ui-no-page")} />
{:else if failure}
  <ErrorPage text={failure} retry />
{/if}
