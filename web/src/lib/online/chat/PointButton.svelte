<script lang="ts">
  import Pointer from "@lucide/svelte/icons/pointer";
  import type { LiveSession } from "$lib/session/live.svelte";
  import { t } from "$lib/text/i18n.svelte";

  let { session, onclick }: { session: LiveSession; onclick?: () => void } = $props();

  function toggle(): void {
    session.pointing = !session.pointing;
    onclick?.();
  }
</script>

<button
  type="button"
  class="btn quiet icon"
  aria-pressed={session.pointing}
  aria-label={t("point-title")}
  title={t("point-title")}
  onclick={toggle}
>
  <Pointer size={19} />
</button>
