<script lang="ts">
  import Bot from "@lucide/svelte/icons/bot";
  import Eye from "@lucide/svelte/icons/eye";
  import Users from "@lucide/svelte/icons/users";
  import { phone } from "$lib/browser/media";
  import type { Room } from "$lib/session/room.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { presence } from "./presence-text";

  let { room, onclick }: { room: Room; onclick: () => void } = $props();

  const table = $derived(room.table);
  const seated = $derived(!phone.current && (table.shared || table.seats.some(({ kind }) => kind === "bot")));
  const roll = $derived(
    table.seats.map((seat, index) =>
      t("seat-state", { name: room.seatName(index), state: presence(table.game, seat) }),
    ),
  );
</script>

<button
  type="button"
  class={["btn quiet icon", { seated }]}
  title={[t("seats-title"), ...roll].join("\n")}
  {onclick}
>
  <span class="sr-only">{t("seats-title")}</span>
  {#if !seated}
    <Users size={19} />
  {:else}
    {#each table.seats as seat, index (index)}
      <span
        class={[
          "seat",
          { away: seat.kind !== "bot" && !seat.connected, awaited: table.awaited.includes(index) },
        ]}
        aria-hidden="true"
        style:--seat="var(--seat-{index})"
      >
        {#if seat.kind === "bot"}
          <Bot size={15} />
        {:else}
          {[...room.seatName(index)][0]}
        {/if}
      </span>
    {/each}
    {#if table.shared && table.spectators}
      <Eye size={16} /><span aria-hidden="true">{table.spectators}</span>
    {/if}
  {/if}
</button>

<style>
  button.seated {
    padding: 0 8px;
  }
  .seat {
    display: grid;
    place-items: center;
    width: 23px;
    height: 23px;
    border: 1.5px solid var(--seat);
    border-radius: 50%;
    background: var(--seat);
    color: var(--paper-raised);
    font-size: 0.88rem;
  }
  .away {
    border-style: dashed;
    background: none;
    color: var(--seat);
  }
  .awaited {
    outline: 1.5px solid var(--ink);
    outline-offset: 1.5px;
  }
</style>
