<script lang="ts">
  import { list, percent } from "$lib/text/i18n.svelte";
  import DicePile from "../pieces/DicePile.svelte";
  import Face from "../pieces/Face.svelte";
  import StepBadge from "../pieces/StepBadge.svelte";
  import type { DiceUiState } from "../ui-state.svelte";
  import globes from "./globes.json";

  interface Props {
    ui: DiceUiState;
    id: string;
    east: boolean;
    small: boolean;
    /** Its dice are too fine to touch, so the region offers their moves instead. */
    whole: boolean;
  }

  const { ui, id, east, small, whole }: Props = $props();
  const { session, view } = $derived(ui);

  const WORTH_SHOWING = 0.03;

  const name = $derived(session.name("region", id));
  const travel = $derived(ui.at(id));
  const moves = $derived([
    ...(whole ? session.board.colours.flatMap((colour) => ui.at(`${id}:${colour}`)) : []),
    ...travel,
  ]);
  const ways = $derived(["sail", "fly"].filter((verb) => travel.includes(`${verb} ${id}`)));
  const here = $derived(String(view.players[view.turn].region) === id);
  const risk = $derived(session.animating ? 0 : (ui.odds?.infection.regions[id] ?? 0));
  const riskText = $derived(risk > 0 && session.t("dice-region-risk", { chance: percent(risk) }));
  const struck = $derived(session.fact?.kind === "outbreak" && String(session.fact.region) === id);
  const pings = $derived(session.pings.filter((ping) => ping.place === id));

  const description = $derived.by(() => {
    const names = view.players.flatMap(({ region }, seat) =>
      String(region) === id ? session.seatName(seat) : [],
    );
    const dice = Object.entries(view.regions[id] ?? {}).map(([colour, count]) =>
      session.t("dice-group", { count, colour: session.name("colour", colour), place: name }),
    );
    const pawns = names.length && session.t("dice-region-pawns", { names: list(names) });
    const title = session.t("dice-region", { number: id, region: name });
    return [title, ...dice, riskText, ...moves.map((move) => session.moveText(move)), pawns]
      .filter(Boolean)
      .join(". ");
  });

  function press(anchor: Element): void {
    const why = moves.length ? [] : here ? ui.why("treat") : ui.why("fly", `sail ${id}`);
    if (session.pointing) session.point(id);
    else ui.press(anchor, { title: name, moves, notes: [...why, riskText] });
  }

  function point(event: MouseEvent): void {
    if (session.readOnly) return;
    event.preventDefault();
    session.point(id);
  }
</script>

<div
  class={["region", { small, east, here, struck, open: ui.invites(id), lit: session.highlight === id }]}
  style:--seat="var(--seat-{view.turn})"
  data-place={id}
