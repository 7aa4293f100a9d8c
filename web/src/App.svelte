<script lang="ts">
  import type { Component } from "svelte";
  import { t } from "$lib/i18n.svelte";
  import InboxDialog from "$lib/online/InboxDialog.svelte";
  import { route } from "$lib/router.svelte";
  import { applySettings } from "$lib/settings.svelte";
  import Mishap from "$lib/ui/Mishap.svelte";
  import NoticeStack from "$lib/ui/NoticeStack.svelte";
  import RulesDialog from "./pages/rules/RulesDialog.svelte";

  const pages = import.meta.glob<Component<{ path: string[] }>>("./pages/*/Page.svelte", {
    import: "default",
  });
  const load = $derived(pages[`./pages/${route.path[0] ?? "home"}/Page.svelte`]);

  applySettings();
</script>

{#key route.path.join("/")}
  {#if load}
    {#await load() then Page}
      <Page path={route.path.slice(1)} />
    {:catch}
      <Mishap text={t("net-unreachable")} retry />
    {/await}
  {:else}
    <Mishap text={t("ui-no-page")} />
  {/if}
{/key}
<RulesDialog />
<InboxDialog />
<NoticeStack />
