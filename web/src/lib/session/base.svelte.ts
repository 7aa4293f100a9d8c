import { addTexts, has, language, list, plain, scoped, t, type Variables } from "$lib/i18n.svelte";
import { named, seatLabel } from "$lib/names";
import type {
  Aids,
  Fact,
  GameModule,
  LogLine,
  Ping,
  Plan,
  Refusal,
  Route,
  Seat,
  Session,
  View,
} from "./types";

export interface Board {
  texts?: Record<string, string>;
  cities?: { id: string; names?: Record<string, string> }[];
}

/** The kinds of thing that an id in a move or a fact may name. */
const KINDS = ["event", "colour", "face", "role", "card", "region"];
const NAMED_FIELDS = ["city", "card", "event", "colour", "role", "region", "from", "to", "origin", "start"];
const LIST_FIELDS: Record<string, string> = { cities: "city", cards: "card", colours: "colour" };

/** A session's wording, and the defaults of one in which nothing can be played. */
export abstract class BaseSession implements Session {
  abstract readonly view: View;
  abstract readonly seats: Seat[];
  abstract readonly log: LogLine[];

  highlight = $state<string | null>(null);
  plan = $state.raw<Plan | null>(null);
  pointing = $state(false);
  pings = $state.raw<Ping[]>([]);
  routes = $state.raw<Route[]>([]);
  routing = $state(false);
  busy = $state(false);

  readonly #cities: Map<string, Record<string, string> | undefined>;

  // By way of a string, which a new view leaves as it was: otherwise each would word the whole log again.
  readonly #roll = $derived.by(() =>
    JSON.stringify(
      this.view.players.map(({ role }, seat) =>
        seatLabel(this.game, { name: this.seats[seat]?.name ?? "", role }, seat),
      ),
    ),
  );
  readonly #seatNames: string[] = $derived(JSON.parse(this.#roll));

  constructor(
    readonly game: string,
    readonly module: GameModule,
    readonly board: unknown,
  ) {
    addTexts((board as Board | null)?.texts);
    this.#cities = new Map((board as Board | null)?.cities?.map((city) => [city.id, city.names]));
  }

  get aids(): Aids | null {
    return null;
  }
  get seat(): number | null {
    return this.view.seat;
  }
  get moves(): string[] {
    return [];
  }
  get readOnly(): boolean {
    return true;
  }
  get canUndo(): boolean {
    return false;
  }
  get fact(): Fact | null {
    return null;
  }
  get animating(): boolean {
    return false;
  }

  play: Session["play"] = async () => false;
  undo: Session["undo"] = async () => false;
  restart: Session["restart"] = async () => false;
  cancel: Session["cancel"] = async () => false;
  skip: Session["skip"] = () => {};
  point: Session["point"] = () => {};
  hold: Session["hold"] = () => {};

  controls = (seat: number): boolean => this.seats[seat]?.mine ?? false;
  can = (move: string): boolean => this.moves.includes(move);

  has = (id: string): boolean => has(scoped(this.game, id));
  t = (id: string, variables?: Variables): string => t(scoped(this.game, id), variables);

  name = (kind: string, id: string | number): string => {
    if (kind === "seat") return this.seatName(Number(id));
    if (this.has(`${kind}-${id}`)) return named(this.game, kind, id);
    const names = this.#cities.get(String(id));
    if (names) return names[language.current] ?? names.en;
    if (String(id).includes(":")) {
      const [a, b] = String(id).split(":");
      return t("ui-pair", { a: this.name("region", a), b: this.name("city", b) });
    }
    const other = KINDS.find((each) => this.has(`${each}-${id}`));
    return other ? named(this.game, other, id) : String(id);
  };

  seatName = (seat: number): string => this.#seatNames[seat] ?? seatLabel(this.game, { name: "" }, seat);

  /** A fact's or a prompt's fields as a message's variables: display names, with the raw ids beside them. */
  variables(fact: Fact): Variables {
    const variables = plain(fact);
    for (const [field, value] of Object.entries(fact)) {
      if (typeof value === "number" && ["seat", "to", "pawn"].includes(field) && this.#seatNames[value]) {
        variables[field] = this.seatName(value);
      } else if (Array.isArray(value) && field in LIST_FIELDS) {
        variables[field] = list(value.map((id) => this.name(LIST_FIELDS[field], id)));
      } else if (value !== null && NAMED_FIELDS.includes(field)) {
        variables[field] = this.name(field, String(value));
      }
      if (!Array.isArray(value)) variables[`${field}Id`] ??= String(value ?? "none");
    }
    return { ...variables, ...this.module.variables?.(fact, this) };
  }

  factText = (fact: Fact): string | null =>
    this.has(`fact-${fact.kind}`) ? this.t(`fact-${fact.kind}`, this.variables(fact)) : null;

  moveText = (move: string, index = 0, plan: string[] = []): string => {
    const own = this.module.moveText?.(move, plan.slice(0, index), this);
    if (own) return own;
    const [verb, ...words] = move.split(" ");
    const first = verb === "pick" ? (this.view.prompt?.of ?? "card") : "region";
    const names = words.map((word, index) => {
      const place = index === 0 && first !== "seat" && this.has(`region-${word}`);
      const seat =
        (index > 0 || ["card", "seat"].includes(first)) &&
        /^\d$/.test(word) &&
        Number(word) < this.seats.length &&
        !place;
      return this.name(seat ? "seat" : first, word);
    });
    if (verb === "pick") return names.join(" ");
    if (!this.has(`move-${verb}`)) return [verb, ...names].join(" ");
    const regions = words.map((word) => this.name("region", word));
    return this.t(`move-${verb}`, {
      a: names[0] ?? "",
      b: names[1] ?? "",
      to: regions[1] ?? "",
      count: words.length,
    });
  };

  reason = (key: string): string | null => {
    const refusal = this.aids?.unavailable?.[key];
    return refusal && !this.can(key) ? this.refusalText(refusal) : null;
  };

  refusalText({ code, details }: Refusal): string {
    return this.t(`error-${code}`, this.variables({ kind: code, ...details }));
  }
}
