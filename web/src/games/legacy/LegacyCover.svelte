<script lang="ts">
  import CoverArt from "$lib/game/CoverArt.svelte";
  import paths from "./cover-map.json?traced";

  const MONTHS = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"];
</script>

<clipPath id="cover-pole"><circle cx="300" cy="220" r="156" /></clipPath>
<path d="M0 0L300 220 600 0M0 440L300 220 600 440" fill="none" stroke="var(--rule)" stroke-width="2" />
<g transform="translate(300 220)" stroke="var(--rule-strong)" stroke-width="1.5">
  <circle r="202" fill="var(--paper-raised)" />
  <circle r="196" fill="none" />
  <path
    d="M0-176A176 176 0 0 1 152.4 88"
    fill="none"
    stroke="var(--accent)"
    stroke-width="40"
    stroke-linecap="butt"
  />
  {#each MONTHS as month, index (month)}
    <path d="M0-156V-196" transform="rotate({index * 30})" />
    <text
      y="-168"
      transform="rotate({index * 30 + 15})"
      fill="var(--{index < 4 ? "on-accent" : "ink-soft"})"
      stroke="none"
      font-family="var(--serif)"
      font-size="24"
      text-anchor="middle"
    >
      {month}
    </text>
  {/each}
  <circle r="156" fill="var(--sea)" />
</g>
<g clip-path="url(#cover-pole)"><CoverArt coast={paths.coast} /></g>
<circle cx="300" cy="220" r="156" fill="none" stroke="var(--rule-strong)" stroke-width="1.5" />
<g fill="none" stroke="var(--red)" stroke-width="2">
  <circle cx="370" cy="188" r="21" />
  <circle cx="370" cy="188" r="32" opacity="0.6" />
  <circle cx="370" cy="188" r="44" opacity="0.3" />
</g>
<CoverArt
  routes="M234 216Q250 262 296 268Q340 280 362 246Q380 220 370 188M296 268L290 316"
  marks={[
    [234, 216, "blue"],
    [296, 268, "blue"],
    [362, 246, "black"],
    [370, 188, "red"],
    [290, 316, "yellow"],
  ]}
/>
