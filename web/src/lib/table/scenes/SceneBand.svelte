<!-- Tells of a great moment. It lies over the action bar, which is of no use meanwhile, and so leaves the board in sight. -->
<script lang="ts" module>
  import { fetchPicture } from "$lib/ui/art/pictures.svelte";

  /** A scene is too short to wait for its picture. */
  export const prepareScenes = (): void => void fetchPicture("scene/bell");
</script>

<script lang="ts">
  import { type Beat, isOneOf, shownSoFar } from "$lib/session/scenes";
  import type { Session } from "$lib/session/types";
  import Engraving from "$lib/ui/art/Engraving.svelte";
  import Disease from "$lib/ui/marks/Disease.svelte";
  import Phial from "$lib/ui/marks/Phial.svelte";
  import OutbreakMeter from "./OutbreakMeter.svelte";

  interface Props {
    session: Session;
    beat: Beat;
    /** What an epidemic's second and third steps did, as far as they have come. */
    steps: string[];
    /** The outbreaks that lose the game. */
    limit: number;
    /** The turns or spaces that are left. */
    left: number;
  }

  const { session, beat, steps, limit, left }: Props = $props();

  const shown = $derived(shownSoFar(beat));
  const outbreaks = $derived(shown.filter(isOneOf("outbreak")));
  const kind = $derived(outbreaks.length ? "outbreak" : beat.scene?.kind);
  const scene = $derived(beat.scene);
  const colour = $derived(String((outbreaks.at(-1) ?? shown[0]).colour));
  const told = $derived.by(() => {
    const rate = session.log.findLast(({ fact }) => fact.kind === "epidemic")?.fact.rate;
    return [rate ? session.t("scene-rate", { rate: Number(rate) }) : "", ...steps];
  });
  const places = $derived(
    outbreaks.map(({ city, region }) => session.name(city ? "city" : "region", String(city ?? region))),
  );
</script>

