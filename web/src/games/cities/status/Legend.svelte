<!-- The map's key. -->
<script lang="ts">
  import Info from "@lucide/svelte/icons/info";
  import { MediaQuery } from "svelte/reactivity";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import CityMark from "../map/CityMark.svelte";
  import Cubes from "../map/Cubes.svelte";
  import Odds from "../map/Odds.svelte";
  import Pin from "../map/Pin.svelte";
  import type { MapUiState } from "../ui-state.svelte";

  const { ui }: { ui: MapUiState } = $props();
  const { session } = $derived(ui);
  const own = $derived(ui.config.key);
  const narrow = new MediaQuery("max-width: 1000px");
  let open = $state(false);

  const [first, second] = $derived(ui.colours);
  const most = $derived(session.board.limits.city_cubes);
  const city = $derived({ colour: first, fare: false, choice: false, lit: false });
  const MARKS = {
    city: {},
    steps: { steps: 2 },
    fare: { fare: true },
    choice: { choice: true },
    building: { building: null },
  };
  const spot = (w: number, h: number) => ({ x: -w / 2, y: -h / 2, w, h, side: 0, lines: [] });
</script>

<button type="button" class="btn small quiet" onclick={() => (open = true)}>
  <Info size={16} />
  <span class={{ "sr-only": narrow.current }}>{session.t("map-key")}</span>
</button>

{#if open}
  <Dialog title={session.t("map-key")} onclose={() => (open = false)}>
    <ul>
      {#each [...Object.keys(MARKS), "pawn", "cubes", "odds", ...(own?.entries ?? [])] as entry (entry)}
        <li>
          <svg viewBox="-24 -19 48 38" aria-hidden="true">
            {#if entry === "pawn"}
              <g transform="translate(0 -4)"><Pin seat={0} /></g>
            {:else if entry === "cubes"}
              <Cubes
                spot={spot(45, 30)}
                at={[0, 0]}
                cubes={{ [first]: most, [second]: 1 }}
                brink={[first]}
                {most}
              />
            {:else if entry === "odds"}
              <Odds spot={spot(29, 13)} at={[0, 0]} chance={0.25} grave={false} />
            {:else if own?.entries.includes(entry)}
              <own.Mark {entry} />
            {:else}
              <CityMark {...city} {...MARKS[entry as keyof typeof MARKS]} />
            {/if}
          </svg>
          {session.t(`map-key-${entry}`)}
        </li>
      {/each}
    </ul>
    <p class="soft">{session.t("map-key-keyboard")}</p>
  </Dialog>
{/if}

<style>
  .btn {
    flex: none;
    margin-left: auto;
    color: var(--ink-soft);
    font-weight: 500;
  }
  ul {
    display: grid;
    gap: 4px;
    margin: 0 0 12px;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    gap: 12px;
    align-items: center;
    line-height: 1.15;
  }
  svg {
    flex: none;
    width: 56px;
  }
</style>
