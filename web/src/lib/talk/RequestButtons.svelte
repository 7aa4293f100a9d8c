<!-- In a thing's menu: what each bot can be asked about it. A request that stands is withdrawn by its button. -->
<script lang="ts">
  import type { Session } from "$lib/session/types";
  import { t } from "$lib/text/i18n.svelte";
  import SeatMark from "$lib/ui/marks/SeatMark.svelte";
  import { type Subject, talkOf, type Wish } from "./talk.svelte";

  interface Props {
    session: Pick<Session, "game" | "t" | "who">;
    about?: Subject[];
    onchosen: () => void;
  }

  const { session, about = [], onchosen }: Props = $props();
  const talk = $derived(talkOf(session));
  const wishes = $derived(talk?.wishes(about) ?? []);
  const seats = $derived([...new Set(wishes.map(({ seat }) => seat))].sort());

  function press(wish: Wish): void {
    const standing = talk?.standing(wish);
    if (standing) talk?.withdraw(standing);
    else talk?.request(wish);
    onchosen();
  }
</script>

{#each seats as seat (seat)}
  {const label = $derived(t("talk-ask-one", { name: session.who(seat) }))}
  <fieldset aria-label={label}>
    <p aria-hidden="true"><SeatMark {seat} size={16} />{label}</p>
    {#each wishes.filter((wish) => wish.seat === seat) as wish (wish.kind)}
      <button
        type="button"
        class="btn small"
        aria-pressed={Boolean(talk?.standing(wish))}
        data-request="{seat} {wish.kind} {wish.target}"
        onclick={() => press(wish)}
      >
        {session.t(`request-${wish.kind}`)}
      </button>
    {/each}
  </fieldset>
{/each}

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    clear: both;
    gap: 3px;
    margin: 7px 0 0;
    padding: 5px var(--inset, 0) 0;
    border: solid var(--rule);
    border-width: 1px 0 0;
  }
  p {
    display: flex;
    flex-basis: 100%;
    gap: 5px;
    align-items: center;
    font: italic 500 0.92rem / 1.15 var(--serif);
  }
  .btn {
    flex: auto;
    padding-inline: 6px;
    font-size: 0.9rem;
  }
</style>
