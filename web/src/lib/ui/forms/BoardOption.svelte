<!-- A board from a file, or one of the examples, with the rules that it carries. -->
<script lang="ts">
  import { API, api } from "$lib/api/client";
  import { houseLines, type OwnBoard } from "$lib/game/house";
  import { t } from "$lib/text/i18n.svelte";
  import { attempt } from "$lib/ui/dialogs/notices.svelte";
  import FileOption from "./FileOption.svelte";

  interface Props {
    game: string;
    label: string;
    examples: string[];
    board?: OwnBoard;
    onchange: (board: object | undefined) => void;
  }

  let { game, label, examples, board, onchange }: Props = $props();

  let example = $state("");

  function fromFile(file: object | undefined): void {
    example = "";
    onchange(file);
  }

  async function choose(id: string): Promise<void> {
    if (id === example) return fromFile(undefined);
    example = id;
    await attempt(async () => {
      const { value } = await api<{ value: OwnBoard }>("GET", `/options/board/${id}`);
      if (example === id) onchange({ ...value, name: t(`board-${id}`) });
    });
  }
</script>

<FileOption name="board" {label} given={Boolean(board) && !example} onchange={fromFile} />
{#if board && !example}
  {const colours = $derived(new Set(board.cities.map((city) => city.colour)).size)}
  <p class="soft" role="status">
    {[
      t("board-summary", { cities: board.cities.length, colours }),
      ...houseLines(game, board.house ?? {}),
    ].join(" · ")}
  </p>
{:else}
  <p class="soft">{t("board-help")}</p>
{/if}
{#each examples as id (id)}
  <label class="check">
    <input type="checkbox" checked={example === id} onchange={() => choose(id)}>
    <span>
      {t("board-example", { name: t(`board-${id}`) })}
      <small class="soft">{t(`board-${id}-text`)}</small>
    </span>
  </label>
  {#if example === id}
    <a class="btn" href="{API}/options/board/{id}/file" download>{t("board-download")}</a>
  {/if}
{/each}

<style>
  p,
  small {
    display: block;
    margin-bottom: 4px;
    font-size: 0.875rem;
    line-height: 1.15;
  }
  a {
    white-space: normal;
  }
</style>
