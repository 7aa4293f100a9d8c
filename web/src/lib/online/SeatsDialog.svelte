<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import type { Room } from "$lib/session/room.svelte";
  import Dialog from "$lib/ui/Dialog.svelte";
  import Invitation from "./Invitation.svelte";
  import SeatList from "./SeatList.svelte";

  let { room, onclose }: { room: Room; onclose: () => void } = $props();
</script>

<Dialog title={t("seats-title")} size="medium" {onclose}>
  <SeatList {room} />
  {#if room.table.links || room.table.you.owner}
    <h3>{t("invite-title")}</h3>
    <Invitation {room} />
  {/if}
</Dialog>

<style>
  h3 {
    margin: 18px 0 8px;
    font-size: 1.25rem;
  }
</style>
