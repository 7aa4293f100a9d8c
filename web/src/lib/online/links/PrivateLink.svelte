<!-- Carries a seat or a place in a campaign to another device, and takes it back from those that have it. -->
<script lang="ts">
  import Smartphone from "@lucide/svelte/icons/smartphone";
  import { api } from "$lib/api/client";
  import { site } from "$lib/site.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { ask, attempt } from "$lib/ui/dialogs/notices.svelte";
  import ShareLink from "./ShareLink.svelte";

  interface Props {
    /** Of the seat or the campaign, in the API. */
    path: string;
    devices: number;
    /** What the button that makes the link says. */
    offer: string;
    onchange?: () => void;
  }

  let { path, devices, offer, onchange }: Props = $props();
  let token = $state<string | null>(null);

  function make(sign_out: boolean): void {
    attempt(async () => {
      ({ token } = await api<{ token: string }>("POST", `${path}/link`, { sign_out }));
      onchange?.();
    });
  }

  async function signOut(): Promise<void> {
    const title = t("devices-sign-out");
    if (await ask({ title, text: t("devices-sign-out-text"), confirm: title })) make(true);
  }
</script>

{#if token}
  <ShareLink label={t("seat-link")} link={site.link(`/join/${token}`)} note={t("seat-link-note")} qr />
{:else}
  <p>
    <button type="button" class="btn small" onclick={() => make(false)}>
      <Smartphone size={15} />{offer}
    </button>
  </p>
{/if}
{#if devices > 1}
  <p>
    <span class="soft">{t("devices-count", { count: devices })}</span>
    <button type="button" class="btn small" onclick={signOut}>{t("devices-sign-out")}</button>
  </p>
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 12px;
    align-items: center;
  }
</style>
