<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { whileOpen } from "./questions.svelte";

  interface Props {
    title: string;
    /** Without it, the dialog cannot be dismissed. */
    onclose?: () => void;
    wide?: boolean;
    /** Its children fill it to the edges, and show the title in their own way. */
    headless?: boolean;
    size?: "medium";
    /** It is about the table as it stands, and closes when that moves on. */
    fleeting?: boolean;
    children: Snippet;
    footer?: Snippet;
  }

  let {
    title,
    onclose,
    wide = false,
    size,
    headless = false,
    fleeting = false,
    children,
    footer,
  }: Props = $props();
  const id = $props.id();

  whileOpen(() => true, {
    get close() {
      return onclose;
    },
    fleeting: () => fleeting,
  });

  function modal(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    const outside = (event: MouseEvent): void => {
      if (event.target === dialog && event.detail < 2) onclose?.();
    };
    // Browsers let a second Escape close any dialog.
    const reopen = (): void => void (dialog.isConnected && !dialog.open && dialog.showModal());
    dialog.addEventListener("close", reopen);
    dialog.addEventListener("mousedown", outside);
    dialog.showModal();
    (dialog.querySelector<HTMLElement>("[data-focus]") ?? dialog).focus();
    return () => {
      dialog.removeEventListener("close", reopen);
      dialog.close();
      if (opener instanceof HTMLElement || opener instanceof SVGElement) opener.focus();
    };
  }

  let overflowing = $state(false);

  /** Text that scrolls must be within the keyboard's reach. */
  function watchOverflow(body: HTMLElement): () => void {
    const observer = new ResizeObserver(() => {
      overflowing = body.scrollHeight > body.clientHeight;
    });
    observer.observe(body);
    return () => observer.disconnect();
  }

  function oncancel(event: Event): void {
    event.preventDefault();
    onclose?.();
  }
</script>

<dialog
  class={["framed", size, { wide, headless }]}
  aria-labelledby={id}
  tabindex="-1"
  {oncancel}
  {@attach modal}
>
  <header>
    <h2 {id} class={{ "sr-only": headless }}>{title}</h2>
    {#if onclose}
      <button type="button" class="btn quiet icon" aria-label={t("ui-close")} onclick={onclose}>
        <X size={20} />
      </button>
    {/if}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="body" tabindex={overflowing ? 0 : undefined} {@attach watchOverflow}>{@render children()}</div>
  {#if footer}
    <footer class={{ ruled: overflowing }}>{@render footer()}</footer>
  {/if}
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: 30rem;
    max-width: calc(100vw - 16px);
    max-height: calc(100dvh - 24px);
    padding: 0;
    outline: none;
    color: var(--ink);
    word-spacing: var(--word-gap);
    animation: rise 0.18s ease-out;
  }
  dialog:not([open]) {
    display: none;
  }
  .medium {
    width: 38rem;
  }
  .wide {
    width: 54rem;
  }
  /* One colour for both themes: in older browsers a backdrop inherits no variables. */
  dialog::backdrop {
    background: #14100a88;
  }
  header {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    min-height: 62px;
    padding: 14px 14px 6px 24px;
  }
  h2 {
    font-size: 1.55rem;
    overflow-wrap: anywhere;
  }
  .headless {
    width: 62rem;
  }
  .headless > header {
    position: absolute;
    z-index: 1;
    right: 0;
    min-height: 0;
    padding: 4px;
  }
  .headless > .body {
    padding: 0;
    margin-top: 4px;
  }
  .headless > footer {
    justify-content: center;
  }
  .body {
    margin: 0 4px 4px;
    padding: 4px 20px 18px;
    overflow: auto;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    justify-content: flex-end;
    padding: 0 24px 20px;
  }
  @media (max-width: 760px), (max-height: 560px) {
    header {
      padding: 10px 8px 0 18px;
      min-height: 54px;
    }
    .body {
      padding: 4px 14px 12px;
    }
    footer {
      padding: 0 18px 16px;
    }
  }
  .ruled {
    margin: -4px 4px 0;
    padding: 10px 14px 14px;
    border-top: 1px solid var(--rule);
  }
  @keyframes rise {
    from {
      translate: 0 8px;
    }
  }
</style>
