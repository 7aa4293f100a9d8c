<!-- A box or a dossier, shut or open. -->
<script lang="ts">
  const { kind, number, open }: { kind: string; number: number; open: boolean } = $props();
</script>

<svg viewBox="0 0 240 180" class={[kind, { open }]} aria-hidden="true">
  {#if kind === "box"}
    <path class="dark" d="M30 70L52 44H188L210 70Z" />
    <path class="body" d="M30 70H210V168H30Z" />
    <path class="line" d="M30 103H210M30 136H210M52 70V168M188 70V168" />
    <rect class="paper" x="92" y="98" width="56" height="50" rx="2" />
    <text x="120" y="137">{number}</text>
    <g class="lid">
      <path class="body" d="M24 66L49 36H191L216 66V84H24Z" />
      <path class="line" d="M24 66H216M39 48H201" />
      <path class="wax" d="M113 36H127L129 66V92L120 87L111 92V66Z" />
    </g>
  {:else}
    <path class="dark" d="M28 36V16H92L104 28H212V168H28Z" />
    <path class="paper page" d="M40 38H200V160H40Z" />
    <path class="body" d="M28 48H212V168H28Z" />
    <path class="line" d="M28 168L96 112M212 168L144 112" />
    <path class="body flap" d="M28 48H212L120 126Z" />
    <g class="seal">
      <circle class="wax" cx="120" cy="116" r="29" />
      <circle class="rim" cx="120" cy="116" r="23" />
      <text x="120" y="126">{number}</text>
    </g>
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
    stroke: light-dark(#5b452b, #1a130b);
    stroke-linejoin: round;
    stroke-width: 1.5;
  }
  svg * {
    transform-box: fill-box;
    transition: all 0.6s ease-in-out;
  }
  .body {
    fill: light-dark(#d9b982, #b39460);
  }
  .dark {
    fill: #7c5f38;
  }
  .paper {
    fill: #f9f3e4;
  }
  .line {
    fill: none;
    stroke-opacity: 0.4;
  }
  .wax {
    fill: #85243a;
    stroke: #581424;
  }
  .rim {
    fill: none;
    stroke: #c0697b;
  }
  text {
    fill: #3a2a18;
    stroke: none;
    font: 600 42px var(--serif);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
  }
  .seal text {
    fill: #fbe9df;
    font-size: 30px;
  }
  .open .lid {
    transform: translate(0, -10px) rotate(-14deg);
    transform-origin: 0 100%;
  }
  .open .seal {
    opacity: 0;
    transform: translate(20px, 40px) rotate(30deg);
  }
  .open .flap {
    opacity: 0;
    transform: scaleY(-0.6);
  }
  .open .page {
    transform: translateY(-44px);
    transition-delay: 0.3s;
  }
</style>
