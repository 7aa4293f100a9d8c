<!-- The picture of the role or event that a topic of the rules begins with, if it does, beside a text. -->
<script lang="ts">
  import Engraving from "./Engraving.svelte";

  const { topic = "", size }: { topic?: string; size: number } = $props();
  const [, kind, id] = $derived(topic.match(/^(role|event)-(\S+)/) ?? []);
</script>

{#if kind}
  <span><Engraving {kind} {id} {size} /></span>
{/if}

<style>
  span {
    float: left;
    margin: 2px 10px 4px 0;
  }
</style>
