<!-- Asks for names one at a time. If a friend gives one first, what is being typed must not run on into the next. -->
<script lang="ts">
  import { onDestroy, type Snippet, untrack } from "svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { toast } from "$lib/ui/dialogs/notices.svelte";
  import NameForm from "./NameForm.svelte";

  interface Props {
    /** The ids of what has no name yet. */
    due: () => string[];
    label: (id: string) => string;
    onsave: (id: string, name: string) => Promise<boolean>;
    picture?: Snippet<[string]>;
  }

  const { due, label, onsave, picture }: Props = $props();
  let asked = $state(untrack(() => due()[0]));
  let saving = $state(false);
  const overtaken = (): boolean => Boolean(asked) && !saving && !due().includes(asked);

  async function save(name: string): Promise<void> {
    saving = true;
    if (await onsave(asked, name)) asked = due()[0];
    saving = false;
  }

  // The last name takes the form away with it. Only afterwards can the reason be read.
  onDestroy(() => queueMicrotask(() => overtaken() && toast(t("naming-overtaken"))));
</script>

{#if overtaken()}
  <p role="alert">{t("naming-overtaken")}</p>
  <button type="button" class="btn primary" onclick={() => (asked = due()[0])}>{t("naming-next")}</button>
{:else if asked}
  {#key asked}
    {@render picture?.(asked)}
    <NameForm label={label(asked)} onsave={save} />
  {/key}
{/if}

<style>
  p {
    margin-bottom: 10px;
  }
</style>
