import type { Entry, Table } from "$lib/api/types";
import { settings } from "$lib/settings.svelte";
import { linesOf, logOf } from "./log";
import type { Fact, GameModule, LogLine, View } from "./types";

const SPEEDS = { normal: 1, fast: 0.45, off: 0 };
/** With more than this to catch up on, as after a dropped connection, nothing is played out. */
const BACKLOG = 12;
/** Milliseconds. For anything shorter, such as a pawn's steps, the bars stay as they are rather than flicker. */
const LENGTHY = 1000;

/** Plays each update's facts in order, so that the table shows how it got there before it shows the result. */
export class Playback {
  /** The last update that has been played out. */
  table: Table;
  view: View;
  log: LogLine[];
  fact = $state.raw<Fact | null>(null);
  running = $state(false);
  /** Whether what is being played out is long enough to be narrated and skipped. */
  lengthy = $state(false);

  #queue: { table: Table; entries: Entry[] }[] = [];
  #skipping = false;
  #wake = (): void => {};
  #finished = Promise.resolve();
  #pause: Promise<void> | null = null;

  constructor(
    table: Table,
    private readonly module: GameModule,
    private readonly board: unknown,
    private readonly onfact: (fact: Fact) => void,
  ) {
    this.table = $state.raw(table);
    this.view = $state.raw(table.views[table.active]);
    this.log = $state.raw(logOf(table.entries));
  }

  push(table: Table, entries: Entry[]): void {
    this.#queue.push({ table, entries });
    if (this.#backlog() > BACKLOG) this.skip();
    if (this.#queue.length === 1) this.#finished = this.#run();
  }

  skip(): Promise<void> {
    this.#skipping = this.#queue.length > 0;
    this.#wake();
    return this.#finished;
  }

  /** Goes no further than the fact being shown until this is settled, even if it is skipping. */
  pause(until: Promise<void>): void {
    this.#pause = until;
  }

  #backlog(): number {
    return this.#queue.reduce((sum, { entries }) => sum + entries.length, 0);
  }

  async #run(): Promise<void> {
    while (this.#queue.length) {
      const { table, entries } = this.#queue[0];
      const times = entries.flatMap(({ facts }) => facts.map((fact) => this.module.duration?.(fact) ?? 0));
      this.lengthy ||= times.reduce((sum, time) => sum + time, 0) > LENGTHY;
      for (const entry of entries) {
        this.#dropFrom(entry.ply);
        for (const line of linesOf(entry, this.log.at(-1))) {
          this.log = [...this.log, line];
          this.onfact(line.fact);
          if (!this.#skipping && !document.hidden && settings.motion !== "off") await this.#show(line.fact);
          if (this.#pause) await this.#pause;
          this.#pause = null;
        }
      }
      this.#dropFrom(table.ply + 1);
      this.table = table;
      this.view = table.views[table.active];
      this.#queue.shift();
    }
    this.fact = null;
    this.running = this.lengthy = this.#skipping = false;
  }

  async #show(fact: Fact): Promise<void> {
    this.running = true;
    if (this.module.apply) {
      const scratch = structuredClone(this.view);
      try {
        this.module.apply(scratch, fact, this.board);
        this.view = scratch;
      } catch (error) {
        // A fault in an animation must not stop the game: the true view follows.
        reportError(error);
      }
    }
    const waiting = this.#queue.filter(({ entries }) => entries.length).length;
    const time = ((this.module.duration?.(fact) ?? 0) * SPEEDS[settings.motion]) / Math.sqrt(waiting);
    if (!time) return;
    this.fact = fact;
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, time);
    });
  }

  #dropFrom(ply: number): void {
    if ((this.log.at(-1)?.ply ?? -1) >= ply) this.log = this.log.filter((line) => line.ply < ply);
  }
}
