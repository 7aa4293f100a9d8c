<!-- Everything stops for a lost character. It cannot be dismissed: a click meant for the map would skip it. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import { t } from "$lib/text/i18n.svelte";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import Memorial from "./Memorial.svelte";

  const { ondone, ...lost }: ComponentProps<typeof Memorial> & { ondone: () => void } = $props();
</script>

<Dialog title={t("campaign-mourning")} size="medium">
  <Memorial {...lost} />
  {#snippet footer()}
    <button type="button" class="btn primary" data-mourned onclick={ondone}>
      {t("campaign-mourning-done")}
    </button>
  {/snippet}
</Dialog>
