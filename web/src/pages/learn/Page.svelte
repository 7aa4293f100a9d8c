<!-- #/learn/GAME deals that game's lesson and gives way to its table. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { gamesWith, manifestOf } from "$lib/game/registry";
  import { navigate } from "$lib/router.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import ErrorPage from "$lib/ui/ErrorPage.svelte";
  import { dealLesson } from "./deal";

  const { path }: { path: string[] } = $props();
  const game = $derived(path[0] ?? gamesWith("lesson")[0]?.id);
  const taught = $derived(manifestOf(game)?.lesson);
  let failure = $state<string | null>(null);

  onMount(() => {
    let here = true;
    if (taught)
      dealLesson(game).then(
        (table) => here && navigate(table, { replace: true }),
        (error: Error) => (failure = error.message),
      );
    return () => (here = false);
  });
</script>

{#if !taught}
  <ErrorPage text={t("ui-no-page")} />
{:else if failure}
  <ErrorPage text={failure} retry />
{/if}
