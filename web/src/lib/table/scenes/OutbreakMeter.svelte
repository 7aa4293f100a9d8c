<!-- The outbreak track inside a scene's band, with its marker climbing. -->
<script lang="ts">
  const { count, limit }: { count: number; limit: number } = $props();

  /** A longer track has no room for its numbers. */
  const NUMBERED = 12;
</script>

<div class="meter">
  {#each { length: limit }, space}
    <span class={{ past: space < count }}>{limit <= NUMBERED || space === limit - 1 ? space + 1 : ""}</span>
  {/each}
  {#key count}
    <b style:left="{((count - 1) / limit) * 100}%" style:width="{100 / limit}%">{count}</b>
  {/key}
</div>

<style>
  .meter {
    position: relative;
    display: flex;
    flex: none;
    width: min(100%, 19rem);
    border: 1px solid var(--trim);
    line-height: 1.6;
    text-align: center;
  }
  span {
    flex: 1 1 0;
    color: #dcb9a6;
  }
  span + span {
    border-left: 1px solid #e9b96a55;
  }
  .past {
    background: #a32c22;
    color: inherit;
  }
  span:last-of-type {
    background: #140606;
  }
  b {
    position: absolute;
    inset-block: -4px;
    display: grid;
    place-content: center;
    border-radius: 3px;
    background: #fdf3dc;
    color: var(--ground);
    font-size: 1.25em;
    animation: climb 0.22s ease-out;
  }
  @media (max-width: 1100px), (max-height: 560px) {
    .meter {
      font-size: 0.85rem;
      line-height: 1.2;
    }
    b {
      inset-block: -2px;
    }
  }
  @keyframes climb {
    from {
      transform: translateX(-100%);
    }
  }
</style>
