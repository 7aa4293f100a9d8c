<script lang="ts">
  import { route } from "$lib/router.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import Dialog from "./Dialog.svelte";
  import { notices } from "./notices.svelte";
  import { questions } from "./questions.svelte";

  let stack: HTMLElement;

  // A question belongs to the page that asked it.
  $effect(() => {
    route.path;
    return () => notices.question?.answer(false);
  });

  // Shown again for each toast, which lifts the stack above any dialog opened since.
  $effect(() => {
    stack.hidePopover();
    // The polyfill has no top layer, so there the stack must go inside the dialog.
    if (!CSS.supports("selector(:popover-open)")) {
      const dialogs = questions.covering ? [...document.querySelectorAll("dialog[open]")] : [];
      (dialogs.at(-1) ?? document.body).append(stack);
    }
    if (notices.toasts.length) stack.showPopover();
  });
</script>

{#if notices.question}
  {const question = $derived(notices.question)}
  <Dialog title={question.title} fleeting={question.fleeting} onclose={() => question.answer(false)}>
    <p>{question.text}</p>
    {#snippet footer()}
      <button type="button" class="btn" onclick={() => question.answer(false)}>
        {question.cancel ?? t("ui-cancel")}
      </button>
      <button type="button" class="btn primary" data-focus data-confirm onclick={() => question.answer(true)}>
        {question.confirm}
      </button>
    {/snippet}
  </Dialog>
{/if}

<div class="stack" popover="manual" bind:this={stack}>
  {#each notices.toasts as toast (toast.id)}
    <p class={{ error: toast.error }} role="alert">{toast.text}</p>
  {/each}
</div>

<style>
  .stack {
    inset: 62px 0 auto;
    max-width: min(34rem, 100vw - 24px);
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    pointer-events: none;
  }
  .stack p {
    width: fit-content;
    margin: 0 auto 6px;
    padding: 9px 16px;
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--paper);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
  }
  .stack .error {
    background: var(--danger);
  }
</style>
