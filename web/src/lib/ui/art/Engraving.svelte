<!-- The picture `src/art/KIND/ID.svg` in its frame: a medallion if it is square, and otherwise a plate. -->
<script lang="ts">
  import "./engraving.css";
  import { untrack } from "svelte";
  import { fetchPicture, pictureOf } from "./pictures.svelte";

  interface Props {
    kind: string;
    id?: string | null;
    /** Its height in pixels. Left out, it is the CSS property `--picture`, and under 42 wants the class `small-pictures` about it. */
    size?: number;
    /** The colour of its washes. Left out, it is `--wash`, or else the game's accent. */
    wash?: string;
  }

  const { kind, id, size, wash }: Props = $props();
  const uid = $props.id();

  $effect(() => {
    const name = `${kind}/${id}`;
    untrack(() => fetchPicture(name));
  });
  const picture = $derived(pictureOf(kind, id ?? ""));
  // An empty frame has its picture's shape, so that nothing moves when that comes.
  const [x, y, width, height] = $derived(
    picture?.box ?? (kind === "event" ? [-10, 0, 84, 64] : [0, 0, 64, 64]),
  );
  const round = $derived(width === height);
  const margin = $derived(round ? 4 : 0);
  const markup = $derived(picture?.markup.replaceAll('class="shade"', `class="shade" fill="url(#${uid})"`));
</script>

<span
  class={["engraving", { round, "small-pictures": size && size < 42 }]}
  aria-hidden="true"
  data-picture="{kind}/{id}"
  style:--picture={size && `${size}px`}
  style:--wash={wash}
  style:--ratio={width / height}
>
  <svg
    class="engraved"
    viewBox="{x - margin} {y - margin} {width + 2 * margin} {height + 2 * margin}"
    aria-hidden="true"
  >
    <pattern id={uid} width="4" height="1.25" patternUnits="userSpaceOnUse" patternTransform="rotate(-50)">
      <rect class="ink" width="4" height=".42" stroke="none" />
    </pattern>
    <pattern id="{uid}-sky" width="4" height="1.6" patternUnits="userSpaceOnUse">
      <rect class="ruling" width="4" height=".45" />
    </pattern>
    {#if round}
      <circle class="ground" cx={x + width / 2} cy={y + width / 2} r={width / 2 + 2} />
      <circle class="sky" cx={x + width / 2} cy={y + width / 2} r={width / 2} fill="url(#{uid}-sky)" />
    {:else}
      <rect class="ground" {x} {y} {width} {height} />
      <rect class="sky" {x} {y} {width} {height} fill="url(#{uid}-sky)" />
    {/if}
    {@html markup ?? ""}
    {#if round}
      <circle class="rim" cx={x + width / 2} cy={y + width / 2} r={width / 2 + 2} />
      <circle class="beads" cx={x + width / 2} cy={y + width / 2} r={width / 2 + 2} pathLength="72" />
      <circle class="fine" cx={x + width / 2} cy={y + width / 2} r={width / 2} />
    {:else}
      <rect class="mount" {x} {y} {width} {height} />
      <rect class="fine" x={x + 2.4} y={y + 2.4} width={width - 4.8} height={height - 4.8} />
      <rect class="border" {x} {y} {width} {height} />
    {/if}
  </svg>
</span>
