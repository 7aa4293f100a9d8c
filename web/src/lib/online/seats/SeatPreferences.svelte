<script lang="ts">
  import type { Room } from "$lib/session/room.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import Choice from "$lib/ui/forms/Choice.svelte";
  import PrivateLink from "../links/PrivateLink.svelte";

  let { room, index }: { room: Room; index: number } = $props();

  const table = $derived(room.table);
  const seat = $derived(table.seats[index]);
  const switches = $derived([
    { field: "face_up", label: "seat-face-up", shown: table.shared && table.options.hidden_hands },
    { field: "allow_people", label: "seat-allow-people", shown: table.shared },
    { field: "allow_bots", label: "seat-allow-bots", shown: true },
  ] as const);

  const change = (body: object): Promise<boolean> => room.change("PATCH", `/seats/${index}`, body);
</script>

<details open={table.status !== "lobby" && table.you.seats.length === 1}>
  <summary class="caption">{t("seat-preferences")}</summary>
  <div>
    <p>
      {#each switches.filter(({ shown }) => shown) as { field, label } (field)}
        <label class="check"
          ><input type="checkbox" checked={seat[field]} onchange={() => change({ [field]: !seat[field] })}>{t(
            label,
          )}</label
        >
      {/each}
    </p>
    <Choice
      label={t("settings-stops")}
      value={seat.stops}
      options={["always", "matters", "never"]}
      text={(stops) => t(`stops-${stops}`)}
      onchange={(stops) => change({ stops })}
    />
    {#if table.shared}
      <PrivateLink path="{room.path}/seats/{index}" devices={seat.devices} offer={t("seat-carry")} />
    {/if}
  </div>
</details>

<style>
  div {
    display: grid;
    gap: 8px;
  }
</style>
