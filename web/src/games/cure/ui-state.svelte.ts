import { settings } from "$lib/settings.svelte";
import { isAsking } from "$lib/talk/talk.svelte";
import { percent } from "$lib/text/i18n.svelte";
import { carried, diceAt } from "./facts";
import { type Slot, slotsOf } from "./slots";
import { planSteps, targetOf } from "./targets";
import { BIOHAZARD, type CureSession, type CureView } from "./types";

/** What a menu says and offers. */
export interface MenuContent {
  title: string;
  /** Where its link opens the rules. */
  topic?: string;
  moves: string[];
  /** Further menus, for more moves than one can show. */
  branches?: MenuContent[];
  notes?: (string | null | false | undefined)[];
}

/** Moves that end a part of the turn, spend a helicopter or move another's pawn: never made by a stray click. */
const WEIGHTY = /^(give|cure|unlock|lift|fly \d \d)/;

/** What the player is in the middle of, and what each thing on the table offers. */
export class DiceUiState {
  /** Slots of the tray. */
  selected = $state.raw<number[]>([]);
  menu = $state.raw<{ anchor: Element; content: MenuContent } | null>(null);

  readonly #session: () => CureSession;
  readonly #chosen = new Map<string, number>();

  readonly slots: Slot[] = $derived.by(() => slotsOf(this.view, this.session.log, this.#chosen));
  readonly plan = $derived.by(() =>
    planSteps(this.view, this.session.plan?.moves ?? [], this.session.plan?.places?.[this.view.turn]),
  );
  readonly odds = $derived.by(() => (settings.odds ? this.session.aids?.odds : null));
  /** The one selected die: only its moves are on offer. */
  readonly inHand: Slot | null = $derived.by(
    () => (this.selected.length === 1 && this.slots[this.selected[0]]) || null,
  );

  constructor(session: () => CureSession) {
    this.#session = session;
  }

  get session(): CureSession {
    return this.#session();
  }
  get view(): CureView {
    return this.session.view;
  }

  usable = (slot?: Slot): boolean => Boolean(slot && !slot.spent && slot.face !== BIOHAZARD);

  /** The dice to draw in a place: not those still on their way there, nor the bag's that are out of it. */
  count(place: string, colour: string): number {
    const moving = settings.still ? [] : (this.session.beat?.facts ?? []);
    const arriving = moving.filter(({ kind, to }) => to === place && kind.startsWith("di"));
    const flying = arriving.flatMap(carried).filter((each) => each === colour).length;
    const out = place === "bag" ? (this.view.drawn[colour] ?? 0) : 0;
    return (diceAt(this.view, place)[colour] ?? 0) - out - flying;
  }

  total = (place: string): number =>
    this.session.board.colours.reduce((sum, colour) => sum + this.count(place, colour), 0);

  /** The faces that could pay for a move. */
  faces = (move: string): string[] => this.session.aids?.costs?.[move]?.faces ?? [];

  withVerb = (verb: string): string[] => this.session.moves.filter((move) => move.split(" ")[0] === verb);

  at(target: string): string[] {
    const paid = (faces: string[]): boolean =>
      !this.inHand || !faces.length || faces.includes(this.inHand.face);
    return this.session.moves.filter(
      (move) => targetOf(this.view, move) === target && paid(this.faces(move)),
    );
  }

  /** Whether a thing is worth marking: a helicopter reaches everywhere, so it does not count. */
  invites = (target: string): boolean => this.at(target).some((move) => !move.startsWith("lift"));

  /** A click on a thing: its only move, or else a menu. */
  press(anchor: Element, content: MenuContent): void {
    const [move, other] = content.moves;
    if (move && !other && !WEIGHTY.test(move) && !isAsking(this.session)) this.play(move);
    else this.menu = { anchor, content };
  }

  play(
    move: string,
    slot: number | undefined = this.inHand ? this.selected[0] : undefined,
  ): Promise<boolean> {
    const faces = this.faces(move);
    const held = this.slots[slot ?? -1]?.face;
    // A face with one symbol pays rather than one with a choice, so there is nothing to ask.
    const plain = faces.filter((face) => !face.includes("/"));
    const sure = plain.length === 1 && !plain[0].includes("-") ? plain[0] : null;
    const face = faces.includes(held) ? held : sure;
    if (slot !== undefined) this.#chosen.set(this.session.log.at(-1)?.id ?? "", slot);
    this.menu = null;
    this.selected = [];
    return this.session.play(faces.length > 1 && face ? [move, `pick ${face}`] : move);
  }

  /** Why a thing offers nothing, by the aids' keys for what it might offer. */
  why(...keys: string[]): string[] {
    const reasons = keys.map((key) => this.session.reason(key)).filter((reason) => reason !== null);
    if (this.inHand && reasons.length < keys.length) return [this.session.t("dice-not-selected")];
    return reasons.length ? [...new Set(reasons)] : [this.session.t("dice-not-now")];
  }

  held = (seat: number, colour: string): number => this.view.players[seat].samples[colour]?.length ?? 0;

  /** The chance of a seat's cure roll, with that many more samples than it has. */
  cureChance = (seat: number, colour: string, more = 0): number | undefined =>
    this.odds?.cures[seat][colour][this.held(seat, colour) + more];

  /** The odds that go with a move, in words. */
  oddsText(move: string): string | null {
    const { session, view, odds } = this;
    const [verb, a, b] = move.split(" ");
    const cure = (chance?: number): string | null =>
      chance === undefined ? null : session.t("dice-odds-cure", { chance: percent(chance) });
    if (verb === "cure") return cure(this.cureChance(view.turn, a));
    if (verb === "pick" && view.prompt?.of === "pips") return cure(odds?.second_opinion[a]);
    if (!odds || (verb !== "sample" && verb !== "give")) return null;
    const [seat, more] = verb === "give" ? [Number(b), this.held(view.turn, a)] : [view.turn, 1];
    const [before, after] = [0, more].map((count) => this.cureChance(seat, a, count) ?? 0);
    return after ? session.t("dice-odds-change", { before: percent(before), after: percent(after) }) : null;
  }
}
