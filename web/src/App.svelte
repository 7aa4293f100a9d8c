<script lang="ts">
  import type { Component } from "svelte";
  import InboxDialog from "$lib/online/alerts/InboxDialog.svelte";
  import { route } from "$lib/router.svelte";
  import { applySettings } from "$lib/settings.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import NoticeStack from "$lib/ui/dialogs/NoticeStack.svelte";
  import ErrorPage from "$lib/ui/ErrorPage.svelte";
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
      <ErrorPage text={t("net-unreachable")} retry />
    {/await}
  {:else}
    <ErrorPage text={t("ui-no-page")} />
  {/if}
{/key}
<RulesDialog />
<InboxDialog />
<NoticeStack />
