<!-- A row of spaces with a marker on one. -->
<script lang="ts">
  interface Props {
    title: string;
    /** The whole track in a sentence. */
    help: string;
    spaces: (string | number)[];
    at: number;
    /** Where a click opens the rules. */
    topic: string;
    /** The last space loses the game. */
    fatal?: boolean;
  }

  const { title, help, spaces, at, topic, fatal = false }: Props = $props();

  /** A longer track shows the stretch about its marker, and its last space. */
  const ROOM = 9;
  const shown = $derived.by(() => {
    const all = spaces.map((_, i) => i);
    const first = Math.max(0, Math.min(at - 2, all.length - ROOM));
    return all.length > ROOM ? [...all.slice(first, first + ROOM - 1), all.length - 1] : all;
  });
</script>

<button type="button" class="track" title={help} data-rules={topic}>
  <span class="sr-only">{help}</span>
  <span class="title" aria-hidden="true">{title}</span>
  <span class={["spaces", { fatal, near: fatal && at >= spaces.length - 3 }]} aria-hidden="true">
    {#each shown as i, place (i)}
      <span class={{ past: i < at, here: i === at, far: i - shown[place - 1] > 1 }}>{spaces[i]}</span>
    {/each}
  </span>
</button>

<style>
  .track {
    position: relative;
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: space-between;
    padding: 0;
    border: 0;
    background: none;
    text-align: left;
    cursor: help;
  }
  .title {
    font-size: 0.92rem;
    line-height: 0.95;
  }
  .spaces {
    display: flex;
    flex: 0 1 58%;
    border: 1px solid var(--rule-strong);
    background: var(--paper-raised);
    color: var(--ink-soft);
    font-size: 0.875rem;
    line-height: 19px;
    text-align: center;
  }
  .spaces span {
    flex: 1;
    transition: background 0.4s;
  }
  .spaces span + span {
    border-left: 1px solid var(--rule);
  }
  .spaces span.far {
    border-left: 3px double var(--rule-strong);
  }
  .past {
    background: var(--paper-sunk);
  }
  .fatal :last-child:not(.here) {
    background: color-mix(in srgb, var(--danger) 14%, var(--paper-raised));
    color: var(--danger);
    font-weight: 700;
  }
  .here {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
  .near .here {
    background: var(--danger);
  }
  @media (pointer: coarse) {
    .track {
      min-height: 44px;
    }
  }
</style>
