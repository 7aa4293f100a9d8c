<script lang="ts">
  import { onMount } from "svelte";
  import { list, t } from "$lib/i18n.svelte";
  import ShareLink from "$lib/online/ShareLink.svelte";
  import { site } from "$lib/site.svelte";
  import Dialog from "$lib/ui/Dialog.svelte";
  import { ask } from "$lib/ui/notices.svelte";
  import type { Campaign } from "./campaign.svelte";

  const { campaign, onclose }: { campaign: Campaign; onclose: () => void } = $props();
  const { invitation, members, owner } = $derived(campaign.answer);
  const names = $derived(
    members.map(({ name, yours }) => (yours ? t("seat-yours") : name || t("seat-guest"))),
  );

  onMount(() => void (invitation || campaign.share(false)));

  async function renew(): Promise<void> {
    const title = t("campaign-invite-renew");
    if (await ask({ title, text: t("campaign-invite-renew-text"), confirm: title }))
      await campaign.share(true);
  }
</script>

<Dialog title={t("campaign-invite")} size="medium" {onclose}>
  <div>
    {#if invitation}
      <ShareLink
        label={t("campaign-invite-link")}
        link={site.link(`/join/${invitation}`)}
        note={t("campaign-invite-note")}
        qr
      />
    {/if}
    {#if site.visitor.reach !== "internet"}
      <p class="soft">{t(`invite-reach-${site.visitor.reach}`)}</p>
    {/if}
    <p>{t("campaign-members", { names: list(names) })}</p>
    {#if owner}
      <p><button type="button" class="btn small" onclick={renew}>{t("campaign-invite-renew")}</button></p>
    {/if}
  </div>
</Dialog>

<style>
  div {
    display: grid;
    gap: 12px;
  }
</style>
