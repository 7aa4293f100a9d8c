<!-- At a campaign's table: asks for a disease's name as it is first eradicated. Put off, it is asked after the game. -->
<script lang="ts">
  import { api } from "$lib/api/client";
  import { recall, remember } from "$lib/browser/storage";
  import type { LiveSession } from "$lib/session/live.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import { attempt, toast } from "$lib/ui/dialogs/notices.svelte";
  import { campaignInfo } from "../../../games/legacy/campaign-info.svelte";
  import type { Answer } from "../types";
  import NamesDue from "./NamesDue.svelte";

  const { session, unnamed }: { session: LiveSession; unnamed: string[] } = $props();
  const { id, campaign, seats } = $derived(session.table);
  const path = $derived(`/campaigns/${campaign}`);

  let asked = $derived(recall<string[]>(`asked.${id}`, []));
  const colour = $derived(unnamed.find((each) => !asked.includes(each)));
  // One person is asked, so that friends do not race each other.
  const ours = $derived(session.controls(seats.findIndex(({ kind }) => kind === "person")));

  // It waits for the eradication to be played out, but a friend's later moves must not wipe what is typed.
  let shown = $state(false);
  $effect(() => {
    if (!colour || !session.animating) shown = Boolean(colour);
  });

  function close(): void {
    asked = [...asked, colour ?? ""];
    remember(`asked.${id}`, asked);
  }

  function save(colour: string, name: string): Promise<boolean> {
    return attempt(async () => {
      const { version } = await api<Answer>("GET", path);
      const body = { version, choice: `name ${colour} ${name}` };
      const { view } = await api<Answer>("POST", `${path}/choices`, body);
      campaignInfo.names[colour] = view.diseases[colour].name;
      toast(t("campaign-named", { name: campaignInfo.names[colour] }));
    });
  }
</script>

{#if colour && ours && shown && !session.view.outcome}
  {#key asked}
    <Dialog title={t("campaign-naming")} onclose={close}>
      <NamesDue
        due={() => unnamed.toSorted((a, b) => Number(asked.includes(a)) - Number(asked.includes(b)))}
        label={(id) => t("campaign-naming-colour", { disease: t(`unnamed-${id}`) })}
        onsave={save}
      />
    </Dialog>
  {/key}
{/if}
