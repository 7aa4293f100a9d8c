<!-- A month of the calendar: its games, what they left, and the group's note. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { language, list, t } from "$lib/text/i18n.svelte";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import { labelled, say } from "../../../games/legacy/words";
  import { resultOf, when } from "../actions";
  import LeftBehind from "../aftermath/LeftBehind.svelte";
  import type { Campaign } from "../campaign.svelte";
  import MonthPicture from "../MonthPicture.svelte";
  import { choiceText } from "../steps/stickers";
  import type { Played } from "../types";

  const { campaign, month, onclose }: { campaign: Campaign; month: number; onclose: () => void } = $props();
  const { view, answer } = $derived(campaign);

  const written = untrack(() => view.notes[month] ?? "");
  let note = $state(written);
  let refused = "";

  /** Closing keeps what was typed, unless the server has just refused that. */
  async function close(event?: Event): Promise<void> {
    event?.preventDefault();
    const due = note !== written && (event || !note || note !== refused);
    if (!due || (await campaign.choose(`note ${month} ${note}`))) onclose();
    else refused = note;
  }

  const day = ({ date }: Played) =>
    new Date(`${date}T12:00`).toLocaleDateString(language.current === "en" ? "en-GB" : language.current, {
      dateStyle: "long",
    });
  const team = ({ players }: Played) =>
    players.map(({ name, role }) =>
      name ? labelled(name, campaign.character(role)) : campaign.character(role),
    );
</script>

<Dialog title={t(`month-${month}`)} size="medium" onclose={() => close()}>
  {#if campaign.pictured(month)}
    <div class="picture"><MonthPicture {month} /></div>
  {/if}
  <form onsubmit={close}>
    <label>
      <span class="caption">{t("campaign-note")}</span>
      <textarea
        class="field"
        rows="2"
        maxlength="500"
        placeholder={t("campaign-note-help")}
        bind:value={note}
      ></textarea>
    </label>
    <button type="submit" class="btn" disabled={note === written}>{t("campaign-name-save")}</button>
  </form>
  {#each view.calendar as game, index (index)}
    {#if game.month === month}
      <article>
        <h3>{when(game)} · {resultOf(game)}</h3>
        <p class="soft">
          {day(game)} · {t("campaign-game-funding", { funding: game.funding })} ·
          {t("campaign-game-met", { count: game.met.length })}
        </p>
        <p>{say(`end-${game.outcome}`)}</p>
        <p>{list(team(game))}</p>
        {#each game.upgrades as choice, i (i)}
          <p>+ {choiceText(campaign, choice)}</p>
        {/each}
        {#if answer.tables[index]}
          <a class="btn small" href="#/review/{answer.tables[index]}">{t("campaign-game-replay")}</a>
        {/if}
        {#if game.left}
          <LeftBehind {campaign} left={game.left} />
        {:else if game.lost.length}
          <p>{t("campaign-game-lost", { names: list(game.lost.map(campaign.character)) })}</p>
        {/if}
      </article>
    {/if}
  {/each}
</Dialog>

<style>
  .picture {
    max-width: 90dvh;
    margin: 0 auto 12px;
  }
  form,
  label {
    display: grid;
    gap: 6px;
  }
  form .btn {
    justify-self: end;
  }
  textarea {
    padding: 6px 10px;
    color: var(--accent);
    font: italic 500 1.15rem / 1.25 var(--serif);
  }
  article {
    display: grid;
    gap: 4px;
    justify-items: start;
    margin-top: 14px;
    padding-top: 10px;
    border-top: 3px double var(--rule-strong);
    overflow-wrap: anywhere;
  }
</style>
