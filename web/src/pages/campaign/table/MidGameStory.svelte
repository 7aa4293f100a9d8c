<!-- At a campaign's table: fetches its names, stops for a lost character, and reads out what the Legacy deck opens in mid-game. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { api } from "$lib/api/client";
  import { recall, remember } from "$lib/browser/storage";
  import type { LiveSession } from "$lib/session/live.svelte";
  import type { Fact } from "$lib/session/types";
  import { language, t } from "$lib/text/i18n.svelte";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import { attempt } from "$lib/ui/dialogs/notices.svelte";
  import { campaignInfo } from "../../../games/legacy/campaign-info.svelte";
  import type { LegacyView } from "../../../games/legacy/types";
  import { when } from "../actions";
  import Mourning from "../aftermath/Mourning.svelte";
  import DiseaseNameDialog from "../naming/DiseaseNameDialog.svelte";
  import Reveal from "../story/Reveal.svelte";
  import type { TableStory } from "../types";
  import { stopAtLosses } from "./losses.svelte";

  const { session: given }: { session: LiveSession } = $props();
  const session = untrack(() => given);
  const { room } = session;
  const { id, campaign, status } = room.table;
  const losses = stopAtLosses(session);
  const names = {
    city: (city: string) => session.name("city", city),
    character: (role: string) => campaignInfo.names[role] || session.name("role", role),
  };

  let story = $state.raw<TableStory | null>(null);
  // Somebody who opens a finished game is looking back, and has the journal for that.
  let told = $state(status === "over" ? Number.POSITIVE_INFINITY : recall(`told.${id}`, 0));
  const resumed = $derived((session.view as LegacyView).resumed);
  const waiting = $derived(story?.interlude.slice(told) ?? []);
  const unnamed = $derived(
    ((session.view as LegacyView).eradicated ?? []).filter((id) => !campaignInfo.names[id]),
  );
  // While a disease waits for its name, each new turn looks whether a friend has given it.
  const looking = $derived(unnamed.length ? session.view.turn : -1);

  $effect(() => {
    resumed;
    looking;
    const path = `${room.path}/story?lang=${language.current}`;
    attempt(async () => {
      story = await api<TableStory>("GET", path);
      Object.assign(campaignInfo, { when: when(story), names: story.names, member: story.member });
      // Bots and the server's countdown would play on behind the page that is being read.
      if (story.interlude.length > told && room.table.clock) session.hold();
    });
  });
  onDestroy(() => Object.assign(campaignInfo, { when: "", names: {}, member: false }));

  function read(): void {
    const before = (story?.first ?? 0) + told;
    told += 1;
    remember(`told.${id}`, told);
    // Should this be lost, the item is only shown once more after the game.
    if (story?.member) api("POST", `${room.path}/story/read`, { count: told }).catch(() => {});
    if (recall(`read.${campaign}`, before) >= before) remember(`read.${campaign}`, before + 1);
  }
</script>

{#if losses.next}
  {const { role, city, reason } = $derived(losses.next as Fact & Record<"role" | "city" | "reason", string>)}
  {#key role}
    <Mourning
      {role}
      given={campaignInfo.names[role]}
      fate={t(`fate-${reason ?? "unknown"}`, { name: names.character(role), city: names.city(city) })}
      note={t("campaign-mourning-note")}
      ondone={losses.goOn}
    />
  {/key}
{:else if waiting.length}
  <!-- It cannot be dismissed: a click meant for the map would skip the story. -->
  <Dialog title={t("campaign-interlude")} size="medium">
    {#key told}
      <Reveal item={waiting[0]} {names} more={waiting.length > 1} onread={read} />
    {/key}
  </Dialog>
{:else if story?.member}
  <DiseaseNameDialog {session} {unnamed} />
{/if}
