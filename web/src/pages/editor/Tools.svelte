<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";
  import { toast } from "$lib/ui/dialogs/notices.svelte";
  import Disease from "$lib/ui/marks/Disease.svelte";
  import SeatMark from "$lib/ui/marks/SeatMark.svelte";
  import Impossible from "./Impossible.svelte";
  import type { EditorStore } from "./store.svelte";

  let { store }: { store: EditorStore } = $props();

  let chosen = $state([0, 0]);
  let earlier: string | null = null;
  const groups = $derived(store.editor.tools(store.session));

  $effect(() => {
    store.session.point = (pointed) => {
      const [group, item] = chosen;
      const [place, kind] = pointed.split(":").reverse();
      if (kind !== groups[group].items[item]?.on) {
        if (!kind) toast(t("editor-in-region"));
        return;
      }
      const first = earlier;
      if (groups[group].items[item]?.pair && !first) {
        earlier = place;
        toast(t("editor-other-end"));
        return;
      }
      earlier = null;
      // The tool is read when its turn comes, so that it sees the changes before it.
      store.edit((draft) => groups[group].items[item]?.use(draft, place, first ?? ""));
    };
  });

  function choose(group: number, item: number): void {
    chosen = [group, item];
    earlier = null;
  }
</script>

<div class="warning"><Impossible {store} /></div>
<div class="tools">
  {#each groups as { title, items }, group}
    <fieldset>
      <legend class="caption">{title}</legend>
      {#each items as { label, detail, colour, seat }, item}
        {const active = $derived(chosen[0] === group && chosen[1] === item)}
        <button
          type="button"
          class={["btn", { active, icon: colour || seat !== undefined }]}
          aria-pressed={active}
          aria-label={seat === undefined ? label : `${seat + 1} ${label}`}
          title={detail || label}
          onclick={() => choose(group, item)}
        >
          {#if colour}
            <Disease {colour} size={18} />
          {:else if seat !== undefined}
            <SeatMark {seat} />
          {:else}
            {label}
          {/if}
        </button>
      {/each}
    </fieldset>
  {/each}
</div>

<style>
  .warning {
    padding: 0 10px;
  }
  .tools {
    display: flex;
    gap: 18px;
    padding: 4px 10px 8px;
    overflow-x: auto;
  }
  fieldset {
    display: flex;
    flex: none;
    gap: 4px;
  }
  legend {
    padding: 0 0 3px;
  }
  .active {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
</style>
