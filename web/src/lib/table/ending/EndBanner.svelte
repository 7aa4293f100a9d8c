<!-- The head of the end screen: a sunrise for a victory, and a mourning card for a defeat. -->
<script lang="ts">
  import Engraving from "$lib/ui/art/Engraving.svelte";
  import type { Story } from "./types";

  const { story, outcome }: { story: Story; outcome: string } = $props();
</script>

<div class={["verdict", story.won ? "won" : "lost"]} data-outcome={outcome}>
  <div class="crest">
    <Engraving kind="scene" id={story.won ? "won" : "lost"} wash={story.won ? "#3f8a5c" : "#4a4548"} />
  </div>
  <div class="words">
    <p class="title" aria-hidden="true">{story.title}</p>
    <p class="why">{story.why}</p>
  </div>
  <dl>
    {#each story.tallies as { label, count } (label)}
      <div>
        <dt>{label}</dt>
        <dd>{count}</dd>
      </div>
    {/each}
  </dl>
</div>

<style>
  .verdict {
    --picture: 116px;
    position: relative;
    display: grid;
    grid-template: "crest words tallies" / auto minmax(0, 1fr) auto;
    gap: 4px 22px;
    align-items: center;
    padding: 16px 40px 16px 24px;
    overflow: hidden;
    background: var(--banner);
    color: var(--on-banner);
  }
  .verdict > * {
    position: relative;
  }
  .won {
    border-bottom: 3px double #7a560e;
  }
  /* The rays of the crest's sun. */
  .won::before {
    position: absolute;
    inset: 0;
    background:
      radial-gradient(circle at calc(24px + var(--picture) / 2) var(--sun, 50%), #fffbe8 8%, #fffbe800 60%),
      repeating-conic-gradient(
        at calc(24px + var(--picture) / 2) var(--sun, 50%),
        #fff5 0 2.5deg,
        #fff0 3deg 7deg,
        #fff5 7.5deg
      );
    content: "";
    animation: appear 1.2s ease-out;
  }
  .lost {
    background: radial-gradient(70% 130% at 50% 135%, #7c1c12, var(--banner));
  }
  .crest {
    grid-area: crest;
  }
  .won .crest {
    animation: rise 0.8s cubic-bezier(0.2, 1.3, 0.5, 1);
  }
  .lost .crest {
    opacity: 0.8;
    animation: gutter 1.6s ease-out;
  }
  .title {
    font: 700 clamp(2rem, 5vw, 3.4rem) / 1 var(--serif);
  }
  .won .title {
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }
  .lost .title {
    font-style: italic;
    font-weight: 400;
  }
  .why {
    margin-top: 4px;
    font: italic 500 1.2rem / 1.15 var(--serif);
  }
  dl {
    display: flex;
    grid-area: tallies;
    min-width: 19rem;
    min-height: 50px;
    margin: 0;
    text-align: center;
  }
  dl div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    padding: 0 10px;
    font-size: 0.92rem;
  }
  dl div + div {
    border-left: 1px solid #8a754f88;
  }
  dd {
    margin: 0;
    font: 600 2rem / 1 var(--serif);
    font-variant-numeric: lining-nums;
  }
  @media (max-width: 760px), (max-height: 560px) {
    .verdict {
      --picture: 72px;
      column-gap: 14px;
      padding-block: 10px;
    }
    .title {
      font-size: 2rem;
    }
    .why {
      font-size: 1.02rem;
    }
    dd {
      font-size: 1.5rem;
    }
  }
  @media (max-width: 760px) {
    .verdict {
      --sun: 52px;
      grid-template: "crest words" "tallies tallies" / auto minmax(0, 1fr);
      padding-right: 14px;
    }
    dl {
      min-width: 0;
      min-height: 44px;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes rise {
    from {
      transform: translateY(60%) scale(0.6);
    }
  }
  @keyframes gutter {
    0%,
    25% {
      opacity: 1;
    }
    12%,
    45% {
      opacity: 0.35;
    }
  }
</style>
