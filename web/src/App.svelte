<script lang="ts">
  import type { Component } from "svelte";
  import { useLanguage } from "$lib/i18n.svelte";
  import { route } from "$lib/router.svelte";
  import { applySettings, settings } from "$lib/settings.svelte";
  import Notices from "$lib/ui/Notices.svelte";

  const pages = import.meta.glob<Component<{ path: string[] }>>("./pages/*/Page.svelte", {
    import: "default",
  });
  const load = $derived(pages[`./pages/${route.path[0] ?? "home"}/Page.svelte`]);

  applySettings();
  $effect(() => void useLanguage(settings.language));
</script>

{#key route.path.join("/")}
  {#await load?.() then Page}
    <Page path={route.path.slice(1)} />
  {/await}
{/key}
<Notices />
