<script lang="ts">
  import CoverArt from "$lib/game/CoverArt.svelte";
  import paths from "./cover-map.json?traced";

  const RAILS =
    "M112 280L190 268 283 212 377 158 470 168M283 212L250 158 218 84M283 212L300 268 388 254M300 268L208 338";
</script>

<rect width="600" height="440" fill="var(--sea)" />
<CoverArt coast={paths.coast} />
<g fill="none" stroke="var(--accent)">
  <path d={RAILS} stroke-width="2.2" />
  <path d={RAILS} stroke-width="9" stroke-dasharray="1.6 8" stroke-linecap="butt" />
</g>
<CoverArt
  routes="M470 168Q505 200 494 248Q440 280 388 254M112 280Q50 200 132 92"
  marks={[
    [112, 280, "blue"],
    [132, 92, "blue"],
    [283, 212, "red"],
    [218, 84, "red"],
    [470, 168, "yellow"],
    [388, 254, "yellow"],
    [208, 338, "black"],
  ]}
/>
<g transform="translate(62 376)" stroke="var(--accent)" stroke-width="1.5">
  <circle r="26" fill="none" />
  {#each [0, 90, 180, 270] as angle (angle)}
    <g transform="rotate({angle})">
      <path d="M0 0V-42L-8-8z" fill="var(--paper-raised)" />
      <path d="M0 0V-42L8-8z" fill="var(--accent)" />
    </g>
  {/each}
</g>