{#if kind && session.has(`scene-${kind}`)}
  {#key scene}
    <!-- The keyboard skips with Escape, and a screen reader hears the log. -->
    <div class={["band", kind]} aria-hidden="true" data-scene={kind} onclick={session.skip}>
      {#key kind}
        <div class="picture">
          {#if kind === "epidemic"}
            <Engraving kind="event" id="epidemic" wash="#b3362a" />
          {:else if kind === "outbreak"}
            <Engraving kind="scene" id="bell" wash="#b3362a" />
          {:else if kind === "countdown"}
            <Engraving kind="scene" id="hourglass" wash="#8a6a2a" />
          {:else}
            <Engraving kind="scene" id="wreath" wash="#3f8a5c" />
            <span class="prize">
              {#if kind === "eradicated"}
                <Disease {colour} /><i></i>
              {:else}
                <Phial {colour} full />
              {/if}
            </span>
          {/if}
        </div>
      {/key}
      <strong>{session.t(`scene-${kind}`, { count: outbreaks.length || left })}</strong>
      {#if kind === "epidemic"}
        <ol>
          {#each { length: 3 }, step}
            <li class={{ done: step < told.length, now: step === told.length - 1 }}>
              <b>{session.t(`scene-step-${step + 1}`)}</b><span>{told[step]}</span>
            </li>
          {/each}
        </ol>
      {:else if kind === "outbreak"}
        <div class="spread">
          <p><Disease {colour} size={13} />{places.slice(-2).join(" › ")}</p>
          <OutbreakMeter count={Number(outbreaks.at(-1)?.count)} {limit} />
        </div>
      {:else if kind === "countdown"}
        <p>{session.t("scene-countdown-text", { count: left })}</p>
      {:else}
        <p>{session.factText(shown[0])}</p>
      {/if}
    </div>
  {/key}
{/if}

<style>
  /* The same by day and by night: it must stand out from either. */
  .band {
    --ground: #561511;
    --trim: #e9b96a;
    --picture: 90px;
    position: absolute;
    z-index: 7;
    inset: auto 0 0;
    display: flex;
    gap: 0 24px;
    align-items: center;
    min-height: max(100%, 56px);
    padding: 0 24px 0 164px;
    border-block: 3px double var(--trim);
    background: var(--ground);
    color: #fdf3dc;
    cursor: pointer;
    pointer-events: auto;
    animation: enter 0.16s ease-out;
  }
  .cured,
  .researched {
    --ground: #17492f;
  }
  .eradicated {
    --ground: #f0cf7c;
    --trim: #5c4008;
    color: #33230a;
  }
  .countdown {
    --ground: #23201d;
  }
  .picture {
    position: absolute;
    bottom: max(-8px, 50% - var(--picture) / 2);
    left: 84px;
    margin-left: calc(var(--picture) / -2);
    will-change: transform;
    animation: stamp 0.3s cubic-bezier(0.2, 1.3, 0.5, 1);
  }
  .epidemic .picture {
    margin-left: calc(var(--picture) * -0.66);
  }
  .outbreak .picture {
    animation: toll 1.2s ease-out;
  }
  .countdown .picture {
    animation: upturn 0.6s ease-in-out;
  }
  .prize {
    --ink: #24282b;
    --paper-raised: #fdf9ee;
    position: absolute;
    inset: 0 0 6%;
    display: grid;
    place-items: center;
    font-size: calc(var(--picture) * 0.46);
  }
  .eradicated .prize > :global(svg) {
    width: 0.62em;
    height: 0.62em;
  }
  i {
    position: absolute;
    width: 0.9em;
    height: 0.11em;
    border: 1px solid #fdf9ee;
    border-radius: 9px;
    background: #24282b;
    transform: rotate(-42deg);
    animation: strike 0.25s 0.35s backwards;
  }
  strong {
    flex: none;
    font: 700 clamp(1.2rem, 2.3vw, 2.1rem) / 1 var(--serif);
    font-variant-numeric: lining-nums;
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }
  p {
    display: flex;
    gap: 7px;
    align-items: center;
    font: italic 500 1.25rem / 1.05 var(--serif);
  }
  .spread p > :global(svg) {
    padding: 2px;
    border-radius: 4px;
    background: var(--paper-raised);
    box-sizing: content-box;
  }
  .spread,
  ol {
    display: flex;
    flex: 1;
    gap: 4px 16px;
    align-items: center;
    justify-content: space-between;
    min-width: 0;
  }
  ol {
    gap: 6px;
    max-width: 44rem;
    margin: 0 0 0 auto;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    flex: 1 1 0;
    grid-template: 1em 1.2em / minmax(0, 1fr);
    padding: 1px 2px;
    border: 1px solid #e9b96a66;
    color: #c99d8c;
    font-size: 1.1rem;
    line-height: 1.1;
    text-align: center;
    white-space: nowrap;
  }
  b {
    font-size: 0.78rem;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
  li span {
    overflow: hidden;
    font-family: var(--serif);
    font-weight: 700;
    text-overflow: ellipsis;
  }
  .done {
    border-color: var(--trim);
    color: inherit;
  }
  .now {
    background: #fdf3dc;
    color: var(--ground);
  }
  @media (max-width: 1100px), (max-height: 560px) {
    .band {
      --picture: 68px;
      flex-direction: column;
      gap: 3px;
      align-items: stretch;
      justify-content: center;
      padding: 4px 8px 4px 84px;
    }
    .picture {
      left: 42px;
    }
    .epidemic .picture {
      --picture: 54px;
    }
    strong {
      font-size: 1.15rem;
      letter-spacing: 0.06em;
    }
    p {
      font-size: 1.05rem;
    }
    .spread,
    ol {
      flex: none;
      gap: 3px;
      width: 100%;
      margin: 0;
    }
    .spread {
      flex-direction: column;
      align-items: start;
    }
    li {
      flex-basis: auto;
      min-width: 0;
      padding: 2px;
      font-size: 0.92rem;
    }
    b {
      letter-spacing: 0;
      text-transform: none;
    }
  }
  @keyframes enter {
    from {
      opacity: 0;
    }
  }
  @keyframes stamp {
    from {
      transform: scale(1.7) rotate(-7deg);
    }
  }
  @keyframes toll {
    10%,
    45% {
      transform: rotate(-20deg);
    }
    28%,
    64% {
      transform: rotate(9deg);
    }
  }
  @keyframes upturn {
    from {
      transform: rotate(-180deg);
    }
  }
  @keyframes strike {
    from {
      transform: rotate(-42deg) scaleX(0);
    }
  }
</style>
