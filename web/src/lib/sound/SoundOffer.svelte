<!-- Offers sound once, in a strip that covers nothing and goes by itself. -->
<script lang="ts">
  import Volume from "@lucide/svelte/icons/volume-2";
  import { untrack } from "svelte";
  import { wakeSound } from "$lib/browser/sound";
  import type { LiveSession } from "$lib/session/live.svelte";
  import { settings } from "$lib/settings.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { sound } from "./playing";

  const { session: given }: { session: LiveSession } = $props();
  const session = untrack(() => given);
  const { real, deal, status } = session.table;

  // A lesson and a real table have their own instructions to read.
  const due = !(settings.soundOffered || settings.sound || real || deal === "lesson" || status === "over");
  let open = $state(due);
  if (due) settings.soundOffered = true;

  $effect(() =>
    session.listen(({ kind }) => {
      if (kind === "turn-started" && session.view.phase !== "setup") open = false;
    }),
  );

  async function accept(): Promise<void> {
    settings.sound = true;
    open = false;
    await wakeSound();
    sound({ kind: "cured" }, session.module.voice);
  }
</script>

{#if open}
  <aside aria-label={t("settings-sound")}>
    <Volume size={18} />
    <span>{t("sound-offer")}</span>
    <button type="button" class="btn small" onclick={accept}>{t("sound-offer-yes")}</button>
    <button type="button" class="btn small quiet" onclick={() => (open = false)}>
      {t("sound-offer-no")}
    </button>
  </aside>
{/if}

<style>
  aside {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: center;
    padding: 2px 8px;
    border-bottom: 1px solid var(--rule-strong);
    background: var(--paper-sunk);
    line-height: 1;
  }
</style>
