<!-- An infection die that tumbles and shows `pips`. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import { without } from "../facts";
  import type { CureBox } from "../types";
  import Die from "./Die.svelte";
  import SolidDie from "./SolidDie.svelte";

  interface Props extends Omit<ComponentProps<typeof SolidDie>, "side"> {
    box: CureBox;
    colour: string;
    pips: number;
  }

  const { box, colour, pips, ...rest }: Props = $props();
  const sides = $derived([pips, ...without(box.infection_dice[colour], [pips])]);
</script>

<span style:--die="var(--{colour})">
  <SolidDie {...rest}>
    {#snippet side(number)}
      <Die {colour} pips={sides[number % sides.length]} />
    {/snippet}
  </SolidDie>
</span>
