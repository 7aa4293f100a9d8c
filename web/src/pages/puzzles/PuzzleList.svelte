<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import FlaskConical from "@lucide/svelte/icons/flask-conical";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Shield from "@lucide/svelte/icons/shield";
  import Trophy from "@lucide/svelte/icons/trophy";
  import type { Schemas } from "$lib/api/types";
  import { t } from "$lib/text/i18n.svelte";
  import PageFrame from "$lib/ui/PageFrame.svelte";
  import { boxOf, filter, matches, nextOf } from "./filter.svelte";
  import { isSolved, markOf, type Puzzle } from "./progress.svelte";

  const { collection }: { collection: Schemas["PuzzleList"] } = $props();
  const { puzzles, ideas } = $derived(collection);

  const ICONS = { win: Trophy, cure: FlaskConical, survive: Shield };
  const distinct = (of: (puzzle: Puzzle) => string) => [...new Set(puzzles.map(of))];

  const grades = $derived(distinct(({ grade }) => grade));
  const menus = $derived([
    { key: "grade", options: grades, text: (grade: string) => t(`puzzle-grade-${grade}`) },
    { key: "idea", options: ideas, text: (idea: string) => t(`puzzle-idea-${idea}`) },
    { key: "aim", options: Object.keys(ICONS), text: (aim: string) => t(`puzzle-aim-${aim}`) },
    { key: "box", options: distinct(boxOf).sort().reverse(), text: String },
  ] as const);
  const shown = $derived(puzzles.filter(matches));
  const today = $derived(puzzles.find(({ id }) => id === collection.today));
  const next = $derived(nextOf(puzzles));

  function label(puzzle: Puzzle): string {
    const number = puzzles.indexOf(puzzle) + 1;
    const aim = t(`puzzle-aim-${puzzle.aim}`);
    return t("puzzle-label", { number, aim, box: boxOf(puzzle), mark: markOf(puzzle) });
  }
</script>

<PageFrame title={t("puzzles-title")}>
  <div class="start">
    <a class={["btn", { primary: today && !isSolved(today) }]} href="#/puzzles/today">
      {#if today && isSolved(today)}
        <Check size={18} />
      {/if}
      {t("puzzle-today")}
    </a>
    {#if next}
      <a class="btn" href="#/puzzles/{next.id}">{t("puzzle-next")}</a>
    {/if}
  </div>
  <div class="menus">
    {#each menus as { key, options, text } (key)}
      <label>
        <span class="caption">{t(`puzzle-by-${key}`)}</span>
        <select class="field" bind:value={filter[key]} data-filter={key}>
          <option value="">{t("puzzle-any")}</option>
          {#each options as option (option)}
            <option value={option}>{text(option)}</option>
          {/each}
        </select>
      </label>
    {/each}
  </div>
  <p class="key soft">
    {#if filter.idea}
      {t(`puzzle-idea-${filter.idea}-text`)}
    {:else}
      {#each Object.entries(ICONS) as [aim, Icon] (aim)}
        <span><Icon size={16} />{t(`puzzle-aim-${aim}`)}</span>
      {/each}
    {/if}
  </p>
  {#each grades as grade (grade)}
    {const graded = $derived(shown.filter((puzzle) => puzzle.grade === grade))}
    {#if graded.length}
      <section class="chapter">
        <header>
          <h2>{t(`puzzle-grade-${grade}`)}</h2>
          <p class="soft">
            {t("puzzles-solved", { solved: graded.filter(isSolved).length, count: graded.length })}
          </p>
        </header>
        <ul>
          {#each graded as puzzle (puzzle.id)}
            {const mark = $derived(markOf(puzzle))}
            {const Icon = $derived(
              mark === "solved" ? Check : mark === "helped" ? Lightbulb : ICONS[puzzle.aim],
            )}
            <li>
              <a
                class="btn"
                href="#/puzzles/{puzzle.id}"
                data-mark={mark}
                title={label(puzzle)}
                aria-label={label(puzzle)}
              >
                <Icon size={15} />{puzzles.indexOf(puzzle) + 1}
              </a>
            </li>
          {/each}
        </ul>
      </section>
    {/if}
  {/each}
  {#if !shown.length}
    <p class="key">{t("puzzles-none")}</p>
  {/if}
</PageFrame>

<style>
  .start,
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 14px;
    justify-content: center;
    margin: 12px 0;
  }
  .key span {
    display: flex;
    gap: 4px;
    align-items: center;
  }
  .menus {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
    gap: 8px;
    max-width: 52rem;
    margin: auto;
  }
  label {
    display: grid;
    gap: 3px;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.6rem, 1fr));
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li a {
    gap: 3px;
    width: 100%;
    padding: 0;
    font-variant-numeric: lining-nums;
  }
  [data-mark="tried"] {
    border-style: dashed;
    background: var(--paper-sunk);
  }
  [data-mark="solved"],
  [data-mark="helped"] {
    border-color: var(--good);
    background: var(--good);
    color: var(--paper-raised);
  }
</style>
