<script lang="ts">
  import CoverArt from "$lib/game/CoverArt.svelte";
  import paths from "./cover-map.json?traced";
</script>

<clipPath id="cover-globe"><circle cx="300" cy="220" r="186" /></clipPath>
<g fill="none" stroke="var(--rule)" stroke-width="1.5">
  {#each { length: 16 } as _, index}
    <path d="M-100 220H700" transform="rotate({index * 11.25} 300 220)" />
  {/each}
</g>
<circle cx="300" cy="220" r="200" fill="var(--paper-raised)" stroke="var(--rule-strong)" stroke-width="1.5" />
<circle
  cx="300"
  cy="220"
  r="190"
  fill="none"
  stroke="var(--rule-strong)"
  stroke-width="7"
  stroke-dasharray="1"
  stroke-linecap="butt"
  pathLength="72"
/>
<circle cx="300" cy="220" r="186" fill="var(--sea)" />
<g clip-path="url(#cover-globe)">
  <CoverArt coast={paths.coast} />
  <path d={paths.graticule} fill="none" stroke="var(--coast)" opacity="0.5" />
</g>
<circle cx="300" cy="220" r="186" fill="none" stroke="var(--rule-strong)" stroke-width="1.5" />
<CoverArt
  routes="M178 164Q270 80 368 124Q410 130 444 168Q440 220 407 262Q340 330 257 354Q200 320 176 262Q160 210 178 164M368 124Q350 260 257 354"
  marks={[
    [178, 164, "blue"],
    [368, 124, "blue"],
    [444, 168, "black"],
    [407, 262, "yellow"],
    [257, 354, "yellow"],
    [176, 262, "red"],
  ]}
/>
