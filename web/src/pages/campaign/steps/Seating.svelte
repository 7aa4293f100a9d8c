<!-- Who plays the next game. It starts from the last game's people and characters. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { settings } from "$lib/settings.svelte";
  import { site } from "$lib/site.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import Engraving from "$lib/ui/art/Engraving.svelte";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import Choice from "$lib/ui/forms/Choice.svelte";
  import SeatMark from "$lib/ui/marks/SeatMark.svelte";
  import { box } from "../../../games/legacy/box";
  import { name } from "../../../games/legacy/words";
  import { when } from "../actions";
  import type { Campaign } from "../campaign.svelte";

  const { campaign, onclose }: { campaign: Campaign; onclose: () => void } = $props();
  const id = $props.id();

  const { seats: last, members } = untrack(() => campaign.answer);
  const own = members.find(({ yours }) => yours)?.key ?? "";
  const friends = $derived(campaign.answer.members.filter(({ yours }) => !yours));
  const ownName = members.find(({ yours }) => yours)?.name || settings.name;
  const counts = box().players;
  const most = Math.max(...counts);
  const first = [{ key: own, name: ownName }, ...members.filter(({ yours }) => !yours)].slice(0, most);

  const remembered = last.some(({ member, bot }) => member || bot);

  let players = $state(last.length || Math.max(counts[0], first.length));
  // `who` is a member's key, a bot's name, or "open".
  const all = $state(
    Array.from({ length: most }, (_, index) => {
      const seat = last[index];
      const usual = remembered ? undefined : first[index];
      const vacant = seat && remembered && campaign.shared ? "open" : (usual?.key ?? own);
      const who = seat?.bot ?? seat?.member ?? vacant;
      return { who, name: seat?.name || (usual?.name ?? ""), role: seat?.role ?? "" };
    }),
  );
  const seats = $derived(all.slice(0, players));
  const isPerson = (who: string) => campaign.answer.members.some(({ key }) => key === who);

  /** By role, the names typed for characters who have none. */
  const christened = $state<Record<string, string>>({});
  const isUnnamed = (role: string) => campaign.view.characters.some((one) => one.role === role && !one.name);

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    for (const { role } of seats) {
      const given = isUnnamed(role) && christened[role]?.trim();
      if (given && !(await campaign.choose(`name ${role} ${given}`))) return;
    }
    campaign.play(
      seats.map(({ who, name, role }, index) => ({
        role: (seats.findIndex((seat) => seat.role === role) === index && role) || null,
        ...(isPerson(who)
          ? { member: who, name: name.trim() }
          : who === "open"
            ? { open: true }
            : { bot: who }),
      })),
    );
  }
</script>

<Dialog title={when(campaign.view)} size="medium" {onclose}>
  <form {id} onsubmit={start}>
    <Choice label={t("new-seats")} bind:value={players} options={counts} />
    {#each seats as seat, index (index)}
      {const number = $derived(index + 1)}
      <div>
        <SeatMark seat={index} />
        <select
          class="field"
          aria-label={t("seat-who", { number })}
          bind:value={seat.who}
          onchange={({ currentTarget }) =>
            (seat.name = friends.find(({ key }) => key === currentTarget.value)?.name ?? "")}
        >
          <option value={own}>{t("seat-here")}</option>
          {#each friends as friend (friend.key)}
            <option value={friend.key}>{friend.name || t("seat-guest")}</option>
          {/each}
          {#if campaign.shared}
            <option value="open">{t("campaign-seat-friend")}</option>
          {/if}
          {#each site.bots as bot (bot)}
            <option value={bot}>{name("seat-bot", bot)}</option>
          {/each}
        </select>
        <input
          class="field"
          maxlength="24"
          aria-label={t("seat-name", { number })}
          placeholder={t("seat-name-optional")}
          disabled={!isPerson(seat.who)}
          bind:value={seat.name}
        >
        <select class="field role" aria-label={t("seat-role", { number })} bind:value={seat.role}>
          <option value="">{t("campaign-seat-character")}</option>
          {#each campaign.view.characters.filter(({ lost }) => !lost) as { role } (role)}
            <option value={role} disabled={role !== seat.role && seats.some((other) => other.role === role)}>
              {campaign.character(role)}
            </option>
          {/each}
        </select>
        {#if isUnnamed(seat.role)}
          {const label = $derived(t("campaign-seat-christen", { role: name("role", seat.role) }))}
          <label>
            <Engraving kind="role" id={seat.role} size={44} wash="var(--seat-{index})" />
            <input
              class="field"
              maxlength="30"
              autocomplete="off"
              aria-label={label}
              placeholder={label}
              bind:value={christened[seat.role]}
            >
          </label>
        {/if}
      </div>
    {/each}
    <p class="soft">{t("campaign-seat-note")}</p>
  </form>
  {#snippet footer()}
    <button type="submit" form={id} class="btn primary" data-focus>{t("new-start")}</button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    gap: 12px;
  }
  div {
    display: grid;
    grid-template-columns: auto 1fr 1fr 1.2fr;
    gap: 4px 8px;
    align-items: center;
  }
  label {
    display: flex;
    grid-column: 2 / -1;
    gap: 8px;
    align-items: center;
  }
  label input {
    flex: 1;
    color: var(--accent);
    font: italic 500 1.1rem var(--serif);
  }
  input:disabled {
    opacity: 0.4;
  }
  @media (max-width: 760px) {
    div {
      grid-template-columns: auto 1fr 1fr;
    }
    .role {
      grid-column: 2 / -1;
    }
  }
</style>
