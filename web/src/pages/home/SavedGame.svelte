<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Flag from "@lucide/svelte/icons/flag";
  import LogOut from "@lucide/svelte/icons/log-out";
  import Trash from "@lucide/svelte/icons/trash";
  import { API } from "$lib/api/client";
  import type { Summary } from "$lib/api/types";
  import { navigate } from "$lib/router.svelte";
  import { language, list, t } from "$lib/text/i18n.svelte";
  import { named, seatLabel } from "$lib/text/names";
  import { concede } from "../campaign/table/concede";
  import { kindOf } from "./kinds";

  let { table, onremove }: { table: Summary; onremove: () => void } = $props();

  const UNITS = [
    ["day", 86_400],
    ["hour", 3600],
    ["minute", 60],
  ] as const;

  const lesson = $derived(table.deal === "lesson");
  const kind = $derived(kindOf(table));
  const state = $derived.by(() => {
    if (table.damaged) return t("saved-damaged");
    if (table.outcome && lesson) return t("saved-finished");
    if (table.outcome === "lost-conceded") return t("saved-conceded");
    if (table.outcome) return table.outcome === "won" ? t("saved-won") : t("saved-lost");
    if (table.status === "lobby") return t("saved-lobby");
    return table.shared && table.your_turn
      ? t("saved-your-turn")
      : t("saved-turn", { turn: Math.max(1, table.turns) });
  });
  const concedes = $derived(table.owner && table.campaign && table.begun && !table.outcome);
  const removal = $derived(table.owner ? t("saved-delete") : t("saved-leave"));

  function ago(time: number): string {
    const seconds = Date.now() / 1000 - time;
    const unit = UNITS.find(([, length]) => seconds >= length);
    const format = new Intl.RelativeTimeFormat(language.current, { numeric: "auto" });
    return unit ? format.format(-Math.floor(seconds / unit[1]), unit[0]) : t("saved-just-now");
  }
</script>

<li class="panel" data-game={table.game}>
  <a href="#/table/{table.id}">
    <span class="line">
      <strong>{t(`game-${table.game}`)}</strong>
      <span
        class={[
          "state",
          { urgent: table.shared && table.your_turn, won: table.outcome === "won" && !lesson },
        ]}
        >{state}</span
      >
      <span class="soft"
        >{table.difficulty && !lesson && !table.campaign
          ? `${named(table.game, "difficulty", table.difficulty)} · `
          : ""}{ago(table.updated)}</span
      >
    </span>
    {#if kind}
      <em class="who" data-kind>{kind}</em>
    {/if}
    <span class="who soft">{list(table.seats.map((seat, index) => seatLabel(table.game, seat, index)))}</span>
  </a>
  {#if !table.damaged && (table.status === "over" || !(table.shared || table.campaign))}
    <a
      class="btn quiet icon"
      href="{API}/tables/{table.id}/export"
      download
      aria-label={t("saved-export")}
      title={t("saved-export")}
      ><Download size={18} /></a
    >
  {/if}
  {#if concedes}
    <button
      type="button"
      class="btn quiet icon"
      aria-label={t("concede")}
      title={t("concede")}
      onclick={async () => (await concede(table.id)) && navigate(`/campaign/${table.campaign}`)}
    >
      <Flag size={18} />
    </button>
  {:else}
    <button type="button" class="btn quiet icon" aria-label={removal} title={removal} onclick={onremove}>
      {#if table.owner}
        <Trash size={18} />
      {:else}
        <LogOut size={18} />
      {/if}
    </button>
  {/if}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    padding-right: 6px;
    color: var(--ink);
  }
  li:hover {
    border-color: var(--accent);
  }
  a:first-child {
    flex: 1;
    min-width: 0;
    padding: 7px 4px 8px 14px;
    color: inherit;
    text-decoration: none;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    align-items: baseline;
  }
  strong {
    color: var(--accent);
    font: 600 1.2rem var(--serif);
  }
  .state {
    font-weight: 700;
  }
  .urgent {
    color: var(--danger);
  }
  .won {
    color: var(--good);
  }
  .who {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
