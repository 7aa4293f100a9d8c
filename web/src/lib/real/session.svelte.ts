import { api } from "$lib/api/client";
import { loadGame } from "$lib/game/registry";
import { LiveSession } from "$lib/session/live.svelte";
import type { Room } from "$lib/session/room.svelte";
import { attempt } from "$lib/ui/dialogs/notices.svelte";
import type { Guidance, Question } from "./types";

/** A game that is played on a real board, and told to this one. */
export class RealSession extends LiveSession {
  /** On a phone, whether the table is shown in place of the question's answers. */
  boardShown = $state(false);
  /** Whether the impossible answers are on offer. */
  insisting = $state(false);
  /** The impossible answer that has been chosen, while the group says what it replaces. */
  declared = $state<string | null>(null);
  /** Whether the group is being asked how the game ended. */
  ending = $state(false);

  #waiting: string[][] = [];

  static override async open(room: Room): Promise<RealSession> {
    const [module, board] = await Promise.all([loadGame(room.table.game), api("GET", `${room.path}/board`)]);
    // The pieces move on the real board, so nothing is played out here.
    return new RealSession(
      room,
      { ...module, duration: undefined, apply: undefined, scenes: undefined },
      board,
    );
  }

  get guidance(): Guidance {
    return this.table.real as Guidance;
  }

  get decksOnly(): boolean {
    return Boolean(this.table.options.decks_only);
  }

  /** With no table to pick on, a pick is asked like a card. */
  readonly question: Question | null = $derived.by(() => {
    const { prompt, moves } = this.table.views[this.table.active];
    if (!this.decksOnly || prompt?.kind !== "pick") return this.guidance.question;
    const answers = Object.fromEntries(moves.map((move) => [move.slice("pick ".length), 0]));
    return { ...prompt, question: "", answers, impossible: [], instead: [], told: [], move: null, next: {} };
  });

  /** The answers are offered by the companion, and not by the game's own table. */
  override get moves(): string[] {
    return this.view.prompt?.kind === "chance" ? [] : super.moves;
  }

  readonly offered: string[] = $derived.by(() => {
    const { question } = this;
    if (!question) return [];
    return this.declared
      ? question.instead
      : this.insisting
        ? question.impossible
        : Object.keys(question.answers);
  });

  override get answers(): string[] {
    return this.readOnly || this.guidance.thinking ? [] : this.offered;
  }

  insist(insisting: boolean): void {
    this.insisting = insisting;
    this.declared = null;
  }

  override tell = async (answer: string): Promise<void> => {
    if (this.busy || !this.answers.includes(answer)) return;
    const { before } = this.guidance;
    if (!this.insisting) await this.tellInTurn([answer]);
    else if (this.declared) await this.correct({ card: this.declared, instead: answer, before });
    else if (this.question?.instead.length) this.declared = answer;
    else await this.correct({ card: answer, before });
  };

  /** Dice are tapped faster than they are sent, so these wait for each other. */
  async tellInTurn(answers: string[]): Promise<void> {
    if (this.#waiting.push(answers) > 1) return;
    for (const next of this.#waiting) {
      await this.skip();
      const moves = [...this.guidance.before, ...next.map((answer) => `pick ${answer}`)];
      if (!(this.answers.includes(next[0]) && (await this.play(moves)))) break;
    }
    this.#waiting = [];
  }

  async correct(
    change: { card: string; instead?: string; before: string[] } | { outcome: string },
  ): Promise<void> {
    this.busy = true;
    await attempt(() => this.room.act("/corrections", this.table.seq, change));
    this.busy = false;
  }
}
