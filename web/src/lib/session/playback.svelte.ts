import type { Entry, Table } from "$lib/api/types";
import { settings } from "$lib/settings.svelte";
import { linesOf, logOf } from "./log";
import { type Beat, beatsOf, timeOf } from "./scenes";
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
  beat = $state.raw<Beat | null>(null);
  running = $state(false);
  /** Whether what is being played out is long enough to be narrated and skipped. */
  lengthy = $state(false);

  #queue: { table: Table; entries: Entry[] }[] = [];
  #skipping = false;
  /** When the beat being shown should end. */
  #due = 0;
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
      const facts = entries.flatMap((entry) => entry.facts);
      const beats = this.#skipping ? [] : beatsOf(facts, this.module, table.views[table.active], this.board);
      const closedBy = new Map(beats.map((beat) => [beat.facts.at(-1), beat]));
      this.lengthy ||= timeOf(beats) > LENGTHY;
      for (const entry of entries) {
        this.#dropFrom(entry.ply);
        for (const line of linesOf(entry, this.log.at(-1))) {
          this.log = [...this.log, line];
          this.onfact(line.fact);
          if (!this.#skipping && !document.hidden && settings.motion !== "off") {
            this.#apply(line.fact);
            const beat = closedBy.get(line.fact);
            if (beat?.time) await this.#show(beat);
          }
          if (this.#pause) await this.#pause;
          this.#pause = null;
        }
      }
      this.#dropFrom(table.ply + 1);
      this.table = table;
      this.view = table.views[table.active];
      this.#queue.shift();
    }
    this.beat = null;
    this.running = this.lengthy = this.#skipping = false;
  }

  #apply(fact: Fact): void {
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
  }

  #show(beat: Beat): Promise<void> {
    const waiting = this.#queue.filter(({ entries }) => entries.length).length;
    beat.time *= SPEEDS[settings.motion] / Math.sqrt(waiting);
    // A scene keeps to its timetable, however late a slow device has made it.
    const now = performance.now();
    this.#due = (beat.scene && beat.scene === this.beat?.scene ? this.#due : now) + beat.time;
    if (beat.scene?.beats[0] === beat) this.view = { ...this.view, ...beat.scene.announced };
    this.beat = beat;
    return new Promise<void>((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, this.#due - now);
    });
  }

  #dropFrom(ply: number): void {
    if ((this.log.at(-1)?.ply ?? -1) >= ply) this.log = this.log.filter((line) => line.ply < ply);
  }
}
