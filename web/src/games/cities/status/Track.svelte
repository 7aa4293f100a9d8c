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
</script>

<button type="button" class="track" title={help} data-rules={topic}>
  <span class="sr-only">{help}</span>
  <span class="title" aria-hidden="true">{title}</span>
  <span class={["spaces", { fatal, near: fatal && at >= spaces.length - 3 }]} aria-hidden="true">
    {#each spaces as space, i (i)}
      <span class={{ past: i < at, here: i === at }}>{space}</span>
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
