import { ApiError, api } from "$lib/api/client";
import type { Table } from "$lib/api/types";
import { recall, remember } from "$lib/browser/storage";
import { navigate, route } from "$lib/router.svelte";
import { addTexts, language, t } from "$lib/text/i18n.svelte";
import { toast } from "$lib/ui/dialogs/notices.svelte";
import { outdate } from "$lib/ui/dialogs/questions.svelte";
import type { MapData } from "../../games/cities/map/geography";
import { name } from "../../games/legacy/words";
import { isRecorded } from "./actions";
import type { Answer, CampaignView, Character, Item, Recorded } from "./types";

async function request(method: string, path: string, body?: object): Promise<Answer> {
  const tag = language.current;
  const answer = await api<Answer>(method, `${path}?lang=${tag}`, body);
  addTexts({ [tag]: answer.view.texts });
  return answer;
}

const isGone = (error: unknown): boolean => error instanceof ApiError && error.code === "no-campaign";

/** A campaign as this browser follows it. */
export class Campaign {
  answer: Answer;
  busy = $state(false);
  /** How much of the story this browser has shown. Friends read at their own pace, so it may lag the journal. */
  #read: number;
  /** After how many games this browser last showed what a game left behind. */
  #reported: number;
  /** The characters whom the card just read has cost. */
  mourning = $state.raw<Character[]>([]);

  static async open(id: string): Promise<Campaign> {
    const path = `/campaigns/${encodeURIComponent(id)}`;
    const answer = await request("GET", path);
    return new Campaign(path, answer, await api<MapData>("GET", `${path}/board`));
  }

  constructor(
    readonly path: string,
    answer: Answer,
    readonly board: MapData,
  ) {
    const whole = answer.view.journal.length;
    this.answer = $state.raw(answer);
    this.#read = $state(
      this.shared ? Math.min(whole, recall(`read.${answer.id}`, answer.owner ? whole : 0)) : whole,
    );
    const reported = recall(`reported.${answer.id}`, answer.view.calendar.length);
    this.#reported = $state(reported);
    remember(`reported.${answer.id}`, reported);
  }

  get view(): CampaignView {
    return this.answer.view;
  }
  get shared(): boolean {
    return this.answer.invitation !== null;
  }
  get waiting(): Item[] {
    return [...this.view.journal, ...this.view.unread].slice(this.#read);
  }
  /** How many items the others have read and this browser has not. */
  get behind(): number {
    return this.view.journal.length - this.#read;
  }

  /** The last game, until what it left has been shown. It waits for a reader who is months behind. */
  get report(): Recorded | null {
    const { calendar } = this.view;
    const game = calendar.at(-1);
    if (!isRecorded(game) || this.#reported >= calendar.length) return null;
    return (this.waiting.at(0)?.month ?? game.month) < game.month ? null : game;
  }

  putReportAway(): void {
    this.#reported = this.view.calendar.length;
    remember(`reported.${this.answer.id}`, this.#reported);
  }

  /** Whether a month has opened, and has a picture. */
  pictured(month: number): boolean {
    return this.view.journal.some((item) => item.month === month && item.pictured);
  }

  opensMonth(item: Item): boolean {
    return item === [...this.view.journal, ...this.view.unread].find(({ month }) => month === item.month);
  }

  city = (id: string): string => {
    const names = this.board.cities.find((city) => city.id === id)?.names;
    return names?.[language.current] ?? names?.en ?? id;
  };

  character = (role: string): string => {
    const given = this.view.characters.find((character) => character.role === role)?.name;
    return given ? t("campaign-game-player", { name: given, role: name("role", role) }) : name("role", role);
  };

  async refresh(): Promise<void> {
    try {
      this.#take(await request("GET", this.path));
    } catch (error) {
      // It is no longer this visitor's. The inbox will say why.
      if (isGone(error) && route.path[1] === this.answer.id) navigate("/", { replace: true });
      throw error;
    }
  }

  async readOn(count = 1, option?: string): Promise<void> {
    const next = this.#read + count;
    const taken =
      next <= this.view.journal.length || (await this.choose(option ? `decide ${option}` : "read"));
    // If a friend decided first, the card stays, and now says what was chosen.
    if (next > this.view.journal.length || (option && !taken)) return;
    const changes = this.view.journal.slice(this.#read, next).flatMap((item) => item.changes);
    this.mourning = this.view.characters.filter((one) =>
      changes.some(({ kind, role }) => kind === "lost" && role === one.role),
    );
    this.#read = next;
    remember(`read.${this.answer.id}`, this.#read);
  }

  choose(choice: string, version = this.answer.version): Promise<boolean> {
    const send = async () => this.#take(await request("POST", `${this.path}/choices`, { version, choice }));
    return this.#act(send, choice === "read");
  }

  share(renew = false, keep = true): Promise<boolean> {
    return this.#act(async () => this.#take(await request("POST", `${this.path}/share`, { renew, keep })));
  }

  /** Deals the next game, or goes to the one in play. */
  play(seats?: object[]): Promise<boolean> {
    const body = { version: this.answer.version, seats };
    return this.#act(async () =>
      navigate(`/table/${(await api<Table>("POST", `${this.path}/games`, body)).id}`),
    );
  }

  #take(answer: Answer): void {
    if (answer.version > this.answer.version && !this.busy && outdate()) toast(t("campaign-moved-on"));
    if (answer.version >= this.answer.version) this.answer = answer;
  }

  async #act(send: () => Promise<void>, quietly = false): Promise<boolean> {
    if (this.busy) return false;
    this.busy = true;
    try {
      await send();
      return true;
    } catch (error) {
      const stale = error instanceof ApiError && error.code === "campaign-stale";
      if (stale || isGone(error)) await this.refresh().catch(() => null);
      if (!(stale && quietly))
        toast(stale ? t("campaign-moved-on") : (error as Error).message, { error: !stale });
      return false;
    } finally {
      this.busy = false;
    }
  }
}
