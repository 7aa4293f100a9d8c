<script lang="ts">
  import Settings from "@lucide/svelte/icons/settings";
  import type { Snippet } from "svelte";
  import { t } from "$lib/text/i18n.svelte";
  import SettingsDialog from "./dialogs/SettingsDialog.svelte";
  import Flag from "./marks/Flag.svelte";

  interface Props {
    /** The page's heading; the home page has its own. */
    title?: string;
    /** The game whose palette to use. */
    game?: string;
    /** The title shares the header's line, where there is room. */
    compact?: boolean;
    children: Snippet;
  }

  let { title, game, compact = false, children }: Props = $props();
  let adjusting = $state(false);
</script>

<svelte:head><title>{title ? `${title} · Lazaretto` : "Lazaretto"}</title></svelte:head>

<div class="sheet" data-game={game}>
  <div class="neatline">
    <header>
      {#if title}
        <a class="btn quiet" href="#/"><Flag /> Lazaretto</a>
      {/if}
      <button
        type="button"
        class="btn quiet icon"
        aria-label={t("settings-title")}
        title={t("settings-title")}
        onclick={() => (adjusting = true)}
      >
        <Settings size={20} />
      </button>
    </header>
    <main>
      {#if title}
        <h1 class={{ compact }}>{title}</h1>
      {/if}
      {@render children()}
    </main>
  </div>
  {#if adjusting}
    <SettingsDialog onclose={() => (adjusting = false)} />
  {/if}
</div>

<style>
  /* The border is a chart's graduated scale. */
  .sheet {
    --scale: var(--rule-strong) 0 48px, transparent 0 96px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 100dvh;
    padding: 12px;
    background: var(--paper);
    color: var(--ink);
    word-spacing: var(--word-gap);
  }
  .neatline {
    position: relative;
    border: 1px solid var(--rule-strong);
    background:
      repeating-linear-gradient(90deg, var(--scale)) top / 100% 3px no-repeat,
      repeating-linear-gradient(90deg, var(--scale)) bottom / 100% 3px no-repeat,
      repeating-linear-gradient(var(--scale)) left / 3px 100% no-repeat,
      repeating-linear-gradient(var(--scale)) right / 3px 100% no-repeat;
  }
  .neatline::before {
    position: absolute;
    inset: 3px;
    border: 1px solid var(--rule-strong);
    content: "";
    pointer-events: none;
  }
  header {
    position: absolute;
    z-index: 1;
    inset: 12px 12px auto;
    display: flex;
    pointer-events: none;
  }
  header > * {
    pointer-events: auto;
  }
  a {
    font: 600 1.2rem var(--serif);
  }
  button {
    margin-left: auto;
  }
  main {
    max-width: 1180px;
    margin: auto;
    padding: 26px 32px 28px;
  }
  h1 {
    margin: 30px 0 20px;
    font-size: 2.3rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .compact {
    margin-bottom: 6px;
  }
  @media (min-width: 1000px) {
    .compact {
      margin: -6px 140px 0;
    }
  }
  @media (max-width: 760px) {
    .sheet {
      padding: 5px;
    }
    header {
      inset: 6px 6px auto;
    }
    main {
      padding: 22px 14px;
    }
    h1 {
      font-size: 1.8rem;
    }
  }
</style>
