<!-- At a campaign's table: asks for a disease's name as it is first eradicated. Put off, it is asked after the game. -->
<script lang="ts">
  import { api } from "$lib/api/client";
  import { t } from "$lib/i18n.svelte";
  import type { LiveSession } from "$lib/session/live.svelte";
  import { recall, remember } from "$lib/storage";
  import Dialog from "$lib/ui/Dialog.svelte";
  import { attempt, toast } from "$lib/ui/notices.svelte";
  import { billing } from "../../games/legacy/billing.svelte";
  import NameForm from "./NameForm.svelte";
  import type { Answer } from "./types";

  const { session, unnamed }: { session: LiveSession; unnamed: string[] } = $props();
  const { id, campaign, seats } = $derived(session.table);
  const path = $derived(`/campaigns/${campaign}`);

  let asked = $derived(recall<string[]>(`asked.${id}`, []));
  const colour = $derived(unnamed.find((each) => !asked.includes(each)));
  // One person is asked, so that friends do not race each other.
  const ours = $derived(session.controls(seats.findIndex(({ kind }) => kind === "person")));

  function close(): void {
    asked = [...asked, colour ?? ""];
    remember(`asked.${id}`, asked);
  }

  function save(colour: string, name: string): Promise<boolean> {
    return attempt(async () => {
      const { version } = await api<Answer>("GET", path);
      const body = { version, choice: `name ${colour} ${name}` };
      const { view } = await api<Answer>("POST", `${path}/choices`, body);
      billing.names[colour] = view.diseases[colour].name;
      toast(t("campaign-named", { name: billing.names[colour] }));
    });
  }
</script>

{#if colour && ours && !session.animating && !session.view.outcome}
  {#key colour}
    <Dialog title={t("campaign-naming")} onclose={close}>
      <NameForm
        label={t("campaign-naming-colour", { disease: t(`unnamed-${colour}`) })}
        onsave={(name) => save(colour, name)}
      />
    </Dialog>
  {/key}
{/if}
