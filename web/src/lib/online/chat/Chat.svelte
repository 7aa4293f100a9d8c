<script lang="ts">
  import Send from "@lucide/svelte/icons/send-horizontal";
  import type { Snippet } from "svelte";
  import type { Room } from "$lib/session/room.svelte";
  import { language, t } from "$lib/text/i18n.svelte";

  let { room, focus = false, children }: { room: Room; focus?: boolean; children?: Snippet } = $props();

  let draft = $state("");
  let scroller: HTMLElement;

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const text = draft.trim();
    draft = "";
    if (text && !(await room.say(text))) draft ||= text;
  }

  $effect(() => {
    if (room.messages.length) scroller.scrollTop = scroller.scrollHeight;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="log" tabindex="0" aria-label={t("chat-messages")} bind:this={scroller}>
  {#each room.messages as message (message.n)}
    <p title={new Date(message.at * 1000).toLocaleString(language.current)}>
      <strong style:color={message.seat === null ? null : `var(--seat-${message.seat})`}
        >{room.speaker(message)}</strong
      >
      {message.text}
    </p>
  {:else}
    <p class="soft">{t("chat-empty")}</p>
  {/each}
</div>
<form {onsubmit}>
  {@render children?.()}
  <input
    class="field"
    maxlength="500"
    autocomplete="off"
    aria-label={t("chat-message")}
    placeholder={t("chat-message")}
    bind:value={draft}
    {@attach (input) => void (focus && input.focus())}
  >
  <button type="submit" class="btn icon" aria-label={t("chat-send")}><Send size={18} /></button>
</form>

<style>
  div {
    min-height: 3rem;
    max-height: 15rem;
    overflow-y: auto;
  }
  p {
    margin-bottom: 3px;
    overflow-wrap: anywhere;
  }
  strong {
    margin-right: 3px;
    unicode-bidi: isolate;
  }
  form {
    display: flex;
    gap: 6px;
    margin-top: 8px;
  }
  input {
    flex: 1;
  }
</style>
