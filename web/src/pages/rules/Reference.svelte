<!-- A game's rules, opened at a `topic`: a chapter or an entry, or several of which the first found counts. -->
<script lang="ts">
  import type { Chapter } from "$lib/game/manifest";
  import { manifestOf } from "$lib/game/registry";
  import { site } from "$lib/site.svelte";
  import { has, scoped, t } from "$lib/text/i18n.svelte";
  import { effectOf } from "$lib/text/names";
  import TopicPicture from "$lib/ui/art/TopicPicture.svelte";
  import HouseNote from "$lib/ui/HouseNote.svelte";

  const { game, topic = "", house = [] }: { game: string; topic?: string; house?: string[] } = $props();
  const chapters: Chapter[] = $derived.by(() => {
    const description = site.describe(game);
    const listed = (description && manifestOf(game)?.rules(description)) ?? [];
    return listed.map((chapter) => (typeof chapter === "string" ? { id: chapter } : chapter));
  });
  const say = (id: string): string => t(scoped(game, id));

  let root: HTMLElement;
  let sought = $state("");

  function show(topics: string): void {
    const found = topics
      .split(" ")
      .map((id) => root.querySelector<HTMLElement>(`[data-topic="${CSS.escape(id)}"]`));
    const place = found.find(Boolean);
    sought = place?.dataset.topic ?? "";
    place?.focus({ preventScroll: true });
    place?.scrollIntoView();
  }

  // After a dialog around it has opened and taken the focus.
  $effect(() => {
    const frame = requestAnimationFrame(() => show(topic));
    return () => cancelAnimationFrame(frame);
  });
</script>

<div class="reference" bind:this={root}>
  <nav aria-label={t("rules-contents")}>
    {#each chapters as { id } (id)}
      <button type="button" class="btn quiet small" onclick={() => show(id)}>
        {say(`rules-${id}-title`)}
      </button>
    {/each}
  </nav>
  <div>
    {#each chapters as { id, kind = "", entries = [], more = [] } (id)}
      <section data-topic={id} tabindex="-1">
        <h2 class={{ sought: sought === id }}>{say(`rules-${id}-title`)}</h2>
        <!-- In every chapter, since the rules open at any of them. -->
        <HouseNote lines={house} />
        {#each say(`rules-${id}`).split("\n") as line (line)}
          {const [lead, rest] = $derived(line.split(" | "))}
          <p>
            {#if rest}
              <strong>{lead}.</strong>
            {/if}
            {rest ?? lead}
          </p>
        {/each}
        {#each [{ kind, entries }, ...more] as list, i (i)}
          {#each list.entries as entry (entry)}
            {const name = $derived(`${list.kind}-${entry}`)}
            {const doubt = $derived(scoped(game, `unconfirmed-${entry}`))}
            <p class={{ sought: sought === name }} data-topic={name} tabindex="-1">
              <TopicPicture topic={name} size={64} />
              <strong>{typeof entry === "number" ? `${entry} · ` : ""}{say(name)}.</strong>
              {effectOf(game, list.kind, entry)}
              {#if has(doubt)}
                <em class="soft">{t("rules-unconfirmed", { what: t(doubt) })}</em>
              {/if}
            </p>
          {/each}
        {/each}
      </section>
    {/each}
  </div>
</div>

<style>
  .reference {
    display: grid;
    grid-template-columns: 11rem minmax(0, 40rem);
    gap: 8px 24px;
    align-items: start;
    justify-content: center;
  }
  nav {
    position: sticky;
    top: 4px;
    display: grid;
    max-height: calc(100dvh - 110px);
    overflow-y: auto;
  }
  button {
    justify-content: start;
    text-align: left;
  }
  section {
    margin-bottom: 20px;
  }
  [data-topic] {
    outline: none;
    scroll-margin-top: 8px;
  }
  h2 {
    border-bottom: 1px solid var(--rule);
    color: var(--accent);
    font-size: 1.3rem;
  }
  p {
    margin-top: 6px;
    font-size: 1.05rem;
    line-height: 1.28;
  }
  p[data-topic] {
    display: flow-root;
    scroll-margin-top: 30dvh;
  }
  .sought {
    background: #ffcf3f33;
    box-shadow: 0 0 0 4px #ffcf3f33;
  }
  @media (max-width: 760px) {
    .reference {
      grid-template-columns: minmax(0, 1fr);
    }
    nav {
      position: static;
      display: flex;
      overflow-x: auto;
    }
    button {
      flex: none;
    }
  }
</style>
