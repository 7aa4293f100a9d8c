<!-- The treatment centre, with the infection track as a dial round it. -->
<script lang="ts">
  import DicePile from "../pieces/DicePile.svelte";
  import type { DiceUiState } from "../ui-state.svelte";

  /** A `whole` centre's dice are too fine to touch, so the centre offers their moves instead. */
  const { ui, small, whole }: { ui: DiceUiState; small: boolean; whole: boolean } = $props();
  const { session, view } = $derived(ui);
  const { last, epidemics, rates } = $derived(session.board.infection_track);

  const next = $derived(epidemics.find((space) => space > view.track) ?? last);
  const moves = $derived([
    ...session.board.colours.flatMap((colour) => ui.at(`centre:${colour}`)),
    ...ui.at("contain"),
  ]);
  const dice = $derived(
    Object.entries(view.centre).map(([colour, count]) =>
      session.t("dice-group", {
        count,
        colour: session.name("colour", colour),
        place: session.t("dice-centre"),
      }),
    ),
  );
  const help = $derived(session.t("dice-track-help", { track: view.track, last, rate: view.rate }));
  const ahead = $derived(
    session.t(next < last ? "dice-to-epidemic" : "dice-to-end", { count: next - view.track }),
  );

  /** The dial starts and ends at the bottom, with a gap between. */
  const sweep = $derived(350 / (last + 1));
  const angle = (space: number): number => 185 + sweep * (space + 0.5);
  const point = (degrees: number, radius: number): string =>
    `${radius * Math.sin((degrees * Math.PI) / 180)} ${-radius * Math.cos((degrees * Math.PI) / 180)}`;
  const cell = $derived(
    `M${point(-sweep / 2, 99)}A99 99 0 0 1 ${point(sweep / 2, 99)}` +
      `L${point(sweep / 2, 81)}A81 81 0 0 0 ${point(-sweep / 2, 81)}z`,
  );

  function press(anchor: Element): void {
    const notes = [help, ...(moves.length ? [] : ui.why("release", "sample"))];
    ui.menu = { anchor, content: { title: session.t("dice-centre"), topic: "epidemics", moves, notes } };
  }
</script>

<div class={["centre", { small }]} data-place="centre">
  <button
    type="button"
    aria-label={[session.t("dice-centre"), ...dice, `${help} ${ahead}`].join(". ")}
    title={help}
    data-target="centre"
    data-moves={whole ? moves.map((move) => `[${move}]`).join("") : null}
    onclick={(event) => press(event.currentTarget)}
  ></button>
  <svg viewBox="-100 -100 200 200" aria-hidden="true">
    {#each { length: last + 1 } as _, space}
      {const grave = $derived(epidemics.includes(space) || space === last)}
      <path
        class={["cell", { grave, past: space < view.track, last: space === last }]}
        d={cell}
        transform="rotate({angle(space)})"
      />
      {#if space === last || rates[space]}
        <text class={{ last: space === last }} transform="translate({point(angle(space), 90)})">
          {rates[space] ?? "✕"}
        </text>
      {:else if grave}
        <path
          class="star"
          d="M0-5L1.4-1.4 5 0 1.4 1.4 0 5-1.4 1.4-5 0-1.4-1.4z"
          transform="translate({point(angle(space), 90)})"
        />
      {/if}
    {/each}
    <circle class="rim" r="79" />
    <g class="marker" style:rotate="{angle(view.track)}deg">
      <circle cy="-90" r="7" />
      <path d="M-5-80L0-73 5-80z" />
    </g>
  </svg>
  <div class={["inside", { stocked: ui.total("centre") }]}>
    <h2>{session.t("dice-centre")}</h2>
    <div class="dice" inert={whole}><DicePile {ui} place="centre" most={small ? 1 : 2} /></div>
    <p class={{ near: next - view.track === 1 }} aria-hidden="true">
      <b>{ahead}</b>
      {session.t("dice-rate", { rate: view.rate })}
    </p>
  </div>
</div>

<style>
  .centre {
    --r: calc(var(--centre) * var(--u));
    position: absolute;
    inset: calc(50% - var(--r));
    container-type: size;
    color: var(--ink);
  }
  button {
    display: block;
    width: 100%;
    height: 100%;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: var(--paper-raised);
    outline-color: var(--on-baize);
    outline-offset: 6px;
    box-shadow:
      0 0 0 1px var(--brass-dark),
      0 0 0 4px var(--brass),
      0 0 0 5px var(--brass-dark),
      3px 8px 16px 3px #0008;
    will-change: transform;
  }
  /* The hollow of the dish. */
  button::after {
    position: absolute;
    inset: 11%;
    border-radius: 50%;
    box-shadow: inset 3px 5px 12px light-dark(#3a2c1055, #000c);
    content: "";
  }
  svg {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .rim {
    fill: none;
    stroke: var(--brass);
    stroke-width: 3.5;
  }
  .cell {
    fill: var(--paper);
    stroke: var(--rule-strong);
    stroke-width: 0.6;
  }
  .grave {
    fill: color-mix(in srgb, var(--danger) 24%, var(--paper-raised));
  }
  .past {
    fill: var(--rule);
  }
  .cell.last,
  .star {
    fill: var(--danger);
  }
  .past + .star {
    fill: var(--rule-strong);
  }
  text {
    fill: var(--ink);
    font: 700 14px var(--sans);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
    dominant-baseline: central;
  }
  text.last {
    fill: var(--paper-raised);
    font-size: 11px;
  }
  .marker {
    fill: var(--accent);
    transition: rotate 0.35s;
  }
  .marker circle {
    stroke: var(--brass);
    stroke-width: 2;
  }
  .inside {
    position: absolute;
    inset: 20% 15% 17%;
    display: flex;
    flex-direction: column;
    font-size: max(13px, var(--r) * 0.125);
    text-align: center;
    pointer-events: none;
  }
  h2 {
    color: var(--ink-soft);
    font: italic 500 1.02em / 1 var(--serif);
  }
  .dice {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.24em;
    margin: 0 6%;
    place-content: center;
    font-size: calc(var(--r) * 0.235);
  }
  p {
    color: var(--ink-soft);
    line-height: 1;
  }
  b {
    display: block;
    color: var(--ink);
  }
  .near b {
    color: var(--danger);
  }
  .small .inside {
    inset: 22% 15% 17%;
  }
  @container (width < 160px) {
    .inside {
      font-size: 12px;
    }
    .small .inside {
      inset: 17% 10% 20%;
    }
    .dice {
      margin: 0 14%;
    }
    h2 {
      margin: 12% 14% 0;
    }
    .stocked h2 {
      display: none;
    }
  }
</style>