>
  <button
    type="button"
    aria-label={description}
    title={moves.length === 1 ? session.moveText(moves[0]) : null}
    data-target={id}
    data-moves={moves.map((move) => `[${move}]`).join("")}
    onclick={(event) => press(event.currentTarget)}
    oncontextmenu={point}
  >
    <svg viewBox="-100 -100 200 200" aria-hidden="true">
      <path class="grid" d="M-100 0H100M0-100V100M-87-50Q0-30 87-50M-87 50Q0 30 87 50" />
      <ellipse class="grid" rx="38" ry="100" />
      <ellipse class="grid" rx="73" ry="100" />
      <path class="shore far" d={globes[Number(id) - 1]} />
      <path class="shore" d={globes[Number(id) - 1]} />
      <path class="land" d={globes[Number(id) - 1]} />
      <circle class="meridian" r="96.5" />
      <circle class="degrees" r="96.5" pathLength="72" />
      <circle class="bezel" r="93" />
    </svg>
  </button>
  <h2><b>{id}</b> {name}</h2>
  <div class="dice" inert={whole || session.pointing}>
    <DicePile {ui} place={id} most={small ? 3 : 6} />
  </div>
  <span class="ways">
    {#each ways as face (face)}
      <Face {face} />
    {/each}
  </span>
  {#if risk >= WORTH_SHOWING}
    <span class={["risk", { high: risk >= 0.25 }]} aria-hidden="true"
      >{session.t("dice-odds-outbreak", { chance: percent(risk) })}</span
    >
  {/if}
  <span class="step"><StepBadge {ui} target={id} /></span>
  {#each pings as ping (ping.id)}
    <span class="ping">{ping.name}</span>
  {/each}
</div>

<style>
  .region {
    --r: calc(var(--region) * var(--u));
    position: relative;
    width: calc(2 * var(--r));
    height: calc(2 * var(--r));
  }
  .region > :not(button) {
    position: absolute;
    pointer-events: none;
  }
  button {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    padding: 0;
    overflow: hidden;
    border: 0;
    border-radius: 50%;
    outline-color: var(--on-baize);
    outline-offset: 7px;
    background: var(--sea);
    box-shadow:
      0 0 0 1px var(--brass-dark),
      0 0 0 var(--rim-width, 0) var(--rim, #0000),
      3px 6px 12px #0008;
    cursor: default;
    /* A globe is slow to paint, so it is kept apart from the dice that come and go on it. */
    will-change: transform;
  }
  /* The side away from the light, which makes a globe of it. */
  button::after {
    position: absolute;
    inset: 3.5%;
    border-radius: 50%;
    background: radial-gradient(
      circle at 36% 32%,
      light-dark(#fff5, #fff1),
      #fff0 45%,
      #10302800 55%,
      #10302866 88%
    );
    content: "";
  }
  .here {
    --bezel: var(--seat);
  }
  .open button {
    --rim: var(--on-baize);
    --rim-width: 4px;
    cursor: pointer;
  }
  .open button:hover,
  .lit button {
    --rim: var(--on-baize);
    --rim-width: 7px;
  }
  .struck button {
    --rim: var(--red);
    --rim-width: 12px;
  }
  .meridian,
  .degrees {
    stroke: var(--bezel, var(--brass));
    stroke-width: 7;
  }
  .degrees {
    stroke: var(--brass-dark);
    stroke-dasharray: 0.14 0.86;
  }
  .bezel {
    stroke: var(--brass-dark);
  }
  svg {
    display: block;
    fill: none;
    stroke: var(--sea-line);
    stroke-linejoin: round;
  }
  .grid {
    stroke-width: 0.7;
  }
  .shore {
    opacity: 0.55;
    stroke-width: 6;
  }
  .far {
    opacity: 0.25;
    stroke-width: 14;
  }
  .land {
    fill: var(--land);
    stroke: var(--coast);
    stroke-width: 0.8;
  }
  h2 {
    top: 13%;
    left: 50%;
    display: flex;
    gap: 0.35em;
    align-items: center;
    padding: 0 0.55em 0 0;
    border: 1px solid var(--rule-strong);
    background: var(--paper-raised);
    box-shadow: 1px 2px 3px #0004;
    font-size: max(13px, var(--r) * 0.175);
    line-height: 1.35;
    white-space: nowrap;
    translate: -50%;
  }
  h2 b {
    padding: 0 0.42em;
    background: var(--accent);
    color: var(--on-accent);
    font-variant-numeric: lining-nums;
    font-weight: 600;
  }
  .dice {
    inset: 28% 0 25%;
    display: flex;
    flex-wrap: wrap;
    gap: 0.16em 0.12em;
    place-content: center;
    font-size: calc(var(--r) * 0.3);
  }
  .ways {
    bottom: 18%;
    left: 0;
    display: flex;
    gap: 2px;
    font-size: max(19px, var(--r) * 0.25);
  }
  .risk {
    bottom: calc(88% + 1px);
    left: 50%;
    line-height: 1.15;
    white-space: nowrap;
    translate: -50%;
    padding: 0 0.45em;
    border: 1px solid var(--danger);
    border-radius: 1em;
    background: var(--paper-raised);
    color: var(--danger);
    font-size: max(13px, var(--r) * 0.15);
    font-weight: 700;
  }
  .high {
    background: var(--danger);
    color: var(--paper-raised);
  }
  .east .ways {
    right: 0;
    left: auto;
  }
  .small .ways {
    bottom: 9%;
    margin: 0 7%;
  }
  .small h2 {
    top: 12%;
    font-size: clamp(12px, var(--r) * 0.21, 13px);
    line-height: 1.2;
    /* A long name overhangs towards the middle, and not off the screen. */
    translate: max(-50%, -1 * var(--r));
  }
  .small.east h2 {
    translate: min(-50%, var(--r) - 100%);
  }
  .small .risk {
    font-size: 12px;
  }
  .step {
    top: 12%;
    left: 88%;
  }
  .ping {
    inset: -6px;
    border: 4px solid var(--brass);
    border-radius: 50%;
    color: var(--brass);
    font-weight: 700;
    text-align: center;
    animation: ping 1s 4;
  }
  @keyframes ping {
    to {
      opacity: 0.2;
      scale: 1.1;
    }
  }
</style>
