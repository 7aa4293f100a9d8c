<script lang="ts">
  const DICE: [x: number, y: number, angle: number, colour: string, pips: number[][]][] = [
    [
      264,
      186,
      -14,
      "red",
      [
        [-1, -1],
        [1, -1],
        [-1, 1],
        [1, 1],
      ],
    ],
    [
      338,
      192,
      12,
      "yellow",
      [
        [-1, -1],
        [1, -1],
        [-1, 1],
        [1, 1],
        [0, 0],
      ],
    ],
    [
      258,
      256,
      9,
      "black",
      [
        [-1, 1],
        [0, 0],
        [1, -1],
      ],
    ],
    [
      332,
      262,
      -20,
      "blue",
      [
        [-1, 1],
        [1, -1],
      ],
    ],
  ];
</script>

<rect width="600" height="440" fill="var(--sea)" />
<g fill="none" stroke="var(--sea-line)" stroke-width="1.5" transform="translate(300 220)">
  {#each [212, 226, 246, 274, 310, 354] as r (r)}
    <circle {r} />
  {/each}
  <circle r="162" stroke="var(--accent)" stroke-width="2.4" stroke-dasharray="1 6" />
  <circle r="108" fill="var(--paper-raised)" stroke="var(--rule-strong)" />
  <circle
    r="103"
    stroke="var(--rule-strong)"
    stroke-width="9"
    stroke-dasharray="1"
    stroke-linecap="butt"
    pathLength="56"
  />
  {#each { length: 6 } as _, index}
    <g
      transform="rotate({index * 60 - 60}) translate(0 -162) rotate({60 - index * 60})"
      stroke="var(--coast)"
    >
      <circle r="39" fill="var(--land)" stroke-width="1.8" />
      <circle r="33" />
      <text
        y="12"
        fill="var(--accent)"
        stroke="none"
        font-family="var(--serif)"
        font-size="38"
        text-anchor="middle"
      >
        {index + 1}
      </text>
    </g>
  {/each}
</g>
{#each DICE as [x, y, angle, colour, pips] (colour)}
  <g transform="translate({x} {y}) rotate({angle})">
    <rect x="-28" y="-28" width="56" height="56" rx="10" fill="var(--{colour})" />
    {#each pips as [across, down]}
      <circle cx={across * 13} cy={down * 13} r="5" fill="var(--on-{colour})" />
    {/each}
  </g>
{/each}
