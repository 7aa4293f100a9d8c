<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import Download from "@lucide/svelte/icons/download";
  import House from "@lucide/svelte/icons/house";
  import Keyboard from "@lucide/svelte/icons/keyboard";
  import MenuIcon from "@lucide/svelte/icons/menu";
  import Settings from "@lucide/svelte/icons/settings";
  import TextCursor from "@lucide/svelte/icons/text-cursor-input";
  import Users from "@lucide/svelte/icons/users";
  import type { Component } from "svelte";
  import { API } from "$lib/api/client";
  import type { LiveSession } from "$lib/session/live.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { whileOpen } from "$lib/ui/dialogs/questions.svelte";
  import type { Overlay } from "../panels/types";

  interface Props {
    session: LiveSession;
    onopen: (overlay: Overlay) => void;
    ontype: () => void;
  }

  let { session, onopen, ontype }: Props = $props();

  const extras = import.meta.glob<Component<{ session: LiveSession }>>("../../../pages/*/MenuItems.svelte", {
    eager: true,
    import: "default",
  });
  const table = $derived(session.room.table);

  let menu: HTMLElement;
  let open = $state(false);

  whileOpen(() => open, { close: () => menu.hidePopover() });

  function closeOnChoice(menu: HTMLElement): void {
    menu.addEventListener("click", () => menu.hidePopover());
  }
</script>

<button type="button" class="btn quiet icon" popovertarget="table-menu" aria-label={t("menu-title")}>
  <MenuIcon size={21} />
</button>
<nav
  id="table-menu"
  class="framed"
  popover="auto"
  aria-label={t("menu-title")}
  bind:this={menu}
  onbeforetoggle={({ newState }) => (open = newState === "open")}
  {@attach closeOnChoice}
>
  <a class="btn quiet" href="#/"><House size={18} />{t("ui-home")}</a>
  <button type="button" class="btn quiet" onclick={() => onopen("howto")}>
    <BookOpen size={18} />{t("howto-open")}
  </button>
  <button type="button" class="btn quiet" onclick={() => onopen("seats")}>
    <Users size={18} />{t("seats-title")}
  </button>
  {#each Object.values(extras) as Extra (Extra)}
    <Extra {session} />
  {/each}
  {#if !session.readOnly}
    <button type="button" class="btn quiet" onclick={ontype}>
      <TextCursor size={18} />{t("panel-typed")}
    </button>
  {/if}
  {#if table.status === "over" || !(table.shared || table.campaign)}
    <a class="btn quiet" href="{API}{session.room.path}/export" download
      ><Download size={18} />{t("saved-export")}</a
    >
  {/if}
  <button type="button" class="btn quiet" onclick={() => onopen("keys")}>
    <Keyboard size={18} />{t("keys-title")}
  </button>
  <button type="button" class="btn quiet" onclick={() => onopen("settings")}>
    <Settings size={18} />{t("settings-title")}
  </button>
  <p class="soft">{t("menu-saved")}</p>
</nav>

<style>
  nav {
    inset: 50px auto auto 6px;
    min-width: 15rem;
    max-height: calc(100dvh - 60px);
    margin: 0;
    padding: 9px;
    color: var(--ink);
  }
  nav > :global(.btn) {
    display: flex;
    gap: 12px;
    justify-content: start;
    width: 100%;
    font-weight: 500;
  }
  p {
    margin-top: 6px;
    padding: 8px 14px 2px;
    border-top: 1px solid var(--rule);
    font: italic 0.95rem var(--serif);
  }
  @media (max-height: 560px) and (min-width: 560px) {
    nav {
      columns: 2;
      width: 32rem;
    }
    nav > :global(*) {
      break-inside: avoid;
    }
  }
</style>
