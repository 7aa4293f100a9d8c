<script lang="ts">
  import { onOffer } from "$lib/game/additions";
  import { site } from "$lib/site.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { named } from "$lib/text/names";
  import Engraving from "$lib/ui/art/Engraving.svelte";

  interface Props {
    game: string;
    /** The table's, which may add roles. */
    options: Record<string, unknown>;
    seat: number;
    /** Every seat's role, null where it is left to chance. */
    roles: (string | null)[];
    onchange: (role: string | null) => void;
  }

  let { game, options, seat, roles, onchange }: Props = $props();
</script>

<span
  ><Engraving kind="role" id={roles[seat]} size={36} wash="var(--seat-{seat})" />
  <select
    class="field"
    aria-label={t("seat-role", { number: seat + 1 })}
    value={roles[seat] ?? ""}
    onchange={(event) => onchange(event.currentTarget.value || null)}
  >
    <option value="">{t("seat-any-role")}</option>
    {#each onOffer(site.describe(game), "roles", options) as role (role)}
      <option value={role} disabled={role !== roles[seat] && roles.includes(role)}>
        {named(game, "role", role)}
      </option>
    {/each}
  </select></span
>

<style>
  span {
    display: flex;
    gap: 6px;
    align-items: center;
    min-width: 0;
  }
  select {
    flex: auto;
    min-width: 0;
  }
</style>
