<script lang="ts">
  import ImageDown from "@lucide/svelte/icons/image-down";
  import { type Component, onMount } from "svelte";
  import { ApiError, api } from "$lib/api/client";
  import { saveFile } from "$lib/api/downloads";
  import type { Table } from "$lib/api/types";
  import { navigate } from "$lib/router.svelte";
  import type { LiveSession } from "$lib/session/live.svelte";
  import { language, t } from "$lib/text/i18n.svelte";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import { attempt, toast } from "$lib/ui/dialogs/notices.svelte";
  import EndBanner from "../ending/EndBanner.svelte";
  import Margins from "../ending/Margins.svelte";
  import { pictureOf } from "../ending/picture";
  import ShortReplay from "../ending/ShortReplay.svelte";
  import { storyOf } from "../ending/story";
  import Team from "../ending/Team.svelte";
  import TurningPoint from "../ending/TurningPoint.svelte";
  import type { Recap, Sketch } from "../ending/types";
  import Decks from "../panels/Decks.svelte";

  let { session, onclose }: { session: LiveSession; onclose: () => void } = $props();

  const extras = import.meta.glob<Component<{ session: LiveSession }>>("../../../pages/*/EndActions.svelte", {
    eager: true,
    import: "default",
  });

  const table = $derived(session.room.table);
  let recap = $state.raw<Recap>();
  let sketch = $state.raw<Sketch>();
  let screen: HTMLElement;
  const story = $derived(storyOf(session, recap));

  onMount(() => {
    attempt(async () => {
      [recap, sketch] = await Promise.all([
        api<Recap>("GET", `${session.room.path}/recap`),
        session.module.sketch?.(session.board),
      ]);
    });
  });

  async function savePicture(): Promise<void> {
    if (!recap || !sketch) return;
    const day = new Date().toLocaleDateString(language.current === "en" ? "en-GB" : language.current, {
      dateStyle: "long",
    });
    const caption = `Lazaretto · ${t(`game-${session.game}`)} · ${day}`;
    const picture = await pictureOf(screen, story, caption, sketch, recap.frames);
    if (picture) saveFile(`lazaretto-${session.game}-${session.view.outcome}.png`, picture);
  }

  let starting = $state(false);

  let gone = $state<string | null>(null);
  const next = $derived(table.next === gone ? null : table.next);

  /** The next game may have been deleted, or closed to this visitor, since the screen was drawn. */
  async function join(event: MouseEvent): Promise<void> {
    event.preventDefault();
    const id = next;
    const refusal = await api("GET", `/tables/${id}`).catch((error) => error);
    if (!(refusal instanceof ApiError && refusal.status === 404)) return navigate(`/table/${id}`);
    gone = id;
    toast(t("end-next-gone"));
  }

  async function again(same: boolean): Promise<void> {
    starting = true;
    await attempt(async () =>
      navigate(`/table/${(await api<Table>("POST", `${session.room.path}/again`, { same_deal: same })).id}`),
    );
    starting = false;
  }
</script>

<div
  class={["ending", { won: story.won }]}
  data-game={session.game}
  data-night={story.won ? null : ""}
  bind:this={screen}
>
  <Dialog title={story.title} headless {onclose}>
    <EndBanner {story} outcome={session.view.outcome ?? "lost"} />
    <div class={["story", { mapless: !session.module.sketch }]}>
      <div class="replay">
        {#if recap && sketch}
          <ShortReplay {sketch} frames={recap.frames}>
            <button type="button" class="btn quiet small" onclick={() => attempt(savePicture)}>
              <ImageDown size={18} />{t("recap-save")}
            </button>
          </ShortReplay>
        {/if}
      </div>
      {#if recap?.margins.length}
        <div>
          <h3 class="caption">{t("recap-close")}</h3>
          <p class="closeness">{story.closeness}</p>
          <Margins {session} margins={recap.margins} />
          <TurningPoint table={table.id} />
        </div>
      {/if}
      <div class="across">
        <h3 class="caption">{t("recap-team")}</h3>
        <Team team={story.team} known={Boolean(recap)} />
        {#if table.secrets}
          <details>
            <summary>{t("recap-secrets")}</summary>
            <p class="seed soft">{t("end-seed", { seed: String(table.secrets.seed) })}</p>
            <Decks {session} secrets={table.secrets} />
          </details>
        {/if}
      </div>
    </div>
    {#snippet footer()}
      <button type="button" class="btn quiet" onclick={onclose}>{t("end-look")}</button>
      <a class="btn quiet" href="#/">{t("ui-home")}</a>
      {#each Object.values(extras) as Extra (Extra)}
        <Extra {session} />
      {/each}
      {#if !table.campaign && !table.real && (table.you.owner || !session.readOnly)}
        <button type="button" class="btn" disabled={starting} onclick={() => again(true)}>
          {t("end-same")}
        </button>
        <button
          type="button"
          class={["btn", { primary: !next }]}
          disabled={starting}
          onclick={() => again(false)}
        >
          {t("end-new")}
        </button>
      {/if}
      {#if next}
        <a class="btn primary" href="#/table/{next}" onclick={join}>{t("end-next")}</a>
      {/if}
    {/snippet}
  </Dialog>
</div>

<style>
  .ending {
    display: contents;
  }
  .won {
    --banner: #f1cd72;
    --on-banner: #33230a;
    --tone: var(--good);
  }
  /* A defeat is night in either theme, and its map has turned to ash. */
  .ending[data-night] {
    --banner: #0b0a0b;
    --on-banner: #ddd3c8;
    --tone: var(--danger);
    --paper: #121012;
    --paper-raised: #191618;
    --ink: #ddd3c8;
    --ink-soft: #a89f99;
    --rule: #3a3335;
    --rule-strong: #7a6f6c;
    --accent: #d8c9b8;
    --on-accent: #191618;
    --sea: #0e0c0e;
    --land: #332d2f;
    --coast: #4d4445;
    --route: #625858;
    --baize: #221d1f;
    --brass: #5b504c;
  }
  .ending > :global(dialog > header .btn) {
    color: var(--on-banner);
  }
  .ending > :global(dialog > header) {
    top: 4px;
    right: 4px;
    padding: 0;
    background: var(--banner);
  }
  .story {
    display: grid;
    grid-template-columns: minmax(0, 1.9fr) minmax(0, 1fr);
    gap: 4px 24px;
    padding: 16px 20px 4px;
  }
  /* Its room is kept, so that nothing moves when it comes. */
  .replay:empty {
    margin-bottom: 44px;
    aspect-ratio: 32 / 15;
  }
  .mapless .replay {
    display: none;
  }
  .across {
    grid-column: 1 / -1;
  }
  .closeness {
    margin: 3px 0 8px;
    font: 600 1.15rem / 1.15 var(--serif);
    font-variant-numeric: lining-nums;
  }
  details {
    margin-top: 4px;
  }
  summary {
    color: var(--ink-soft);
    font-size: 0.92rem;
  }
  .seed {
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
  @media (max-width: 760px) {
    .story {
      grid-template-columns: minmax(0, 1fr);
      gap: 8px;
      padding: 12px 12px 0;
    }
    /* Six buttons fit in two rows. */
    .ending > :global(dialog > footer) {
      gap: 4px;
      padding: 8px 4px 10px;
      font-size: 0.92rem;
    }
    .ending > :global(dialog > footer > .btn) {
      padding: 0 0.55em;
    }
  }
</style>
