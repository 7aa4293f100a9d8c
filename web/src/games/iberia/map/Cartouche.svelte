<!-- The map's title and compass rose, out at sea. -->
<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";
</script>

<g transform="translate(1196 448)">
  <circle r="22" />
  <circle r="25.5" stroke-dasharray="0.8 3.2" stroke-width="4" />
  {#each [45, 135, 225, 315, 0, 90, 180, 270] as angle (angle)}
    <g transform="rotate({angle}) scale({angle % 90 ? 0.6 : 1})">
      <path class="light" d="M0 0L-6-6L0-38Z" />
      <path class="dark" d="M0 0L6-6L0-38Z" />
    </g>
  {/each}
</g>
<g transform="translate(1058 556)">
  <path class="light" d="M-98-29H98Q98-21 106-21V21Q98 21 98 29H-98Q-98 21-106 21V-21Q-98-21-98-29Z" />
  <path d="M-95-25H95Q96-19 102-18V18Q96 19 95 25H-95Q-96 19-102 18V-18Q-96-19-95-25Z" stroke-width="0.4" />
  <text class="title" x="3" y="0">{t("game-iberia")}</text>
  <text y="17">{t("iberia-cartouche")}</text>
</g>

<style>
  circle,
  path {
    fill: none;
    stroke: var(--coast);
  }
  .light {
    fill: var(--paper);
  }
  .dark {
    fill: var(--coast);
  }
  text {
    fill: var(--ink-soft);
    font: italic 500 12.5px var(--serif);
    text-anchor: middle;
  }
  .title {
    fill: var(--accent);
    font: 600 23px var(--serif);
    letter-spacing: 0.28em;
    text-transform: uppercase;
  }
</style>
