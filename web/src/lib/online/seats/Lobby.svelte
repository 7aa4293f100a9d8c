<script lang="ts">
  import { type House, houseLines, type OwnBoard } from "$lib/game/house";
  import type { Room } from "$lib/session/room.svelte";
  import { site } from "$lib/site.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { named } from "$lib/text/names";
  import PageFrame from "$lib/ui/PageFrame.svelte";
  import Chat from "../chat/Chat.svelte";
  import Invitation from "../links/Invitation.svelte";
  import SeatList from "./SeatList.svelte";

  let { room }: { room: Room } = $props();

  const table = $derived(room.table);
  const open = $derived(table.seats.filter(({ kind }) => kind === "open").length);
  const enough = $derived(site.describe(table.game)?.players.includes(table.seats.length - open));
  const terms = $derived([
    named(table.game, "difficulty", table.difficulty),
    table.options.hidden_hands ? t("lobby-hidden-hands") : t("lobby-open-hands"),
    ...houseLines(table.game, table.house as House, table.options.board as OwnBoard | undefined),
  ]);

  const start = (fill?: string): Promise<boolean> => room.change("POST", "/start", { fill });
</script>

<PageFrame title={t(`game-${table.game}`)} game={table.game}>
  <p class="terms soft">{terms.join(" · ")}</p>
  <div class="columns">
    <section class="framed">
      <h2>{t("lobby-seats")}</h2>
      <SeatList {room} />
      <div class="start">
        {#if !table.you.owner}
          <p class="soft" role="status">
            {open && table.you.may_sit && !table.you.seats.length ? t("lobby-sit") : t("lobby-wait")}
          </p>
        {:else if open}
          <p class="soft" role="status">{t("lobby-open-seats", { count: open })}</p>
          {#if enough}
            <button type="button" class="btn" onclick={() => start()}>{t("lobby-start-without")}</button>
          {/if}
          <button type="button" class="btn" onclick={() => start("quick")}>
            {t("lobby-start-bots")}
          </button>
        {:else}
          <button type="button" class="btn primary" onclick={() => start()}>{t("new-start")}</button>
        {/if}
      </div>
    </section>
    {#if table.links}
      <section class="framed">
        <h2>{t("invite-title")}</h2>
        <Invitation {room} />
      </section>
    {/if}
    <section class="framed chat">
      <h2>{t("panel-chat")}</h2>
      <Chat {room} />
    </section>
  </div>
</PageFrame>

<style>
  .terms {
    margin: -18px 0 18px;
    font: italic 1.15rem var(--serif);
    text-align: center;
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px 20px;
    align-items: start;
  }
  section {
    padding: 16px 20px 18px;
  }
  h2 {
    margin-bottom: 8px;
    font-size: 1.35rem;
  }
  .start {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
    justify-content: end;
    margin-top: 14px;
  }
  .start p {
    flex: 1 1 10rem;
  }
  @media (min-width: 960px) {
    .columns {
      grid-template: auto 1fr / 6fr 5fr;
    }
    section:first-child {
      grid-row: 1 / 3;
    }
  }
  @media (max-width: 760px) {
    section {
      padding-inline: 14px;
    }
  }
</style>
