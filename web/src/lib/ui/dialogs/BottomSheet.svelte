<script lang="ts">
  import ChevronUp from "@lucide/svelte/icons/chevron-up";
  import type { Snippet } from "svelte";
  import { on } from "svelte/events";
  import { phone } from "$lib/browser/media";
  import { whileOpen } from "./questions.svelte";

  interface Props {
    label: string;
    open?: boolean;
    /** Whether the table is at a window, where whoever raises the sheet is looking for an event. */
    atWindow: boolean;
    /** What stays in sight while the sheet is down. */
    peek?: Snippet;
    children: Snippet;
  }

  let { label, open = $bindable(false), atWindow, peek, children }: Props = $props();
  let touchedAt = 0;

  function close(): void {
    open = false;
  }

  whileOpen(() => open && phone.current && atWindow, { close });
  whileOpen(() => open && phone.current && !atWindow, { close, passive: true });

  function swipe(event: TouchEvent): void {
    const distance = event.changedTouches[0].clientY - touchedAt;
    if (Math.abs(distance) > 24) open = distance < 0;
  }

  /** What the open sheet covers takes neither focus nor clicks, and a click beside the sheet puts it down. */
  function cover(sheet: HTMLElement): () => void {
    const table = sheet.parentElement as HTMLElement;
    const all = [...table.children] as HTMLElement[];
    const under = all.slice(0, all.indexOf(sheet));
    for (const part of under) part.inert = true;
    const stop = on(table, "click", ({ target }) => {
      if (target === table) close();
    });
    return () => {
      stop();
      for (const part of under) part.inert = false;
    };
  }
</script>

{#if phone.current}
  <section class={["sheet", { raised: open }]} aria-label={label} {@attach open && cover}>
    <button
      type="button"
      class="caption"
      aria-expanded={open}
      onclick={() => (open = !open)}
      ontouchstart={(event) => (touchedAt = event.touches[0].clientY)}
      ontouchend={swipe}
    >
      {label}
      <span class={{ open }}><ChevronUp size={18} /></span>
    </button>
    <div class="content">
      {#if open}
        {@render children()}
      {:else}
        {@render peek?.()}
      {/if}
    </div>
  </section>
{:else}
  {@render children()}
{/if}

<style>
  .sheet {
    position: absolute;
    z-index: 5;
    inset: auto 0 0;
    display: flex;
    flex-direction: column;
    max-height: 82%;
    border-top: 1px solid var(--rule-strong);
    border-radius: 12px 12px 0 0;
    background: var(--paper);
    box-shadow: 0 -6px 18px -8px #0006;
  }
  button {
    display: flex;
    flex: none;
    gap: 6px;
    align-items: center;
    justify-content: center;
    height: 44px;
    border: 0;
    background: none;
    touch-action: none;
  }
  span {
    display: flex;
    transition: rotate 0.2s;
  }
  .open {
    rotate: 180deg;
  }
  .content {
    overflow: auto;
    overscroll-behavior: contain;
  }
  /* On its side a phone has no height to spare: the handle stands beside what is in sight. */
  @media (max-height: 560px) and (min-width: 560px) {
    .sheet {
      max-height: 100%;
    }
    .sheet:not(.raised) {
      flex-direction: row-reverse;
      border-radius: 0;
    }
    .sheet:not(.raised) > button {
      width: 124px;
      height: auto;
      border-left: 1px solid var(--rule);
    }
    .content {
      flex: auto;
    }
  }
</style>
