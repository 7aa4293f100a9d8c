<script lang="ts">
  import { giveName } from "$lib/online/seats/name";
  import { settings } from "$lib/settings.svelte";
  import { site } from "$lib/site.svelte";
  import { t, useLanguage } from "$lib/text/i18n.svelte";
  import Choice from "../forms/Choice.svelte";
  import Dialog from "./Dialog.svelte";
  import { attempt } from "./notices.svelte";

  let { onclose }: { onclose: () => void } = $props();

  function ownName(tag: string): string {
    const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
    return name[0].toUpperCase() + name.slice(1);
  }
</script>

<Dialog title={t("settings-title")} {onclose}>
  <div>
    <label class="name">
      <span class="caption">{t("seat-your-name")}</span>
      <input
        class="field"
        maxlength="24"
        autocomplete="nickname"
        value={site.visitor.name || settings.name}
        onchange={(event) => giveName(event.currentTarget.value.trim())}
      >
    </label>
    {#if site.catalogue.languages.length > 1}
      <Choice
        label={t("settings-language")}
        bind:value={settings.language}
        options={["auto", ...site.catalogue.languages]}
        text={(tag) => (tag === "auto" ? t("settings-language-auto") : ownName(tag))}
        onchange={(tag) => attempt(() => useLanguage(tag, site.catalogue.languages))}
      />
    {/if}
    <Choice
      label={t("settings-theme")}
      bind:value={settings.theme}
      options={["auto", "light", "dark"]}
      text={(theme) => t(`settings-theme-${theme}`)}
    />
    <Choice
      label={t("settings-motion")}
      bind:value={settings.motion}
      options={["normal", "fast", "off"]}
      text={(motion) => t(`settings-motion-${motion}`)}
    />
    <Choice
      label={t("settings-stops")}
      bind:value={settings.stops}
      options={["always", "matters", "never"]}
      text={(stops) => t(`stops-${stops}`)}
      note={t(`stops-${settings.stops}-note`)}
    />
    <p>
      <label class="check"><input type="checkbox" bind:checked={settings.odds}>{t("settings-odds")}</label>
      <label class="check"><input type="checkbox" bind:checked={settings.warn}>{t("settings-warn")}</label>
      <label class="check"><input type="checkbox" bind:checked={settings.sound}>{t("settings-sound")}</label>
    </p>
  </div>
</Dialog>

<style>
  .name {
    display: grid;
    gap: 4px;
  }
  div {
    display: grid;
    gap: 16px;
  }
</style>
