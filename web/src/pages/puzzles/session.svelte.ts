import { api } from "$lib/api/client";
import type { Entry, Schemas, Table } from "$lib/api/types";
import { loadGame } from "$lib/game/registry";
import { BaseSession } from "$lib/session/base.svelte";
import { mergeAids } from "$lib/session/live.svelte";
import { Playback } from "$lib/session/playback.svelte";
import type { Beat } from "$lib/session/scenes";
import type { Aids, GameModule, LogLine, Route, Seat, Session, View } from "$lib/session/types";
import { sound } from "$lib/sound/playing";
import { attempt } from "$lib/ui/dialogs/notices.svelte";
import type { Puzzle } from "./progress.svelte";

export type Setting = Schemas["PuzzleSetting"];

/** Of a table, all that `Playback` reads. */
type Answer = Table & { standing: Schemas["PuzzleTable"]["standing"]; routes: Route[] };

async function tableAfter(id: string, moves: string[]): Promise<Answer> {
  return { ...(await api<Answer>("POST", `/puzzles/${id}/moves`, { moves })), ply: moves.length };
}

/** A puzzle being tried. The server keeps nothing, so each request carries every move. */
export class PuzzleSession extends BaseSession {
  readonly seats: Seat[];
  readonly #playback: Playback;
  #made = $state.raw<string[]>([]);
  /** For each press, whether it answered a pick. */
  #picked: boolean[] = [];
  /** How many moves there were before each press, as a route is undone whole. */
  #presses: number[] = [];

  readonly #aids = $derived.by(() => mergeAids(this.#table));
  readonly #moves = $derived.by(() =>
    this.animating ? [] : [...new Set(this.#table.views.flatMap((view) => view.moves))],
  );

  static async open(puzzle: Puzzle): Promise<PuzzleSession> {
    const [module, setting, table] = await Promise.all([
      loadGame(puzzle.game),
      api<Setting>("GET", `/puzzles/${puzzle.id}`),
      tableAfter(puzzle.id, []),
    ]);
    return new PuzzleSession(puzzle, setting, module, table);
  }

  constructor(
    readonly puzzle: Puzzle,
    readonly setting: Setting,
    module: GameModule,
    table: Answer,
  ) {
    super(puzzle.game, module, setting.board);
    this.seats = table.views.map(() => ({ name: "", kind: "human", mine: true, connected: true }));
    this.#playback = new Playback(table, module, setting.board, (fact) => sound(fact, module.voice));
    this.routes = table.routes;
  }

  get #table(): Answer {
    return this.#playback.table as Answer;
  }
  get standing(): Answer["standing"] {
    return this.#table.standing;
  }
  get made(): string[] {
    return this.#made;
  }
  get view(): View {
    return this.#playback.view;
  }
  get log(): LogLine[] {
    return this.#playback.log;
  }
  override get aids(): Aids | null {
    return this.#aids;
  }
  override get moves(): string[] {
    return this.#moves;
  }
  override get readOnly(): boolean {
    return this.standing !== "open";
  }
  override get canUndo(): boolean {
    return this.#made.length > 0;
  }
  override get beat(): Beat | null {
    return this.#playback.beat;
  }
  override get animating(): boolean {
    return this.#playback.running;
  }

  override play: Session["play"] = async (given) => {
    const before = this.#made.length;
    const picking = this.view.prompt?.kind === "pick";
    if (this.animating || !(await this.#goTo([...this.#made, ...[given].flat()]))) return false;
    this.#presses.push(before);
    this.#picked.push(picking);
    return true;
  };

  override undo = (): Promise<boolean> => this.#backTo(this.#presses.length - 1);
  override restart = (): Promise<boolean> => this.#backTo(0);
  override cancel = (): Promise<boolean> => this.#backTo(this.#picked.lastIndexOf(false));
  override skip = (): Promise<void> => this.#playback.skip();

  /** From the start, played out on the board. */
  async showSolution(): Promise<void> {
    const { moves } = this.setting.solution;
    if (this.canUndo && !(await this.restart())) return;
    await this.skip();
    if ((await this.play(moves)) && this.puzzle.aim === "survive") await this.#goTo([...moves, "end"]);
  }

  async #backTo(press: number): Promise<boolean> {
    await this.skip();
    if (!(await this.#goTo(this.#made.slice(0, this.#presses[press] ?? 0)))) return false;
    this.#presses.splice(Math.max(press, 0));
    this.#picked.splice(Math.max(press, 0));
    return true;
  }

  async #goTo(moves: string[]): Promise<boolean> {
    if (this.busy) return false;
    this.busy = true;
    const done = await attempt(async () => {
      const table = await tableAfter(this.puzzle.id, moves);
      const fresh: Entry[] = table.entries.slice(this.#made.length);
      this.#made = moves;
      this.plan = null;
      this.routes = table.routes;
      this.#playback.push(table, fresh);
    });
    this.busy = false;
    return done;
  }
}
