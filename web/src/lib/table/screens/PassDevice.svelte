<!-- Stands in for the table while a device with hidden hands goes from one player to another. -->
<script lang="ts">
  import EyeOff from "@lucide/svelte/icons/eye-off";
  import type { LiveSession } from "$lib/session/live.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import Engraving from "$lib/ui/art/Engraving.svelte";
  import { whileOpen } from "$lib/ui/dialogs/questions.svelte";
  import SeatMark from "$lib/ui/marks/SeatMark.svelte";

  let { session }: { session: LiveSession } = $props();

  const device = $derived(session.device);
  const next = $derived(device.offered && device.awaited === device.holder ? undefined : device.awaited);
  const seats = $derived(session.table.you.seats.toSorted((a, b) => Number(b === next) - Number(a === next)));

  whileOpen(() => true, { inline: true });
</script>

<section aria-labelledby="pass-title" tabindex="-1" data-pass {@attach (section) => section.focus()}>
  {#if next === undefined}
    <EyeOff size={36} />
  {:else}
    <Engraving kind="role" id={session.view.players[next].role} wash="var(--seat-{next})" />
  {/if}
  <h2 id="pass-title">{next === undefined ? t("pass-title") : t("pass-to", { name: session.who(next) })}</h2>
  <p class="soft">{t("pass-text")}</p>
  <div>
    {#each seats as seat (seat)}
      <button
        type="button"
        class={["btn", { primary: seat === next }]}
        data-take-device={seat}
        onclick={() => device.take(seat)}
      >
        <SeatMark {seat} size={16} />{t("pass-take", { name: session.seatName(seat) })}
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    --picture: min(160px, 28dvh);
    display: flex;
    grid-area: main;
    z-index: 1;
    flex-direction: column;
    gap: 12px;
    align-items: center;
    padding: 16px;
    overflow: auto;
    outline: none;
    text-align: center;
  }
  /* Centred by margins, so that nothing is cut off in a low window. */
  section::before,
  section::after {
    margin: auto;
    content: "";
  }
  h2 {
    font-size: 1.8rem;
    overflow-wrap: anywhere;
  }
  p {
    max-width: 28rem;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    justify-content: center;
  }
</style>
