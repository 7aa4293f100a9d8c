<script lang="ts">
  import MessageSquare from "@lucide/svelte/icons/message-square";
  import { recall, remember } from "$lib/browser/storage";
  import type { Room } from "$lib/session/room.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { toast } from "$lib/ui/dialogs/notices.svelte";

  let { room, open, onclick }: { room: Room; open: boolean; onclick: () => void } = $props();

  const PREVIEW = 120;

  const key = $derived(`chat.${room.table.id}`);
  let read = $derived(recall(key, 0));
  const unread = $derived(room.messages.filter(({ n, yours }) => n > read && !yours).length);

  $effect(() => {
    if (!open || !unread) return;
    read = room.messages[room.messages.length - 1].n;
    remember(key, read);
  });

  $effect(() => {
    room.onchat = (message) => {
      const text = message.text.length > PREVIEW ? `${message.text.slice(0, PREVIEW)}…` : message.text;
      if (!open && !message.yours) toast(t("chat-said", { name: room.speaker(message), text }));
    };
  });
</script>

<button
  type="button"
  class="btn quiet icon"
  data-key="chat"
  aria-expanded={open}
  aria-label={t("chat-open", { count: unread })}
  title={t("panel-chat")}
  {onclick}
>
  <MessageSquare size={19} />
  {#if unread}
    <span>{unread}</span>
  {/if}
</button>

<style>
  button {
    position: relative;
  }
  span {
    position: absolute;
    top: 0;
    right: 0;
    min-width: 17px;
    padding: 2px 4px;
    border-radius: 9px;
    background: var(--danger);
    color: var(--paper-raised);
    font-size: 0.78rem;
  }
</style>
