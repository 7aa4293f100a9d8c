<!-- In company, makes sure that the visitor has a name. It asks only if none was ever given, and only once. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { recall, remember } from "$lib/browser/storage";
  import { settings } from "$lib/settings.svelte";
  import { site } from "$lib/site.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import { giveName } from "./name";

  interface Props {
    /** The name that this table or campaign knows. */
    known: string;
    asking?: boolean;
    onnamed?: () => void;
  }

  let { known, asking = $bindable(false), onnamed }: Props = $props();
  const id = $props.id();
  let typed = $state("");

  async function give(name: string): Promise<void> {
    if (!(await giveName(name))) return;
    asking = false;
    onnamed?.();
  }

  function decline(): void {
    asking = false;
    remember("name-declined", true);
  }

  onMount(() => {
    const name = known || site.visitor.name || settings.name;
    if (!name) asking = !recall("name-declined", false);
    else if (!known || !site.visitor.name) give(name);
  });
</script>

{#if asking}
  <Dialog title={t("name-title")} onclose={decline}>
    <form
      {id}
      onsubmit={(event) => {
        event.preventDefault();
        give(typed.trim());
      }}
    >
      <input
        class="field"
        maxlength="24"
        autocomplete="nickname"
        aria-label={t("seat-your-name")}
        data-focus
        bind:value={typed}
      >
      <p class="soft">{t("name-note")}</p>
    </form>
    {#snippet footer()}
      <button type="submit" form={id} class="btn primary" disabled={!typed.trim()}>{t("name-save")}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  form {
    display: grid;
    gap: 10px;
    padding-top: 4px;
  }
</style>
