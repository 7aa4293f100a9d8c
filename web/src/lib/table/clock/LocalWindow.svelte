<script lang="ts">
  import type { LiveSession } from "$lib/session/live.svelte";
  import { settings } from "$lib/settings.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { questions } from "$lib/ui/dialogs/questions.svelte";
  import Countdown from "./Countdown.svelte";

  // A window at a table of one device, which keeps its own time. Made anew for each window.
  let { session }: { session: LiveSession } = $props();

  const WAIT = 2200;

  const stopped = $derived(
    session.held ||
      settings.stops === "always" ||
      (settings.stops === "matters" && Boolean(session.aids?.stop)),
  );
  const running = $derived(!stopped && !questions.open && !session.busy);

  $effect(() => {
    if (!running) return;
    const timer = setTimeout(
      () => {
        // Should the move be refused, it is not sent again and again.
        session.held = true;
        session.play("continue");
      },
      settings.stops === "never" ? 0 : WAIT,
    );
    return () => clearTimeout(timer);
  });
</script>

{#if running}
  <button type="button" class="btn" data-key="hold" onclick={session.hold}>
    <Countdown ms={WAIT} />{t("table-hold")}
  </button>
{/if}
<button
  type="button"
  class="btn primary"
  data-key="main"
  data-move="continue"
  onclick={() => session.play("continue")}
>
  {t("table-continue")}
</button>
