<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import { t } from "$lib/text/i18n.svelte";

  interface Props {
    label: string;
    value: number;
    least?: number;
    most: number;
    onchange: (value: number) => void;
  }

  let { label, value, least = 0, most, onchange }: Props = $props();
</script>

<fieldset aria-label={label} data-repeat>
  <span>{label}</span>
  <button
    type="button"
    class="btn icon"
    aria-label={t("ui-fewer")}
    disabled={value <= least}
    onclick={() => onchange(value - 1)}
  >
    <Minus size={16} />
  </button>
  <output>{value}</output>
  <button
    type="button"
    class="btn icon"
    aria-label={t("ui-more")}
    disabled={value >= most}
    onclick={() => onchange(value + 1)}
  >
    <Plus size={16} />
  </button>
</fieldset>

<style>
  fieldset {
    display: flex;
    gap: 2px;
    align-items: center;
  }
  span {
    flex: 1;
    min-width: 0;
    padding-right: 4px;
    line-height: 1.05;
  }
  span::first-letter {
    text-transform: uppercase;
  }
  output {
    min-width: 1.9rem;
    font-size: 1.2rem;
    font-weight: 700;
    text-align: center;
  }
</style>
