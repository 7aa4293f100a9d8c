<script lang="ts">
  import type { Room } from "$lib/session/room.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import Invitation from "../links/Invitation.svelte";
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
